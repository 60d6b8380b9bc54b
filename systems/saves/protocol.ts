// What the game and its storage say to each other.
import type { Schema } from '../../components/saves/format.js'
import type { Feature } from '../../core.js'

/** The text of a save. With `aside`, it is damaged or replaced text to keep under another key. */
export interface StoreRequest {
  readonly type: 'store'
  readonly text: string
  readonly aside?: boolean
}

export type SavesRequest = StoreRequest | { readonly type: 'import'; readonly text: string }

/** With `text`, what storage holds, and without, whether writing now fails. */
export interface StorageNews {
  readonly text?: string | null
  /** What it held before, if the game has made a change since then that was not stored. */
  readonly base?: string | null
  readonly problem?: 'blocked' | 'full'
  /** In place of all those: the text of a file to import. */
  readonly file?: string
}

export interface SavesFeature extends Feature {
  /** What tells the game from others on its site. */
  readonly gameName: string
  readonly schema: Schema
}
