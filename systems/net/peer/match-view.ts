import type { Entity } from '../../../src/ecs/entity.js'
import { inner } from '../../../src/kernel/runtime.js'
import type { Point } from '../../../src/maths/geometry.js'
import { rawWorld } from '../../../src/world/raw-world.js'
import type { World } from '../../../src/world/types.js'
import { Placement } from '../../space/placement.js'
import { Room } from './link.js'
import { NO_OFFSET } from './smoothing.js'
import { sessionOf } from './stage.js'

/** A match, as one device has it. */
export interface MatchView {
  /** The match's world as this device predicts it. It is only to be read. */
  readonly world: World
  /** The last tick that the server has confirmed. */
  readonly confirmedTick: number
  /** This player's, or -1 for a watcher. */
  readonly seat: number
  /** How many play it on this device, after `playLocally`. They have the first seats. Online, it is 0. */
  readonly localPlayers: number
  /** Where an entity is drawn, which is near its true place while a correction is being smoothed. */
  placeOf(entity: Entity): Point
}

/** The match that is being played beneath a scene, if there is one. */
export function matchOf(world: World): MatchView | undefined {
  const { runtime } = inner(rawWorld(world))
  const session = sessionOf(runtime)
  if (!session) return undefined
  const played = session.run.world
  return {
    world: played,
    confirmedTick: session.confirmed,
    seat: session.localPlayers ? 0 : runtime.rawShared(Room).seat,
    localPlayers: session.localPlayers,
    placeOf(entity) {
      let { x, y } = played.cached(Placement).of(played.rowOf(entity))
      for (let above = entity; above; above = played.entities.family.parentOf(above)) {
        const offset = session.progress.offsets.get(above) ?? NO_OFFSET
        x += offset.x
        y += offset.y
      }
      return { x, y }
    },
  }
}
