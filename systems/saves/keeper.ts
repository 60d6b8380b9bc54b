// Host code that both hosts share: it stands between a game and a storage that may fail at any call, and that
// other pages write to. It never writes over a save that its game has not heard.
import { MAX_SAVE_LENGTH } from '../../components/saves/limits.js'
import {
  fail,
  readItem,
  type GameInput,
  type Host,
  type NewsInput,
  type ServiceHost,
} from '../../src/extend/index.js'
import type { SavesFeature, SavesRequest, StorageNews, StoreRequest } from './protocol.js'

const news = (data: StorageNews): NewsInput<StorageNews> => ({ type: 'news', service: 'saves', data })

export class Keeper implements ServiceHost<SavesRequest> {
  readonly stores = true
  readonly key: string
  readonly #host: Host
  /** What storage held when this last read it or wrote to it. */
  #known: string | null = null
  /** The latest event that told the game of another page's save, and what was known before that. */
  #news: { event: NewsInput<StorageNews>; base: string | null } | undefined
  /** Whether the game has a change that is not in storage, and that no news has covered. */
  #unsaved = false
  /** Text that has yet to be copied to a key of its own. Nothing is written over it until it has been. */
  #aside: string | undefined
  /** As the game was last told. */
  #problem: StorageNews['problem']

  /** It gives the game the news that it opens with. */
  constructor(host: Host) {
    this.#host = host
    this.key = `kata2d:${(host.feature('saves') as SavesFeature).gameName}`
    const text = readItem(host, this.key)
    host.send(
      news(text === undefined ? { problem: (this.#problem = 'blocked') } : { text: (this.#known = text) }),
    )
  }

  answer(request: SavesRequest): void {
    if (request.type === 'store') return this.#write(request)
    if (typeof request.text !== 'string') fail('importSave() takes the text that exportSave() returned.')
    this.look()
    // Events are recorded, so this keeps only enough of a text that is too long for the game to refuse it.
    this.#host.send(news({ file: request.text.slice(0, MAX_SAVE_LENGTH + 1) }))
  }

  /** A page that was frozen, as one in the back-forward cache is, has heard nothing of other pages meanwhile. */
  onInput({ type }: GameInput): void {
    if (type === 'activate') this.look()
  }

  /** Tells the game if another page has saved. True if it has such news still to hear. */
  look(): boolean {
    const { queue } = this.#host
    // Where a save has been erased, there is nothing to lose.
    const text = readItem(this.#host, this.key) ?? this.#known
    const unheard = this.#news && queue.includes(this.#news.event) ? this.#news : undefined
    if (!unheard && text === this.#known) return false
    if (unheard) queue.splice(queue.indexOf(unheard.event), 1)
    const base = unheard ? unheard.base : this.#known
    const merge = this.#unsaved || unheard?.event.data.base !== undefined
    this.#news = { event: news({ text, ...(merge && { base }) }), base }
    queue.push(this.#news.event)
    this.#known = text
    this.#unsaved = false
    this.#problem = undefined
    return true
  }

  /** A change that meets another page's save is not written. The game hears of that one, and tries again. */
  #write({ text, aside }: StoreRequest): void {
    if (aside) this.#aside = text
    else this.#unsaved = true
    if (!aside && this.look()) return
    const before = this.#problem
    try {
      const storage = this.#host.storage()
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
    if (this.#problem !== before) this.#host.send(news({ problem: this.#problem }))
  }
}
