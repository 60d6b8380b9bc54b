import type { Rect } from '../../../core.js'
import {
  boundsOf,
  packColor,
  patchOf,
  writePatch,
  type GeometryOwner,
  type Patch,
  type TriangleWriter,
} from '../../../src/extend/index.js'
import type { Look } from '../look.js'
import { checkedTriangles, type MeshShape } from '../vertices.js'
import { hasJumped, SoftwareGeometry } from './software-geometry.js'

function multiplied(one: number, other: number): number {
  const channel = (shift: number) =>
    ((((one >> shift) & 255) * ((other >> shift) & 255)) / 255 + 0.5) << shift
  return channel(16) | channel(8) | channel(0)
}

export class MeshGeometry extends SoftwareGeometry {
  readonly key = this.glideKey
  readonly #jumped: boolean
  readonly #mesh: MeshShape & Look
  readonly #triangles: readonly number[]
  #patch: Patch | undefined

  constructor(mesh: MeshShape & Look, owner: GeometryOwner) {
    super('mesh', mesh, owner, owner.row)
    this.#jumped = hasJumped(owner)
    this.#mesh = mesh
    this.#triangles = checkedTriangles(mesh, owner.entity)
  }

  bounds(): Rect {
    return boundsOf(this.#mesh.vertices)
  }

  write(writer: TriangleWriter, before: this): readonly number[] {
    const { vertices, tint } = this.#mesh
    const earlier = before.#mesh.vertices
    const patch = (this.#patch ??= patchOf(vertices, this.#triangles))
    writer.use(this.frame)
    writePatch(writer, patch, {
      points: vertices,
      before: earlier.length === vertices.length && !this.#jumped ? earlier : vertices,
      colors: vertices.map(({ color = 0xffffff, alpha = 1 }) =>
        packColor(multiplied(color, tint), alpha * this.alpha, this.adds),
      ),
      uvs: vertices.map(({ u = 0, v = 0 }) => ({ x: u, y: v })),
    })
    return patch.indices
  }
}
