// What peers and the server say to each other. Every message is text, on a connection that keeps their order.
// From the server, one that starts with a brace or a bracket is JSON, and any other is the next frame.
import type { Codes } from './inputs.js'

/** It is part of a match's build, so peers of another release are refused. */
export const PROTOCOL = 1

/** The name of the service that carries it all. */
export const NET_SERVICE = 'kata2d/net'

/** Every path of the server starts with this. */
export const SERVER_PATH = '/kata2d'

/** The type of every message on a socket, and the code of a closing that has a reason for the player. */
export const MESSAGE_TYPE = 0
export const REFUSED_CODE = 4900

/** What a peer asks for as it connects. The host adds the token that holds its seat. */
export interface Hello {
  readonly match: string
  readonly build: string
  readonly name: string
  /** A room's code. With none, it is a quick match, or else a new private room. */
  readonly room: string
  readonly private: boolean
  readonly watch: boolean
}

/** Someone who has a seat. */
export interface RoomPlayer {
  /** What they gave, which may be empty. It is theirs, so show it only as text. */
  readonly name: string
  readonly ready: boolean
  /** False while their connection is down, or their page is hidden. */
  readonly present: boolean
}

/** One playing of a match. */
export interface RoundInfo {
  /** It counts from 1 in each room. */
  readonly id: number
  readonly seed: number
  /** The room's tick that is the match's tick 0. */
  readonly start: number
  /** By seat, at that tick. */
  readonly present: readonly boolean[]
  readonly over: boolean
  /** Why it was stopped, if the game did not end it. */
  readonly reason: string
}

/** The answer to a ping, which is short because it is frequent. `lag` is how far past the ping's clock an input sent with it could first have been played. */
export type Pong = readonly [tick: number, lag: number]

export type ServerMessage =
  | {
      readonly type: 'room'
      readonly tick: number
      readonly code: string
      readonly private: boolean
      readonly seat: number
      readonly players: readonly (RoomPlayer | null)[]
      readonly watchers: number
      readonly round: RoundInfo | null
    }
  /** No frames are coming until the peer asks again. */
  | { readonly type: 'behind' }
  /** Those that follow the tick `after`. Single ones carry on from them. */
  | {
      readonly type: 'frames'
      readonly round: number
      readonly after: number
      readonly frames: readonly string[]
    }
  /** The match's state at a tick, with the commands that the peer would otherwise miss. Frames carry on from it. */
  | {
      readonly type: 'state'
      readonly round: number
      readonly tick: number
      readonly text: string
      readonly commands: readonly (readonly [tick: number, command: string])[]
    }

/** What a peer wants, to get level: whatever is shortest, the state, or every frame from the start. */
export type Wanted = 'any' | 'state' | 'frames'

export type PeerMessage =
  | readonly [type: 'input', round: number, tick: number, codes: Codes, choice?: number]
  | readonly [type: 'ping', clock: number]
  | readonly [type: 'name', name: string]
  | readonly [type: 'ready', ready: boolean]
  | readonly [type: 'sync', round: number, confirmed: number, wanted: Wanted]

/** What a game asks of its host. A `join` ends any earlier connection, but keeps its token. */
export type NetRequest =
  | { readonly type: 'join'; readonly hello: Hello; readonly server: string | undefined }
  | { readonly type: 'send'; readonly text: string }
  | { readonly type: 'leave' }
  | { readonly type: 'share'; readonly link: string }
  /** For the inspector: adds this much to the way there and back. */
  | { readonly type: 'lag'; readonly ms: number }

/** What a host tells its game: a message from the server, or one of these. */
export type NetNews =
  | string
  /** With a reason, it is final. With none, the connection has dropped. */
  | { readonly type: 'closed'; readonly reason: string }
  /** The page was opened by a room's link, or reloaded while it was in one. Before the first scene, it takes that one's place. */
  | ({ readonly type: 'open' } & Partial<Hello> & Pick<Hello, 'match'>)
  /** The page's address, to which a link adds its room. */
  | { readonly type: 'address'; readonly address: string }
  /** From the inspector, which has been paused or rewound: some of the server's messages may not have been passed on. */
  | { readonly type: 'missed' }
  /** For tests and recordings: while it is on, the peer predicts nothing and sends no input. */
  | { readonly type: 'hold'; readonly on: boolean }

/** Only those who were in a room can know it. */
export function recordingId(code: string, seed: number): string {
  return `${code}-${seed.toString(36)}`
}
