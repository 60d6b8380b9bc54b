import type { ServerMessage } from '../protocol.js'
import type { Member } from './member.js'
import type { Round } from './round.js'

/** A peer that is further behind than this gets the state, and not every frame. */
const MOST_FRAME_SECONDS = 4

/** After a state, or the whole of a long match, a peer waits this long for another. */
const REST_SECONDS = 2

/** What brings a member level, and for how many ticks they must then wait before they are served again. */
export function catchUp(
  round: Round,
  { confirmed, wanted }: NonNullable<Member['request']>,
  tickRate: number,
  warn: (message: string) => void,
): { message: ServerMessage; restTicks: number } {
  const { tick, frames, commands, info } = round
  const from = wanted === 'any' ? Math.min(confirmed, tick) : 0
  const far = tick - from > MOST_FRAME_SECONDS * tickRate
  const restTicks = far || wanted !== 'any' ? REST_SECONDS * tickRate : 1
  const text = wanted === 'state' || (wanted === 'any' && far) ? round.state() : undefined
  if (typeof text === 'string') {
    const missed = commands.filter(([at]) => at > confirmed)
    return { message: { type: 'state', round: info.id, tick, text, commands: missed }, restTicks }
  }
  if (text)
    warn(`A peer has to play the whole match again, because its state cannot be sent. ${text.message}`)
  return { message: { type: 'frames', round: info.id, after: from, frames: frames.slice(from) }, restTicks }
}
