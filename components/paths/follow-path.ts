import { component, Transform } from '../../core.js'

/** Keeps an entity on a path. Tween `progress` to move it along. It needs the `pathFollowing` feature. */
export const FollowPath = /* @__PURE__ */ component(
  'FollowPath',
  {
    /** SVG path data, in the space that the entity is placed in. */
    d: '',
    /** From 0 at the start to 1 at the end, by distance. */
    progress: 0,
    /** Whether a progress beyond those goes round again. Otherwise the entity stops at the ends. */
    loop: false,
    /** Whether the entity turns so that its x axis points along the path. */
    turn: false,
  },
  { requires: [Transform], feature: 'pathFollowing' },
)
