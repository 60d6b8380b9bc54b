import { Sprite } from '../../components/sprite/sprite.js'
import { Transform } from '../../components/transform.js'
import type { Sheet } from '../../src/assets/frames.js'
import { Brush } from '../../src/draw/brush.js'
import type { Quads } from '../../src/draw/draw-list.js'
import type { Inserter, Painter } from '../../src/world/drawable.js'
import { sortRows } from '../../src/draw/sort.js'
import { grown } from '../../src/ecs/arrays.js'
import type { Matches } from '../../src/ecs/kinds.js'
import { BLOCK_SHIFT, type Store } from '../../src/ecs/store.js'
import type { SceneWorld } from '../../src/kernel/scene-world.js'
import { SpriteFrames } from '../../components/sprite/sprite-frames.js'
import { paintBackground } from './background.js'
import { PAINTERS, type Paint } from './painters.js'
import type { Poses } from './poses.js'

const NO_GRID: Int32Array = /* @__PURE__ */ new Int32Array(0)

/** Neighbouring quads that are all in the world, or all fixed to the screen, and in one group. */
export interface Run {
  readonly fixed: boolean
  readonly group: number
  readonly from: number
  to: number
  /** Set if the run is, instead, whatever passes an entity wants. */
  readonly insert?: { readonly by: Inserter; readonly row: number }
}

/**
 * Keeps a world's quads up to date. An entity that changes is painted again over its own quads. The whole
 * list is laid out again only when the order, or the number of some entity's quads, has changed.
 */
export class Painting {
  runs: Run[] = []
  readonly #world: SceneWorld
  readonly #quads: Quads
  readonly #poses: Poses
  readonly #brush: Brush
  readonly #painters: readonly Painter[]
  readonly #painted: readonly Matches[]
  readonly #drawable: Matches
  readonly #inserters: readonly Inserter[]
  readonly #inserted: Matches | undefined
  readonly #watched: readonly Store[]
  #rows: Int32Array | undefined
  #order = new Int32Array(0)
  #scratch = new Int32Array(0)
  /** By row: the first of its quads, and the one after its last. */
  #starts = new Int32Array(0)
  #ends = new Int32Array(0)
  /** For this render: each painter's function, and by kind, the function that paints all of an entity. */
  #begun: Paint[] = []
  #byKind: Paint[] = []

  constructor(world: SceneWorld, quads: Quads, poses: Poses) {
    const { table, runtime } = (this.#world = world)
    const painters = [...PAINTERS, ...runtime.settings.use.flatMap((used) => used.painters ?? [])]
    this.#inserters = runtime.settings.use.flatMap(({ inserter }) => inserter ?? [])
    const inserted = this.#inserters.map(({ component }) => component)
    const drawn = painters.flatMap(({ draws }) => draws)
    this.#quads = quads
    this.#poses = poses
    this.#brush = new Brush(quads)
    this.#painters = painters
    this.#painted = painters.map(({ draws }) => table.registry.matching(draws, true))
    this.#drawable = table.registry.matching([...drawn, ...inserted], true)
    this.#inserted = inserted.length ? table.registry.matching(inserted, true) : undefined
    this.#watched = [...new Set([...drawn, ...painters.flatMap(({ reads }) => reads)])].map((component) =>
      table.store(component),
    )
  }

