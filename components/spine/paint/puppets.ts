// Joins skeletons to the renderer.
import type { Entity } from '../../../core.js'
import {
  clipTo,
  Extent,
  multiply,
  poseOf,
  Shot,
  type Arranger,
  type Drawer,
  type FeatureDrawing,
  type Geometry,
  type Matrix,
  type Pass,
  type RawWorld,
  type WorldRendering,
} from '../../../src/extend/index.js'
import { Skeleton } from '../skeleton.js'
import { stillOf } from './clipping.js'
import { Followers } from './followers.js'
import { GlSkeletons } from './gl-skeletons.js'
import { Puppet, type Render } from './puppet.js'
import { SoftwareSkeletons } from './software-skeletons.js'

/** What an entity paints. It is posed only if a pass wants it. */
interface Painted extends Geometry {
  readonly puppet: Puppet
  readonly puppets: Puppets
}

/** A world's puppets. It arranges nothing, and is an arranger to be told of each render before any pass is made. */
export class Puppets implements Arranger {
  /** Before those that read poses, such as lights. */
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
    return false
  }

  arrange(): Pass[] {
    return []
  }
}

/** The way from a figure's points, whose y is up, to the target's pixels. */
function matrixOf({ quads }: Pass, row: number, shot: Shot): Matrix {
  const matrix = multiply(shot, poseOf(quads, row, shot.blend))
  return { ...matrix, c: -matrix.c, d: -matrix.d }
}

function drawSkeletons(painted: readonly Painted[]): Drawer {
  const lineup = painted.map(({ puppet, puppets }) => (puppet.update(puppets.render), puppet))
  return {
    drawGl: (painter, pass, viewport) => painter.kept(GlSkeletons).draw(lineup, pass, viewport),
    draw2d(painter, pass, viewport) {
      const shot = new Shot().of(pass, painter.moment, viewport)
      clipTo(painter.context, shot)
      for (const { figure, row } of lineup)
        painter.kept(SoftwareSkeletons).draw(stillOf(figure, shot.blend), matrixOf(pass, row, shot), shot)
    },
    bounds({ moment }, pass, viewport) {
      const shot = new Shot().of(pass, moment, viewport)
      const extent = new Extent()
      for (const { figure, row } of lineup) {
        const { a, b, c, d, x, y } = matrixOf(pass, row, shot)
        for (const points of [figure.points, figure.before]) {
          for (let at = 0; at < points.length; at += 2) {
            const across = a * points[at] + c * points[at + 1] + x
            const down = b * points[at] + d * points[at + 1] + y
            extent.include(across, down, across, down)
          }
        }
      }
      return extent.pixels
    },
  }
}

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
