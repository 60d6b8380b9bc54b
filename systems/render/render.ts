import { Grouped } from '../../components/placing.js'
import { Quads, type Lens, type Pass } from '../../src/draw/draw-list.js'
import { fail } from '../../src/errors.js'
import { inner, Random, type SceneWorld } from '../../src/kernel/runtime.js'
import type { Rect } from '../../src/maths/geometry.js'
import { Screen, Stage } from '../../src/world/display.js'
import { system } from '../../src/world/system.js'
import { lensOf } from '../space/camera.js'
import { Placement } from '../space/placement.js'
import { Painting } from './painting.js'
import { Poses } from './poses.js'

/** One world's part of the draw list. It only reads the world, so drawing or not never changes a game. */
export class View {
  passes: readonly Pass[] = []
  readonly #world: SceneWorld
  readonly #quads = new Quads()
  readonly #poses: Poses
  readonly #painting: Painting
  /** For the world and for the screen, as of the last render. With none, nothing glides. */
  #lenses: Lens[] | undefined
  /** Each clip area's place at the last render, by entity. */
  #clips = new Map<number, Rect>()
  /** The values outside any entity that the quads depend on. */
  #setting: unknown[] = []

  constructor(world: SceneWorld) {
    this.#world = world
    this.#poses = new Poses(world, this.#quads, () => this.#forget())
    this.#painting = new Painting(world, this.#quads, this.#poses)
  }

  get skipped(): boolean {
    return !this.#lenses
  }

  #forget(): void {
    this.#lenses = undefined
    this.#clips.clear()
    this.#setting = []
  }

  render(): void {
    const world = this.#world
    const { background, backgroundAlpha } = world.locals.raw(Stage)
    const setting = [background, backgroundAlpha, ...Object.values(world.runtime.shared.raw(Screen))]
    const lastChanged = setting.findLastIndex((value, index) => value !== this.#setting[index])
    this.#setting = setting
    for (const store of world.table.stores.values()) store.publish(false)
    const before = writesTo(world)
    this.#poses.update(lastChanged > 1)
    this.#painting.update(lastChanged >= 0)

    const lenses = [lensOf(world, false), lensOf(world, true)]
    const previous = (!world.teleported.has(world.camera) && this.#lenses) || lenses
    this.#lenses = lenses
    const lastClips = this.#clips
    this.#clips = new Map()
    const passes: Pass[] = (this.passes = [])
    for (const { fixed, group, from, to, row, inserted, geometry } of this.#painting.runs) {
      if (to === from && !row) continue
      const pass = {
        quads: this.#quads,
        from,
        to,
        previous: previous[+fixed],
        current: lenses[+fixed],
        group: world.table
          .traitOf(group, Grouped)
          ?.groupOf(world, world.cached(Placement), group, lastClips, this.#clips),
        geometry,
      }
      passes.push(...(inserted ? inserted(world, row, pass, passes) : [pass]))
    }
    for (const { pending, component } of world.table.stores.values())
      if (pending) fail(`${component.name} was written to as the scene was drawn. A drawable may only read.`)
    if (writesTo(world) !== before)
      fail('The world was changed as the scene was drawn. A drawable may only read.')
  }

  /** For a tick in which the world is not drawn. When it is drawn again, it does not glide from long ago. */
  skip(): void {
    if (this.#lenses) this.#poses.moved()
    this.#forget()
    this.passes = []
  }
}

/** It goes up with each change that marks no column: a spawn, a despawn, a random number or a write to a singleton. */
function writesTo({ table, locals, runtime }: SceneWorld): number {
  return table.size + table.dead + locals.writes + runtime.shared.writes + runtime.shared.raw(Random).counter
}

/** Brings the world's quads and poses up to date. */
export const renderSystem = /* @__PURE__ */ system('render', (world) => inner(world).cached(View).render())
