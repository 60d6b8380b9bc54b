// Where the entities with trails have been.
import type { Entity } from '../../core.js'
import { resource } from '../../src/extend/index.js'
import { findWays, LEAST_SQUARE, twists, untwist } from './spine.js'

export const MAX_LENGTH_TICKS = 1000

/** A trail keeps one place more than it shows, for its end to glide from. */
export const placesFor = (lengthTicks: number) => Math.ceil(lengthTicks) + 2

let scratch: Float64Array | undefined

/** One trail's spine, as a ring in which the latest point comes first. */
export class History {
  readonly entity: Entity
  readonly size: number
  readonly ring: Float64Array
  /** Where the latest point is, and how many there are. */
  first = 0
  count: number
  /** For whoever keeps a copy: how many points have been added, and the last that changed more than the first two. */
  additions = 0
  lastRewrite = 0

  /** It starts with as much of a spine as fits. */
  constructor(entity: Entity, size: number, spine: Float64Array = new Float64Array(0)) {
    this.entity = entity
    this.size = size
    this.count = Math.min(spine.length / 4, size)
    this.ring = new Float64Array(size * 4)
    this.ring.set(spine.subarray(0, size * 4))
  }

  /** A copy of its points, latest first. */
  get spine(): Float64Array {
    return this.#unroll(new Float64Array(this.count * 4))
  }

  /** Where the numbers of a point start, for an age below `size`. */
  placeOf(age: number): number {
    const place = this.first + age
    return (place < this.size ? place : place - this.size) * 4
  }

  /** `unbroken` is how many of the latest points are joined to the new one, itself included. */
  add(x: number, y: number, unbroken: number): void {
    this.first = (this.first || this.size) - 1
    if (this.count < this.size) this.count++
    this.ring[this.first * 4] = x
    this.ring[this.first * 4 + 1] = y
    this.additions++
    const joined = Math.min(unbroken, this.count)
    if (joined > 3 && this.#aimHead()) return
    this.#aimAll(joined)
    this.lastRewrite = this.additions
  }

  /** Finds the directions of the two latest points. False if it has stopped or doubled back, which bears on the others. */
  #aimHead(): boolean {
    const { ring } = this
    const head = this.placeOf(0)
    const second = this.placeOf(1)
    const third = this.placeOf(2)
    return (
      this.#aim(head, head, second) &&
      this.#aim(second, head, third) &&
      this.#squareBetween(second, third) > LEAST_SQUARE &&
      this.#squareBetween(second, this.placeOf(3)) > LEAST_SQUARE &&
      !twists(ring, head, second) &&
      !twists(ring, second, third)
    )
  }

  #squareBetween(from: number, to: number): number {
    const x = this.ring[to] - this.ring[from]
    const y = this.ring[to + 1] - this.ring[from + 1]
    return x * x + y * y
  }

  #aim(at: number, from: number, to: number): boolean {
    const { ring } = this
    const square = this.#squareBetween(from, to)
    if (!(square > LEAST_SQUARE)) return false
    const share = 1 / Math.sqrt(square)
    ring[at + 2] = (ring[to] - ring[from]) * share
    ring[at + 3] = (ring[to + 1] - ring[from + 1]) * share
    return true
  }

  #aimAll(joined: number): void {
    const { ring } = this
    const spine = this.#unroll((scratch ??= new Float64Array(placesFor(MAX_LENGTH_TICKS) * 4)))
    findWays(spine, 0, joined - 1)
    untwist(spine, 0, joined - 1)
    for (let age = 0; age < joined; age++) {
      const at = this.placeOf(age)
      ring[at + 2] = spine[age * 4 + 2]
      ring[at + 3] = spine[age * 4 + 3]
    }
  }

  #unroll(spine: Float64Array): Float64Array {
    for (let age = 0; age < this.count; age++) {
      const at = this.placeOf(age)
      for (let i = 0; i < 4; i++) spine[age * 4 + i] = this.ring[at + i]
    }
    return spine
  }
}

/** All of a world's. */
export class Histories {
  /** In spawn order. */
  list: History[] = []
  /** It goes up whenever all of them have been added to, so that a render can tell. It is no part of the state. */
  ticks = 0
  /** After the last that was found, since they are mostly asked for in order. */
  #next = 0

  of(entity: Entity): History | undefined {
    const { list } = this
    if (list[this.#next]?.entity === entity) return list[this.#next++]
    let low = 0
    for (let high = list.length; low < high;) {
      const middle = (low + high) >> 1
      if (list[middle].entity < entity) low = middle + 1
      else high = middle
    }
    this.#next = low + 1
    return list[low]?.entity === entity ? list[low] : undefined
  }
}

type Saved = { entity: Entity; size: number; spine: Float64Array }[]

export const histories = /* @__PURE__ */ resource({
  create(saved: Saved = []) {
    const all = new Histories()
    all.list = saved.map(({ entity, size, spine }) => new History(entity, size, spine))
    return all
  },
  serialize: ({ list }): Saved => list.map(({ entity, size, spine }) => ({ entity, size, spine })),
})
