import { KINDS, type Kind } from '../game.js'
import type { Batch } from './gather.js'
import { identify } from './identify.js'

export interface Item {
  readonly path: string
  readonly kind: Kind
}

/** The files that the page has been given. They stay in the browser, behind blob URLs. */
export class Shelf {
  /** From paths to URLs, as the `files` option of an asset takes them. */
  readonly files: Record<string, string> = Object.create(null)
  readonly #kinds = new Map<string, Kind | undefined>()

  /** Those that can be opened, by kind and then by path. */
  get items(): Item[] {
    const order = Object.keys(KINDS)
    return [...this.#kinds]
      .flatMap(([path, kind]) => (kind ? [{ path, kind }] : []))
      .toSorted(
        (a, b) =>
          order.indexOf(a.kind) - order.indexOf(b.kind) ||
          a.path.localeCompare(b.path, 'en', { numeric: true }),
      )
  }

  /** A file replaces an earlier one with its path. */
  async add(batch: Batch): Promise<void> {
    const kinds = await Promise.all(Array.from(batch, ([path, blob]) => identify(path, blob)))
    Array.from(batch).forEach(([path, blob], index) => {
      URL.revokeObjectURL(this.files[path] ?? '')
      this.files[path] = URL.createObjectURL(blob)
      this.#kinds.set(path, kinds[index])
    })
  }
}
