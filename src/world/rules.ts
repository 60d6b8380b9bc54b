// Correcting a result would send an older recording another way, since its player was answering what they saw.
// So a run that was recorded by an earlier engine is played by that engine's rules. Live play never is.
import { rawWorld } from './raw-world.js'
import type { World } from './types.js'

/** Whether this run is a recording of engine 1, or carries on from one. CHANGELOG.md lists what then differs. */
export function followsEngine1(world: World): boolean {
  return rawWorld(world).game.rules === 1
}
