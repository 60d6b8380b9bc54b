import type { Entity, Point } from '../../core.js'
import { checkOptions, fail, isColor } from '../../src/extend/index.js'

/** A corner of a mesh's triangles, in the entity's own space. */
export interface MeshVertex extends Point {
  /** The point of the frame that shows here, from 0 to 1. Both are 0 by default. */
  readonly u?: number
  readonly v?: number
  /** These multiply the frame's colours, and blend from one vertex to the next. */
  readonly color?: number
  readonly alpha?: number
}

export interface MeshShape {
  readonly vertices: readonly MeshVertex[]
  readonly triangles: readonly number[]
}

/** The vertices and triangles of a centred rectangle that shows a whole frame, cut into cells so that it can bend. */
export function gridMesh(options: { width: number; height: number; columns?: number; rows?: number }): {
  vertices: (MeshVertex & { u: number; v: number })[]
  triangles: number[]
} {
  checkOptions('gridMesh()', options, 'width height columns rows')
  const { width, height, columns = 1, rows = 1 } = options
  if (!Number.isFinite(width + height))
    fail(`gridMesh() takes a width and a height, not ${width} and ${height}.`)
  if (![columns, rows].every((count) => Number.isInteger(count) && count >= 1 && count <= 1000))
    fail(`gridMesh() takes from 1 to 1000 columns and rows, not ${columns} and ${rows}.`)
  const stride = columns + 1
  const vertices = Array.from({ length: stride * (rows + 1) }, (_, index) => {
    const [u, v] = [(index % stride) / columns, Math.floor(index / stride) / rows]
    return { x: (u - 0.5) * width, y: (v - 0.5) * height, u, v }
  })
  const triangles = vertices.flatMap(({ u, v }, at) =>
    u < 1 && v < 1 ? [at, at + 1, at + stride + 1, at, at + stride + 1, at + stride] : [],
  )
  return { vertices, triangles }
}

/** Three indices for each of a mesh's triangles. It throws if the mesh is bad. */
export function checkedTriangles({ vertices, triangles }: MeshShape, entity: Entity): readonly number[] {
  const refuse = (problem: string) => fail(`The Mesh of entity ${entity} ${problem}.`)
  if (!Array.isArray(vertices) || !Array.isArray(triangles))
    refuse('takes lists as its vertices and triangles')
  vertices.forEach((vertex, index) => {
    const { x, y, u = 0, v = 0, alpha = 1, color = 0 } = vertex ?? {}
    if (!isColor(color))
      refuse(`needs a colour, written 0xRRGGBB, as vertices[${index}].color, not '${color}'`)
    if (Number.isFinite(x + y + u + v + alpha)) return
    const [name, value] = Object.entries({ x, y, u, v, alpha }).find(
      ([, each]) => !Number.isFinite(each),
    ) ?? ['x', x]
    refuse(`needs a number as vertices[${index}].${name}, not ${value}`)
  })
  const indices = triangles.length ? triangles : vertices.map((_, index) => index)
  if (indices.length % 3)
    refuse(
      `has ${indices.length} ${triangles.length ? 'indices in triangles' : 'vertices and no triangles'}, which is not three to a triangle`,
    )
  const bad = indices.findIndex(
    (index) => !(Number.isInteger(index) && index >= 0 && index < vertices.length),
  )
  if (bad >= 0) refuse(`has ${indices[bad]} as triangles[${bad}], but it has ${vertices.length} vertices`)
  return indices
}
