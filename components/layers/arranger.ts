import type { AnyComponent } from '../../core.js'
import {
  Placement,
  traitOf,
  type Arrange,
  type Arranger,
  type Pass,
  type RawWorld,
  type Run,
  type Viewpoint,
  type WorldRendering,
} from '../../src/extend/index.js'
import { KeptPasses } from './kept-passes.js'
import { Layered, type LayerMaker } from './layered.js'
import { Sources } from './sources.js'

/** Neighbouring runs. With a row, they are that entity's layer, and are in `inner`. */
interface Plan {
  readonly row: number
  readonly runs: readonly Run[]
  readonly inner: readonly Plan[]
  readonly makers: readonly { component: AnyComponent; maker: LayerMaker }[]
  /** The row of the layer's mask, or 0. */
  readonly source: number
}

const NO_PASSES: readonly Pass[] = []

/** Gathers the runs of each layer, and hands their passes to its components. */
export class LayerArranger implements Arranger {
  /** Only an arranger that joins plain passes, and changes no picture, may come between it and them. */
  readonly order = -1e9
  readonly #world: RawWorld
  readonly #sources: Sources
  /** By row: the layers and masks that it is in, outermost first. One in a mask starts with that mask. */
  readonly #chains = new Map<number, readonly number[]>()
  /** By kind, in the order in which they apply. */
  readonly #makers: Plan['makers'][] = []
  #version = -1
  /** By list of runs, which is the same list until the draw order changes: what is shown, and each mask. */
  #plans = new WeakMap<readonly Run[], Map<number, Plan[]>>()
  #kept = new WeakMap<readonly Run[], KeptPasses>()
  /** The rows that have chains. */
  #parted: number[] = []

  constructor(world: RawWorld) {
    this.#world = world
    this.#sources = world.cached(Sources)
  }

  begin(part: (row: number) => void): boolean {
    if (this.#sources.update().version !== this.#version) this.#findChains()
    for (let index = 0; index < this.#parted.length; index++) part(this.#parted[index])
    return this.#chains.size > 0
  }

  arrange(runs: readonly Run[], viewpoint: Viewpoint, next: Arrange, rendering: WorldRendering): Pass[] {
    const keeps = !viewpoint.entity && runs === rendering.runs
    const old = keeps ? this.#kept.get(runs) : undefined
    if (old?.steady) return old.refocused(viewpoint, rendering)
    // An order that is new in every render is not worth keeping.
    const kept = keeps && !old && this.#plans.has(runs) ? new KeptPasses() : undefined
    if (kept) this.#kept.set(runs, kept)
    const world = this.#world
    // A mask counts even where its own layer is not seen.
    const masks = this.#plansOf(rendering.runs)
    const pictures = new Map<number, Pass[]>()
    const pictureOf = (source: number) => {
      let picture = pictures.get(source)
      if (!picture) pictures.set(source, (picture = passesOf(masks.get(source) ?? [])))
      return picture
    }

    const plainPassesOf = (own: readonly Run[]) => {
      const passes = next(own, viewpoint)
      kept?.note(passes, own)
      return passes
    }

    const passesOf = (plans: readonly Plan[]): Pass[] => {
      if (plans.length === 1 && !plans[0].row) return plainPassesOf(plans[0].runs)
      const passes: Pass[] = []
      for (let index = 0; index < plans.length; index++) {
        const { row, runs: own, inner, makers, source } = plans[index]
        let made = row ? passesOf(inner) : plainPassesOf(own)
        for (let i = 0; i < makers.length && made.length; i++) {
          const { component, maker } = makers[i]
          const layer = { world, row, component, run: own[0], viewpoint, rendering }
          made = maker.wrap(layer, made, maker.sourceOf && source ? pictureOf(source) : NO_PASSES, passes)
          kept?.note(made, own, !!maker.steady)
        }
        for (let i = 0; i < made.length; i++) passes.push(made[i])
      }
      return passes
    }
    const passes = passesOf(this.#plansOf(runs).get(0) ?? [])
    kept?.finish(passes, viewpoint)
    return passes
  }

  #findChains(): void {
    const { layers, rows, version } = this.#sources
    const owners = new Set([...layers, ...rows])
    const placement = this.#world.cached(Placement)
    const chains = this.#chains
    const chainOf = (row: number): readonly number[] => {
      const parent = rows.has(row) ? 0 : placement.parentRow(row)
      const above = parent ? (chains.get(parent) ?? chainOf(parent)) : []
      return owners.has(row) ? [...above, row] : above
    }
    this.#version = version
    this.#plans = new WeakMap()
    this.#kept = new WeakMap()
    chains.clear()
    for (const owner of owners)
      if (!chains.has(owner))
        this.#sources.eachShown(owner, (row, drawnWith) => chains.set(row, chainOf(drawnWith)))
    this.#parted = [...chains.keys()]
  }

  /** By the row of a mask, and under 0 for what is shown. */
  #plansOf(runs: readonly Run[]): Map<number, Plan[]> {
    if (!this.#plans.has(runs)) {
      const lists = new Map<number, Run[]>()
      for (const run of runs) {
        const outermost = this.#ownerOf(run, 0)
        const key = this.#sources.rows.has(outermost) ? outermost : 0
        if (!lists.get(key)?.push(run)) lists.set(key, [run])
      }
      this.#plans.set(runs, new Map([...lists].map(([key, list]) => [key, this.#plan(list, 0)])))
    }
    return this.#plans.get(runs)!
  }

  #plan(runs: readonly Run[], depth: number): Plan[] {
    const plans: Plan[] = []
    for (let from = 0, to = 0; from < runs.length; from = to) {
      const row = this.#ownerOf(runs[from], depth)
      while (to < runs.length && this.#ownerOf(runs[to], depth) === row) to++
      const own = runs.slice(from, to)
      const inner = row ? this.#plan(own, depth + 1) : []
      const makers = row ? this.#makersOf(row) : []
      if (row && !makers.length) plans.push(...inner)
      else plans.push({ row, runs: own, inner, makers, source: this.#sources.byUser.get(row) ?? 0 })
    }
    return plans
  }

  #ownerOf({ row }: Run, depth: number): number {
    return this.#chains.get(row)?.[depth] ?? 0
  }

  #makersOf(row: number) {
    const { table } = this.#world
    return (this.#makers[table.kinds[row]] ??= table
      .componentsOf(row)
      .flatMap((component) =>
        traitOf(component, Layered) ? { component, maker: traitOf(component, Layered)! } : [],
      )
      .toSorted((a, b) => a.maker.order - b.maker.order || (a.component.name < b.component.name ? -1 : 1)))
  }
}
