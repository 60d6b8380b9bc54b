import { clamp, type Point, type Rect } from '../../../core.js'
import {
  cssColor,
  drawTriangles,
  packColor,
  writePatch,
  type CanvasPainter,
  type GeometryOwner,
  type Matrix,
  type Triangles,
  type TriangleWriter,
} from '../../../src/extend/index.js'
import { checkPath, fillOf, strokeOf, type PathFields } from '../fields.js'
import { shapeKeyOf } from '../footprint.js'
import type { Gradient } from '../gradient.js'
import { Memo } from '../memo.js'
import { PathShape } from './path-shape.js'
import type { Area } from './tessellate.js'

const shapes = /* @__PURE__ */ new Memo<PathShape>(128)

/** Where a point is in a gradient, as its skin reads it. */
function placeIn(gradient: Gradient, { x, y }: Point): Point {
  if (gradient.type === 'radial')
    return { x: (x - gradient.x) / gradient.radius, y: (y - gradient.y) / gradient.radius }
  const { from, to } = gradient
  const [across, down] = [to.x - from.x, to.y - from.y]
  return { x: ((x - from.x) * across + (y - from.y) * down) / (across * across + down * down), y: 0 }
}

function writeArea(
  writer: TriangleWriter,
  { points, patch }: Area,
  paint: number | Gradient,
  alpha: number,
): void {
  const gradient = typeof paint === 'number' ? undefined : paint
  writer.use(gradient)
  writePatch(writer, patch, {
    points,
    colors: packColor(typeof paint === 'number' ? paint : 0xffffff, alpha),
    uvs: gradient && points.map((point) => placeIn(gradient, point)),
  })
}

function styleOf(context: CanvasRenderingContext2D, paint: number | Gradient): string | CanvasGradient {
  if (typeof paint === 'number') return cssColor(paint)
  const style =
    paint.type === 'linear'
      ? context.createLinearGradient(paint.from.x, paint.from.y, paint.to.x, paint.to.y)
      : context.createRadialGradient(paint.x, paint.y, 0, paint.x, paint.y, paint.radius)
  for (const { at, color, alpha } of paint.stops)
    style.addColorStop(at, `rgba(${color >> 16}, ${(color >> 8) & 255}, ${color & 255}, ${alpha.toFixed(4)})`)
  return style
}

/** One entity's path: triangles in WebGL2, and the canvas's own filling in Canvas2D. */
export class PathGeometry implements Triangles {
  readonly row: number
  readonly drawerOf = drawTriangles
  readonly scales = true
  readonly #path: PathFields
  readonly #shape: PathShape
  readonly #alpha: number

  constructor(path: PathFields, { entity, row, alpha }: GeometryOwner) {
    const owner = checkPath(path, entity)
    this.row = row
    this.#path = path
    this.#shape = shapes.of(shapeKeyOf(path), () => new PathShape(path, owner))
    this.#alpha = alpha
  }

  bounds(): Rect {
    return this.#shape.bounds
  }

  write(writer: TriangleWriter, _: this, scale: number): readonly number[] {
    const path = this.#path
    const { fill, stroke, strokeShare, indices } = this.#shape.cutAt(scale)
    if (fill) writeArea(writer, fill, fillOf(path)!, path.fillAlpha * this.#alpha)
    if (stroke)
      writeArea(writer, stroke, path.stroke!, clamp(path.strokeAlpha * this.#alpha, 0, 1) * strokeShare)
    return indices
  }

  draw2d({ context }: CanvasPainter, { a, b, c, d, x, y }: Matrix): void {
    const path = this.#path
    const [fill, stroke] = [fillOf(path), strokeOf(path)]
    if (!(a * d - b * c)) return
    context.setTransform(a, b, c, d, x, y)
    context.beginPath()
    for (const { start, segments, closed } of this.#shape.subpaths) {
      context.moveTo(start.x, start.y)
      for (const { to, controls } of segments) {
        if (controls)
          context.bezierCurveTo(controls[0].x, controls[0].y, controls[1].x, controls[1].y, to.x, to.y)
        else context.lineTo(to.x, to.y)
      }
      if (closed) context.closePath()
    }
    if (fill !== null) {
      context.fillStyle = styleOf(context, fill)
      context.globalAlpha = clamp(path.fillAlpha * this.#alpha, 0, 1)
      context.fill(path.fillRule)
    }
    if (stroke === null) return
    context.strokeStyle = styleOf(context, stroke)
    context.globalAlpha = clamp(path.strokeAlpha * this.#alpha, 0, 1)
    context.lineWidth = path.strokeWidth
    context.lineJoin = path.join
    context.lineCap = path.cap
    context.miterLimit = Math.max(path.miterLimit, 1)
    context.setLineDash(this.#shape.isDashed ? [...path.dashes] : [])
    context.lineDashOffset = path.dashOffset
    context.stroke()
  }
}
