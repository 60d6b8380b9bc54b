// A choice is input that no key stands for, such as a card or a square.
import { checkOptions, fail } from '../../src/errors.js'
import { inner } from '../../src/kernel/runtime.js'
import { rawWorld } from '../../src/world/raw-world.js'
import type { World } from '../../src/world/types.js'
import { MAX_CHOICE } from './limits.js'
import { Seated } from './match-world.js'
import { Room } from './peer/link.js'
import { sessionOf } from './peer/stage.js'

/**
 * Gives the match a whole number from this player, which it reads with `choiceOf`. Call it from the local scene. With several
 * players on one device, `seat` says whose it is. It does nothing for a watcher, or with no match in play.
 */
export function choose(world: World, choice: number, options: { readonly seat?: number } = {}): void {
  checkOptions('choose()', options, 'seat')
  if (rawWorld(world).game.seats)
    fail(`A match reads choices with choiceOf(). Call choose() from its local scene.`)
  if (!(Number.isInteger(choice) && choice >= 0 && choice <= MAX_CHOICE))
    fail(`choose() takes a whole number from 0 to ${MAX_CHOICE}, not ${choice}.`)
  const { runtime } = inner(world)
  const session = sessionOf(runtime)
  const own = session?.localPlayers ? 0 : runtime.rawShared(Room).seat
  if (!session || own < 0) return
  const { seat = own } = options
  const player = seat - own
  if (!(Number.isInteger(player) && player >= 0 && player < (session.localPlayers || 1)))
    fail(`choose() was given seat ${seat}, which is not played on this device.`)
  // Adding 0 turns -0 into the 0 that the server would send back.
  session.progress.choices = [...session.progress.choices, { player, choice: choice + 0 }]
}

/** In a match, what a seat has chosen in this tick, if anything. Any number can come, so check it against the rules. */
export function choiceOf(world: World, seat: number): number | undefined {
  return rawWorld(world).game.seats && rawWorld(world).rawLocal(Seated).now[seat]?.choice
}
