// Triangles of one colour, for a drawable whose shape is no quad.
import { fail } from '../../errors.js'
import { cssColor } from '../../maths/color.js'
import { convexParts } from '../../maths/convex.js'
import { boundsOf, type Point } from '../../maths/geometry.js'
import type { Brush } from '../brush.js'
import { drawTriangles } from './drawer.js'
import { doubleArea } from './half-edges.js'
import { patchOf, writePatch } from './patch.js'
import type { Triangles } from './types.js'
import { packColor } from './writer.js'

/** Paints triangles in the brush's colour. Each three points are one. */
export function fillTriangles(brush: Brush, corners: readonly Point[]): void {
  if (corners.length % 3)
    fail(`fillTriangles() takes three points for each triangle, not ${corners.length} in all.`)
  const points: Point[] = []
  for (let at = 0; at < corners.length; at += 3) {
    const [a, b, c] = corners.slice(at, at + 3).map(({ x, y }) => ({ x, y }))
    points.push(...(doubleArea(a, b, c) < -1e-9 ? [a, c, b] : [a, b, c]))
  }
  const { row, argb } = brush
  const alpha = (argb >>> 24) / 255
  const triangles: Triangles = {
    row,
    drawerOf: drawTriangles,
    bounds: () => boundsOf(points),
    write(writer) {
      const patch = patchOf(points, [...points.keys()], true)
      writePatch(writer, patch, { points, colors: packColor(argb & 0xffffff, alpha) })
      return patch.indices
    },
    draw2d({ context }, { a, b, c, d, x, y }) {
      context.setTransform(a, b, c, d, x, y)
      context.beginPath()
      points.forEach((point, index) => context[index % 3 ? 'lineTo' : 'moveTo'](point.x, point.y))
      context.fillStyle = cssColor(argb)
      context.globalAlpha = alpha
      context.fill()
    },
  }
  brush.geometry(triangles)
}

/** Paints a polygon in the brush's colour. It may be concave, but its edges must not cross. */
export function fillPolygon(brush: Brush, points: readonly Point[]): void {
  const parts = points.length < 3 ? [] : (convexParts(points) ?? [])
  fillTriangles(
    brush,
    parts.flatMap((part) => part.slice(2).flatMap((point, index) => [part[0], part[index + 1], point])),
  )
}
