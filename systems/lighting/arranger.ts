import { Ambient, Light, Unlit } from '../../components/lighting/light.js'
import type { Entity } from '../../core.js'
import {
  Placement,
  type Arrange,
  type Arranger,
  type Pass,
  type RawWorld,
  type Rendering,
  type Run,
  type Viewpoint,
  type WorldRendering,
} from '../../src/extend/index.js'
import { Casters } from './casters.js'
import { LightDrawer } from './paint/light-drawer.js'
import type { LightState, LitStage, Stretch } from './stage.js'

const WHITE = 0xffffff

/** Sorts a world's runs into lit and unlit stretches, and has the lit ones multiplied by its light. */
export class LightArranger implements Arranger {
  readonly order = 10
  readonly #world: RawWorld
  readonly #unlit = new Set<number>()
  #stage!: LitStage

  constructor(world: RawWorld) {
    this.#world = world
  }

  begin(part: (row: number) => void, rendering: Rendering): boolean {
    const world = this.#world
    const { table } = world
    const { color } = world.rawLocal(Ambient)
    const ambient = [rendering.glide('ambient', color), color] as const
    const lights = this.#lightsNow(rendering)
    if (!lights.length && color === WHITE && ambient[0] === WHITE) return false
    const casters = lights.some(([, { shadows }]) => shadows) ? world.cached(Casters).now() : []
    this.#stage = { ambient, lights, casters }
    this.#unlit.clear()
    for (const row of table.rows(table.store(Unlit).has)) this.#leaveUnlit(row, part)
    return true
  }

  arrange(runs: readonly Run[], viewpoint: Viewpoint, next: Arrange, rendering: WorldRendering): Pass[] {
    if (!viewpoint.lit) return next(runs, viewpoint)
    const stretches = this.#stretchesOf(runs, (some) => next(some, viewpoint))
    if (viewpoint.backed && !stretches[0]?.lit) stretches.unshift({ lit: true, passes: [] })
    const end = stretches.findLastIndex(({ lit }) => lit) + 1
    const above = stretches.slice(end).flatMap(({ passes }) => passes)
    if (!end) return above
    const screen = rendering.baseOf({ row: 0, fixed: true, layer: 0, group: 0 }, viewpoint)
    const [previous, current] = viewpoint.lensesOf()
    // Without the background, what is on the target already is not this world's to light.
    const drawer = new LightDrawer(
      this.#stage,
      stretches.slice(0, end),
      screen,
      viewpoint.backed || runs[0].row === 0,
    )
    return [{ ...screen, previous, current, drawer }, ...above]
  }

  #stretchesOf(runs: readonly Run[], passesOf: (runs: readonly Run[]) => Pass[]): Stretch[] {
    const isLit = ({ row, fixed }: Run) => !row || (!fixed && !this.#unlit.has(row))
    const stretches: Stretch[] = []
    for (let from = 0, to = 0; from < runs.length; from = to) {
      const lit = isLit(runs[from])
      while (to < runs.length && isLit(runs[to]) === lit) to++
      stretches.push({ lit, passes: passesOf(runs.slice(from, to)) })
    }
    return stretches
  }

  #leaveUnlit(row: number, part: (row: number) => void): void {
    const world = this.#world
    if (this.#unlit.has(row)) return
    this.#unlit.add(row)
    part(row)
    for (const child of world.children(world.table.ids[row] as Entity))
      this.#leaveUnlit(world.rowOf(child), part)
  }

  #lightsNow(rendering: Rendering): LitStage['lights'] {
    const { table } = this.#world
    const { has, columns } = table.store(Light)
    const placement = this.#world.cached(Placement)
    const now = new Map<number, LightState>()
    for (const row of table.rows(has)) {
      const { visible, alpha, fixed } = placement.of(row)
      if (!visible) continue
      now.set(table.ids[row], {
        entity: table.ids[row],
        row,
        fixed,
        shadows: !!columns.shadows[row],
        color: columns.color[row],
        intensity: Math.max(columns.intensity[row], 0) * Math.max(alpha, 0),
        radius: columns.radius[row],
        spread: columns.spread[row],
        feather: columns.feather[row],
        height: columns.height[row],
        softness: columns.softness[row],
        offsetX: columns.offsetX[row],
        offsetY: columns.offsetY[row],
      })
    }
    const before = rendering.glide('lights', now)
    const lights: [LightState, LightState][] = []
    for (const light of now.values()) lights.push([before.get(light.entity) ?? light, light])
    return lights
  }
}
