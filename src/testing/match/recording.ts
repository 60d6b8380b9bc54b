import type { ServerMessage } from '../../../systems/net/protocol.js'
import type { MatchLog } from '../../../systems/net/referee/referee.js'
import { network } from '../../../systems/net/peer/link.js'
import type { Recording } from '../../kernel/replay/recorder.js'
import type { Game } from '../../kernel/simulation.js'
import type { LaunchOptions } from '../options.js'
import { TestHost } from '../test-host.js'
import { newsOf } from './test-peer.js'

/** Plays a match as a watcher with no lag would have seen it, which makes an ordinary recording of the game. */
export async function recordingOfMatch(
  game: Game,
  log: MatchLog,
  { assets }: Pick<LaunchOptions, 'assets'>,
): Promise<Recording> {
  const { match, seed, present, names, frames } = log
  const said = (message: ServerMessage) => newsOf(JSON.stringify(message))
  const players = present.map((here, seat) =>
    here || names[seat] ? { name: names[seat], ready: false, present: true } : null,
  )
  const round = { id: 1, seed, start: 0, present, over: false, reason: '' }
  const host = await TestHost.begin(game, { assets, services: { [network.name]() {} } }, undefined, [
    newsOf({ type: 'hold', on: true }),
    newsOf({ type: 'open', match, watch: true }),
  ])
  await host.start()
  host.hands.send(
    said({ type: 'room', tick: 0, code: '', private: true, seat: -1, players, watchers: 1, round }),
  )
  await host.step(1)
  host.hands.send(said({ type: 'frames', round: 1, after: 0, frames: [] }))
  for (const frame of frames) {
    host.simulation.step([...host.hands.drain(), newsOf(frame)], false)
    await host.step(0)
  }
  return host.simulation.recording()
}
