import type { Frame, Rect } from '../../../core.js'
import {
  BLEND_FLAGS,
  boundsOf,
  Brush,
  cornersOf,
  padded,
  POSE_ROW,
  Quads,
} from '../../../src/extend/index.js'
import { blendOf } from './blend.js'
import { CHUNK, patchesIn, readPatch, type Edits, type Patch } from './cells.js'
import { MAX_DRAWN_TILES } from './limits.js'
import type { Stamp, Stamps } from './stamps.js'
import type { TiledLayer } from './types.js'

/** What a layer's picture depends on, beside the part of it that is seen. */
export interface Look {
  readonly edits: Edits
  readonly tint: number
  readonly alpha: number
  readonly tick: number
  readonly tickRate: number
}

/** The painted area may come to this many times what is wanted, before it is painted afresh. */
const MAX_GROWTH = 1.8

/** The cells that show one animated stamp: a quad, a left and a top for each. */
interface Showing {
  readonly stamp: Stamp
  picture: Frame
  readonly places: number[]
}

/** The quads for the part of a layer that is seen and a border round it, kept until the view leaves the border. */
export class LayerQuads {
  readonly quads = new Quads()
  readonly layer: TiledLayer
  readonly #stamps: Stamps
  readonly #flags: number
  readonly #brush = new Brush(this.quads)
  #area: Rect = { x: 0, y: 0, width: 0, height: 0 }
  #look: Look | undefined
  #patches: Patch[] = []
  /** The furthest that a tile of those patches sticks out of its cell. */
  #overhang = 0
  #animated: Showing[] = []

  constructor(layer: TiledLayer, stamps: Stamps) {
    this.layer = layer
    this.#stamps = stamps
    this.#flags = BLEND_FLAGS[blendOf(layer)]
    this.quads.seamless = true
    this.#brush.row = POSE_ROW
  }

