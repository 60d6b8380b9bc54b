// A peer's side of its connection. It is all state, and what the server says is recorded input, so a replay sees what the player saw.
import { component } from '../../../src/ecs/component.js'
import type { Raw, RawGame } from '../../../src/world/raw-world.js'
import { service } from '../../../src/world/service.js'
import {
  NET_SERVICE,
  type Hello,
  type NetRequest,
  type PeerMessage,
  type RoomPlayer,
  type RoundInfo,
  type ServerMessage,
} from '../protocol.js'

export const network = /* @__PURE__ */ service<NetRequest>(NET_SERVICE, {
  page: () => import('../page/install.js'),
  node: () => import('../node/install.js'),
})

/** Where a player stands with a room. `failed` is final, and has a `reason`. */
export type RoomStatus = 'offline' | 'connecting' | 'waiting' | 'playing' | 'reconnecting' | 'failed'

/** Shared: the room that this device is in. Read it with `world.shared(Room)`. */
export const Room = /* @__PURE__ */ component(
  'Room',
  {
    status: 'offline' as RoomStatus,
    /** Why joining failed, or the last match was stopped, in words for the player. */
    reason: '',
    /** What a friend gives to `joinMatch`, and a link that takes them to the room. */
    code: '',
    link: '',
    private: false as boolean,
    /** What the server keeps the latest match's recording under, once that has ended. */
    recording: '',
    /** This player's, counting from 0. It is -1 for a watcher. */
    seat: -1,
    /** By seat. A free one is `null`. */
    players: [] as readonly (RoomPlayer | null)[],
    watchers: 0,
    /** The time to the server and back, to the nearest tick. */
    pingMs: 0,
    /** How often this device's match has differed from the server's, and been mended. */
    mends: 0,
  },
  {
    readOnly: [
      'status',
      'reason',
      'code',
      'link',
      'private',
      'recording',
      'seat',
      'players',
      'watchers',
      'pingMs',
      'mends',
    ],
  },
)

/** What the match's session takes: a frame, or a message about frames. */
export type Delivery = string | Extract<ServerMessage, { type: 'behind' | 'frames' | 'state' }>

/** Shared. Its lists and objects are replaced, never edited. */
export const Link = /* @__PURE__ */ component('Link', {
  hello: null as Hello | null,
  /** Whether the server has yet to be told the name in `hello`. */
  renamed: false as boolean,
  address: '',
  round: null as RoundInfo | null,
  /** The match's tick at which this page first heard of the round, or -1 if it had not begun. */
  cameAt: -1,
  /** The last round whose end this game has acted on. */
  finished: 0,
  /** The match's hash at that end. */
  lastHash: '',
  inbox: [] as readonly Delivery[],
  held: false as boolean,
  /** Ticks since the server last spoke, and since the last try at connecting. */
  unheard: 0,
  sinceTry: 0,
  /** The room's tick, as the earliest of its messages would have it. */
  clock: 0,
  /** The least by which the clock has been ahead of a message lately, or -1. */
  ahead: -1,
  /** Ticks since the last ping, and whether it has been answered. */
  sincePing: 0,
  ponged: true as boolean,
  lags: [] as readonly number[],
})

export type LinkState = Raw<typeof Link.defaults>

export function send(game: RawGame, message: PeerMessage): void {
  game.tell(network, { type: 'send', text: JSON.stringify(message) })
}
