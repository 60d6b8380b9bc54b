import { trait } from '../ecs/trait.js'
import type { Point } from '../maths/geometry.js'
import type { RawWorld } from './raw-world.js'

/**
 * Writes a unit direction for a point in the world. It is false if there is none there, or if the goal is in plain
 * sight or in the same cell, so that the caller should head straight for it.
 */
export type Guide = (x: number, y: number, out: { x: number; y: number }) => boolean

/** A component with this knows the way to a goal, and tells it to systems that do not import it. It gives nothing while it has no goal. */
export const Guiding =
  /* @__PURE__ */ trait<(world: RawWorld, row: number) => { guide: Guide; goal: Point } | undefined>(
    'Guiding',
  )
