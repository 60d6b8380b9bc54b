// Flat triangles, for a drawable whose shape is no quad. A game that never imports this carries none of it.
import { fail } from '../errors.js'
import { cssColor } from '../maths/color.js'
import { convexParts } from '../maths/convex.js'
import type { Matrix, Point, Size } from '../maths/geometry.js'
import { Brush } from './brush.js'
import type { Geometry } from './geometry.js'
import { linkProgram } from './link-program.js'

const VERTEX = `#version 300 es
uniform mat3x2 matrix;
uniform vec2 target;
layout(location = 0) in vec2 corner;
void main() {
  vec2 share = matrix * vec3(corner, 1.0) / target;
  gl_Position = vec4(share.x * 2.0 - 1.0, 1.0 - share.y * 2.0, 0.0, 1.0);
}`

const FRAGMENT = `#version 300 es
precision mediump float;
uniform vec4 color;
out vec4 result;
void main() {
  result = color;
}`

/** Paints triangles in the brush's colour. Each three points are one. */
export function fillTriangles(brush: Brush, points: readonly Point[]): void {
  if (points.length % 3)
    fail(`fillTriangles() takes three points for each triangle, not ${points.length} in all.`)
  brush.geometry(new Triangles(brush.row, brush.argb, points))
}

/** Paints a polygon in the brush's colour. It may be concave, but its edges must not cross. */
export function fillPolygon(brush: Brush, points: readonly Point[]): void {
  const parts = points.length < 3 ? [] : (convexParts(points) ?? [])
  fillTriangles(
    brush,
    parts.flatMap((part) => part.slice(2).flatMap((point, index) => [part[0], part[index + 1], point])),
  )
}

class Triangles implements Geometry {
  readonly row: number
  readonly #argb: number
  readonly #corners: Float32Array

  constructor(row: number, argb: number, points: readonly Point[]) {
    this.row = row
    this.#argb = argb
    this.#corners = Float32Array.from(points.flatMap(({ x, y }) => [x, y]))
  }

  /** They are one path, all wound one way, so that no seam shows between them. */
  draw2d(context: CanvasRenderingContext2D): void {
    context.beginPath()
    for (let at = 0; at < this.#corners.length; at += 6) {
      const [ax, ay, bx, by, cx, cy] = this.#corners.subarray(at, at + 6)
      const clockwise = (bx - ax) * (cy - ay) > (by - ay) * (cx - ax)
      context.moveTo(ax, ay)
      context.lineTo(clockwise ? bx : cx, clockwise ? by : cy)
      context.lineTo(clockwise ? cx : bx, clockwise ? cy : by)
    }
    context.fillStyle = cssColor(this.#argb)
    context.globalAlpha = (this.#argb >>> 24) / 255
    context.fill()
  }

  drawGl(
    gl: WebGL2RenderingContext,
    { a, b, c, d, x, y }: Matrix,
    target: Size,
    kept: Map<unknown, unknown>,
  ): void {
    if (!kept.has(Triangles)) kept.set(Triangles, prepare(gl))
    const { program, uniforms, vertexArray, buffer } = kept.get(Triangles) as ReturnType<typeof prepare>
    const alpha = (this.#argb >>> 24) / 255
    const [red, green, blue] = [16, 8, 0].map((shift) => (((this.#argb >> shift) & 255) / 255) * alpha)
    gl.useProgram(program)
    gl.uniformMatrix3x2fv(uniforms[0], false, [a, b, c, d, x, y])
    gl.uniform2f(uniforms[1], target.width, target.height)
    gl.uniform4f(uniforms[2], red, green, blue, alpha)
    gl.bindVertexArray(vertexArray)
    gl.bindBuffer(gl.ARRAY_BUFFER, buffer)
    gl.bufferData(gl.ARRAY_BUFFER, this.#corners, gl.STREAM_DRAW)
    gl.drawArrays(gl.TRIANGLES, 0, this.#corners.length / 2)
    gl.bindVertexArray(null)
  }
}

function prepare(gl: WebGL2RenderingContext) {
  const program = linkProgram(gl, VERTEX, FRAGMENT)
  const [vertexArray, buffer] = [gl.createVertexArray(), gl.createBuffer()]
  gl.bindVertexArray(vertexArray)
  gl.bindBuffer(gl.ARRAY_BUFFER, buffer)
  gl.enableVertexAttribArray(0)
  gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 0, 0)
  const uniforms = ['matrix', 'target', 'color'].map((name) => gl.getUniformLocation(program, name))
  return { program, uniforms, vertexArray, buffer }
}
