// Path data for common shapes. It is text, so shapes are joined with `+`.
import { clamp, cos, sin, type Point } from '../../core.js'
import { checkOptions, fail, TAU } from '../../src/extend/index.js'
import { writeLines } from './polygon-data.js'

/** A part of a circle. Angles go clockwise from the x axis, and a `to` below `from` goes the other way. */
export interface ArcOptions {
  readonly radius: number
  readonly from: number
  readonly to: number
  /** The centre. The default is (0, 0). */
  readonly x?: number
  readonly y?: number
}

type Centered = { readonly radius: number; readonly x?: number; readonly y?: number }

const UP = -Math.PI / 2

/** To a ten-thousandth of a pixel. */
const short = (value: number) => Math.round(value * 1e4) / 1e4
const pair = ({ x, y }: Point) => `${short(x)} ${short(y)}`

function around({ x = 0, y = 0 }: Partial<Point>, radius: number, angle: number): Point {
  return { x: x + cos(angle) * radius, y: y + sin(angle) * radius }
}

function check(owner: string, options: object, needed: string, optional: string): void {
  checkOptions(owner, options, `${needed} ${optional}`)
  for (const name of needed.split(' ')) {
    const value = (options as Record<string, unknown>)[name]
    if (!Number.isFinite(value)) fail(`${owner} needs a number as ${name}, not ${value}.`)
  }
}

function checkCount(owner: string, name: string, count: number, least: number): void {
  if (!(Number.isInteger(count) && count >= least && count <= 10_000))
    fail(`${owner} takes from ${least} to 10000 ${name}, not ${count}.`)
}

function linesPath(points: readonly Point[], closed: boolean): string {
  if (!points.length) return ''
  return writeLines(points, closed) ?? `M${points.map(pair).join('L')}${closed ? 'Z' : ''}`
}

/** Path data for straight lines through some points. */
export function polylinePath(points: readonly Point[]): string {
  return linesPath(points, false)
}

/** Path data for a polygon with these corners. */
export function polygonPath(points: readonly Point[]): string {
  return linesPath(points, true)
}

/** Path data for a regular polygon with a corner at the top. */
export function regularPolygonPath(options: Centered & { readonly sides: number }): string {
  check('regularPolygonPath()', options, 'sides radius', 'x y')
  const { sides, radius } = options
  checkCount('regularPolygonPath()', 'sides', sides, 3)
  return polygonPath(Array.from({ length: sides }, (_, i) => around(options, radius, UP + (i * TAU) / sides)))
}

/** Path data for a star with a point at the top. By default it has five, and `innerRadius` is half the radius. */
export function starPath(
  options: Centered & { readonly points?: number; readonly innerRadius?: number },
): string {
  check('starPath()', options, 'radius', 'points innerRadius x y')
  const { points = 5, radius, innerRadius = radius / 2 } = options
  checkCount('starPath()', 'points', points, 2)
  const cornerAt = (i: number) => around(options, i % 2 ? innerRadius : radius, UP + (i * Math.PI) / points)
  return polygonPath(Array.from({ length: points * 2 }, (_, i) => cornerAt(i)))
}

const sweepOf = ({ from, to }: ArcOptions) => clamp(to - from, -TAU, TAU)
const isWhole = (options: ArcOptions) => Math.abs(sweepOf(options)) > TAU - 1e-9

/** The arc's first point, and then its commands. It goes in quarters, since rounding moves the centre of a half. */
function arcFrom(centre: Partial<Point>, radius: number, from: number, sweep: number): string {
  const count = Math.ceil((Math.abs(sweep) * 4) / TAU)
  let d = pair(around(centre, radius, from))
  for (let i = 1; i <= count; i++)
    d += `A${short(radius)} ${short(radius)} 0 0 ${+(sweep > 0)} ${pair(around(centre, radius, from + (sweep * i) / count))}`
  return d
}

/** Path data for a part of a circle's edge, to be stroked. */
export function arcPath(options: ArcOptions): string {
  check('arcPath()', options, 'radius from to', 'x y')
  return `M${arcFrom(options, options.radius, options.from, sweepOf(options))}${isWhole(options) ? 'Z' : ''}`
}

/** Path data for a circle. It starts at the right, and goes clockwise. */
export function circlePath(options: Centered): string {
  check('circlePath()', options, 'radius', 'x y')
  return `M${arcFrom(options, options.radius, 0, TAU)}Z`
}

/** Path data for a slice of a disc, or with `innerRadius` of a ring. */
export function wedgePath(options: ArcOptions & { readonly innerRadius?: number }): string {
  check('wedgePath()', options, 'radius from to', 'innerRadius x y')
  const { radius, from, innerRadius = 0, x = 0, y = 0 } = options
  const sweep = sweepOf(options)
  if (!sweep) return ''
  const outer = `M${arcFrom(options, radius, from, sweep)}`
  const inner = innerRadius > 0 && arcFrom(options, innerRadius, from + sweep, -sweep)
  if (isWhole(options)) return inner ? `${outer}ZM${inner}Z` : `${outer}Z`
  return `${outer}L${inner || pair({ x, y })}Z`
}
