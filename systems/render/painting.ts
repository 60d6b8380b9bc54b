import { Sprite, SpriteFrames } from '../../components/sprite.js'
import { Transform } from '../../components/transform.js'
import type { Sheet } from '../../src/assets/frames.js'
import { Brush } from '../../src/draw/brush.js'
import type { Quads } from '../../src/draw/quads.js'
import { RowSorter } from '../../src/draw/sort.js'
import { grown } from '../../src/ecs/arrays.js'
import { ChangeCursor } from '../../src/ecs/change-cursor.js'
import type { Entity } from '../../src/ecs/entity.js'
import { anyOf } from '../../src/ecs/filter.js'
import type { Matches } from '../../src/ecs/kinds.js'
import { BLOCK_SHIFT } from '../../src/ecs/store.js'
import type { SceneWorld } from '../../src/kernel/runtime.js'
import {
  drawablesOf,
  Drawn,
  fieldsReader,
  readsOf,
  type Drawing,
  type FeatureDrawing,
  type PaintRow,
} from '../../src/world/drawable.js'
import { paintBackground } from './background.js'
import { Layout, type Break } from './layout.js'
import { OldQuads } from './old-quads.js'
import type { Poses } from './poses.js'

const NO_GRID: Int32Array = /* @__PURE__ */ new Int32Array(0)

/** All that is drawn for a kind. */
interface Painter {
  readonly paint: PaintRow
  readonly passes: readonly NonNullable<Drawing<object>['passes']>[]
}

/**
 * Keeps a world's quads up to date. An entity that changes is painted again over its own quads. When the
 * order, or the number of some entity's quads, has changed, the list is laid out again, from the old one where it can be.
 */
export class Painting {
  readonly layout = new Layout()
  readonly #world: SceneWorld
  readonly #quads: Quads
  readonly #poses: Poses
  readonly #brush: Brush
  readonly #features: readonly (FeatureDrawing & { matches: Matches })[]
  readonly #drawable: Matches
  readonly #changes: ChangeCursor
  readonly #placements: ChangeCursor
  readonly #inserting: ChangeCursor
  #rows: Int32Array | undefined
  #sorted = new Int32Array(0)
  readonly #sorter = new RowSorter()
  readonly #old = new OldQuads()
  /** How many pictures there were when all was last painted. Those that fall out of use stay in the list until then. */
  #pictureCount = 0
  /** By block: whether its rows must be painted again. */
  #stale = new Uint8Array(0)
  /** By block: the bits of the fields that were written, or below 0 if more than fields may have changed. */
  #written = new Int32Array(0)
  /** By kind, for this render. */
  #painters: Painter[] = []

  constructor(world: SceneWorld, quads: Quads, poses: Poses) {
    const { table, runtime } = (this.#world = world)
    const draws = runtime.settings.use.flatMap((used) => used.draws ?? [])
    const painted = draws.flatMap(({ components, reads = [], paintRows }) =>
      paintRows ? [...components, ...reads] : [],
    )
    this.#quads = quads
    this.#poses = poses
    this.#brush = new Brush(quads)
    this.#features = draws.map((each) => ({ ...each, matches: table.matching([anyOf(...each.components)]) }))
    this.#drawable = table.matching([anyOf(Drawn, ...draws.flatMap(({ components }) => components))])
    this.#changes = new ChangeCursor(table, [Drawn, ...painted], { along: readsOf, listsRows: true })
    this.#placements = new ChangeCursor(table, [Transform])
    this.#inserting = new ChangeCursor(
      table,
      draws.flatMap(({ components, passes }) => (passes ? components : [])),
    )
  }

