// Searches work in lattice coordinates, (u, v), in which every cell has its neighbours at the same offsets and the
// centres are whole numbers. On a square or an isometric grid they are the cell's own x and y.
import type { Point } from '../../core.js'

/** The most cells along a side of a grid. */
export const MAX_GRID_SIDE = 1024

/** What never changes about a grid. */
export interface Layout {
  readonly width: number
  readonly height: number
  readonly shape: 'square' | 'isometric' | 'staggered' | 'hexagonal'
  readonly ways: 4 | 6 | 8
  readonly cellSize: number
  /** Whether columns are staggered, and not rows, and whether it is the even ones that are pushed. */
  readonly columns: boolean
  readonly even: boolean
}

export function latticeOf({ shape, columns, even }: Layout, x: number, y: number): Point {
  if (shape === 'square' || shape === 'isometric') return { x, y }
  const line = columns ? x : y
  const along = (columns ? y : x) - ((line + +even) >> 1)
  return shape === 'hexagonal' ? { x: along, y: line } : { x: along + line, y: 0 - along }
}

/** Undoes `latticeOf`. */
export function cellOf({ shape, columns, even }: Layout, u: number, v: number): Point {
  if (shape === 'square' || shape === 'isometric') return { x: u, y: v }
  const line = shape === 'hexagonal' ? v : u + v
  const along = (shape === 'hexagonal' ? u : 0 - v) + ((line + +even) >> 1)
  return columns ? { x: line, y: along } : { x: along, y: line }
}

/** A cell's centre in the space of a grid that has no tile layer. */
export function centerOf({ shape, height, cellSize }: Layout, { x, y }: Point): Point {
  if (shape === 'square') return { x: (x + 0.5) * cellSize, y: (y + 0.5) * cellSize }
  if (shape === 'isometric') return { x: ((x - y + height) * cellSize) / 2, y: ((x + y + 1) * cellSize) / 4 }
  return { x: (x + 0.5 + (y & 1) / 2) * cellSize, y: ((y * 1.5 + 1) * cellSize) / Math.sqrt(3) }
}
