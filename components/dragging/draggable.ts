import { component } from '../../src/ecs/component.js'
import type { Entity } from '../../src/ecs/entity.js'
import type { Point, Rect } from '../../src/maths/geometry.js'
import type { Handler } from '../../src/world/types.js'
import { Transform } from '../transform.js'

/** Lets a finger move an entity. It starts once the finger has moved a little, so the entity can click too. */
export const Draggable = /* @__PURE__ */ component(
  'Draggable',
  {
    axis: 'both' as 'both' | 'x' | 'y',
    /** Keeps the position inside this rectangle. */
    within: null as Rect | null,
    /** For `DropTarget.accepts`. */
    kind: '',
    /** Whether it slides back when it is dropped on no target. A cancelled drag always does. */
    returns: false,
    /** Added to `z` while it is being dragged. */
    lift: 1000,
    /** What a screen reader says when a press picks it up, and when a second one puts it back. Empty says nothing. */
    pickUpMessage: 'Picked up. Choose where to put it.',
    putBackMessage: 'Put back.',
    onStart: null as Handler | null,
    /** Runs once for every start. The target is `NO_ENTITY` if there was none. */
    onDrop: null as Handler<{ target: Entity }> | null,
    dragging: false,
  },
  { requires: [Transform], feature: 'dragging', choices: { axis: ['both', 'x', 'y'] } },
)

/** Takes a dragged entity that is let go while the finger is on this one's hit area, or else on what it draws. */
export const DropTarget = /* @__PURE__ */ component(
  'DropTarget',
  {
    /** The kinds that it takes. With none, it takes any. */
    accepts: [] as readonly string[],
    onDrop: null as Handler<{ dropped: Entity }> | null,
    /** Whether something that it would take is over it now. */
    over: false,
  },
  { requires: [Transform], feature: 'dragging' },
)

/** The system's notes on a drag. */
export const Grip = /* @__PURE__ */ component('Grip', {
  pointer: -1,
  /** From the finger to the position. */
  offsetX: 0,
  offsetY: 0,
  screen: { x: 0, y: 0 } as Point,
  homeX: 0,
  homeY: 0,
  returning: false,
  /** Its `z` before it was lifted, and after. */
  homeZ: 0,
  liftedZ: NaN,
})
