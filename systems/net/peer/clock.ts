// Keeps a peer just far enough ahead of the server that its inputs arrive in time. It counts ticks, and needs no real clock.
import { clamp } from '../../../src/maths/geometry.js'
import type { RawGame } from '../../../src/world/raw-world.js'
import { Link, Room, send, type LinkState } from './link.js'

const KEPT_LAGS = 8
/** The share of pings that the lag is to cover. The rest are taken for stalls. */
const COVERED = 0.7
/** Ticks that an input should have in hand. */
const MARGIN = 1

const PING_SECONDS = 0.2
/** Only one ping is on its way at a time, so that one stall spoils few. After this long, another shows that the peer is there. */
const HEARTBEAT_SECONDS = 1
/** A clock that has been ahead of every message for this long is put back. */
const DRIFT_SECONDS = 2
/** Up to this lag, a player's own input is never held back. */
const UNDELAYED_SECONDS = 1 / 3
/** A peer that is further than this from its place jumps, or stands still. Nearer, it eases there. */
const EASED_TICKS = 8

/** A message has shown that the room has reached a tick. */
export function see(link: LinkState, tick: number): void {
  link.clock = Math.max(link.clock, tick)
  link.ahead = Math.min(link.clock - tick, link.ahead < 0 ? Infinity : link.ahead)
}

export function notePong(game: RawGame, lag: number): void {
  const link = game.rawShared(Link)
  link.ponged = true
  link.lags = [...link.lags.slice(1 - KEPT_LAGS), Math.max(lag, 0)]
  const median = link.lags.toSorted((a, b) => a - b)[link.lags.length >> 1]
  game.rawShared(Room).pingMs = Math.round((median * 1000) / game.settings.tickRate)
}

export function tickClock(game: RawGame): void {
  const link = game.rawShared(Link)
  const { tickRate } = game.settings
  if (!link.held) link.clock++
  if (game.ticks % Math.ceil(DRIFT_SECONDS * tickRate) === 0) {
    const excess = Math.max(link.ahead, 0)
    link.clock -= excess
    // They were measured from the clock as it was.
    if (excess) link.lags = link.lags.map((lag) => lag + excess)
    link.ahead = -1
  }
  if (++link.sincePing < (link.ponged ? PING_SECONDS : HEARTBEAT_SECONDS) * tickRate) return
  link.sincePing = 0
  link.ponged = false
  send(game, ['ping', link.clock])
}

/** The match's tick that the peer should be showing, and how many ticks later its input should be played. */
export function aimOf(link: LinkState, tickRate: number, maxDelay: number): { tick: number; delay: number } {
  const lag = link.lags.toSorted((a, b) => a - b)[Math.floor(link.lags.length * COVERED)] ?? 0
  const delay = clamp(Math.ceil((lag - UNDELAYED_SECONDS * tickRate) / 2), 0, maxDelay)
  return { tick: link.clock + lag + MARGIN - delay - link.round!.start, delay }
}

/** How many of the match's ticks to play in one of the game's, from `head`. */
export function stepsToward(aim: number, head: number, gameTick: number): number {
  const gap = aim - head
  if (gap > EASED_TICKS || !head) return Math.max(gap, 0)
  if (gap > 1) return gameTick % 2 ? 1 : 2
  return gap < -EASED_TICKS || (gap < 0 && gameTick % 3 === 0) ? 0 : 1
}
