import { component, type Entity, type Fields } from '../../core.js'
import { fail } from '../../src/extend/index.js'
import type { Gradient } from './gradient.js'

/** `Path`, before it is made drawable. */
export const PlainPath = /* @__PURE__ */ component(
  'Path',
  {
    /** SVG path data, from the entity's position. */
    d: '',
    /** A colour or a gradient. A path with neither a fill nor a stroke is filled with white. */
    fill: null as number | Gradient | null,
    fillRule: 'nonzero' as 'nonzero' | 'evenodd',
    fillAlpha: 1,
    /** A colour or a gradient, centred on the outline. */
    stroke: null as number | Gradient | null,
    strokeWidth: 2,
    strokeAlpha: 1,
    join: 'miter' as 'miter' | 'round' | 'bevel',
    cap: 'butt' as 'butt' | 'round' | 'square',
    /** A miter that is longer than this many stroke widths is bevelled. */
    miterLimit: 10,
    /** The lengths of dashes and gaps, in turn. */
    dashes: [] as readonly number[],
    /** How far into that pattern the stroke starts. */
    dashOffset: 0,
  },
  {
    prefix: '@',
    colors: ['fill', 'stroke'],
    choices: {
      fillRule: ['nonzero', 'evenodd'],
      join: ['miter', 'round', 'bevel'],
      cap: ['butt', 'round', 'square'],
    },
  },
)

export type PathFields = Readonly<Fields<typeof PlainPath>>

export const fillOf = ({ fill, stroke }: PathFields) => fill ?? (stroke === null ? 0xffffff : null)

export const strokeOf = ({ stroke, strokeWidth }: PathFields) => (strokeWidth > 0 ? stroke : null)

const isPaint = (paint: PathFields['fill']) =>
  typeof paint !== 'object' || !paint || Array.isArray(paint.stops)

/** Throws at what the component's own rules let through, and returns the path's name for other errors. */
export function checkPath(
  { fill, stroke, dashes, strokeWidth, dashOffset }: PathFields,
  entity: Entity,
): string {
  const owner = `The Path of entity ${entity}`
  if (!isPaint(fill) || !isPaint(stroke))
    fail(
      `${owner} takes a colour, a linearGradient() or a radialGradient() as its ${isPaint(fill) ? 'stroke' : 'fill'}.`,
    )
  if (!Array.isArray(dashes) || dashes.some((length) => !(Number.isFinite(length) && length >= 0)))
    fail(`${owner} takes a list of lengths from 0 up as its dashes, not '${dashes}'.`)
  if (!Number.isFinite(strokeWidth + dashOffset)) fail(`${owner} needs a finite strokeWidth and dashOffset.`)
  return owner
}
