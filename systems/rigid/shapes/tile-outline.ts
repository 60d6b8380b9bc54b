// A tile layer is the outline of its solid tiles: edges between two tiles cancel, and edges in line become one, so a
// floor has no seams. Each area of the layer is kept until its cells change.
import { hypot, type Point, type Rect } from '../../../core.js'
import {
  cornersOf,
  type Matrix,
  type TileGrid,
  type TileSolid,
  type TileSolids,
} from '../../../src/extend/index.js'
import { box, circle, polygon, type Seam } from './convex.js'
import { sameList, type Convex } from './piece.js'

/** With the solid on its right as y goes down, unless it is a bare line. */
type Edge = readonly [from: Point, to: Point]

interface Area {
  readonly cells: readonly number[]
  readonly solid: Edge[]
  readonly lines: Edge[]
  readonly oneWay: Edge[]
  /** Circles and triggers, which are kept whole. */
  readonly whole: TileSolid[]
}

export interface TileShape {
  readonly shape: Convex
  readonly oneWay: boolean
  readonly trigger: boolean
}

/** Points that agree to a thousandth of a pixel are one. */
const rounded = (value: number) => Math.round(value * 1024)
const keyOf = ({ x, y }: Point) => `${rounded(x)} ${rounded(y)}`

/** The longest runs along which the edges do not cancel. */
function merged(edges: readonly Edge[]): Edge[] {
  const lines = new Map<string, { along: number; point: Point; change: number }[]>()
  for (const [from, to] of edges) {
    const length = hypot(to.x - from.x, to.y - from.y)
    if (!rounded(length)) continue
    const sign = (rounded(to.x - from.x) || to.y - from.y) > 0 ? 1 : -1
    const [x, y] = [((to.x - from.x) / length) * sign, ((to.y - from.y) / length) * sign]
    const key = `${rounded(x * 64)} ${rounded(y * 64)} ${rounded((from.x * y - from.y * x) / 16)}`
    const ends = lines.get(key) ?? lines.set(key, []).get(key)!
    ends.push({ along: rounded(from.x * x + from.y * y), point: from, change: 1 })
    ends.push({ along: rounded(to.x * x + to.y * y), point: to, change: -1 })
  }
  const runs: Edge[] = []
  for (const line of lines.values()) {
    const ends = line.toSorted((a, b) => a.along - b.along)
    let [sum, side, start] = [0, 0, ends[0].point]
    ends.forEach(({ along, point, change }, at) => {
      sum += change
      if (ends[at + 1]?.along === along || Math.sign(sum) === side) return
      if (side) runs.push(side > 0 ? [start, point] : [point, start])
      side = Math.sign(sum)
      start = point
    })
  }
  return runs
}

function joined(m: Matrix, edges: readonly Edge[]): Convex[] {
  const meeting = new Map<string, Edge[]>()
  for (const edge of edges)
    for (const key of edge.map(keyOf)) meeting.set(key, [...(meeting.get(key) ?? []), edge])
  return edges.flatMap((edge) => {
    const seams = edge.flatMap((corner, end): Seam[] => {
      const others = meeting.get(keyOf(corner))!.filter((other) => other !== edge)
      const ends = others.flat().filter((point) => keyOf(point) !== keyOf(corner))
      return ends.map((next) => ({ corner, next, own: edge[1 - end] }))
    })
    return polygon(m, edge, seams)
  })
}

export class TileOutline {
  #areas = new Map<string, Area>()
  #sources: readonly unknown[] = []

  /** With `trigger` or `oneWay`, every tile is one. */
  shapes(
    m: Matrix,
    grid: TileGrid,
    solids: TileSolids,
    all: { trigger: boolean; oneWay: boolean },
  ): TileShape[] {
    const sources = [...solids.sources, grid.width, grid.height, all.trigger, all.oneWay]
    const known = sameList(sources, this.#sources) ? this.#areas : undefined
    this.#sources = sources
    this.#areas = new Map()
    for (const rect of grid.areas().toSorted((a, b) => a.y - b.y || a.x - b.x)) {
      const cells: number[] = []
      for (let y = 0; y < rect.height; y++)
        for (let x = 0; x < rect.width; x++) cells.push(grid.read(rect.x + x, rect.y + y))
      const old = known?.get(keyOf(rect))
      this.#areas.set(
        keyOf(rect),
        old && sameList(old.cells, cells) ? old : areaOf(rect, cells, grid, solids, all),
      )
    }
    const areas = [...this.#areas.values()]
    const edgesOf = (kind: 'solid' | 'lines' | 'oneWay') => merged(areas.flatMap((area) => area[kind]))
    const marked = (shapes: Convex[], oneWay = false, trigger = false) =>
      shapes.map((shape) => ({ shape, oneWay, trigger }))
    return [
      ...marked(joined(m, [...edgesOf('solid'), ...edgesOf('lines')])),
      ...marked(joined(m, edgesOf('oneWay')), true),
      ...areas
        .flatMap((area) => area.whole)
        .flatMap(({ x, y, width, height, points, round, oneWay, trigger }) => {
          const centre = { x: x + width / 2, y: y + height / 2 }
          const shapes = points
            ? polygon(m, points)
            : round
              ? circle(m, centre, width / 2)
              : box(m, centre, width, height)
          return marked(shapes, oneWay, trigger)
        }),
    ]
  }
}

function areaOf(
  rect: Rect,
  cells: number[],
  grid: TileGrid,
  solids: TileSolids,
  all: { trigger: boolean; oneWay: boolean },
): Area {
  const [solid, lines, oneWay]: Edge[][] = [[], [], []]
  const whole: TileSolid[] = []
  cells.forEach((cell, at) => {
    const left = (rect.x + (at % rect.width)) * grid.width
    const top = (rect.y + Math.floor(at / rect.width)) * grid.height
    const place = ({ x, y }: Point) => ({ x: left + x, y: top + y })
    for (const part of cell ? solids.of(cell, true) : []) {
      const marks = { trigger: all.trigger || !!part.trigger, oneWay: all.oneWay || !!part.oneWay }
      if (marks.trigger || part.round) {
        whole.push({ ...part, ...place(part), ...marks, points: part.points?.map(place) })
        continue
      }
      const points = (part.points ?? cornersOf(part)).map(place)
      const edges = points.map((to, index): Edge => [points.at(index - 1)!, to])
      // An edge that goes to the right faces up.
      if (marks.oneWay) oneWay.push(...edges.filter(([from, to]) => to.x > from.x))
      else if (points.length > 2) solid.push(...edges)
      else lines.push(...edges.filter(([from, to]) => (to.x - from.x || to.y - from.y) > 0))
    }
  })
  return { cells, solid: merged(solid), lines: merged(lines), oneWay: merged(oneWay), whole }
}
