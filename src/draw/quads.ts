// The records that a back end draws quads from.
import type { Texture } from '../assets/asset.js'
import { resized } from '../ecs/arrays.js'
import type { Flow } from '../text/fit.js'

/** System-font text. Fonts differ between machines, so the back end lays it out. */
export interface Label extends Flow {
  /** A CSS font, with `#` in place of the size. */
  readonly font: string
  readonly color: number
  readonly outline: number
  readonly outlineColor: number
  readonly shadowX: number
  readonly shadowY: number
  readonly shadowColor: number
  readonly shadowAlpha: number
  /** How many characters show. */
  readonly reveal: number
  /** 0, 0.5 or 1, for left, centre or right. */
  readonly align: number
  readonly anchorX: number
  readonly anchorY: number
  /** The images that are drawn among its letters. */
  readonly icons?: readonly Texture[]
}

export type Picture = Texture | Label

// The first word of a look: the pose's row in the low 20 bits, then a texture slot, a shape and flags.
/** The bits of a look's first word that are its pose's row. */
export const ROW_MASK = 0xfffff
export const SLOT_SHIFT = 20
export const SLOTS = 16
export const SHAPE_MASK = 3 << 24
// Shape 0 is an image. Its rectangle is (left, top, right, bottom), and a flipped one runs backward.
/** The rectangle is as for an image. The last two words of the look are a radius and an outline width. */
export const BOX = 1 << 24
/** The rectangle is the two ends, and the third word of the look is half the thickness. */
export const LINE = 2 << 24
/** The rectangle starts with the point that the label's anchor goes to. */
export const LABEL = 3 << 24
/** A quad's flag: it adds its light to what is under it. */
export const ADDITIVE = 1 << 26
/** An image's x and y are swapped. The rectangle is of the result. */
export const TRANSPOSED = 1 << 27
/** An image is stored a quarter turn clockwise, as packers do it. */
export const ROTATED = 1 << 28
/** The top three bits: sixths of a turn clockwise about an image's centre, for hexagonal tiles. */
export const SIXTHS_SHIFT = 29
/** In place of a turn: the image is mixed with its colour in `fills`. */
export const FILLED = 7 << SIXTHS_SHIFT

/** How a picture meets what is under it. */
export type Blend = 'normal' | 'add' | 'multiply' | 'screen'

/** The flags that `brush.image` takes for each blend mode. Those of `multiply` and `screen` are also what `withBlend` takes. */
export const BLEND_FLAGS = { normal: 0, add: ADDITIVE, multiply: 1, screen: 2 } as const

/** Records of four 32-bit values, with the range of them that a back end has yet to upload. */
export class Records<T extends Float32Array | Uint32Array> {
  data: T
  from = Infinity
  to = 0

  constructor(data: T) {
    this.data = data
  }

  resize(count: number): void {
    this.data = resized(this.data, count * 4)
  }

  touch(from: number, to: number): void {
    if (from < this.from) this.from = from
    if (to > this.to) this.to = to
  }
}

/** One world's quads in draw order, and its entities' poses by row. It is kept and patched between ticks. */
export class Quads {
  count = 0
  /** By row: previous x and y, then current x and y. */
  readonly positions = new Records(new Float32Array(4))
  /**
   * Two records a row, previous and current: rotation, scale x, scale y, shear. A point is scaled, sheared
   * along x, and then rotated. Row 0 is no entity, and stays at rest for quads that need no pose.
   */
  readonly bases = new Records(Float32Array.of(0, 1, 1, 0, 0, 1, 1, 0))
  /** By quad, in its entity's own space. */
  readonly rects = new Records(new Float32Array(0))
  /** By quad: flags; 0xAARRGGBB; then for an image its source's corners, as x | y << 16. */
  readonly looks = new Records(new Uint32Array(0))
  /** The memory of `looks`, for the words that are floats. */
  lookFloats = new Float32Array(0)
  /** By quad: an index into `pictures`, which modulo `SLOTS` is its slot. Shapes have -1. */
  pictureOf = new Int32Array(0)
  pictures: Picture[] = []
  /** By picture: the quad that shows it, for labels. */
  labelQuads: number[] = []
  /** By picture: 1 if it multiplies and 2 if it screens. It is empty while none does. */
  blendOf: number[] = []
  /** By quad, four to a record: 0xAARRGGBB, where AA is the amount. It reaches only as far as the last filled quad. */
  readonly fills = new Records(new Uint32Array(4))
  /** Whether the quads tile a surface, so that their edges must stay hard. */
  seamless = false
  // A back end picks its cheapest shader by these four, which may overstate what the quads need.
  filled = false
  /** The most texels that an image has to a unit of its own space. */
  density = 0
  /** Of the poses. */
  turned = true
  leastScale = 0
}
