import { Cloud } from '../../components/particles/cloud.js'
import { sheetFrame } from '../../core.js'
import {
  Placement,
  poseOf,
  type BasePass,
  type Pass,
  type RawWorld,
  type Rendering,
} from '../../src/extend/index.js'
import { ParticleQuads } from './particle-quads.js'

/** Puts each cloud's particles in a pass, which neighbours in the draw order share. */
export class CloudPasses {
  readonly #world: RawWorld
  readonly #particles = new ParticleQuads()
  #rendering: Rendering | undefined
  #ticks = [0, 0]
  #group = 0

  constructor(world: RawWorld) {
    this.#world = world
  }

  of(row: number, base: BasePass, earlier: Pass[]): Pass[] {
    const world = this.#world
    const { tick, table } = world
    const { quads } = this.#particles
    if (base.rendering !== this.#rendering) {
      this.#rendering = base.rendering
      // Nothing glides in a paused world, or after a restore.
      this.#ticks = [tick - +(base.rendering.glide('particles', tick) !== tick), tick]
      this.#particles.start()
    }
    const { visible, alpha, group } = world.cached(Placement).of(row)
    if (!visible || alpha <= 0) return []
    const { columns } = table.store(Cloud)
    const style = columns.style[row]!
    const { sheet } = style
    let from = quads.count
    this.#particles.add(columns.puffs[row], {
      entity: table.ids[row],
      style,
      frames: sheet ? style.frames.map((key) => sheetFrame(world, sheet, key)) : [],
      alpha,
      tickRate: world.tickRate,
      ticks: this.#ticks,
      poses: [0, 1].map((blend) => poseOf(base.quads, row, blend)),
    })
    if (from === quads.count) return []
    const last = earlier.at(-1)
    if (last?.quads === quads && last.current === base.current && group === this.#group)
      from = earlier.pop()!.from
    this.#group = group
    return [{ ...base, quads, from, to: quads.count }]
  }
}
