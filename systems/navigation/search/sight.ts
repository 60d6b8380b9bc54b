// Straight lines on a board, between points in lattice coordinates.
import type { Point } from '../../../core.js'
import type { Board } from './board.js'

/** Sides that are crossed within this share of a line of each other are crossed at their corner. */
const AT_ONCE = 1e-9
/** How far a shortcut keeps from walls, in cells. */
const CLEARANCE = 0.25

/**
 * Whether a line starts in an open cell, and enters none that is blocked or costs more than `dearest`. Where it goes
 * through a corner, it enters all the cells there.
 */
export function isClear(
  board: Board,
  u: number,
  v: number,
  toU: number,
  toV: number,
  dearest = Infinity,
): boolean {
  const { costs, stride } = board
  let place = board.placeAt(u, v)
  if (!costs[place]) return false
  const du = toU - u
  const dv = toV - v
  if (board.hexagonal) return crossesHexagons(board, place, u, v, du, dv, dearest)
  const stepU = du < 0 ? -1 : 1
  const stepV = dv < 0 ? -stride : stride
  // The shares of the line that cross one cell, and those at which it next leaves a column and a line.
  const perU = 1 / Math.abs(du)
  const perV = 1 / Math.abs(dv)
  let nextU = du ? (0.5 + (Math.round(u) - u) * Math.sign(du)) * perU : Infinity
  let nextV = dv ? (0.5 + (Math.round(v) - v) * Math.sign(dv)) * perV : Infinity
  while (nextU < 1 || nextV < 1) {
    if (nextU < nextV - AT_ONCE) {
      place += stepU
      nextU += perU
    } else {
      if (nextU < nextV + AT_ONCE && !passable(costs[place + stepU], dearest)) return false
      place += stepV
      nextV += perV
    }
    if (!passable(costs[place], dearest)) return false
  }
  return true
}

const passable = (cost: number, dearest: number) => cost > 0 && cost <= dearest

function crossesHexagons(
  board: Board,
  start: number,
  u: number,
  v: number,
  du: number,
  dv: number,
  dearest: number,
): boolean {
  const { costs, ring } = board
  for (let place = start; ;) {
    const offU = u - board.uOf(place)
    const offV = v - board.vOf(place)
    let first = 1
    let exit = 0
    let beside = 0
    for (const step of ring) {
      // The side that faces a neighbour is half a cell from the centre, along this normal.
      const normalU = step.u + step.v / 2
      const normalV = step.v + step.u / 2
      const speed = du * normalU + dv * normalV
      if (speed <= AT_ONCE) continue
      const share = (0.5 - offU * normalU - offV * normalV) / speed
      if (share < first - AT_ONCE) {
        first = share
        exit = beside = step.offset
      } else if (share < first + AT_ONCE) beside = step.offset
    }
    if (!exit) return true
    if (!passable(costs[place + exit], dearest) || !passable(costs[place + beside], dearest)) return false
    place += exit
  }
}

function isWide(board: Board, from: Point, to: Point, dearest: number): boolean {
  const [du, dv] = [to.x - from.x, to.y - from.y]
  const [acrossU, acrossV] = board.hexagonal ? [-du - 2 * dv, 2 * du + dv] : [-dv, du]
  const scale = CLEARANCE / (board.length(acrossU, acrossV) || 1)
  return [0, scale, -scale].every((side) => {
    const [u, v] = [acrossU * side, acrossV * side]
    return isClear(board, from.x + u, from.y + v, to.x + u, to.y + v, dearest)
  })
}

/** The corners that a path needs. A shortcut crosses nothing dearer than the cheapest of the cells that it replaces. */
export function pulledTight(board: Board, points: readonly Point[]): Point[] {
  const costOf = ({ x, y }: Point) => board.costs[board.placeAt(x, y)]
  const kept = points.slice(0, 1)
  let cheapest = Infinity
  for (let at = 1; at < points.length; at++) {
    const next = points[at + 1]
    cheapest = Math.min(cheapest, costOf(points[at]))
    if (next && isWide(board, kept[kept.length - 1], next, Math.min(cheapest, costOf(next)))) continue
    kept.push(points[at])
    cheapest = Infinity
  }
  return kept
}
