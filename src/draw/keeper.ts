import type { Kept } from './draw-list.js'

/** What drawers keep in one back end. */
export class Keeper {
  readonly #kept = new Map<unknown, Kept>()

  kept<T extends object>(Helper: new (painter: never) => T & Kept): T {
    if (!this.#kept.has(Helper)) this.#kept.set(Helper, new Helper(this as never))
    return this.#kept.get(Helper) as T
  }

  protected sweepKept(): void {
    if (this.#kept.size) for (const each of this.#kept.values()) each.sweep?.()
  }
}
