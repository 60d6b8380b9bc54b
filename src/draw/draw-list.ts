// What a tick leaves for a back end to draw. It holds two moments, the tick before and this one, and a
// back end draws any point between them without touching a world.
import type { Texture } from '../assets/asset.js'
import { resized } from '../ecs/arrays.js'
import { lerp, type Matrix, type Point, type Rect, type Size } from '../maths/geometry.js'
import { cos, sin, wrapAngle } from '../maths/trigonometry.js'
import type { Flow } from '../text/fit.js'
import type { Effect } from './effect.js'
import type { Geometry } from './geometry.js'
import type { Viewport } from './viewport.js'

/** A pass's way to the screen: the point (x, y) is drawn at (screenX, screenY), turned and zoomed about it. */
export interface Lens {
  readonly x: number
  readonly y: number
  readonly zoom: number
  readonly rotation: number
  readonly screenX: number
  readonly screenY: number
}

/** A run of quads that share a lens. */
export interface Pass {
  readonly quads: Quads
  readonly from: number
  readonly to: number
  readonly previous: Lens
  readonly current: Lens
  readonly group?: Group
  readonly effect?: Effect
  readonly geometry?: Geometry
}

/** Where each finger is now, which may be further on than the last tick saw. */
export type Pointers = ReadonlyMap<number, Point>

/** A pass's matrix and its clip, in the canvas's pixels. */
type Aim = Matrix & Record<'left' | 'top' | 'width' | 'height', number>

/** What clips a pass, or has it follow a finger. */
export interface Group {
  readonly follows: boolean
  adjust(shot: Aim, blend: number, viewport: Viewport, pointers?: Pointers): void
}

/** A pass that a finger is dragging. It is drawn as at this tick, plus what the finger has moved since. */
export interface Follow {
  readonly pointer: number
  /** Where the tick saw the finger. */
  readonly from: Point
  readonly rate: number
  /** The way to the screen from the space of the limits, which are on how much further it may go. */
  readonly space: Matrix
  readonly limits: readonly [minX: number, maxX: number, minY: number, maxY: number]
}

/** A screen-sized card in a transition. It is scaled, turned about its centre, and then moved. */
export interface Face {
  /** The picture of the scenes being left, of those being entered, or a colour. */
  readonly shows: 'from' | 'to' | number
  readonly alpha?: number
  /** In logical pixels. `z` is away from the viewer, and makes it smaller by perspective. */
  readonly x?: number
  readonly y?: number
  readonly z?: number
  readonly scale?: number
  /** Radians about the upright axis, with the right edge going away. Its back is not drawn. */
  readonly turn?: number
  /** Multiplies its colours, from 0 to 1. */
  readonly light?: number
  /** The part to show, in shares of the screen. */
  readonly part?: Rect
}

/** Two sets of passes, each drawn to a target of its own, and then shown as faces over the rest. */
export interface Composite {
  readonly from: readonly Pass[]
  readonly to: readonly Pass[]
  /** Whether the targets start as the game's background, and not clear. */
  readonly opaque: boolean
  readonly screen: Size
  faces(blend: number): readonly Face[]
}

/** Each tick makes a new one, around the same `Quads`. */
export interface DrawList {
  readonly passes: readonly Pass[]
  readonly composite?: Composite
}

export function allPasses({ passes, composite }: DrawList): Pass[] {
  return [...passes, ...(composite?.from ?? []), ...(composite?.to ?? [])]
}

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
}

export type Picture = Texture | Label

// The first word of a look: the pose's row in the low 20 bits, then a texture slot, a shape and flags.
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
}

/** The matrix of a lens, `blend` of the way from the previous tick to this one. */
export function lensMatrix(
  from: Lens,
  to: Lens,
  { blend }: { readonly blend: number },
  out: Matrix = { a: 1, b: 0, c: 0, d: 1, x: 0, y: 0 },
): Matrix {
  const zoom = lerp(from.zoom, to.zoom, blend)
  const angle = to.rotation - wrapAngle(to.rotation - from.rotation) * (1 - blend)
  const x = lerp(from.x, to.x, blend)
  const y = lerp(from.y, to.y, blend)
  out.a = out.d = cos(angle) * zoom
  out.c = sin(angle) * zoom
  out.b = -out.c
  out.x = lerp(from.screenX, to.screenX, blend) - out.a * x - out.c * y
  out.y = lerp(from.screenY, to.screenY, blend) - out.b * x - out.d * y
  return out
}
