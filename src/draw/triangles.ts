// Flat triangles, for a drawable whose shape is no quad. A game that never imports this carries none of it.
import { fail } from '../errors.js'
import { cssColor } from '../maths/color.js'
import { convexParts } from '../maths/convex.js'
import { multiply, type Point } from '../maths/geometry.js'
import { Brush } from './brush.js'
import { clipTo } from './clip-to.js'
import type { Drawer, Geometry } from './draw-list.js'
import { poseOf } from './pose.js'
import { Shot } from './shot.js'

/** Paints triangles in the brush's colour. Each three points are one. */
export function fillTriangles(brush: Brush, points: readonly Point[]): void {
  if (points.length % 3)
    fail(`fillTriangles() takes three points for each triangle, not ${points.length} in all.`)
  brush.geometry({ row: brush.row, argb: brush.argb, points, drawerOf } as Triangles)
}

/** Paints a polygon in the brush's colour. It may be concave, but its edges must not cross. */
export function fillPolygon(brush: Brush, points: readonly Point[]): void {
  const parts = points.length < 3 ? [] : (convexParts(points) ?? [])
  fillTriangles(
    brush,
    parts.flatMap((part) => part.slice(2).flatMap((point, index) => [part[0], part[index + 1], point])),
  )
}

interface Triangles extends Geometry {
  readonly argb: number
  readonly points: readonly Point[]
}

function drawerOf(geometries: readonly Triangles[]): Drawer {
  return {
    draw2d({ context, moment }, pass, viewport) {
      const shot = new Shot().of(pass, moment, viewport)
      clipTo(context, shot)
      for (const { row, argb, points } of geometries) {
        const { a, b, c, d, x, y } = multiply(shot, poseOf(pass.quads, row, shot.blend))
        context.setTransform(a, b, c, d, x, y)
        context.beginPath()
        points.forEach((point, index) => context[index % 3 ? 'lineTo' : 'moveTo'](point.x, point.y))
        context.fillStyle = cssColor(argb)
        context.globalAlpha = (argb >>> 24) / 255
        context.fill()
      }
    },
    drawGl() {},
  }
}
