import { component, NO_ENTITY } from '../../core.js'
import { Collider } from './collider.js'
import { Steered } from './steered.js'

/** What a member of a crowd does about its target. */
export type Steering = 'seek' | 'flee' | 'arrive'

/** Steers an entity, keeps it softly apart from other members, and stops it at walls. It takes the place of a `Body`. */
export const CrowdMember = /* @__PURE__ */ component(
  'CrowdMember',
  {
    /** An entity to head for, or one that knows the way, such as a flow field. With none alive, it stands. */
    target: NO_ENTITY,
    steering: 'seek' as Steering,
    /** In pixels a second. */
    speed: 60,
    /** It steers only while the target is within this distance. */
    sightDistance: Infinity,
    /** To seek or arrive, it comes no nearer than this. */
    stopDistance: 0,
    /** To arrive, it slows down over this distance. */
    slowDistance: 64,
    /** Of two members that overlap, the lighter gives way more. */
    weight: 1,
    /** A velocity on top of its steering, which dies away. Set it for knock-back. */
    knockX: 0,
    knockY: 0,
    /** The knock's speed lost in a second. */
    knockDrag: 1200,

    /** To read: how it moved in the last tick, in pixels a second. */
    velocityX: 0,
    velocityY: 0,
  },
  {
    requires: [Collider],
    feature: 'crowds',
    choices: { steering: ['seek', 'flee', 'arrive'] },
    traits: [/* @__PURE__ */ Steered(true)],
  },
)
