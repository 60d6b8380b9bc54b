import type { Face } from '../draw/draw-list.js'
import { DEFINITION, type Definition } from '../ecs/freeze.js'
import { checkOptions, checkPositive, fail } from '../errors.js'
import type { Size } from '../maths/geometry.js'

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
