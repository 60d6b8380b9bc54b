import {
  clipTo,
  Extent,
  multiply,
  poseOf,
  Shot,
  type CanvasPainter,
  type Drawer,
  type GlPainter,
  type Matrix,
  type Painter,
  type Pass,
  type Viewport,
} from '../../../src/extend/index.js'
import type { Rect } from '../../../core.js'
import { stillOf } from './clipping.js'
import { GlSkeletons } from './gl-skeletons.js'
import type { Puppet } from './puppet.js'
import { SoftwareSkeletons } from './software-skeletons.js'

/** The way from a figure's points, whose y is up, to the target's pixels. */
function matrixOf({ quads }: Pass, row: number, shot: Shot): Matrix {
  const matrix = multiply(shot, poseOf(quads, row, shot.blend))
  return { ...matrix, c: -matrix.c, d: -matrix.d }
}

/** Draws skeletons that are neighbours in the draw order. */
export class SkeletonDrawer implements Drawer {
  readonly puppets: readonly Puppet[]

  constructor(puppets: readonly Puppet[]) {
    this.puppets = puppets
  }

  drawGl(painter: GlPainter, pass: Pass, viewport: Viewport): void {
    painter.kept(GlSkeletons).draw(this.puppets, pass, viewport)
  }

  draw2d(painter: CanvasPainter, pass: Pass, viewport: Viewport): void {
    const shot = new Shot().of(pass, painter.moment, viewport)
    clipTo(painter.context, shot)
    for (const { figure, row } of this.puppets)
      painter.kept(SoftwareSkeletons).draw(stillOf(figure, shot.blend), matrixOf(pass, row, shot), shot)
  }

  bounds({ moment }: Painter, pass: Pass, viewport: Viewport): Rect {
    const shot = new Shot().of(pass, moment, viewport)
    const extent = new Extent()
    for (const { figure, row } of this.puppets) {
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
  }
}
