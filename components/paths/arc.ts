import { atan2, cos, hypot, sin, tan, type Point } from '../../core.js'
import { TAU } from '../../src/extend/index.js'
import type { Segment } from './segments.js'

/** An SVG arc as cubic curves. Each is at most an eighth of a turn, and strays by under five millionths of the radius. */
export function arcCurves(from: Point, to: Point, [rx, ry, degrees, large, clockwise]: number[]): Segment[] {
  if (from.x === to.x && from.y === to.y) return []
  const [cosine, sine] = [cos((degrees * TAU) / 360), sin((degrees * TAU) / 360)]
  // Half the chord, in the space where the ellipse is a circle of radius 1.
  let halfX = (cosine * (from.x - to.x) + sine * (from.y - to.y)) / 2 / Math.abs(rx)
  let halfY = (cosine * (from.y - to.y) - sine * (from.x - to.x)) / 2 / Math.abs(ry)
  const half = hypot(halfX, halfY)
  if (!(half > 1e-12 && half < 1e12)) return [{ to, controls: undefined }]
  // An ellipse that is too small to reach grows until it does.
  const growth = Math.max(half, 1)
  const [radiusX, radiusY] = [Math.abs(rx) * growth, Math.abs(ry) * growth]
  halfX /= growth
  halfY /= growth
  const aside = (large === clockwise ? -1 : 1) * Math.sqrt(Math.max(1 / (half * half) - 1, 0))
  const [centreX, centreY] = [aside * halfY, -aside * halfX]
  const start = atan2(halfY - centreY, halfX - centreX)
  let sweep = atan2(-halfY - centreY, -halfX - centreX) - start
  if (clockwise ? sweep < 0 : sweep > 0) sweep += clockwise ? TAU : -TAU
  const count = Math.max(Math.ceil((Math.abs(sweep) * 8) / TAU - 1e-9), 1)
  const handle = (4 / 3) * tan(sweep / count / 4)
  const pointAt = (index: number, along: number): Point => {
    const angle = start + (sweep * index) / count
    const x = (centreX + cos(angle) - sin(angle) * along) * radiusX
    const y = (centreY + sin(angle) + cos(angle) * along) * radiusY
    return { x: cosine * x - sine * y + (from.x + to.x) / 2, y: sine * x + cosine * y + (from.y + to.y) / 2 }
  }
  return Array.from({ length: count }, (_, i) => ({
    to: i === count - 1 ? to : pointAt(i + 1, 0),
    controls: [pointAt(i, handle), pointAt(i + 1, -handle)],
  }))
}
