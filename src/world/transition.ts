import { DEFINITION, type Definition } from '../ecs/freeze.js'
import { checkOptions, checkPositive, fail } from '../errors.js'
import type { Rect } from '../maths/geometry.js'

/** A screen-sized card in a transition. It is scaled, turned about its centre, and then moved. */
export interface Face {
  /** The picture of the scenes being left, of those being entered, or a colour. */
  readonly shows: 'from' | 'to' | number
  readonly alpha?: number
  /** In logical pixels. `z` is away from the viewer, and makes it smaller by perspective. */
  readonly x?: number
  readonly y?: number
  readonly z?: number
  readonly scale?: number
  /** Radians about the upright axis, with the right edge going away. Its back is not drawn. */
  readonly turn?: number
  /** Multiplies its colours, from 0 to 1. */
  readonly light?: number
  /** The part to show, in shares of the screen. */
  readonly part?: Rect
}

/** A width and a height. */
export interface Size {
  readonly width: number
  readonly height: number
}

/** How long a `transition` of your own takes, and what it shows meanwhile. */
export interface TransitionOptions {
  /** The default is 400. */
  readonly durationMs?: number
  /**
   * The faces to draw, back to front, for a progress from 0 to 1. It is called for every display frame, so it
   * must be a pure function.
   */
  readonly faces: (progress: number, screen: Size) => readonly Face[]
  /** Set it if nothing moves. Otherwise a player who asks for reduced motion gets a cross-fade instead. */
  readonly motionless?: boolean
}

/** A way to change scenes, such as `fade()`, to give to a scene or to `world.go`. */
export interface Transition extends Definition {
  readonly durationMs: number
  /** @internal */
  readonly faces: (progress: number, screen: Size & { reducedMotion: boolean }) => readonly Face[]
}

/** Defines a way to change scenes. */
/* @__NO_SIDE_EFFECTS__ */
export function transition(name: string, options: TransitionOptions): Transition {
  checkOptions(`Transition '${name}'`, options, 'durationMs faces motionless')
  const { durationMs = 400, faces, motionless } = options
  checkPositive(`The durationMs of transition '${name}'`, durationMs)
  if (typeof faces !== 'function') fail(`Transition '${name}' needs a function, faces(progress, screen).`)
  return Object.freeze({
    [DEFINITION]: `${name} ${durationMs}`,
    durationMs,
    faces: (progress: number, screen: Size & { reducedMotion: boolean }) =>
      screen.reducedMotion && !motionless ? dissolve(progress) : faces(progress, screen),
  })
}

export function dissolve(progress: number): Face[] {
  return [{ shows: 'from' }, { shows: 'to', alpha: progress }]
}
