import { fail } from '../errors.js'
import type { GameInput } from './input.js'
import type { BasicSettings } from './raw-world.js'
import type { World } from './types.js'

/** The part of `localStorage` that saves use. */
export interface SaveStorage {
  getItem(key: string): string | null
  setItem(key: string, text: string): void
}

/** What a service's own code gets from any host. */
export interface Host {
  readonly settings: BasicSettings
  /** The scenes' worlds, bottom first, to read. There are none before the game has begun. */
  readonly worlds: readonly World[]
  /** The events that are waiting for the next tick. Before the game has begun, those that it opens with. */
  readonly queue: GameInput[]
  /** The `state` that the game was given to carry on from. */
  readonly state: string | null | undefined
  /** The functions that the game was given for its services. */
  readonly options: { readonly services?: Readonly<Record<string, (request: never) => unknown>> }
  /** The storage that the game was given, or else the host's own. It throws where that is blocked. */
  storage(): SaveStorage
  send(event: GameInput, timeMs?: number): void
  warn(message: string): void
  /** The feature of that name, if the game uses it. */
  feature(name: string): object | undefined
}

/** What is stored under a key. Nothing, where storage is blocked. */
export function readItem(host: Host, key: string): string | null | undefined {
  let text: unknown
  try {
    text = host.storage().getItem(key) ?? null
  } catch {
    return undefined
  }
  return text === null || typeof text === 'string'
    ? text
    : fail(
        `A storage's getItem must return text or null at once. Read a slow one into memory before the game starts.`,
      )
}
