import type { Point } from '../../core.js'
import type { Footprint } from '../../src/extend/index.js'
import { hullOf, mayCross, signedArea, windingAt } from './contours.js'
import { fillOf, strokeOf, type PathFields } from './fields.js'
import { Memo } from './memo.js'
import { parsePath } from './parse.js'
import { flatten } from './segments.js'
import { bandsOf } from './stroke.js'

const TOLERANCE = 0.05

const footprints = /* @__PURE__ */ new Memo<Footprint>(2048)

/** Text that differs whenever the areas that two paths cover may. */
export function shapeKeyOf(path: PathFields): string {
  const { d, fillRule, strokeWidth, join, cap, miterLimit, dashes, dashOffset } = path
  const pen =
    strokeOf(path) === null
      ? ''
      : `${strokeWidth} ${join} ${cap} ${miterLimit} ${dashOffset} ${dashes.length ? dashes : ''}`
  return `${fillOf(path) === null ? '' : fillRule}|${pen}|${d}`
}

/** What a path covers. Its polygon is its outline if it has just one that never crosses itself, and otherwise its hull. */
export function footprintOf(path: PathFields, owner: string): Footprint {
  return footprints.of(shapeKeyOf(path), () => {
    const lines = parsePath(path.d, owner).map((subpath) => flatten(subpath, TOLERANCE))
    const filled =
      fillOf(path) === null ? [] : lines.map(({ knots }) => knots).filter(({ length }) => length > 2)
    const bands = strokeOf(path) === null ? [] : bandsOf(lines, path, TOLERANCE)
    const stroked = bands.flatMap(({ contours }) => contours)
    const all = [...filled, ...stroked]
    if (!all.length) return { width: 0, height: 0 }
    const outer = all.reduce((a, b) => (Math.abs(signedArea(b)) > Math.abs(signedArea(a)) ? b : a))
    const isOne = all.length === 1 || (lines.length === 1 && bands.length === 1 && bands[0].closed)
    const mask = path.fillRule === 'evenodd' ? 1 : -1
    return {
      points: (isOne && !mayCross(outer) ? outer : hullOf(all.flat())).map(({ x, y }) => ({ x, y })),
      contours: all.length > 1 ? all : undefined,
      contains: (point: Point) => (windingAt(filled, point) & mask) !== 0 || windingAt(stroked, point) !== 0,
    }
  })
}
