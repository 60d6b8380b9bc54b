import { charactersOf } from '../../../src/text/wrap.js'
import { MAX_CODE } from '../inputs.js'
import { MAX_CHOICE, MAX_MESSAGE_LENGTH, MAX_NAME_LENGTH } from '../limits.js'
import type { PeerMessage, Wanted } from '../protocol.js'

/** The server's end of a peer's connection. */
export interface Connection {
  send(text: string): void
  /** The reason is for the player to read, and tells their game not to come back. */
  close(reason: string): void
}

/** Someone in a room. They outlast a connection, and their token brings them back. */
export class Member {
  readonly token: string
  name: string
  /** Whether the name is an account's, which its player cannot change. */
  vouchedFor = false
  /** It is -1 for a watcher. */
  readonly seat: number
  connection: Connection | undefined
  /** Whether they have ever had one. */
  arrived = false
  ready = false
  /** Whether they are connected, and have spoken lately. */
  awake = false
  /** The room's tick at their last message. */
  heardAt = 0
  /** How many more messages they may send now. */
  allowance = 0
  /** Whether they are sent each frame. */
  streaming = false
  /** What they have asked for, and the room's tick before which it is not served. */
  request: { readonly confirmed: number; readonly wanted: Wanted } | undefined
  servedUntil = 0

  constructor(token: string, name: string, seat: number) {
    this.token = token
    this.name = cleanName(name)
    this.seat = seat
  }
}

/** One line of at most `MAX_NAME_LENGTH` characters, with nothing that would reorder the text round it. */
export function cleanName(name: string): string {
  const plain = name
    .slice(0, MAX_NAME_LENGTH * 8)
    .replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/gu, ' ')
    .trim()
  return charactersOf(plain).slice(0, MAX_NAME_LENGTH).join('').trimEnd()
}

const isTick = (value: unknown) => Number.isSafeInteger(value) && (value as number) >= 0

/** Nothing, if it is not exactly what a peer would send. */
export function readMessage(text: unknown, actions: number): PeerMessage | undefined {
  if (typeof text !== 'string' || text.length > MAX_MESSAGE_LENGTH) return undefined
  let message: unknown
  try {
    message = JSON.parse(text)
  } catch {
    return undefined
  }
  if (!Array.isArray(message)) return undefined
  const [type, first, second, third, choice] = message as unknown[]
  const fits =
    type === 'ping'
      ? isTick(first)
      : type === 'ready'
        ? typeof first === 'boolean'
        : type === 'name'
          ? typeof first === 'string'
          : isTick(first) &&
            isTick(second) &&
            (type === 'sync'
              ? third === 'any' || third === 'state' || third === 'frames'
              : type === 'input' &&
                (choice === undefined || (isTick(choice) && (choice as number) <= MAX_CHOICE)) &&
                Array.isArray(third) &&
                third.length === actions &&
                third.every((code) => isTick(code) && code <= MAX_CODE))
  return fits ? (message as unknown as PeerMessage) : undefined
}
