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
import { Layered, type LayerMaker } from './layered.js'
import { Sources } from './sources.js'

/** Neighbouring runs. With a row, they are that entity's layer, and are in `inner`. */
interface Plan {
  readonly row: number
  readonly runs: readonly Run[]
  readonly inner: readonly Plan[]
}

/** Gathers the runs of each layer, and hands their passes to its components. */
export class LayerArranger implements Arranger {
  readonly order = 0
  readonly #world: RawWorld
  readonly #sources: Sources
  /** By row: the layers and masks that it is in, outermost first. One in a mask starts with that mask. */
  readonly #chains = new Map<number, readonly number[]>()
  /** By kind, in the order in which they apply. */
  readonly #makers: { component: AnyComponent; maker: LayerMaker }[][] = []
  #version = -1
  /** By list of runs, which is the same list until the draw order changes: what is shown, and each mask. */
  #plans = new WeakMap<readonly Run[], Map<number, Plan[]>>()

  constructor(world: RawWorld) {
    this.#world = world
    this.#sources = world.cached(Sources)
  }

  begin(part: (row: number) => void): boolean {
    if (this.#sources.update().version !== this.#version) this.#findChains()
    for (const row of this.#chains.keys()) part(row)
    return this.#chains.size > 0
  }

  arrange(runs: readonly Run[], viewpoint: Viewpoint, next: Arrange, rendering: WorldRendering): Pass[] {
    const world = this.#world
    const { byUser } = this.#sources
    // A mask counts even where its own layer is not seen.
    const masks = this.#plansOf(rendering.runs)
    const pictures: Pass[][] = []
    const pictureOf = (source = 0) => (source ? (pictures[source] ??= passesOf(masks.get(source) ?? [])) : [])

    const passesOf = (plans: readonly Plan[]): Pass[] => {
      if (plans.length === 1 && !plans[0].row) return next(plans[0].runs, viewpoint)
      const passes: Pass[] = []
      for (const { row, runs: own, inner } of plans) {
        let made = row ? passesOf(inner) : next(own, viewpoint)
        if (row && made.length) {
          const base = rendering.baseOf(own[0], viewpoint)
          for (const { component, maker } of this.#makersOf(row))
            if (made.length)
              made = maker.wrap(
                { world, row, component, base },
                made,
                pictureOf(maker.sourceOf && byUser.get(row)),
                passes,
              )
        }
        for (const pass of made) passes.push(pass)
      }
      return passes
    }
    return passesOf(this.#plansOf(runs).get(0) ?? [])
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
    chains.clear()
    for (const owner of owners)
      if (!chains.has(owner))
        this.#sources.eachShown(owner, (row, drawnWith) => chains.set(row, chainOf(drawnWith)))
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
      if (row && !this.#makersOf(row).length) plans.push(...inner)
      else plans.push({ row, runs: own, inner })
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
