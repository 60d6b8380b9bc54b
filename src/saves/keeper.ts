// Host code that both hosts share: it stands between a game and a storage that may fail at any call.
import { fail } from '../errors.js'
import type { StoreEffect } from '../simulation.js'
import type { StorageInput } from '../world/input.js'

/** The part of `localStorage` that saves use. */
export interface SaveStorage {
  getItem(key: string): string | null
  setItem(key: string, text: string): void
}

/** What is stored under a key. Nothing, where storage is blocked. */
export function readItem(storage: () => SaveStorage, key: string): string | null | undefined {
  let text: unknown
  try {
    text = storage().getItem(key) ?? null
  } catch {
    return undefined
  }
  return text === null || typeof text === 'string'
    ? text
    : fail(
        `A storage's getItem must return text or null at once. Read a slow one into memory before the game starts.`,
      )
}

export class Keeper {
  readonly key: string
  /** A function, because even naming `localStorage` throws where it is blocked. */
  readonly #storage: () => SaveStorage
  /** Damaged text that has yet to be copied. Nothing is written over it until it has been. */
  #damaged: string | undefined
  /** As the game was last told. */
  #problem: StorageInput['problem']

  constructor(name: string, storage: () => SaveStorage) {
    this.key = `kata2d:${name}`
    this.#storage = storage
  }

  read(): StorageInput {
    const text = readItem(this.#storage, this.key)
    const problem = (this.#problem = text === undefined ? 'blocked' : undefined)
    return problem ? { type: 'storage', problem } : { type: 'storage', text }
  }

  /** Returns news for the game, if writing has begun or ceased to fail. */
  write({ text, aside }: StoreEffect): StorageInput | undefined {
    const before = this.#problem
    try {
      if (aside) this.#damaged = text
      const storage = this.#storage()
      for (let number = 1; this.#damaged !== undefined; number++) {
        const key = `${this.key}:kept:${number}`
        if ((storage.getItem(key) ?? this.#damaged) !== this.#damaged) continue
        storage.setItem(key, this.#damaged)
        this.#damaged = undefined
      }
      if (!aside) storage.setItem(this.key, text)
      this.#problem = undefined
    } catch (error) {
      this.#problem = (error as Error)?.name === 'QuotaExceededError' ? 'full' : 'blocked'
    }
    if (this.#problem !== before) return { type: 'storage', ...(this.#problem && { problem: this.#problem }) }
  }
}
