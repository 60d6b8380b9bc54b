import { exp } from '../maths/powers.js'
import type { World } from './types.js'

/**
 * The share of the remaining way to go in one tick, so that all but a third is gone in `durationMs` at any
 * tick rate. With reduced motion it is the whole way.
 */
export function approachShare(world: World, durationMs: number): number {
  return world.screen.reducedMotion ? 1 : 1 - exp(-1000 / (durationMs * world.tickRate))
}