  update(seen: Rect, look: Look): void {
    const last = this.#look
    const { width, height } = this.#stamps.lattice
    const wanted = padded(seen, Math.max(seen.width / 8, width * 2), Math.max(seen.height / 8, height * 2))
    const area = this.#area
    const moved = !encloses(area, seen) || area.width * area.height > wanted.width * wanted.height * 2
    let stale = moved || look.tint !== last?.tint || look.alpha !== last.alpha
    // Tiles that cannot overlap may come in any order, so the area can grow by only the cells that are new.
    const joined = moved ? boundsOf([area, wanted].flatMap(cornersOf)) : area
    const grows =
      moved &&
      this.#inAnyOrder &&
      joined.width * joined.height <= wanted.width * wanted.height * MAX_GROWTH &&
      look.edits === last?.edits &&
      look.tint === last.tint &&
      look.alpha === last.alpha
    if (moved) this.#area = grows ? joined : wanted
    if (moved || look.edits !== last?.edits) {
      const old = this.#patches
      const overhang = this.#overhang
      const patches = this.#findPatches(look.edits)
      stale ||= overhang !== this.#overhang
      // An edit replaces only the chunk that it is in, so one that is out of sight changes none of these.
      stale ||= patches.length !== old.length || patches.some((patch, at) => patch.edits !== old[at].edits)
    }
    this.#look = look
    if (grows && this.#inAnyOrder) this.#extend(look, area)
    else if (stale) this.#paint(look)
    else this.#animate(look)
  }

  /** A map's largest tile is often a backdrop that this layer never uses, so it only bounds the search. */
  #findPatches(edits: Edits): Patch[] {
    const stamps = this.#stamps
    const within = (reach: number) =>
      patchesIn(this.layer.chunks, edits, stamps.lattice.rangeOf(padded(this.#area, reach, reach)))
    this.#overhang = within(stamps.overhang).reduce(
      (most, patch) => Math.max(most, stamps.overhangOf(patch)),
      0,
    )
    return (this.#patches = within(this.#overhang))
  }

  #paint(look: Look): void {
    const brush = this.#brush
    brush.start()
    brush.color(look.tint, look.alpha)
    const { paint, image } = this.layer
    if (paint) paint(brush, { ...look, area: this.#area, stampOf: (value) => this.#stamps.of(value) })
    else if (image) this.#paintImage(image)
    else this.#paintTiles(look)
    brush.finish()
    this.#touch(0, brush.at)
  }

  get #inAnyOrder(): boolean {
    return (
      !this.layer.image &&
      !this.layer.paint &&
      !this.#overhang &&
      !this.#stamps.lattice.interlocks &&
      this.quads.count < MAX_DRAWN_TILES / 4
    )
  }

  #extend(look: Look, painted: Rect): void {
    const brush = this.#brush
    const from = this.quads.count
    this.#animate(look)
    brush.at = from
    this.#paintTiles(look, painted)
    brush.finish()
    this.#touch(from, brush.at)
  }

  #paintImage(image: Frame): void {
    const { repeatX, repeatY } = this.layer
    const { x, y, width, height } = this.#area
    const copies = (repeats: boolean, from: number, length: number, size: number) =>
      repeats ? [Math.floor(from / size), Math.ceil(length / size) + 1] : [0, 1]
    const [left, columns] = copies(repeatX, x, width, image.width)
    const [top, rows] = copies(repeatY, y, height, image.height)
    for (let at = 0, count = Math.min(columns * rows, MAX_DRAWN_TILES); at < count; at++) {
      const [column, row] = [left + (at % columns), top + Math.floor(at / columns)]
      this.#brush.image(image, column * image.width, row * image.height, 1, 1, this.#flags)
    }
  }

  /** It adds to the cells of an area that is `painted` already. */
  #paintTiles({ tick, tickRate }: Look, painted?: Rect): void {
    const stamps = this.#stamps
    const { lattice } = stamps
    const brush = this.#brush
    const showings = new Map(painted && this.#animated.map((showing) => [showing.stamp, showing]))
    const paint = (x: number, y: number, value: number) => {
      const stamp = stamps.of(value)
      if (!stamp) return
      const left = lattice.left(x, y)
      const top = lattice.top(x, y)
      let showing = stamp.tile.animation.length ? showings.get(stamp) : undefined
      const picture = showing?.picture ?? stamps.pictureOf(stamp.tile, tick, tickRate)
      if (stamp.tile.animation.length) {
        if (!showing) showings.set(stamp, (showing = { stamp, picture, places: [] }))
        showing.places.push(brush.at, left, top)
      }
      this.#draw(stamp, picture, left, top)
    }
    if (this.#overhang || lattice.interlocks) {
      // Tiles can overlap, so they must go in Tiled's order, which runs across the chunks.
      const cells: { rank: number; x: number; y: number; value: number }[] = []
      this.#eachCell((x, y, value) => cells.push({ rank: lattice.rank(x, y), x, y, value }))
      for (const { x, y, value } of cells.toSorted((a, b) => a.rank - b.rank)) paint(x, y, value)
    } else this.#eachCell(paint, painted)
    this.#animated = [...showings.values()]
  }

  #eachCell(visit: (x: number, y: number, value: number) => void, except?: Rect): void {
    const { lattice } = this.#stamps
    // A cell can show in the area only if its box meets this.
    const reach = padded(this.#area, this.#overhang, this.#overhang)
    const [minLeft, maxLeft] = [reach.x - lattice.width, reach.x + reach.width]
    const [minTop, maxTop] = [reach.y - lattice.height, reach.y + reach.height]
    const isPainted = (left: number, top: number) =>
      !!except &&
      left >= except.x - lattice.width &&
      left <= except.x + except.width &&
      top >= except.y - lattice.height &&
      top <= except.y + except.height
    const isCellPainted = (x: number, y: number) => isPainted(lattice.left(x, y), lattice.top(x, y))
    let count = 0
    for (const patch of this.#patches) {
      if (isCellPainted(patch.x, patch.y) && isCellPainted(patch.x + CHUNK - 1, patch.y + CHUNK - 1)) continue
      for (let at = 0; at < CHUNK * CHUNK; at++) {
        const x = patch.x + (at & 15)
        const y = patch.y + (at >> 4)
        const left = lattice.left(x, y)
        const top = lattice.top(x, y)
        if (left < minLeft || left > maxLeft || top < minTop || top > maxTop || isPainted(left, top)) continue
        const value = readPatch(patch, x, y)
        if (!value) continue
        if (count++ === MAX_DRAWN_TILES) return
        visit(x, y, value)
      }
    }
  }

  #animate({ tick, tickRate }: Look): void {
    const brush = this.#brush
    for (const showing of this.#animated) {
      const { stamp, places } = showing
      const picture = this.#stamps.pictureOf(stamp.tile, tick, tickRate)
      if (picture === showing.picture) continue
      showing.picture = picture
      for (let at = 0; at < places.length; at += 3) {
        brush.at = places[at]
        this.#draw(stamp, picture, places[at + 1], places[at + 2])
      }
      this.#touch(places[0], brush.at)
    }
  }

  #draw({ x, y, width, height, flags }: Stamp, picture: Frame, left: number, top: number): void {
    this.#brush.image(
      picture,
      left + x,
      top + y,
      width / picture.width,
      height / picture.height,
      flags | this.#flags,
    )
  }

  #touch(from: number, to: number): void {
    this.quads.rects.touch(from, to)
    this.quads.looks.touch(from, to)
  }
}

function encloses(outer: Rect, { x, y, width, height }: Rect): boolean {
  return (
    x >= outer.x && y >= outer.y && x + width <= outer.x + outer.width && y + height <= outer.y + outer.height
  )
}
