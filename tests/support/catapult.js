// Plays Five More Minutes with a finger.
import { historyOf } from 'kata2d'
import { launch } from 'kata2d/testing'
import game from '../../demo/catapult/game.js'
import { LEVELS } from '../../demo/catapult/levels.js'
import { Clock } from '../../demo/catapult/pieces.js'
import { play } from '../../demo/catapult/scenes.js'
import { Progress, Round } from '../../demo/catapult/state.js'

export const roundOf = (player) => player.worldOf(play).local(Round)
export const clocksOf = (player) => player.worldOf(play).find([Clock]).length

export async function follow(player, ...labels) {
  for (const label of labels) {
    await player.tap(label)
    await player.settle()
  }
}

/** A player who has won the levels before this one, and is in it. */
export async function enterLevel(level, { size, ...options } = {}) {
  const player = await launch(game, options)
  if (size) player.resize(size)
  player.world.shared(Progress).stars = Array(level).fill(1)
  await player.step()
  await follow(player, 'Play', `${LEVELS[level].name}, 0 stars`)
  return player
}

/** Puts a finger down and pulls it back. It returns where the finger is. */
export async function draw(player, [degrees, percent]) {
  const [angle, length] = [(degrees * Math.PI) / 180, percent * 1.2]
  const to = { x: 300 - Math.cos(angle) * length, y: 200 + Math.sin(angle) * length }
  player.down({ x: 300, y: 200 })
  player.move(to)
  await player.step()
  return to
}

export async function loose(player, shot) {
  player.up(await draw(player, shot))
  await player.step(2)
}

/** Shoots, and waits for the dust to settle. */
export async function shoot(player, shot) {
  await loose(player, shot)
  while (roundOf(player).phase === 'flying') await player.step()
}

export async function takeBack(player) {
  await player.tap('Take the shot back')
  while (historyOf(player.world).scrubbing) await player.step()
}

/** By level, shots that have worked, as `[degrees, percent]`. */
// prettier-ignore
const GUESSES = [
  [[13, 92], [17, 84]],
  [[61, 84], [18, 40], [26, 40]],
  [[41, 100], [57, 84]],
  [[33, 92], [28, 78], [68, 78], [45, 100], [44, 78]],
  [[17, 92], [25, 76], [21, 76]],
]
const OTHERS = [90, 78, 45].flatMap((percent) =>
  [12, 20, 28, 36, 44, 52, 60, 68].map((degrees) => [degrees, percent]),
)

/** Wins as a player does: it takes back each shot that does less than its share. */
export async function winLevel(player) {
  const round = roundOf(player)
  const shots = [...GUESSES[round.level], ...OTHERS]
  for (let next = 0; round.phase !== 'won'; next++) {
    if (next === shots.length) throw new Error(`No shot helps in level ${round.level + 1}.`)
    const [clocks, stones] = [clocksOf(player), round.stones.length - round.shots]
    await shoot(player, shots[next])
    if (clocksOf(player) <= clocks - clocks / stones) {
      shots.splice(next, 1)
      next = -1
    } else await takeBack(player)
    while (!clocksOf(player) && round.phase !== 'won') await player.step()
  }
  await player.step()
}

/** From the title to the end of the first level, with a miss that is taken back. */
export async function playCatapult(player) {
  await follow(player, 'Play', 'First Light, 0 stars')
  await shoot(player, [60, 40])
  await takeBack(player)
  await winLevel(player)
}
