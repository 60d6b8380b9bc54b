// The line down the middle of a rope or a trail, as a flat list of x and y.
import type { Entity, Point } from '../../core.js'
import { fail } from '../../src/extend/index.js'

/** It throws if a point is bad. */
export function spineOf(points: readonly Point[], entity: Entity): number[] {
  if (!Array.isArray(points)) fail(`The Rope of entity ${entity} takes a list of points.`)
  const spine: number[] = []
  for (let i = 0; i < points.length; i++) {
    const point: Point = points[i]
    if (!point || !Number.isFinite(point.x + point.y))
      fail(
        `The Rope of entity ${entity} needs numbers as the x and y of points[${i}], not ${point?.x} and ${point?.y}.`,
      )
    spine.push(point.x, point.y)
  }
  return spine
}

/** Writes the unit direction at each point from `first` to `last`. One that has none takes that of the point before. */
export function findWays(spine: Float64Array, first: number, last: number, ways: Float64Array): void {
  let wayX = 0
  let wayY = 0
  for (let i = first; i <= last; i++) {
    const from = (i > first ? i - 1 : i) * 2
    const to = (i < last ? i + 1 : i) * 2
    const x = spine[to] - spine[from]
    const y = spine[to + 1] - spine[from + 1]
    const square = x * x + y * y
    if (square > 1e-12) {
      const share = 1 / Math.sqrt(square)
      wayX = x * share
      wayY = y * share
    }
    ways[i * 2] = wayX
    ways[i * 2 + 1] = wayY
  }
}

/** Where a line doubles back, reverses the directions from there on, so that its strip folds and does not twist to a point. */
export function untwist(spine: Float64Array, first: number, last: number, ways: Float64Array): void {
  for (let at = first * 2 + 2; at <= last * 2; at += 2) {
    const x = spine[at] - spine[at - 2]
    const y = spine[at + 1] - spine[at - 1]
    const agreement =
      x || y
        ? (ways[at - 2] * x + ways[at - 1] * y) * (ways[at] * x + ways[at + 1] * y)
        : ways[at - 2] * ways[at] + ways[at - 1] * ways[at + 1]
    if (agreement >= 0) continue
    ways[at] = -ways[at]
    ways[at + 1] = -ways[at + 1]
  }
}

/** The triangles between the points from `first` to `last`, each of which has a vertex on its left and then its right. */
export function stripOf(first: number, last: number): number[] {
  const indices: number[] = []
  for (let at = first * 2; at < last * 2; at += 2) indices.push(at, at + 1, at + 2, at + 2, at + 1, at + 3)
  return indices
}

/** Those vertices, for a strip of one width. */
export function sidesOf(spine: readonly number[], width: number): Point[] {
  const ways = new Float64Array(spine.length)
  findWays(Float64Array.from(spine), 0, spine.length / 2 - 1, ways)
  return spine.map((_, index) => {
    const at = index & ~1
    const left = (index & 1 ? -width : width) / 2
    return { x: spine[at] + ways[at + 1] * left, y: spine[at + 1] - ways[at] * left }
  })
}
