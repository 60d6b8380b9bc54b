// Host code that both hosts share: it stands between a game and a storage that may fail at any call, and that
// other pages write to. It never writes over a save that its game has not heard.
import { fail } from '../../src/errors.js'
import type { StoreEffect } from '../../src/kernel/simulation.js'
import type { GameInput, StorageInput } from '../../src/world/input.js'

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

/** Its methods take the queue of events for the game's next tick, and add their news to it. */
export class Keeper {
  readonly key: string
  /** A function, because even naming `localStorage` throws where it is blocked. */
  readonly #storage: () => SaveStorage
  /** What storage held when this last read it or wrote to it. */
  #known: string | null = null
  /** The latest event that told the game of another page's save, and what was known before that. */
  #news: { event: StorageInput; base: string | null } | undefined
  /** Whether the game has a change that is not in storage, and that no news has covered. */
  #unsaved = false
  /** Text that has yet to be copied to a key of its own. Nothing is written over it until it has been. */
  #aside: string | undefined
  /** As the game was last told. */
  #problem: StorageInput['problem']

  constructor(name: string, storage: () => SaveStorage) {
    this.key = `kata2d:${name}`
    this.#storage = storage
  }

  /** The event that a game opens with. */
  open(): StorageInput {
    const text = readItem(this.#storage, this.key)
    if (text === undefined) return { type: 'storage', problem: (this.#problem = 'blocked') }
    return { type: 'storage', text: (this.#known = text) }
  }

  /** Tells the game if another page has saved. True if it has such news still to hear. */
  look(queue: GameInput[]): boolean {
    // Where a save has been erased, there is nothing to lose.
    const text = readItem(this.#storage, this.key) ?? this.#known
    const unheard = this.#news && queue.includes(this.#news.event) ? this.#news : undefined
    if (!unheard && text === this.#known) return false
    if (unheard) queue.splice(queue.indexOf(unheard.event), 1)
    const base = unheard ? unheard.base : this.#known
    const merge = this.#unsaved || unheard?.event.base !== undefined
    this.#news = { event: { type: 'storage', text, ...(merge && { base }) }, base }
    queue.push(this.#news.event)
    this.#known = text
    this.#unsaved = false
    this.#problem = undefined
    return true
  }

  /** A change that meets another page's save is not written. The game hears of that one, and tries again. */
  write({ text, aside }: StoreEffect, queue: GameInput[]): void {
    if (aside) this.#aside = text
    else this.#unsaved = true
    if (!aside && this.look(queue)) return
    const before = this.#problem
    try {
      const storage = this.#storage()
      // This throws if storage can no longer be read, and so may hold anything.
      storage.getItem(this.key)
      for (let number = 1; this.#aside !== undefined; number++) {
        const key = `${this.key}:kept:${number}`
        if ((storage.getItem(key) ?? this.#aside) !== this.#aside) continue
        storage.setItem(key, this.#aside)
        this.#aside = undefined
      }
      if (!aside) {
        storage.setItem(this.key, text)
        this.#known = text
        this.#unsaved = false
      }
      this.#problem = undefined
    } catch (error) {
      this.#problem = (error as Error)?.name === 'QuotaExceededError' ? 'full' : 'blocked'
    }
    if (this.#problem !== before)
      queue.push({ type: 'storage', ...(this.#problem && { problem: this.#problem }) })
  }
}
