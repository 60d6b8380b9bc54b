// Host code that both hosts share: it holds a game's state in a storage that may fail at any call, and that other
// pages write to.
import { readItem, type Host, type SaveStorage } from '../../src/world/host.js'
import type { GameInput } from '../../src/world/input.js'
import type { ServiceHost } from '../../src/world/service.js'
import type { ResumingFeature, StateNews, StateRequest } from './protocol.js'

/**
 * The run follows the player from page to page: the page that they leave stores it, and the one that they come to
 * takes it out.
 */
export class StateKeeper implements ServiceHost<StateRequest> {
  readonly stores = true
  readonly #host: Host
  readonly #feature: ResumingFeature
  readonly #key: string
  readonly #keptKey: string
  /** The state that this page last put in storage or found there. It is empty once this page has taken it out. */
  #known = ''
  /** Whether the player is back, and the page that took their run has yet to store it. */
  #expecting = false

  /** It has the game open with the state that is given, or else with the one that is stored, if any. */
  constructor(host: Host, exact: boolean) {
    this.#host = host
    this.#feature = host.feature('resuming') as ResumingFeature
    this.#key = `kata2d:${this.#feature.stateName}:state`
    this.#keptKey = `${this.#key}:kept`
    this.#known = this.#read()
    if (typeof host.state === 'string') this.#tell({ text: host.state, exact })
    else if (this.#known) this.#tell({ text: this.#known })
  }

  onInput({ type }: GameInput): void {
    if (type === 'activate') this.look()
  }

  /** Call it when another page has written to storage. */
  look(): void {
    const found = this.#expecting && this.#read()
    if (found) this.#takeUp(found)
  }

  /** Only one is kept aside, or they would crowd out the saves. */
  answer({ text, aside, returning }: StateRequest): void {
    try {
      if (aside) this.#host.storage().setItem(this.#keptKey, text)
      else if (returning) this.#comeBack()
      else this.#replace(text)
    } catch (error) {
      if (text) this.#host.warn(`The game's state could not be stored: ${(error as Error)?.message}`)
    }
  }

  #tell(data: StateNews): void {
    this.#host.send({ type: 'news', service: 'resuming', data })
  }

  #read(): string {
    return (this.#feature.stateName && readItem(this.#host, this.#key)) || ''
  }

  #comeBack(): void {
    const found = this.#read()
    if (found === this.#known) this.#replace('')
    else if (found) this.#takeUp(found)
    else {
      this.#expecting = true
      this.#known = ''
    }
  }

  #takeUp(text: string): void {
    this.#known = text
    this.#expecting = false
    this.#tell({ text })
  }

  #replace(text: string): void {
    const storage = this.#host.storage()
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
