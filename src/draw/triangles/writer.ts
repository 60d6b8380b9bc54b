// The one format of vertex that all triangles have.
import type { Frame } from '../../assets/frames.js'
import { clamp } from '../../maths/geometry.js'

/** A vertex's words: x and y, the same a tick earlier, u and v, its turn, its colour, its row and flags, and its skin. */
export const VERTEX_WORDS = 10

/** A vertex's flag: `v` runs from 0 to 1 across a strip, whose sides are smoothed by that and need no fringe. */
export const RIBBON = 1 << 20
/** A vertex's flag: the frame repeats along `u`. */
export const TILED = 1 << 21
/** A vertex's flag, which `writer.rung` sets: its place comes from the geometry's track. */
export const TRACKED = 1 << 22
/** A tracked vertex's flag: its `u` comes from the track too. */
export const MEASURED = 1 << 23

/** The most stops that a gradient has. */
export const MAX_STOPS = 8

/** A colour at a share of the way along a gradient. */
export interface ColorStop {
  readonly at: number
  readonly color: number
  readonly alpha: number
}

/** What multiplies the vertices' colours: a frame, a gradient along `u`, or a gradient by the length of (u, v). */
export type Skin = Frame | { readonly type: 'linear' | 'radial'; readonly stops: readonly ColorStop[] }

/** A vertex's colour. It is premultiplied, and one that adds its light has no alpha. */
export function packColor(rgb: number, alpha: number, adds = false): number {
  const share = clamp(alpha, 0, 1)
  return (
    ((rgb >> 16) * share + 0.5) |
    ((((rgb >> 8) & 255) * share + 0.5) << 8) |
    (((rgb & 255) * share + 0.5) << 16) |
    (adds ? 0 : (share * 255 + 0.5) << 24)
  )
}

/**
 * A vertex's turn, from the unit directions of the outline as it arrives and leaves. The vertex is drawn half a pixel to
 * the right of that outline, whatever the zoom. With a turn of 0, it stays where it is.
 */
export function packTurn(inX: number, inY: number, outX: number, outY: number): number {
  return (
    ((inX * 127) & 255) | (((inY * 127) & 255) << 8) | (((outX * 127) & 255) << 16) | ((outY * 127) << 24)
  )
}

/** The turn that moves a vertex the other way. It negates all four bytes. */
export function oppositeTurn(turn: number): number {
  return ((~turn & 0x7f7f7f7f) + 0x01010101) ^ (~turn & 0x80808080)
}

/** Gathers the vertices of one geometry. */
export class TriangleWriter {
  count = 0
  floats = new Float32Array(VERTEX_WORDS * 256)
  /** The same memory. */
  words = new Int32Array(this.floats.buffer)
  /** The last two words of each vertex that follows. `use` sets them. */
  owner = 0
  skin = 0
  #row = 0
  #trackStart = 0
  readonly #indexOf: (skin: Skin) => number

  /** `indexOf` numbers a skin, from 1. */
  constructor(indexOf: (skin: Skin) => number) {
    this.#indexOf = indexOf
  }

  start(row: number, trackStart = 0): this {
    this.#trackStart = trackStart
    this.count = this.skin = 0
    this.owner = this.#row = row
    return this
  }

  /** Sets the skin and the flags of the vertices that follow. */
  use(skin?: Skin, flags = 0): void {
    this.skin = skin ? this.#indexOf(skin) : 0
    this.owner = this.#row | flags
  }

  /** Adds a vertex to the left of a point of the track, and one to its right. They glide from the point `earlier`. */
  rung(point: number, earlier: number, radius: number, u: number, color: number): void {
    const left = this.add(2)
    const { floats, words } = this
    for (let side = 0, at = left; side < 2; side++, at += VERTEX_WORDS) {
      floats[at] = point
      floats[at + 1] = radius
      floats[at + 2] = earlier
      floats[at + 3] = this.#trackStart
      floats[at + 4] = u
      floats[at + 5] = side
      words[at + 6] = 0
      words[at + 7] = color
      words[at + 8] = this.owner | TRACKED
      words[at + 9] = this.skin
    }
  }

  /** Adds vertices for the caller to fill in, and returns where the first word of the first is. */
  add(count: number): number {
    const at = this.count * VERTEX_WORDS
    this.count += count
    if (this.count * VERTEX_WORDS > this.words.length) {
      const words = new Int32Array(this.count * VERTEX_WORDS * 2)
      words.set(this.words)
      this.words = words
      this.floats = new Float32Array(words.buffer)
    }
    return at
  }
}
