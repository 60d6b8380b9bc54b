import { component, type Sheet, type Blend } from '../../core.js'
import { drawable, keptGeometry } from '../../src/extend/index.js'
import { footprintOf } from './footprint.js'
import { MeshGeometry } from './paint/mesh-geometry.js'
import { checkedTriangles, type MeshVertex } from './vertices.js'

const PlainMesh = /* @__PURE__ */ component(
  'Mesh',
  {
    /** They glide between ticks, for as long as their number stays the same. */
    vertices: [] as readonly MeshVertex[],
    /** Three indices for each triangle. With none, each three vertices are one. */
    triangles: [] as readonly number[],
    /** With no sheet, it is drawn in plain colour. */
    sheet: null as Sheet | null,
    /** An index or a name. */
    frame: 0 as number | string,
    /** Multiplies the colours. */
    tint: 0xffffff,
    alpha: 1,
    blend: 'normal' as Blend,
  },
  {
    prefix: '@',
    colors: ['tint'],
    mixed: ['frame'],
    choices: { blend: ['normal', 'add', 'multiply', 'screen'] },
  },
)

/** Triangles with a colour at each corner, which may show a frame of a sheet. */
export const Mesh = /* @__PURE__ */ drawable(PlainMesh, {
  order: 5,
  paintRows: /* @__PURE__ */ keptGeometry(PlainMesh, (mesh, owner) => new MeshGeometry(mesh, owner)),
  shape: (mesh, _, entity) => footprintOf(mesh.vertices, checkedTriangles(mesh, entity)),
})
