/** Remembers the latest results of a pure function, so that sharing it between games is not shared state. */
export class Memo<T> {
  readonly #size: number
  #recent = new Map<string, T>()
  #older = new Map<string, T>()

  /** It holds between `size` results and twice as many. */
  constructor(size: number) {
    this.#size = size
  }

  of(key: string, make: () => T): T {
    let value = this.#recent.get(key)
    if (value !== undefined) return value
    value = this.#older.get(key) ?? make()
    if (this.#recent.size >= this.#size) [this.#older, this.#recent] = [this.#recent, new Map()]
    this.#recent.set(key, value)
    return value
  }
}
