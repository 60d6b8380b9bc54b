// A bot for Moon Gems. It reads the board as a player would see it, and acts only through the player's fingers.
import { Round } from '../../demo/match3/round.js'
import { bestMove } from '../../demo/match3/rules/goals.js'
import { placeOf } from '../../demo/match3/view.js'

export const roundOf = (player) => player.world.local(Round)
export const isPlaying = (player) => player.scenes.at(-1) === 'play'

/** Taps each label in turn, and waits for the scene that it opens. */
export async function follow(player, ...labels) {
  for (const label of labels) {
    await player.tap(label)
    await player.settle()
    await player.step(8)
  }
}

/** Runs until the board takes a move or the round is over. `onTick` is awaited after each tick. */
export async function untilReady(player, onTick) {
  for (let tick = 0; isPlaying(player) && roundOf(player).phase !== 'ready'; tick++) {
    if (tick > 3000) throw new Error('The board never came to rest.')
    await player.step()
    await onTick?.(player)
  }
}

export const dragMove = (player, [from, to]) => player.drag(placeOf(from), placeOf(to))

/** Plays the open level until it is won or lost. `choose(board, goals)` gives each move. */
export async function playRound(player, { choose = bestMove, onTick } = {}) {
  await untilReady(player, onTick)
  while (isPlaying(player)) {
    const round = roundOf(player)
    const { board, goals, moves } = round
    await dragMove(player, choose(board, goals))
    if (round.moves === moves) throw new Error(`A drag made no move, with ${moves} left.`)
    await untilReady(player, onTick)
  }
}

/** From the menu of a new game, in English, to the end of level 1. It takes the options of `playRound`. */
export async function playFirstLevel(player, options) {
  await follow(player, 'Play', 'Level 1')
  await playRound(player, options)
}
