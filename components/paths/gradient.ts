import type { Point } from '../../core.js'
import { checkOptions, fail, isColor, MAX_STOPS, type ColorStop } from '../../src/extend/index.js'

/** A colour, or one with a place from 0 to 1 and an opacity. By default, stops are spread evenly and opaque. */
export type GradientStop = number | { readonly color: number; readonly at?: number; readonly alpha?: number }

/** What `linearGradient` and `radialGradient` give. It is plain data, in the entity's own space. */
export type Gradient = { readonly stops: readonly ColorStop[] } & (
  | { readonly type: 'linear'; readonly from: Point; readonly to: Point }
  | { readonly type: 'radial'; readonly x: number; readonly y: number; readonly radius: number }
)

function stopsOf(owner: string, given: readonly GradientStop[]): ColorStop[] {
  if (!Array.isArray(given) || given.length < 2 || given.length > MAX_STOPS)
    fail(`${owner} takes from 2 to ${MAX_STOPS} stops.`)
  let least = 0
  return given.map((stop: GradientStop, index) => {
    const {
      color,
      at = index / (given.length - 1),
      alpha = 1,
    } = typeof stop === 'object' ? stop : { color: stop }
    if (!isColor(color)) fail(`${owner}: stop ${index} needs a colour, written 0xRRGGBB, not '${color}'.`)
    if (!(at >= least && at <= 1))
      fail(`${owner}: stop ${index} must be at between ${least} and 1, not ${at}.`)
    if (!(alpha >= 0 && alpha <= 1)) fail(`${owner}: stop ${index} needs an alpha from 0 to 1, not ${alpha}.`)
    least = at
    return { at, color, alpha }
  })
}

/** A fill or a stroke whose colour changes along the line between two points. */
/* @__NO_SIDE_EFFECTS__ */
export function linearGradient(options: {
  from: Point
  to: Point
  stops: readonly GradientStop[]
}): Gradient {
  checkOptions('linearGradient()', options, 'from to stops')
  const [from, to] = [options.from, options.to].map((point) => ({ x: point?.x, y: point?.y }))
  const apart = Math.abs(to.x - from.x) + Math.abs(to.y - from.y)
  if (!(apart > 0 && apart < Infinity)) fail('linearGradient() takes two different points, as from and to.')
  return { type: 'linear', from, to, stops: stopsOf('linearGradient()', options.stops) }
}

/** A fill or a stroke whose colour changes with the distance from a point, which by default is (0, 0). */
/* @__NO_SIDE_EFFECTS__ */
export function radialGradient(options: {
  x?: number
  y?: number
  radius: number
  stops: readonly GradientStop[]
}): Gradient {
  checkOptions('radialGradient()', options, 'x y radius stops')
  const { x = 0, y = 0, radius, stops } = options
  if (!(radius > 0 && Number.isFinite(x + y + radius)))
    fail(`radialGradient() takes a centre and a radius above 0, not (${x}, ${y}) and ${radius}.`)
  return { type: 'radial', x, y, radius, stops: stopsOf('radialGradient()', stops) }
}
