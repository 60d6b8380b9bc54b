import type { Edits } from '../../components/tilemaps/tiles/cells.js'
import { MAX_CELL_REACH } from '../../components/tilemaps/tiles/limits.js'
import type { Entity, Point, World } from '../../core.js'
import { rawWorld } from '../../src/extend/index.js'
import { LayerCells } from './cells.js'

/** The cells along the side of the tree of edits, whose levels each divide a side by four. */
const TREE_SIDE = MAX_CELL_REACH * 4

/**
 * Makes a function that lists the cells of a tile layer that differ from when it last looked, by `setTile` or by a
 * restore. It is no part of the state, so use it only to keep a cache right.
 */
export function watchTiles(world: World, layer: Entity): () => Point[] {
  const cells = rawWorld(world).cached(LayerCells)
  let seen = cells.of(layer).edits
  return () => {
    const changed: Point[] = []
    const compare = (old: Edits | number, now: Edits | number, x: number, y: number, side: number): void => {
      if (old === now) return
      if (side === 1) return void changed.push({ x, y })
      const part = side / 4
      for (let at = 0; at < 16; at++) {
        const [a, b] = [old, now].map((node) => (node as Edits)?.[at] ?? null)
        compare(a, b, x + (at & 3) * part, y + (at >> 2) * part, part)
      }
    }
    const { edits } = cells.of(layer)
    compare(seen, edits, -MAX_CELL_REACH, -MAX_CELL_REACH, TREE_SIDE)
    seen = edits
    return changed
  }
}
