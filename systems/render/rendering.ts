import { Grouped } from '../../components/placing.js'
import type { Pass } from '../../src/draw/draw-list.js'
import type { Lens } from '../../src/draw/lens.js'
import { Quads } from '../../src/draw/quads.js'
import type { SceneWorld } from '../../src/kernel/runtime.js'
import {
  Arranged,
  type Arrange,
  type BasePass,
  type Run,
  type Viewpoint,
  type WorldRendering,
} from '../../src/world/arranging.js'
import { Screen } from '../../src/world/display.js'
import { lensOf } from '../space/camera.js'
import { Placement } from '../space/placement.js'
import type { Stretch } from './layout.js'

/** Turns a world's runs into passes, for one render. */
export class PassMaker implements WorldRendering {
  readonly quads: Quads
  runs: readonly Stretch[] = []
  /** What has been noted for the next render to glide from. */
  readonly noted = new Map<string | number, unknown>()
  readonly camera: Viewpoint
  readonly #world: SceneWorld
  readonly #before: ReadonlyMap<string | number, unknown> | undefined
  readonly #screenLenses: readonly [Lens, Lens]
  #arrange: Arrange = (runs, viewpoint) => this.#plainPassesOf(runs as Stretch[], viewpoint)

  /** With nothing from `before`, nothing glides. */
  constructor(world: SceneWorld, quads: Quads, before?: PassMaker['noted']) {
    this.#world = world
    this.quads = quads
    this.#before = before
    const [lenses, screenLenses] = [false, true].map((fixed) => {
      const lens = lensOf(world, fixed)
      const previous = this.glide(`lens ${fixed}`, lens)
      return [world.teleported.has(world.camera) ? lens : previous, lens] as const
    })
    this.#screenLenses = screenLenses
    this.camera = {
      entity: 0,
      screen: { ...world.runtime.shared.raw(Screen) },
      lit: true,
      lensesOf: () => lenses,
    }
  }

  /** Has the arrangers that have anything to do take part, and then takes the runs. */
  begin(runsOf: (parted?: Uint8Array) => readonly Stretch[]): void {
    const world = this.#world
    const classes = [
      ...world.table.valuesOf(Arranged),
      ...world.runtime.featuresIn(world).flatMap((used) => used.arrangers ?? []),
    ]
    let parted: Uint8Array | undefined
    const part = (row: number) => ((parted ??= new Uint8Array(world.table.size))[row] = 1)
    for (const arranger of classes.map((each) => world.cached(each)).toSorted((a, b) => a.order - b.order)) {
      const next = this.#arrange
      if (arranger.begin(part, this))
        this.#arrange = (runs, viewpoint) => arranger.arrange(runs, viewpoint, next, this)
    }
    this.runs = runsOf(parted)
  }

  glide<T>(key: string | number, value: T): T {
    this.noted.set(key, value)
    return (this.#before?.get(key) as T) ?? value
  }

  passesOf(runs: readonly Run[], viewpoint: Viewpoint): Pass[] {
    return this.#arrange(runs, viewpoint)
  }

  baseOf(run: Run, viewpoint: Viewpoint): BasePass & { to: number } {
    const world = this.#world
    const { fixed, group: row = 0, from = 0 } = run as Stretch
    const [previous, current] = fixed ? this.#screenLenses : viewpoint.lensesOf(run)
    const group = row
      ? world.table
          .traitOf(row, Grouped)!
          .groupOf(world, world.cached(Placement), row, current, (key, clip) =>
            this.glide(`clip ${viewpoint.entity} ${key}`, clip),
          )
      : undefined
    return { quads: this.quads, from, to: from, previous, current, group, viewpoint, rendering: this }
  }

  #plainPassesOf(runs: readonly Stretch[], viewpoint: Viewpoint): Pass[] {
    const passes: Pass[] = []
    for (let index = 0; index < runs.length; index++) {
      const run = runs[index]
      const base = this.baseOf(run, viewpoint)
      const { inserted, geometry } = run.breaks?.[0] ?? {}
      if (inserted) passes.push(...inserted(this.#world, run.row, base, passes))
      else if (geometry)
        passes.push({
          ...base,
          drawer: geometry.drawerOf(
            run.breaks!.map((each) => each.geometry as never),
            this,
          ),
        })
      else {
        // Runs that were parted for an arranger's sake, or that differ only in their layers, need no pass each.
        const joins = (next?: Stretch) =>
          next?.from === runs[index].to &&
          !next.breaks &&
          next.group === run.group &&
          next.fixed === run.fixed &&
          (run.fixed || viewpoint.lensesOf(next)[1] === base.current)
        while (index + 1 < runs.length && joins(runs[index + 1])) index++
        if ((base.to = runs[index].to) > run.from) passes.push(base)
      }
    }
    return passes
  }
}
