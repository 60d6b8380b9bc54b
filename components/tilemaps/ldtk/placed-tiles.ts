// LDtk saves a list of tiles and not a grid: several can share a cell, lie off the grid, and have their own alpha.
import type { Rect } from '../../../core.js'
import { Datum, padded, type Brush } from '../../../src/extend/index.js'
import {
  CHUNK,
  chunkKey,
  fillCell,
  FLIP_X,
  FLIP_Y,
  patchesIn,
  readCell,
  readPatch,
  withinReach,
} from '../tiles/cells.js'
import { multiplied } from '../tiles/blend.js'
import { MAX_DRAWN_TILES } from '../tiles/limits.js'
import type { Chunks, PaintRequest, TiledMapData } from '../tiles/types.js'
import { paintWithin } from './cropping.js'
import { gidAt } from './tilesets.js'
import type { Atlas } from './types.js'
import { lengthOf, MAX_PIXELS, pairOf } from './values.js'

/** The cell that a tile belongs to is the one that it is nearest to. */
const cellOf = (pixel: number, size: number) => Math.floor(pixel / size + 0.5)

interface SavedTile {
  readonly px: readonly number[]
  readonly src: readonly number[]
  readonly f?: number
  readonly a?: number
}

const isPixel = (value: unknown) => Number.isInteger(value) && Math.abs(value as number) <= MAX_PIXELS
const isPair = (value: unknown) => Array.isArray(value) && value.length === 2 && value.every(isPixel)

/** Tiles are most of a file, so only one that looks wrong is read in the slow way that can say why. */
function savedTile(list: Datum, at: number): SavedTile {
  const tile = (list.value as (SavedTile | null)[])[at]
  if (
    tile &&
    isPair(tile.px) &&
    isPair(tile.src) &&
    typeof tile.f === 'number' &&
    tile.f === (tile.f & 3) &&
    (tile.a === undefined || Number.isFinite(tile.a))
  )
    return tile
  const datum = new Datum(tile, `${list.place}[${at}]`)
  const [px, src] = ['px', 'src'].map((key) => Object.values(pairOf(datum.get(key))))
  return { px, src, f: datum.get('f').count(3, 0), a: datum.get('a').number(1) }
}

/** A layer's saved tiles, in the order in which they are drawn. */
export class PlacedTiles {
  readonly xs: Int32Array
  readonly ys: Int32Array
  /** Gids with their flips. */
  readonly values: Uint32Array
  readonly alphas: Float32Array
  /** By chunk, the places in those lists of its tiles. */
  readonly byChunk: Chunks
  readonly #size: number

  constructor(list: Datum, atlas: Atlas | undefined, size: number) {
    const count = atlas?.texture ? lengthOf(list) : 0
    this.xs = new Int32Array(count)
    this.ys = new Int32Array(count)
    this.values = new Uint32Array(count)
    this.alphas = new Float32Array(count)
    this.#size = size
    const byChunk = new Map<number, number[]>()
    for (let at = 0; at < count; at++) {
      const { px, src, f = 0, a = 1 } = savedTile(list, at)
      const gid = gidAt(atlas!, src[0], src[1])
      const x = cellOf((this.xs[at] = px[0]), size)
      const y = cellOf((this.ys[at] = px[1]), size)
      if (!gid || !withinReach(x, y)) continue
      this.values[at] = gid + (f & 1 ? FLIP_X : 0) + (f & 2 ? FLIP_Y : 0)
      this.alphas[at] = a
      const key = chunkKey(x, y)
      ;(byChunk.get(key) ?? byChunk.set(key, []).get(key)!).push(at)
    }
    this.byChunk = new Map([...byChunk].map(([key, places]) => [key, Uint32Array.from(places)]))
  }

