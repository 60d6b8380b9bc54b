// Launched games that talk to a real server, and so must tick in real time.
import { setTimeout as wait } from 'node:timers/promises'
import { Board, joinMatch, leaveMatch, Room, startRun } from 'kata2d/net'
import { launch } from 'kata2d/testing'
import { onTestFinished } from 'vitest'
import { buildOf } from '../../systems/net/build.js'
import { gameFor } from './project/game.js'

const bottomOf = (player) => player.worldOf(player.scenes[0])
export const roomOf = (player) => bottomOf(player).shared(Room)
export const boardOf = (player) => bottomOf(player).shared(Board)

export async function until(players, done) {
  for (const deadline = Date.now() + 150_000; !(await done()); await wait(30)) {
    if (Date.now() > deadline)
      throw new Error(
        `Waited in vain for ${done}, with ${JSON.stringify(players.map((each) => [each.scenes, { ...roomOf(each) }, { ...boardOf(each) }]))}`,
      )
    for (const player of players) await player.step()
  }
}

export async function join({ url }, options, { services, version } = {}) {
  const { made, duel } = gameFor(url, version)
  const player = await launch(made, { services })
  joinMatch(player.world, duel, options)
  onTestFinished(() => (leaveMatch(bottomOf(player)), player.step()))
  return player
}

/** Two players in a match that has begun. */
export async function pair(first, second = first, settings = []) {
  const one = await join(first, { private: true, name: 'One' }, settings[0])
  await until([one], () => roomOf(one).code)
  const players = [
    one,
    await join(second, { room: roomOf(one).code.toLowerCase(), name: 'Two' }, settings[1]),
  ]
  await until(players, () => players.every((each) => roomOf(each).status === 'waiting'))
  for (const player of players) await player.tap('Ready')
  await until(players, () =>
    players.every((each) => each.scenes.includes('arena') && each.worldOf('arena').tick > 5),
  )
  return players
}

/** Plays a run with some keys, and waits for the verdict. `serve` can take the place of the network. */
export async function playRun({ url }, keys, { name = 'Ada', services, storage, version } = {}) {
  const { made, daily } = gameFor(url, version)
  const player = await launch(made, { services, storage })
  startRun(player.world, daily, { name })
  await until([player], () => boardOf(player).status !== 'starting')
  for (const key of [...keys, 'Enter']) await player.press(key)
  await until([player], () => boardOf(player).status !== 'sending' && !boardOf(player).loading)
  return player
}

/** What a page sends to join a match. */
export function helloFor(token, more) {
  const { made, duel } = gameFor()
  return {
    match: 'duel',
    build: buildOf(made, duel.rules),
    name: '',
    room: '',
    token: `${token}`.padStart(32, '0'),
    ...more,
  }
}
