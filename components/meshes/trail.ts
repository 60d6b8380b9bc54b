import { component, type Sheet, type Blend } from '../../core.js'
import { drawable, keptGeometry } from '../../src/extend/index.js'
import { TrailGeometry } from './paint/trail-geometry.js'

const PlainTrail = /* @__PURE__ */ component(
  'Trail',
  {
    /** How long ago its end was left. */
    lengthTicks: 15,
    /** At the entity, and at its end. The entity's scale changes neither. */
    width: 16,
    endWidth: 0,
    /** With no sheet, it is drawn in plain colour. */
    sheet: null as Sheet | null,
    /** An index or a name. */
    frame: 0 as number | string,
    /** Multiplies the colours. */
    tint: 0xffffff,
    alpha: 1,
    blend: 'normal' as Blend,
    /** Multiplies `alpha` at its end. */
    endAlpha: 0,
    /** The colour at its end. By default it is `tint` all along. */
    endTint: null as number | null,
    /** Whether the feature has begun to keep its history. */
    begun: false,
    /** The ages of the places that it was teleported from, in ticks and in order. The feature keeps it. */
    breaks: [] as readonly number[],
  },
  {
    feature: 'trails',
    colors: ['tint', 'endTint'],
    mixed: ['frame'],
    choices: { blend: ['normal', 'add', 'multiply', 'screen'] },
    readOnly: ['begun', 'breaks'],
  },
)

/** A ribbon behind an entity, through the places where it has been. It needs the `trails` feature. */
export const Trail = /* @__PURE__ */ drawable(PlainTrail, {
  order: -40,
  paintRows: /* @__PURE__ */ keptGeometry(PlainTrail, (trail, owner) => new TrailGeometry(trail, owner)),
})
