import type { Rect } from '../../../core.js'
import { boundsOf, padded } from '../../../src/extend/index.js'
import { isDashed } from '../dash.js'
import { fillOf, strokeOf, type PathFields } from '../fields.js'
import { parsePath } from '../parse.js'
import { flatten, type Subpath } from '../segments.js'
import { bandsOf } from '../stroke.js'
import { simpleOutline } from './simple-outline.js'
import { fillArea, strokeArea, type Area } from './tessellate.js'

/** How far a curve's lines may stray from it, in pixels, at the smallest scale that they serve. */
const TOLERANCE = 0.08

/** A path's triangles at one scale. */
interface Cut {
  readonly scale: number
  readonly fill: Area | undefined
  readonly stroke: Area | undefined
  readonly indices: readonly number[]
}

/** A stroke that is thinner than a pixel is drawn a pixel wide, and fainter. */
export const drawnWidthOf = ({ strokeWidth }: PathFields, scale: number) => Math.max(strokeWidth, 1 / scale)

/** All of a path but its colours, which any number of entities can share. */
export class PathShape {
  readonly #path: PathFields
  readonly #polygon: readonly number[] | undefined
  #subpaths: readonly Subpath[] | undefined
  /** The two latest, for a path that two views show. */
  #cuts: Cut[] | undefined
  /** The latest corners, for the next entity that has this shape. */
  #flattened: { readonly tolerance: number; readonly corners: number[] } | undefined
  #bounds: Rect | undefined
  #isDashed: boolean | undefined

  /** `polygon` is what `readPolygon` gave for its data. Any other data is parsed at once, and throws if it is bad. */
  constructor(path: PathFields, owner: string, polygon?: readonly number[]) {
    this.#path = path
    this.#polygon = polygon
    if (!polygon) this.#subpaths = parsePath(path.d, owner)
  }

  get subpaths(): readonly Subpath[] {
    return (this.#subpaths ??= parsePath(this.#path.d, 'A polygon'))
  }

  get bounds(): Rect {
    if (this.#bounds) return this.#bounds
    const path = this.#path
    const lines = this.#linesAt(0.25)
    const bands = strokeOf(path) === null ? [] : bandsOf(lines, path, 0.25)
    const points = [...lines.flatMap(({ knots }) => knots), ...bands.flatMap((band) => band.points)]
    return (this.#bounds = points.length
      ? padded(boundsOf(points), 0.5, 0.5)
      : { x: 0, y: 0, width: 0, height: 0 })
  }

  get isDashed(): boolean {
    return (this.#isDashed ??= isDashed(this.#linesAt(TOLERANCE), this.#path.dashes))
  }

  /** Has `simpleOutline` trace it. False if it must be cut. */
  traceAt(scale: number): boolean {
    const path = this.#path
    const tolerance = TOLERANCE / scale
    const stroked = strokeOf(path) !== null
    if ((stroked && path.dashes.length) || this.#cuts?.some((each) => each.scale === scale)) return false
    const corners = this.#polygon ?? this.#cornersAt(tolerance)
    if (!corners) return false
    if (!stroked) return simpleOutline.trace(corners, undefined)
    // Inside a curve, joins are round.
    const isStraight = this.#polygon || this.subpaths[0].segments.every(({ controls }) => !controls)
    const miterLimit = isStraight && path.join === 'miter' ? path.miterLimit : 0
    return simpleOutline.trace(corners, { radius: drawnWidthOf(path, scale) / 2, miterLimit, tolerance })
  }

  cutAt(scale: number): Cut {
    const cuts = this.#cuts ?? []
    const cut = cuts.find((each) => each.scale === scale) ?? this.#cut(scale)
    if (cut !== cuts[0]) this.#cuts = [cut, ...cuts.slice(0, 1)]
    return cut
  }

  /** The x and y of each corner in turn, if it is one closed line. */
  #cornersAt(tolerance: number): number[] | undefined {
    const { subpaths } = this
    if (subpaths.length !== 1 || !subpaths[0].closed) return undefined
    if (this.#flattened?.tolerance === tolerance) return this.#flattened.corners
    const corners: number[] = []
    this.#flattened = { tolerance, corners }
    for (const { x, y } of flatten(subpaths[0], tolerance).knots) corners.push(x, y)
    return corners
  }

  #linesAt(tolerance: number) {
    return this.subpaths.map((subpath) => flatten(subpath, tolerance))
  }

  #cut(scale: number): Cut {
    const path = this.#path
    const tolerance = TOLERANCE / scale
    const lines = this.#linesAt(tolerance)
    const contours =
      fillOf(path) === null ? [] : lines.map(({ knots }) => knots).filter(({ length }) => length > 2)
    const strokeWidth = drawnWidthOf(path, scale)
    const pen = strokeWidth === path.strokeWidth ? path : { ...path, strokeWidth }
    const fill = contours.length ? fillArea(contours, path.fillRule === 'evenodd', tolerance) : undefined
    const stroke = strokeOf(path) === null ? undefined : strokeArea(bandsOf(lines, pen, tolerance), tolerance)
    const filled = fill ? fill.patch.sources.length * 2 : 0
    const indices = (fill?.patch.indices ?? []).concat(
      stroke?.patch.indices.map((index) => index + filled) ?? [],
    )
    return { scale, fill, stroke, indices }
  }
}