  update(everything: boolean): void {
    const rows = this.#world.table.rows(this.#drawable)
    this.#begun = []
    this.#byKind = []
    const resort = rows !== this.#rows || this.#poses.reordered
    if (resort) this.#sort(rows)
    if (resort || everything || !this.#patch()) this.#layOut()
  }

  #sort(rows: Int32Array): void {
    this.#rows = rows
    this.#poses.reordered = false
    this.#order = grown(this.#order, rows.length)
    this.#scratch = grown(this.#scratch, rows.length)
    this.#order.set(rows)
    const order = this.#order.subarray(0, rows.length)
    sortRows(order, this.#poses.depths, this.#scratch)
    sortRows(order, this.#poses.bands, this.#scratch)
  }

  #layOut(): void {
    const { table } = this.#world
    const brush = this.#brush
    const { bands, groups } = this.#poses
    const starts = (this.#starts = grown(this.#starts, table.size))
    const ends = (this.#ends = grown(this.#ends, table.size))
    brush.start()
    paintBackground(this.#world, brush)
    let run: Run = { fixed: true, group: 0, from: 0, to: brush.at }
    this.runs = [run]
    for (let i = 0, count = this.#rows!.length; i < count; i++) {
      const row = this.#order[i]
      const from = (starts[row] = brush.at)
      this.#paint(row, table.kinds[row])
      ends[row] = brush.at
      const fixed = (bands[row] & 1) === 1
      const group = groups[row]
      if (fixed !== run.fixed || group !== run.group) this.runs.push((run = { fixed, group, from, to: 0 }))
      run.to = brush.at
      if (!this.#inserted?.[table.kinds[row]]) continue
      const by = this.#inserters.find(({ component }) => table.store(component).has[table.kinds[row]])!
      run = { fixed, group, from: brush.at, to: brush.at }
      this.runs.push({ ...run, insert: { by, row } }, run)
    }
    brush.finish()
    this.#touch(0, brush.at)
  }

  /** False if an entity no longer fits its quads. */
  #patch(): boolean {
    const { table } = this.#world
    const { dirty: transforms } = table.store(Transform)
    for (let block = 0; block << BLOCK_SHIFT < table.size; block++) {
      const from = block << BLOCK_SHIFT
      const to = Math.min((block + 1) << BLOCK_SHIFT, table.size)
      // The sign bit stands for all of a row, as when a component comes or goes, and for no one field.
      let whole = this.#poses.faded[block] > 0 || transforms[block] < 0
      for (const { dirty } of this.#watched) whole ||= block < dirty.length && dirty[block] !== 0
      if (!whole) continue
      for (let row = from; row < to; row++) if (!this.#repaint(row)) return false
    }
    return this.#reframe()
  }

  /** Where a sprite's frames are all alike, only the words that name its pixels change. */
  #reframe(): boolean {
    const { table } = this.#world
    const { kinds } = table
    const { sheet, frame, crop } = table.store(Sprite).columns
    const frames = this.#world.cached(SpriteFrames)
    const { reframed, reframedCount } = frames
    const starts = this.#starts
    const ends = this.#ends
    const looks = this.#quads.looks.data
    let first = this.#quads.count
    let last = 0
    let lastKind = 0
    let lastSheet: Sheet | null = null
    let grid = NO_GRID
    for (let i = 0; i < reframedCount; i++) {
      const row = reframed[i]
      if (kinds[row] !== lastKind || sheet[row] !== lastSheet) {
        const { onlySprite } = (this.#byKind[(lastKind = kinds[row])] ??= this.#paintFor(lastKind))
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

  #repaint(row: number): boolean {
    const kind = this.#world.table.kinds[row]
    if (!this.#drawable[kind]) return true
    const brush = this.#brush
    const start = (brush.at = this.#starts[row])
    this.#paint(row, kind)
    this.#touch(start, brush.at)
    return brush.at === this.#ends[row]
  }

  #paint(row: number, kind: number): void {
    const brush = this.#brush
    brush.row = row
    brush.alpha = this.#poses.alphas[row]
    if (brush.alpha > 0) (this.#byKind[kind] ??= this.#paintFor(kind))(row)
  }

  #paintFor(kind: number): Paint {
    const placed = this.#world.table.store(Transform).has[kind]
    const paints = this.#painters.flatMap((painter, index) =>
      placed && this.#painted[index][kind]
        ? (this.#begun[index] ??= painter.begin(this.#world, this.#brush))
        : [],
    )
    return paints.length === 1 ? paints[0] : (row) => paints.forEach((paint) => paint(row))
  }

  #touch(from: number, to: number): void {
    this.#quads.rects.touch(from, to)
    this.#quads.looks.touch(from, to)
  }
}
