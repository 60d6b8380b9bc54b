import type { Point } from '../../core.js'
import type { TileGrid, TileSolid, TileSolids } from '../../src/extend/index.js'
import { edgesOf, outerEdges, outlineOf } from './edges.js'
import type { Edges } from './stage.js'

/** Cells along the side of the squares that are outlined together. */
const BLOCK = 8

/** Tiles further than this many cells from a light cast no shadow. */
const MAX_REACH = 128

/** Outlines that are kept. Past this, they are worked out again as they are needed. */
const MAX_KEPT = 4096

/** The outer edges of a layer's solid tiles. They are worked out only near lights, and kept. */
export class TileEdges {
  readonly #grid: TileGrid
  readonly #solids: TileSolids | undefined
  /** By their range of blocks. */
  readonly #kept = new Map<string, Edges>()
  /** By what is in a cell, from its corner. */
  readonly #ofTiles = new Map<number, Edges>()

  /** With no `solids`, each tile fills its cell. */
  constructor(grid: TileGrid, solids: TileSolids | undefined) {
    this.#grid = grid
    this.#solids = solids
  }

  near({ x, y }: Point, distance: number): Edges {
    const rangeOf = (centre: number, size: number) => {
      // One more cell takes in the shapes that stick out of theirs.
      const reach = Math.min(distance / size + 1, MAX_REACH)
      return [-reach, reach].map((offset) => Math.floor((centre / size + offset) / BLOCK))
    }
    const [left, right] = rangeOf(x, this.#grid.width)
    const [top, bottom] = rangeOf(y, this.#grid.height)
    if (!Number.isSafeInteger(left * BLOCK) || !Number.isSafeInteger(top * BLOCK)) return []
    return this.#keep(`${left} ${top} ${right} ${bottom}`, () => {
      const blocks: Edges[] = []
      for (let j = top; j <= bottom; j++)
        for (let i = left; i <= right; i++) blocks.push(this.#keep(`${i} ${j}`, () => this.#inBlock(i, j)))
      return blocks.flat()
    })
  }

  #keep(key: string, allEdges: () => Edges): Edges {
    let edges = this.#kept.get(key)
    if (!edges) {
      if (this.#kept.size >= MAX_KEPT) this.#kept.clear()
      this.#kept.set(key, (edges = outerEdges(allEdges())))
    }
    return edges
  }

  #inBlock(blockX: number, blockY: number): Edges {
    const grid = this.#grid
    const edges: number[] = []
    for (let y = blockY * BLOCK; y < (blockY + 1) * BLOCK; y++) {
      for (let x = blockX * BLOCK; x < (blockX + 1) * BLOCK; x++) {
        const cell = grid.read(x, y)
        if (cell)
          this.#ofTile(cell).forEach((value, at) =>
            edges.push(value + (at & 1 ? y * grid.height : x * grid.width)),
          )
      }
    }
    return edges
  }

  #ofTile(cell: number): Edges {
    if (!this.#ofTiles.has(cell)) {
      const { width, height } = this.#grid
      const solids = this.#solids?.of(cell) ?? [{ x: 0, y: 0, width, height }]
      this.#ofTiles.set(
        cell,
        solids.flatMap((solid) => edgesOf(pointsOf(solid))),
      )
    }
    return this.#ofTiles.get(cell)!
  }
}

function pointsOf({ x, y, width, height, points, round }: TileSolid): readonly Point[] {
  const radius = width / 2
  return points ?? outlineOf(round ? { radius, x: x + radius, y: y + radius } : { x, y, width, height })
}
