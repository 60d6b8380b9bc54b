import type { Frame } from '../assets/frames.js'
import type { Tile, TiledMapData } from '../assets/tiled/types.js'
import type { Brush } from '../draw/brush.js'
import { SIXTHS_SHIFT, TRANSPOSED } from '../draw/draw-list.js'
import { hypot } from '../maths/trigonometry.js'
import { DIAGONAL, FLIP_X, FLIP_Y, GID_MASK, TURN_120 } from './cells.js'
import { scaleToFit } from './fit.js'
import { Lattice } from './lattice.js'

/** How one value of a cell is drawn: a tile under its flips, from the top left corner of the cell's box. */
export interface Stamp {
  readonly tile: Tile
  /** A flipped picture starts at its far edge, and has a negative size. */
  readonly x: number
  readonly y: number
  readonly width: number
  readonly height: number
  readonly flags: number
}

/** Draws the tiles of one map. */
export class Stamps {
  readonly lattice: Lattice
  /** The furthest that any tile sticks out of its cell's box. */
  readonly overhang: number = 0
  readonly #map: TiledMapData
  readonly #stamps = new Map<number, Stamp | null>()

  constructor(map: TiledMapData) {
    this.#map = map
    const { width, height } = (this.lattice = new Lattice(map))
    for (const tile of map.tiles.values()) {
      const { box, scale } = this.#sizeOf(tile)
      const { x, y } = tile.tileset.offset
      // A cell may turn any tile on its side, or a hexagonal one to a slant.
      const side =
        map.orientation === 'hexagonal' ? hypot(box.width, box.height) : Math.max(box.width, box.height)
      const shift = Math.max(Math.abs(x * scale.x), Math.abs(y * scale.y))
      const reach = map.orientation === 'hexagonal' ? side : Math.max(side - Math.min(width, height), 0)
      this.overhang = Math.max(this.overhang, reach + shift)
    }
  }

  /** Null for a gid that no tileset has, as after a tileset was made smaller. */
  of(value: number): Stamp | null {
    // As a signed word it is a small integer, which a map finds faster.
    let stamp = this.#stamps.get(value | 0)
    if (stamp === undefined) this.#stamps.set(value | 0, (stamp = this.#make(value)))
    return stamp
  }

  draw(brush: Brush, { x, y, width, height, flags }: Stamp, picture: Frame, left: number, top: number): void {
    brush.image(picture, left + x, top + y, width / picture.width, height / picture.height, flags)
  }

  /** The picture at a tick. It is worked out from the start in whole numbers, so it never drifts. */
  pictureOf({ frame, animation }: Tile, tick: number, tickRate: number): Frame {
    if (!animation.length) return this.#map.frames[frame]
    let time = (tick * 1000) % (animation.reduce((sum, step) => sum + step.durationMs, 0) * tickRate)
    const shown = animation.find((step) => (time -= step.durationMs * tickRate) < 0) ?? animation[0]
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
    return {
      tile,
      // A tile stands on the bottom left corner of its cell.
      x: offset.x * scale.x + (boxWidth - width) / 2,
      y: offset.y * scale.y + this.lattice.height - (boxHeight + height) / 2,
      width,
      height,
      flags: swapped ? TRANSPOSED : sixths << SIXTHS_SHIFT,
    }
  }
}
