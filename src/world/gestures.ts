import type { Entity } from '../ecs/entity.js'
import type { Direction, Point } from '../maths/geometry.js'
import type { GesturePhase } from './input.js'

/** `x` and `y` are in the world. With several fingers they are the centre. */
export interface Gesture extends Point {
  readonly screen: Point
  /** The topmost hit area, or else sprite or shape, that the first finger landed on. `NO_ENTITY` if none, or it has gone. */
  readonly entity: Entity
}

/** Distances are in the world's units, and speeds in those a second. */
export interface Pan extends Gesture {
  readonly phase: GesturePhase
  /** Since the last event. */
  readonly deltaX: number
  readonly deltaY: number
  readonly velocityX: number
  readonly velocityY: number
}

/** One finger has lifted while it was moving fast. */
export interface Swipe extends Gesture {
  /** As seen on the screen. */
  readonly direction: Direction
  readonly velocityX: number
  readonly velocityY: number
}

/** Two fingers part or close. */
export interface Pinch extends Gesture {
  readonly phase: GesturePhase
  /** The factor since it began, and since the last event. */
  readonly scale: number
  readonly deltaScale: number
}

/** Two fingers turn about each other. */
export interface Rotate extends Gesture {
  readonly phase: GesturePhase
  /** Radians clockwise since it began, and since the last event. */
  readonly rotation: number
  readonly deltaRotation: number
}
