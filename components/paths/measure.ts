import { atan2, clamp, lerp, type Point } from '../../core.js'
import { fail } from '../../src/extend/index.js'
import { Memo } from './memo.js'
import { parsePath } from './parse.js'
import { distance, flatten, type Knot } from './segments.js'

const TOLERANCE = 0.002

/** A straight piece of a path, and how far along the path it starts and ends. */
interface Leg {
  readonly from: Knot
  readonly to: Knot
  readonly start: number
  readonly end: number
}

/** A path that can be measured. The gaps between its subpaths have no length. */
export class Ruler {
  readonly length: number = 0
  readonly #legs: Leg[] = []
  readonly #origin: Point

  constructor(d: string, owner: string) {
    const subpaths = parsePath(d, owner)
    this.#origin = subpaths[0]?.start ?? { x: 0, y: 0 }
    for (const subpath of subpaths) {
      const { knots, closed } = flatten(subpath, TOLERANCE)
      for (let i = 1; i < knots.length + (closed && knots.length > 1 ? 1 : 0); i++) {
        const [from, to, start] = [knots[i - 1], knots[i % knots.length], this.length]
        this.#legs.push({ from, to, start, end: (this.length += distance(from, to)) })
      }
    }
  }

  at(along: number): Point & { angle: number } {
    const legs = this.#legs
    if (!legs.length) return { ...this.#origin, angle: 0 }
    let [low, high] = [0, legs.length - 1]
    while (low < high) {
      const middle = (low + high) >> 1
      if (legs[middle].end <= along) low = middle + 1
      else high = middle
    }
    const { from, to, start, end } = legs[low]
    const share = clamp((along - start) / (end - start), 0, 1)
    const angle = atan2(to.y - from.y, to.x - from.x)
    return { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share), angle }
  }
}

const rulers = /* @__PURE__ */ new Memo<Ruler>(256)

/** `owner` is blamed if the data is bad. */
export function rulerOf(d: string, owner: string): Ruler {
  if (typeof d !== 'string') fail(`${owner} takes path data, such as 'M0 0 L10 10', not ${d}.`)
  return rulers.of(d, () => new Ruler(d, owner))
}

/** The length of some SVG path data. The gaps between its subpaths do not count. */
export function pathLength(d: string): number {
  return rulerOf(d, 'pathLength()').length
}

/** The point at a distance along some SVG path data, and the angle at which it is heading. It stops at the ends. */
export function pointOnPath(d: string, along: number): Point & { angle: number } {
  if (typeof along !== 'number' || along !== along) fail(`pointOnPath() takes a distance, not ${along}.`)
  return rulerOf(d, 'pointOnPath()').at(along)
}
