// Host code that both hosts share: it holds a game's state in a storage that may fail at any call.
import { fail } from '../errors.js'
import { readItem, type SaveStorage } from '../saves/keeper.js'
import type { GameSettings, StoreEffect } from '../simulation.js'
import type { Feature } from '../world/feature.js'
import type { ResumeInput } from '../world/input.js'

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

export class StateKeeper {
  readonly #feature: ResumingFeature | undefined
  readonly #key: string
  readonly #keptKey: string
  /** A function, because even naming `localStorage` throws where it is blocked. */
  readonly #storage: () => SaveStorage

  constructor(game: GameSettings, storage: () => SaveStorage) {
    this.#feature = resumingOf(game)
    this.#key = `kata2d:${this.#feature?.stateName}:state`
    this.#keptKey = `${this.#key}:kept`
    this.#storage = storage
  }

  /** The opening events: for the state that is given, or else for the one that is stored, if any. */
  read(given: string | null | undefined, exact: boolean): ResumeInput[] {
    if (given !== undefined && given !== null) {
      if (typeof given !== 'string')
        fail(`The state option takes the text that saveState() returned. Read a file of it as 'utf8'.`)
      if (!this.#feature) needsResuming('The state option')
      return [{ type: 'resume', text: given, exact }]
    }
    const text = this.#feature?.stateName && readItem(this.#storage, this.#key)
    return text ? [{ type: 'resume', text }] : []
  }

  /** Returns a warning if a state has been lost. Only one is kept aside, or they would crowd out the saves. */
  write({ text, aside }: StoreEffect): string[] {
    try {
      if (aside) this.#storage().setItem(this.#keptKey, text)
      else this.#store(text)
      return []
    } catch (error) {
      return text ? [`The game's state could not be stored: ${(error as Error)?.message}`] : []
    }
  }

  /** A state that could not be opened gives up its room to one that can. */
  #store(text: string): void {
    const storage = this.#storage()
    try {
      storage.setItem(this.#key, text)
    } catch (error) {
      if (!storage.getItem(this.#keptKey)) throw error
      storage.setItem(this.#keptKey, '')
      storage.setItem(this.#key, text)
    }
  }
}
