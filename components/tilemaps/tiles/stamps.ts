import { hypot, type Frame } from '../../../core.js'
import { SIXTHS_SHIFT, TRANSPOSED } from '../../../src/extend/index.js'
import { DIAGONAL, FLIP_X, FLIP_Y, GID_MASK, TURN_120, type Patch } from './cells.js'
import { scaleToFit } from './fit.js'
import { Lattice } from './lattice.js'
import type { Tile, TiledMapData } from './types.js'

/** How one value of a cell is drawn: a tile under its flips, from the top left corner of the cell's box. */
export interface Stamp {
  readonly tile: Tile
  /** A flipped picture starts at its far edge, and has a negative size. */
  readonly x: number
  readonly y: number
  readonly width: number
  readonly height: number
  readonly flags: number
  /** How far it sticks out of its cell's box. */
  readonly overhang: number
}

/** How the tiles of one map are drawn. */
export class Stamps {
  readonly lattice: Lattice
  /** No tile sticks further out of its cell's box, however it is turned. */
  readonly overhang: number = 0
  readonly #map: TiledMapData
  readonly #stamps = new Map<number, Stamp | null>()
  readonly #overhangs = new WeakMap<object, number>()

  constructor(map: TiledMapData) {
    this.#map = map
    this.lattice = new Lattice(map)
    for (const tile of map.tiles.values()) {
      const { box, scale } = this.#sizeOf(tile)
      const { x, y } = tile.tileset.offset
      const shift = Math.max(Math.abs(x * scale.x), Math.abs(y * scale.y))
      this.overhang = Math.max(this.overhang, Math.max(box.width, box.height) * 1.5 + shift)
    }
  }

  /** The furthest that the tiles of one chunk stick out. Most are far smaller than the map's largest. */
  overhangOf({ cells, edits }: Patch): number {
    let furthest = cells ? this.#overhangs.get(cells) : 0
    const most = (values: Iterable<number>) =>
      Math.max(0, ...[...new Set(values)].map((value) => this.of(value)?.overhang ?? 0))
    if (furthest === undefined) this.#overhangs.set(cells!, (furthest = most(cells!)))
    if (!edits) return furthest
    if (!this.#overhangs.has(edits)) this.#overhangs.set(edits, most((edits as number[][]).flat()))
    return Math.max(furthest, this.#overhangs.get(edits)!)
  }

  /** Null for a gid that no tileset has, as after a tileset was made smaller. */
  of(value: number): Stamp | null {
    // As a signed word it is a small integer, which a map finds faster.
    let stamp = this.#stamps.get(value | 0)
    if (stamp === undefined) this.#stamps.set(value | 0, (stamp = this.#make(value)))
    return stamp
  }

  /** The picture at a tick. It is worked out from the start in whole numbers, so it never drifts. */
  pictureOf({ frame, animation }: Tile, tick: number, tickRate: number): Frame {
    if (!animation.length) return this.#map.frames[frame]
    const last = animation.at(-1)!
    const lap = last.durationMs ? animation.reduce((sum, step) => sum + step.durationMs, 0) : Infinity
    let time = (tick * 1000) % (lap * tickRate)
    const shown = animation.find((step) => (time -= step.durationMs * tickRate) < 0) ?? last
    return this.#map.frames[shown.frame]
  }

  #sizeOf({ frame, tileset }: Tile) {
    const { frames, tileWidth, tileHeight } = this.#map
    const picture = frames[frame]
    const box = tileset.fitsGrid ? { width: tileWidth, height: tileHeight } : picture
    return { picture, box, scale: scaleToFit(tileset, picture, box) }
  }

  #make(value: number): Stamp | null {
    const tile = this.#map.tiles.get(value & GID_MASK)
    if (!tile) return null
    const { picture, box, scale } = this.#sizeOf(tile)
    const { offset } = tile.tileset
    const hexagonal = this.#map.orientation === 'hexagonal'
    const swapped = !hexagonal && value & DIAGONAL
    const turned = (width: number, height: number) => (swapped ? [height, width] : [width, height])
    const [boxWidth, boxHeight] = turned(box.width, box.height)
    const [across, down] = turned(picture.width * scale.x, picture.height * scale.y)
    const width = value & FLIP_X ? -across : across
    const height = value & FLIP_Y ? -down : down
    const sixths = hexagonal ? (value & DIAGONAL ? 1 : 0) + (value & TURN_120 ? 2 : 0) : 0
    // In Tiled, a tile stands on the bottom left corner of its cell. In LDtk, its pivot is flipped with it.
    const pivot = this.#map.tilePivot
    const pivotX = pivot ? (value & FLIP_X ? 1 - pivot.x : pivot.x) : 0
    const pivotY = pivot ? (value & FLIP_Y ? 1 - pivot.y : pivot.y) : 1
    const centreX = offset.x * scale.x + this.lattice.width * pivotX + boxWidth * (0.5 - pivotX)
    const centreY = offset.y * scale.y + this.lattice.height * pivotY + boxHeight * (0.5 - pivotY)
    const [reachX, reachY] = sixths % 3 ? Array(2).fill(hypot(across, down) / 2) : [across / 2, down / 2]
    return {
      tile,
      x: centreX - width / 2,
      y: centreY - height / 2,
      width,
      height,
      flags: swapped ? TRANSPOSED : sixths << SIXTHS_SHIFT,
      overhang: Math.max(
        reachX - Math.min(centreX, this.lattice.width - centreX),
        reachY - Math.min(centreY, this.lattice.height - centreY),
      ),
    }
  }
}
