import { DEFINITION } from '../ecs/freeze.js'
import { checkSynchronous, fail } from '../errors.js'
import type { System, World } from './types.js'

/** Defines a system: a function that runs on a world once a tick. */
/* @__NO_SIDE_EFFECTS__ */
export function system(name: string, run: (world: World) => void): System {
  if (typeof run !== 'function') fail(`A system needs a name and a function: system('move', (world) => {}).`)
  checkSynchronous(`System '${name}'`, run)
  return Object.freeze({ [DEFINITION]: name, name, run })
}

export function checkSystems(owner: string, systems: readonly System[]): void {
  if (!systems.every((item) => item?.run)) fail(`${owner} lists something that was not made by system().`)
}
