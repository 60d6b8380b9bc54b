import { component, type Sheet, type Blend } from '../../core.js'
import { drawable, keptGeometry } from '../../src/extend/index.js'
import { footprintOf } from './footprint.js'
import { frameIn } from './look.js'
import { RopeGeometry, widthOf } from './paint/rope-geometry.js'
import { placesOf, sidesOf, stripOf, traceSpine, type RopePoints } from './spine.js'

const PlainRope = /* @__PURE__ */ component(
  'Rope',
  {
    /** In the entity's own space, as points or as the x and y of each in turn. They glide between ticks, for as long as their number stays the same. */
    points: [] as RopePoints,
    /** At 0 it is the frame's height, or with no sheet 8. */
    width: 0,
    /** Whether the frame repeats, keeping its proportions. Otherwise it is stretched from end to end. */
    tiled: false,
    /** Slides a tiled frame toward the last point, in pixels. */
    offset: 0,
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

/** A frame of a sheet, bent along some points. Its left edge is at the first. */
export const Rope = /* @__PURE__ */ drawable(PlainRope, {
  order: 5,
  paintRows: /* @__PURE__ */ keptGeometry(PlainRope, (rope, owner, last?: RopeGeometry) =>
    RopeGeometry.of(rope, owner, last),
  ),
  shape(rope, world, entity) {
    const places = placesOf(rope.points, entity)
    const sides = sidesOf(traceSpine(places), widthOf(rope, frameIn(world, rope)))
    return footprintOf(sides, stripOf(0, places.length / 2 - 1))
  },
})
