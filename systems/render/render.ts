import type { Pass } from '../../src/draw/draw-list.js'
import { Quads } from '../../src/draw/quads.js'
import { fail } from '../../src/errors.js'
import { inner, Random, type SceneWorld } from '../../src/kernel/runtime.js'
import { Screen, Stage } from '../../src/world/display.js'
import { system } from '../../src/world/system.js'
import { Painting } from './painting.js'
import { Poses } from './poses.js'
import { PassMaker } from './rendering.js'

/** One world's part of the draw list. It only reads the world, so drawing or not never changes a game. */
export class WorldRenderer {
  passes: readonly Pass[] = []
  readonly #world: SceneWorld
  readonly #quads = new Quads()
  readonly #poses: Poses
  readonly #painting: Painting
  /** What the last render noted. With none, nothing glides. */
  #noted: PassMaker['noted'] | undefined
  /** The values outside any entity that the quads depend on. */
  #setting: unknown[] = []

  constructor(world: SceneWorld) {
    this.#world = world
    this.#poses = new Poses(world, this.#quads, () => this.#forget())
    this.#painting = new Painting(world, this.#quads, this.#poses)
  }

  get skipped(): boolean {
    return !this.#noted
  }

  #forget(): void {
    this.#noted = undefined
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

    const maker = new PassMaker(world, this.#quads, this.#noted)
    maker.begin((parted) => this.#painting.layout.runsOf(this.#poses, parted))
    this.passes = maker.passesOf(maker.runs, maker.camera)
    this.#noted = maker.noted
    for (const { pending, component } of world.table.stores.values())
      if (pending) fail(`${component.name} was written to as the scene was drawn. A drawable may only read.`)
    if (writesTo(world) !== before)
      fail('The world was changed as the scene was drawn. A drawable may only read.')
  }

  /** For a tick in which the world is not drawn. When it is drawn again, it does not glide from long ago. */
  skip(): void {
    if (this.#noted) this.#poses.moved()
    this.#forget()
    this.passes = []
  }
}

/** It goes up with each change that marks no column: a spawn, a despawn, a random number or a write to a singleton. */
function writesTo({ table, locals, runtime }: SceneWorld): number {
  return table.size + table.dead + locals.writes + runtime.shared.writes + runtime.shared.raw(Random).counter
}

/** Brings the world's quads and poses up to date. */
export const renderSystem = /* @__PURE__ */ system('render', (world) =>
  inner(world).cached(WorldRenderer).render(),
)
