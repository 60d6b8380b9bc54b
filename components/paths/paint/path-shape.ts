import type { Rect } from '../../../core.js'
import { boundsOf, padded } from '../../../src/extend/index.js'
import { isDashed } from '../dash.js'
import { fillOf, strokeOf, type PathFields } from '../fields.js'
import { parsePath } from '../parse.js'
import { flatten, type Subpath } from '../segments.js'
import { bandsOf } from '../stroke.js'
import { fillArea, strokeArea, type Area } from './tessellate.js'

/** How far a curve's lines may stray from it, in pixels, at the smallest scale that they serve. */
const TOLERANCE = 0.08

/** A path's triangles at one scale. */
interface Cut {
  readonly scale: number
  readonly fill: Area | undefined
  readonly stroke: Area | undefined
  /** A stroke that is thinner than a pixel is drawn a pixel wide, and this much fainter. */
  readonly strokeShare: number
  readonly indices: readonly number[]
}

/** All of a path but its colours, which any number of entities can share. */
export class PathShape {
  readonly subpaths: readonly Subpath[]
  readonly #path: PathFields
  /** The two latest, for a path that two views show. */
  #cuts: Cut[] = []
  #bounds: Rect | undefined
  #isDashed: boolean | undefined

  constructor(path: PathFields, owner: string) {
    this.subpaths = parsePath(path.d, owner)
    this.#path = path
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

  cutAt(scale: number): Cut {
    const cut = this.#cuts.find((each) => each.scale === scale) ?? this.#cut(scale)
    if (cut !== this.#cuts[0]) this.#cuts = [cut, ...this.#cuts.slice(0, 1)]
    return cut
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
    const strokeWidth = Math.max(path.strokeWidth, 1 / scale)
    const pen = strokeWidth === path.strokeWidth ? path : { ...path, strokeWidth }
    const fill = contours.length ? fillArea(contours, path.fillRule === 'evenodd', tolerance) : undefined
    const stroke = strokeOf(path) === null ? undefined : strokeArea(bandsOf(lines, pen, tolerance), tolerance)
    const filled = fill ? fill.patch.sources.length * 2 : 0
    const indices = (fill?.patch.indices ?? []).concat(
      stroke?.patch.indices.map((index) => index + filled) ?? [],
    )
    return { scale, fill, stroke, strokeShare: path.strokeWidth / strokeWidth, indices }
  }
}
