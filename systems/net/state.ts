// A match's state as text, with which the server brings a peer level.
import { catalogueOf } from '../resume/catalogue-of.js'
import { fill, fillWorld } from '../resume/install.js'
import { readState } from '../resume/read.js'
import { writeState } from '../resume/write.js'
import type { MatchRun } from './match-run.js'
import { Ending, Seated } from './match-world.js'

/** Besides the game's definitions, it names every component that this run's code has used or looked for. */
function catalogueFor({ runtime, world, rules }: MatchRun) {
  const used = [...world.table.stores.keys(), ...world.locals.snapshot().keys()]
  return catalogueOf(runtime, [rules.scene, Seated, Ending, used])
}

/** It throws at a handler, a scene or a resource that the game's definitions do not list. */
export function stateOf(run: MatchRun): string {
  return writeState(run.runtime, catalogueFor(run), 1)
}

/** It throws, and changes nothing, if the state names something that this run does not know. */
export function installMatchState(run: MatchRun, text: string): void {
  const { runtime, world } = run
  const { shared, worlds } = readState(text, catalogueFor(run), 1)
  world.clear()
  world.locals.restore(new Map())
  runtime.shared.restore(new Map())
  fill(runtime.shared, [...runtime.settings.shared, ...shared])
  fillWorld(world, worlds[0])
  runtime.tick = world.tick
}
