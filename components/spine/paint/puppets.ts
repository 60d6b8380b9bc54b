// Joins skeletons to the renderer.
import type { Entity } from '../../../core.js'
import type {
  Arrange,
  Arranger,
  Drawer,
  FeatureDrawing,
  Geometry,
  Pass,
  RawWorld,
  Run,
  Viewpoint,
  WorldRendering,
} from '../../../src/extend/index.js'
import { Skeleton } from '../skeleton.js'
import { Followers } from './followers.js'
import { joined } from './joining.js'
import { Puppet, type Render } from './puppet.js'
import { SkeletonDrawer } from './skeleton-drawer.js'

/** What an entity paints. It is posed only if a pass wants it. */
interface Painted extends Geometry {
  readonly puppet: Puppet
  readonly puppets: Puppets
}

/** A world's puppets. As an arranger it is told of each render before any pass is made, and joins the passes that it can. */
export class Puppets implements Arranger {
  /** Before those that read poses, such as lights, and inside masks and materials. */
  readonly order = -Infinity
  render!: Render
  readonly #world: RawWorld
  readonly #puppets = new Map<Entity, Puppet>()
  #rows: Int32Array | undefined

  constructor(world: RawWorld) {
    this.#world = world
  }

  of(entity: Entity): Puppet {
    return (
      this.#puppets.get(entity) ?? this.#puppets.set(entity, new Puppet(this.#world, entity)).get(entity)!
    )
  }

  begin(_: unknown, rendering: WorldRendering): boolean {
    const world = this.#world
    const count = (this.render?.count ?? 0) + 1
    this.render = { count, glides: rendering.glide('skeletons', count) !== count, quads: rendering.quads }
    const rows = world.table.rows(world.table.store(Skeleton).has)
    if (rows !== this.#rows)
      for (const entity of this.#puppets.keys())
        if (!world.alive(entity) || !world.has(entity, Skeleton)) this.#puppets.delete(entity)
    this.#rows = rows
    world.cached(Followers).place(this.render, (entity) => this.of(entity))
    return rows.length > 1
  }

  arrange(runs: readonly Run[], viewpoint: Viewpoint, next: Arrange): Pass[] {
    const passes: Pass[] = []
    // Only their runs tell whether two passes have the same clip.
    for (let from = 0, to = 0; from < runs.length; from = to) {
      while (to < runs.length && runs[to].group === runs[from].group) to++
      for (const pass of joined(next(runs.slice(from, to), viewpoint))) passes.push(pass)
    }
    return passes
  }
}

const drawSkeletons = (painted: readonly Painted[]): Drawer =>
  new SkeletonDrawer(painted.map(({ puppet, puppets }) => (puppet.update(puppets.render), puppet)))

export const skeletonDrawing: FeatureDrawing = {
  components: [Skeleton],
  paintRows(brush, world) {
    const puppets = world.cached(Puppets)
    return (row) => {
      const puppet = puppets.of(world.table.ids[row] as Entity)
      puppet.row = row
      puppet.alpha = brush.alpha
      const painted: Painted = { row, drawerOf: drawSkeletons, puppet, puppets }
      brush.geometry(painted)
    }
  },
}
