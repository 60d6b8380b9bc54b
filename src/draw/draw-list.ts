// What a tick leaves for a back end to draw. It holds two moments, the tick before and this one, and a
// back end draws any point between them without touching a world.
import type { Texture } from '../assets/asset.js'
import type { Matrix, Point, Rect, Size } from '../maths/geometry.js'
import { Cutouts, type CreateContext } from './cutouts.js'
import type { Lens } from './lens.js'
import { Quads, type Blend } from './quads.js'
import type { Viewport } from './viewport.js'

/** A run of quads that share a lens, or else whatever its `drawer` draws. */
export interface Pass {
  readonly quads: Quads
  readonly from: number
  readonly to: number
  readonly previous: Lens
  readonly current: Lens
  readonly group?: Group
  readonly drawer?: Drawer
  readonly variant?: QuadVariant
}

/** Draws a pass in place of its quads. It brings its own code for each back end, which runs in every display frame. */
export interface Drawer {
  /** It must leave the target, the blending and the vertex array as they were. */
  drawGl(painter: GlPainter, pass: Pass, viewport: Viewport): void
  draw2d(painter: CanvasPainter, pass: Pass, viewport: Viewport): void
  /** The mode that all it draws has, if any, which a mask or a material then keeps. */
  readonly blend?: Blend
  /** The pixels that it may touch. By default, all of the clip. */
  bounds?(painter: Painter, pass: Pass, viewport: Viewport): Rect
}

/** Another way for WebGL2 to shade a pass's quads. */
export interface QuadVariant {
  /** GLSL for the end of the fragment shader. The bool `substituted` says whether `result` came from a substitute. */
  readonly finish: string
  /** What to use in place of a texture. It is faded as the quad is, but neither tinted nor filled. */
  substitute(painter: GlPainter, texture: Texture): Uploaded | undefined
}

/** What changes between ticks. It is an object, because a fraction that is passed to a call is allocated. */
export interface Moment {
  /** How far it is from the previous tick to the list's own. */
  blend: number
  readonly pointers?: Pointers
}

/** Something that a drawer keeps in a back end. It is made again after a context is lost. */
export interface Kept {
  /** Runs after each display frame, to free what is no longer used. */
  sweep?(): void
}

/** A back end, as a drawer sees it. */
export interface Painter {
  readonly moment: Moment
  /** For measuring and for reading pixels. Anyone may resize it. */
  readonly scratch: CanvasRenderingContext2D
  /** This back end's one instance of a class. */
  kept<T extends object>(Helper: new (painter: this) => T & Kept): T
  /** Nothing, for an image that was released and is on its way back. */
  imageOf(texture: Texture): CanvasImageSource | undefined
  /** Draws passes on the current target, which has the viewport's size. */
  draw(passes: readonly Pass[], viewport: Viewport): void
}

/** An image on the GPU, with its two entries in the vertex shader's uniforms. */
export interface Uploaded {
  readonly texture: WebGLTexture
  /** The texture's width and height, which may exceed the image's, whether it is put on whole pixels, and a distance field's range. */
  readonly size: readonly number[]
  /** A label's rectangle. */
  readonly rect: readonly number[]
  /** Whoever draws on a texture that has mipmaps makes them again. */
  mipmapped?: boolean
}

/** The WebGL2 back end. Colours are premultiplied, and the scissor test is on. */
export interface GlPainter extends Painter {
  readonly gl: WebGL2RenderingContext
  /** What is being drawn on. Whoever binds another framebuffer sets this, and puts both back. */
  target: WebGLFramebuffer | null
  /** Whether that target may have pixels that are not opaque. */
  clear: boolean
  textureOf(texture: Texture): Uploaded | undefined
  /** Says that a drawer has changed some quads since they were last drawn. */
  refresh(quads: Quads): void
  /** The textures of some quads' `positions` and `bases`, brought up to date, and then those of their other records. */
  recordsOf(quads: Quads): readonly (WebGLTexture | null)[]
}

/** The Canvas2D back end. */
export interface CanvasPainter extends Painter {
  /** What is being drawn on. Whoever changes it puts it back. */
  context: CanvasRenderingContext2D
  readonly cutouts: Cutouts
  readonly createContext: CreateContext
  /** Tells the developer, once. */
  warn(message: string): void
}

/** Something that an entity paints that is no quad. */
export interface Geometry {
  /** The row whose pose it takes. */
  readonly row: number
  /** Neighbours in the draw order that have the same function here share a pass, which it is asked for in each render. */
  readonly drawerOf: (geometries: readonly never[], rendering: Rendering) => Drawer
}

/** One render of one world. */
export interface Rendering {
  /** Notes a value, and returns what the render before noted under that key. If nothing is to glide, that is the value itself. */
  glide<T>(key: string | number, value: T): T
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
