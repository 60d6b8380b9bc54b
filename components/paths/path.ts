import { drawable, keptGeometry } from '../../src/extend/index.js'
import { checkPath, PlainPath } from './fields.js'
import { footprintOf } from './footprint.js'
import { PathGeometry } from './paint/path-geometry.js'

/** A shape of any outline, from SVG path data, with a fill and a stroke. */
export const Path = /* @__PURE__ */ drawable(PlainPath, {
  order: -15,
  paintRows: /* @__PURE__ */ keptGeometry(PlainPath, (path, owner) => new PathGeometry(path, owner)),
  shape: (path, _, entity) => footprintOf(path, checkPath(path, entity)),
})