  /** The top tile of each of a layer's cells. */
  cells(width: number, height: number): Chunks {
    const chunks = new Map<number, Uint32Array>()
    this.values.forEach((value, at) => {
      const [x, y] = [cellOf(this.xs[at], this.#size), cellOf(this.ys[at], this.#size)]
      if (value && x >= 0 && y >= 0 && x < width && y < height) fillCell(chunks, x, y, value)
    })
    return chunks
  }
}

/** What a layer of tiles or values is painted from. */
export interface LayerPicture {
  readonly placed: PlacedTiles
  readonly atlas: Atlas | undefined
  /** The tiles of all tilesets. */
  readonly tiles: TiledMapData['tiles']
  readonly grid: TiledMapData
  readonly chunks: Chunks
  /** Whether its cells are IntGrid values. */
  readonly hasValues: boolean
  /** The level, in the layer's own pixels. The editor shows nothing beyond it. */
  readonly bounds: Rect
}

/** A cell that `setTile` has changed loses its saved tiles, and shows what it holds now. */
export function paintLayer(brush: Brush, picture: LayerPicture, request: PaintRequest): void {
  const { placed, atlas, tiles, grid, chunks, hasValues, bounds } = picture
  const { area, edits, tint, alpha, stampOf } = request
  const { frames, tileWidth: size, tilePivot } = grid
  const tileSize = atlas?.tileset.tileWidth ?? size
  const reach = padded(area, tileSize + size, tileSize + size)
  const range = {
    left: Math.floor(reach.x / size),
    top: Math.floor(reach.y / size),
    right: Math.ceil((reach.x + reach.width) / size),
    bottom: Math.ceil((reach.y + reach.height) / size),
  }
  const inRange = (x: number, y: number) =>
    x >= range.left && x <= range.right && y >= range.top && y <= range.bottom
  const isEdited = (x: number, y: number) =>
    !!edits && readCell(chunks, edits, x, y) !== readCell(chunks, null, x, y)

  const near = patchesIn(placed.byChunk, null, range)
  const order = new Uint32Array(near.reduce((sum, { cells }) => sum + cells!.length, 0))
  near.reduce((at, { cells }) => (order.set(cells!, at), at + cells!.length), 0)
  // A flipped tile is mirrored within its cell.
  const [insetX, insetY] = [tilePivot!.x * (size - tileSize), tilePivot!.y * (size - tileSize)]
  for (const at of order.toSorted()) {
    const [left, top, value] = [placed.xs[at], placed.ys[at], placed.values[at]]
    const [x, y] = [cellOf(left, size), cellOf(top, size)]
    if (brush.at === MAX_DRAWN_TILES) return
    if (!inRange(x, y) || isEdited(x, y)) continue
    const [flipX, flipY] = [value & FLIP_X, value & FLIP_Y]
    brush.color(tint, alpha * placed.alphas[at])
    paintWithin(
      brush,
      frames[tiles.get(value & ~(FLIP_X | FLIP_Y))!.frame],
      left + (flipX ? size - insetX : insetX),
      top + (flipY ? size - insetY : insetY),
      flipX ? -tileSize : tileSize,
      flipY ? -tileSize : tileSize,
      bounds,
    )
  }

  const showsAll = hasValues && !atlas?.texture
  for (const patch of patchesIn(chunks, edits, range)) {
    if (!showsAll && !patch.edits) continue
    for (let at = 0; at < CHUNK * CHUNK && brush.at < MAX_DRAWN_TILES; at++) {
      const [x, y] = [patch.x + (at & 15), patch.y + (at >> 4)]
      const stamp = inRange(x, y) && (showsAll || isEdited(x, y)) && stampOf(readPatch(patch, x, y))
      if (!stamp) continue
      const { tile, width, height, flags } = stamp
      brush.color(hasValues ? multiplied(tint, tile.properties.color as number) : tint, alpha)
      // Only `setTile` can swap a tile's axes, and such a tile is drawn whole.
      const frame = frames[tile.frame]
      const [left, top] = [x * size + stamp.x, y * size + stamp.y]
      if (flags) brush.image(frame, left, top, width / frame.width, height / frame.height, flags)
      else paintWithin(brush, frame, left, top, width, height, bounds)
    }
  }
}
