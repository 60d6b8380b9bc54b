import { clamp, type Point, type Rect } from '../../../core.js'
import {
  cssColor,
  drawTriangles,
  packColor,
  VERTEX_WORDS,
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
import { readPolygon } from '../polygon-data.js'
import { drawnWidthOf, PathShape } from './path-shape.js'
import { simpleOutline } from './simple-outline.js'
import type { Area } from './tessellate.js'

const shapes = /* @__PURE__ */ new Memo<PathShape>(128)

function shapeOf(path: PathFields, owner: string): PathShape {
  const polygon = readPolygon(path.d)
  // Most polygons are quicker to trace than to look up. One that needs cutting is shared from then on.
  return polygon
    ? new PathShape(path, owner, polygon)
    : shapes.of(shapeKeyOf(path), () => new PathShape(path, owner))
}

/** Where a point is in a gradient, as its skin reads it. */
function placeIn(gradient: Gradient, { x, y }: Point): Point {
  if (gradient.type === 'radial')
    return { x: (x - gradient.x) / gradient.radius, y: (y - gradient.y) / gradient.radius }
  const { from, to } = gradient
  const [across, down] = [to.x - from.x, to.y - from.y]
  return { x: ((x - from.x) * across + (y - from.y) * down) / (across * across + down * down), y: 0 }
}

/** Writes a fill or a stroke: an area that has been cut, or else that part of `simpleOutline`. */
function writePart(
  writer: TriangleWriter,
  part: Area | 'fill' | 'stroke',
  paint: number | Gradient,
  alpha: number,
): void {
  const gradient = typeof paint === 'number' ? undefined : paint
  const colors = packColor(typeof paint === 'number' ? paint : 0xffffff, alpha)
  const first = writer.count
  writer.use(gradient)
  if (part === 'fill') simpleOutline.writeFill(writer, colors)
  else if (part === 'stroke') simpleOutline.writeStroke(writer, colors)
  else writePatch(writer, part.patch, { points: part.points, colors })
  if (!gradient) return
  const { floats, count } = writer
  for (let at = first * VERTEX_WORDS; at < count * VERTEX_WORDS; at += VERTEX_WORDS) {
    const { x, y } = placeIn(gradient, { x: floats[at], y: floats[at + 1] })
    floats[at + 4] = x
    floats[at + 5] = y
  }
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
  #shape: PathShape
  readonly #alpha: number

  constructor(path: PathFields, { entity, row, alpha }: GeometryOwner) {
    const owner = checkPath(path, entity)
    this.row = row
    this.#path = path
    this.#shape = shapeOf(path, owner)
    this.#alpha = alpha
  }

  bounds(): Rect {
    return this.#shape.bounds
  }

  write(writer: TriangleWriter, _: this, scale: number): readonly number[] {
    const path = this.#path
    const fill = fillOf(path)
    const stroke = strokeOf(path)
    const fillAlpha = path.fillAlpha * this.#alpha
    const strokeAlpha =
      (clamp(path.strokeAlpha * this.#alpha, 0, 1) * path.strokeWidth) / drawnWidthOf(path, scale)
    if (this.#shape.traceAt(scale)) {
      if (fill !== null) writePart(writer, 'fill', fill, fillAlpha)
      if (stroke !== null) writePart(writer, 'stroke', stroke, strokeAlpha)
      return simpleOutline.indices(fill !== null, stroke !== null)
    }
    const cut = (this.#shape = shapes.of(shapeKeyOf(path), () => this.#shape)).cutAt(scale)
    if (cut.fill) writePart(writer, cut.fill, fill!, fillAlpha)
    if (cut.stroke) writePart(writer, cut.stroke, stroke!, strokeAlpha)
    return cut.indices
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