  update(everything: boolean): void {
    const rows = this.#world.table.rows(this.#drawable)
    this.#painters = []
    this.#changes.look()
    this.#placements.look()
    // What has passes of its own may have come or gone.
    const regrouped =
      this.#inserting.look() && this.#inserting.marks.some(({ blocks }) => blocks.some((bits) => bits < 0))
    const resort = regrouped || rows !== this.#rows || this.#poses.reordered
    if (resort) this.#sort(rows)
    const anyFresh = this.#findStale()
    if (!everything && !resort && this.#patch()) return
    // A patch that did not fit has written over the quads of others.
    const reuses =
      resort && !everything && anyFresh && this.#quads.pictures.length <= this.#pictureCount * 2 + 4
    this.#layOut(reuses)
    if (reuses && !this.#reframe()) this.#layOut(false)
  }

  #sort(rows: Int32Array): void {
    this.#rows = rows
    this.#poses.reordered = false
    this.#sorted = grown(this.#sorted, rows.length)
    this.#sorted.set(rows)
    const order = (this.layout.order = this.#sorted.subarray(0, rows.length))
    this.#sorter.sort(order, this.#poses.depths)
    this.#sorter.sort(order, this.#poses.bands)
  }

  /** False if every block is stale. */
  #findStale(): boolean {
    const blocks = ((this.#world.table.size - 1) >> BLOCK_SHIFT) + 1
    const stale = (this.#stale = grown(this.#stale, blocks))
    const written = (this.#written = grown(this.#written, blocks))
    const transforms = this.#placements.marksOf(Transform)
    let anyFresh = false
    for (let block = 0; block < blocks; block++) {
      // The sign bit stands for all of a row, as when a component comes or goes, and for no one field.
      let whole = this.#poses.faded[block] > 0 || transforms.at(block) < 0
      for (const marks of this.#inserting.marks) whole ||= marks.at(block) < 0
      written[block] = -whole
      for (const marks of this.#changes.marks) written[block] |= marks.at(block)
      whole = written[block] !== 0
      stale[block] = +whole
      anyFresh ||= !whole
    }
    return anyFresh
  }

  #layOut(reuses: boolean): void {
    const { table } = this.#world
    const brush = this.#brush
    const { layout } = this
    const old = this.#old
    const stale = this.#stale
    if (reuses) old.take(this.#quads, layout)
    brush.start(reuses)
    paintBackground(this.#world, brush)
    layout.start(table.size, brush.at)
    const { order, starts, ends } = layout
    for (let i = 0; i < order.length; i++) {
      if (reuses && (i = old.copy(i, stale, brush, layout)) === order.length) break
      const row = order[i]
      starts[row] = brush.at
      const { passes } = this.#paint(row, table.kinds[row])
      ends[row] = brush.at
      if (brush.geometries.length || passes.length) layout.addBreaks(i, this.#breaksOf(passes))
    }
    brush.finish()
    if (!reuses) this.#pictureCount = this.#quads.pictures.length
    this.#touch(0, brush.at)
  }

  #breaksOf(passes: Painter['passes']): Break[] {
    const { at, geometries } = this.#brush
    return [...geometries.splice(0), ...passes.map((inserted) => ({ at, inserted }))]
  }

  /** False if an entity no longer fits its quads. */
  #patch(): boolean {
    const { table } = this.#world
    for (let block = 0; block << BLOCK_SHIFT < table.size; block++) {
      if (!this.#stale[block]) continue
      const from = block << BLOCK_SHIFT
      const to = Math.min((block + 1) << BLOCK_SHIFT, table.size)
      for (let row = from; row < to; row++) if (!this.#repaint(row, this.#written[block])) return false
    }
    return this.#reframe()
  }

  /** Where a sprite's frames are all alike, only the words that name its pixels change. */
  #reframe(): boolean {
    const { table } = this.#world
    const { kinds } = table
    const { sheet, frame, crop } = table.store(Sprite).columns
    const frames = this.#world.cached(SpriteFrames)
    const { rows: reframed, rowCount: reframedCount } = this.#changes
    const { starts, ends } = this.layout
    const looks = this.#quads.looks.data
    let first = this.#quads.count
    let last = 0
    let lastKind = 0
    let lastSheet: Sheet | null = null
    let grid = NO_GRID
    for (let i = 0; i < reframedCount; i++) {
      const row = reframed[i]
      if (kinds[row] !== lastKind || sheet[row] !== lastSheet) {
        if (!kinds[row]) continue
        const { onlySprite } = (this.#painters[(lastKind = kinds[row])] ??= this.#painterOf(row)).paint
        lastSheet = sheet[row]
        grid = onlySprite && lastSheet ? frames.gridOf(lastSheet) : NO_GRID
      }
      const key = frame[row]
      const index = typeof key === 'number' ? key : (lastSheet && frames.dataOf(lastSheet).names.get(key))!
      const quad = starts[row]
      if (index === (index & 0xffffff) && index * 2 < grid.length && quad < ends[row] && !crop[row]) {
        looks[quad * 4 + 2] = grid[index * 2]
        looks[quad * 4 + 3] = grid[index * 2 + 1]
        if (quad < first) first = quad
        if (quad >= last) last = quad + 1
      } else if (!this.#repaint(row)) return false
    }
    this.#quads.looks.touch(first, last)
    return true
  }

  #repaint(row: number, fields = -1): boolean {
    const kind = this.#world.table.kinds[row]
    if (!this.#drawable[kind]) return true
    if (fields > 0 && this.#painters[kind]?.paint.isAsPainted?.(row, fields)) return true
    const brush = this.#brush
    const start = (brush.at = this.layout.starts[row])
    this.#paint(row, kind)
    this.#touch(start, brush.at)
    if (brush.geometries.length || this.layout.breaks.size) {
      if (!this.layout.replace(row, brush.geometries)) return false
      while (brush.geometries.length) brush.geometries.pop()
    }
    return brush.at === this.layout.ends[row]
  }

  #paint(row: number, kind: number): Painter {
    const brush = this.#brush
    const painter = (this.#painters[kind] ??= this.#painterOf(row))
    brush.row = row
    brush.alpha = this.#poses.alphas[row]
    if (brush.alpha > 0) painter.paint(row)
    return painter
  }

  /** For a row, and all others of its kind. */
  #painterOf(example: number): Painter {
    const world = this.#world
    const brush = this.#brush
    const { table } = world
    const kind = table.kinds[example]
    const own = drawablesOf(table, example)
    const added = this.#features.filter(({ matches }) => matches[kind])
    const paints = own.flatMap(({ component, drawing: { paint, paintRows } }): PaintRow | [] => {
      const store = table.store(component)
      if (!paint) return paintRows?.(brush, store.columns, world) ?? []
      const fieldsAt = fieldsReader(store)
      return (row) => {
        brush.color(0xffffff)
        paint(brush, fieldsAt(row), world, table.ids[row] as Entity)
      }
    })
    paints.push(...added.flatMap(({ paintRows }) => paintRows?.(brush, world) ?? []))
    if (!table.store(Transform).has[kind]) paints.length = 0
    return {
      paint: paints.length === 1 ? paints[0] : (row) => paints.forEach((paint) => paint(row)),
      passes: [...own.map(({ drawing }) => drawing), ...added].flatMap(({ passes }) => passes ?? []),
    }
  }

  #touch(from: number, to: number): void {
    this.#quads.rects.touch(from, to)
    this.#quads.looks.touch(from, to)
  }
}
