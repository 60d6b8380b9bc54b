import { AnimationFrames } from '../../components/animation-frames.js'
import { HitArea } from '../../components/hit-area.js'
import { Anchored } from '../../components/placing.js'
import { Sprite, SpriteFrames } from '../../components/sprite.js'
import { Transform } from '../../components/transform.js'
import { Visibility } from '../../components/visibility.js'
import { roomFor } from '../../src/ecs/arrays.js'
import { ChangeCursor } from '../../src/ecs/change-cursor.js'
import { Parent } from '../../src/ecs/family.js'
import { anyOf } from '../../src/ecs/filter.js'
import { BLOCK_SHIFT, EVERY_FIELD, type Columns } from '../../src/ecs/store.js'
import type { SceneWorld } from '../../src/kernel/runtime.js'
import { boundsOf, type Point } from '../../src/maths/geometry.js'
import { Drawn, readsOf } from '../../src/world/drawable.js'
import { Placement } from './placement.js'
import { Shape } from './shape.js'

/** What an entity's reach depends on. */
const WATCHED = [Transform, HitArea, AnimationFrames, Drawn, Parent, Anchored, Visibility]

/** The dirty bits of `Transform.x`, `y`, `z` and `rotation`, none of which changes a reach. */
const MOTION = 0b1111

/** Sorting rows into a strip costs a few scans, so it waits until they have stood still for this many queries. */
const PATIENCE = 8
const STRIP_WIDTH = 32
const MAX_STRIPS = 64

/**
 * Rules out, cheaply, most of what a point cannot be inside. It keeps each row's reach: a circle about its
 * position that holds its shape, however it turns. While the rows stand still, it also keeps which of them
 * reach into each upright strip of the world.
 */
export class Nearby {
  readonly #world: SceneWorld
  readonly #placement: Placement
  readonly #shape: Shape
  readonly #frames: SpriteFrames
  readonly #changes: ChangeCursor
  readonly #animated
  readonly #areas
  /** The kinds that are not simply at their `Transform` in the world. */
  readonly #indirect
  /** By row: the square of its reach, or NaN if that is yet to be measured. */
  #reaches = new Float64Array(0)
  /** The rows last asked about, and how many queries in a row have found them unchanged. */
  #rows: Int32Array = new Int32Array(0)
  #calm = 0
  /** By left edge. */
  readonly #strips = new Map<number, Int32Array>()

  constructor(world: SceneWorld) {
    this.#world = world
    this.#placement = world.cached(Placement)
    this.#shape = world.cached(Shape)
    this.#frames = world.cached(SpriteFrames)
    // An animation's changes of frame are listed, and passed over: `#measure` allows for them.
    this.#changes = new ChangeCursor(world.table, WATCHED, { along: readsOf, listsRows: true })
    this.#animated = world.table.matching([AnimationFrames, Sprite])
    this.#areas = world.table.store(HitArea)
    this.#indirect = world.table.matching([anyOf(Parent, Anchored)])
  }

  /** The rows that may hold a point of the world. */
  among(rows: Int32Array, point: Point): number[] {
    const { table } = this.#world
    const { columns } = table.store(Transform)
    if (this.#reaches.length < table.size) this.#reaches = new Float64Array(roomFor(table.size)).fill(NaN)
    const reaches = this.#reaches
    const near = []
    this.#forget()
    rows = this.#inStrip(rows, columns.x, Math.floor(point.x / STRIP_WIDTH) * STRIP_WIDTH)
    for (let i = 0; (i = nextNear(rows, i, columns, reaches, point)) < rows.length; i++) {
      reaches[rows[i]] ||= this.#measure(rows[i])
      near.push(rows[i])
    }
    return near
  }

  /** Drops what a write may have changed. */
  #forget(): void {
    const reaches = this.#reaches
    if (!this.#changes.look()) return
    const first = this.#rows[0] >> BLOCK_SHIFT
    const last = this.#rows[this.#rows.length - 1] >> BLOCK_SHIFT
    for (const { store, blocks: dirty } of this.#changes.marks) {
      // Of an animation, it matters only that it has come or gone.
      const seen = store.component === AnimationFrames ? ~EVERY_FIELD : -1
      const bits = store.component === Transform ? ~MOTION : seen
      for (let block = 0; block < dirty.length && block << BLOCK_SHIFT < reaches.length; block++) {
        if (dirty[block] & seen && block >= first && block <= last) this.#calm = 0
        if (dirty[block] & bits) reaches.fill(NaN, block << BLOCK_SHIFT, (block + 1) << BLOCK_SHIFT)
      }
    }
  }

  #inStrip(rows: Int32Array, x: Float64Array, left: number): Int32Array {
    const strips = this.#strips
    if (rows !== this.#rows) this.#calm = 0
    this.#rows = rows
    if (!this.#calm || strips.size > MAX_STRIPS) strips.clear()
    if (this.#calm++ < PATIENCE) return rows
    const strip =
      strips.get(left) ??
      rows.filter((row) => {
        const reach = Math.sqrt(this.#reaches[row])
        return !(x[row] + reach < left || x[row] - reach > left + STRIP_WIDTH)
      })
    strips.set(left, strip)
    return strip
  }

  #measure(row: number): number {
    const { table } = this.#world
    const kind = table.kinds[row]
    if (!table.store(Transform).has[kind] || this.#indirect[kind]) return Infinity
    const { a, b, c, d, visible } = this.#placement.of(row)
    if (!visible) return -1
    // An animation changes frames unwatched, which matters unless they are all one size.
    if (this.#animated[kind] && !this.#areas.has[kind] && !this.#frames.isSteady(row)) return Infinity
    const shape = this.#shape.of(row)
    const { x, y, width, height } = shape.points ? boundsOf(shape.outline()) : shape
    // The extra pixel covers rounding.
    const u = Math.max(-x, x + width) + 1
    const v = Math.max(-y, y + height) + 1
    return (u * u + v * v) * (a * a + b * b + c * c + d * d) + 1
  }
}

/** The scan stands alone because a loop with no calls in it compiles to far less. */
function nextNear(
  rows: Int32Array,
  from: number,
  { x, y }: Columns<Point>,
  reaches: Float64Array,
  { x: pointX, y: pointY }: Point,
): number {
  let i = from
  for (; i < rows.length; i++) {
    const row = rows[i]
    const u = pointX - x[row]
    const v = pointY - y[row]
    // A NaN anywhere keeps the row.
    if (!(u * u + v * v > reaches[row])) break
  }
  return i
}
