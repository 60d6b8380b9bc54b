import { component } from '../src/ecs/component.js'
import { apply, boundsOf, cornersOf, type Matrix, type Rect } from '../src/maths/geometry.js'
import type { RawWorld } from '../src/world/raw-world.js'
import { Clipping, grouper } from './group.js'
import { Grouped } from './placing.js'
import { Transform } from './transform.js'

/**
 * Shows an entity and its children, and lets them be hit, only inside a rectangle centred on it.
 * If the rectangle is turned, the upright one around it is used.
 */
export const ClipArea = /* @__PURE__ */ component(
  'ClipArea',
  { width: 100, height: 100 },
  {
    prefix: '@',
    requires: [Transform],
    traits: [/* @__PURE__ */ Grouped(grouper), /* @__PURE__ */ Clipping(onScreen)],
  },
)

function onScreen({ table }: RawWorld, row: number, toScreen: Matrix): Rect {
  const { columns } = table.store(ClipArea)
  const [width, height] = [columns.width[row], columns.height[row]]
  return boundsOf(
    cornersOf({ x: -width / 2, y: -height / 2, width, height }).map((point) => apply(toScreen, point)),
  )
}
