// Host code that both hosts share: it holds a game's state in a storage that may fail at any call, and that other
// pages write to.
import { fail } from '../../src/errors.js'
import { readItem, type SaveStorage } from '../saves/keeper.js'
import type { GameSettings, StoreEffect } from '../../src/kernel/simulation.js'
import type { Feature } from '../../src/world/feature.js'
import type { GameInput, ResumeInput } from '../../src/world/input.js'

export interface ResumingFeature extends Feature {
  /** Without one, nothing is stored. */
  readonly stateName?: string
  readonly gameVersion: number
}

export function resumingOf({ use }: GameSettings): ResumingFeature | undefined {
  return use.find(({ host }) => host === 'resume') as ResumingFeature | undefined
}

export function needsResuming(user: string): never {
  return fail(`${user} needs a feature that this game does not use. Add game({ use: [resuming()] }).`)
}

/**
 * The run follows the player from page to page: the page that they leave stores it, and the one that they come to
 * takes it out. Methods that take the queue of events for the game's next tick add another page's run to it.
 */
export class StateKeeper {
  readonly #feature: ResumingFeature | undefined
  readonly #key: string
  readonly #keptKey: string
  /** A function, because even naming `localStorage` throws where it is blocked. */
  readonly #storage: () => SaveStorage
  /** The state that this page last put in storage or found there. It is empty once this page has taken it out. */
  #known = ''
  /** Whether the player is back, and the page that took their run has yet to store it. */
  #expecting = false

  constructor(game: GameSettings, storage: () => SaveStorage) {
    this.#feature = resumingOf(game)
    this.#key = `kata2d:${this.#feature?.stateName}:state`
    this.#keptKey = `${this.#key}:kept`
    this.#storage = storage
  }

  /** The opening events: for the state that is given, or else for the one that is stored, if any. */
  open(given: string | null | undefined, exact: boolean): ResumeInput[] {
    const text = (this.#known = this.#read())
    if (given === undefined || given === null) return text ? [{ type: 'resume', text }] : []
    if (typeof given !== 'string')
      fail(`The state option takes the text that saveState() returned. Read a file of it as 'utf8'.`)
    if (!this.#feature) needsResuming('The state option')
    return [{ type: 'resume', text: given, exact }]
  }

  /** Call it when another page has written to storage. */
  look(queue: GameInput[]): void {
    const found = this.#expecting && this.#read()
    if (found) this.#takeUp(found, queue)
  }

  /** Returns a warning if a state has been lost. Only one is kept aside, or they would crowd out the saves. */
  write({ text, aside, returning }: StoreEffect, queue: GameInput[]): string[] {
    try {
      if (aside) this.#storage().setItem(this.#keptKey, text)
      else if (returning) this.#comeBack(queue)
      else this.#replace(text)
      return []
    } catch (error) {
      return text ? [`The game's state could not be stored: ${(error as Error)?.message}`] : []
    }
  }

  #read(): string {
    return (this.#feature?.stateName && readItem(this.#storage, this.#key)) || ''
  }

  #comeBack(queue: GameInput[]): void {
    const found = this.#read()
    if (found === this.#known) this.#replace('')
    else if (found) this.#takeUp(found, queue)
    else {
      this.#expecting = true
      this.#known = ''
    }
  }

  #takeUp(text: string, queue: GameInput[]): void {
    this.#known = text
    this.#expecting = false
    queue.push({ type: 'resume', text })
  }

  #replace(text: string): void {
    const storage = this.#storage()
    const found = this.#read()
    if (text) this.#expecting = false
    if (found !== this.#known) {
      // Since the player left this page, another has gone on with their run.
      if (this.#known || !text) return
      // They have played in both. This is the run that they had last, and the other is kept.
      storage.setItem(this.#keptKey, found)
    }
    // If the new state cannot be stored, an older one must not stand in for it.
    if (found) storage.setItem(this.#key, '')
    this.#known = ''
    if (text) this.#store(storage, text)
    this.#known = text
  }

  /** A state that was kept aside gives up its room to one that can be opened. */
  #store(storage: SaveStorage, text: string): void {
    try {
      storage.setItem(this.#key, text)
    } catch (error) {
      if (!storage.getItem(this.#keptKey)) throw error
      storage.setItem(this.#keptKey, '')
      storage.setItem(this.#key, text)
    }
  }
}
