// What an .aseprite file holds. Its pixels stay compressed until a frame is drawn.
import type { Size } from '../../maths/geometry.js'
import type { AsepriteSlice, AsepriteTag, UserData } from '../aseprite-types.js'

export interface Annotated {
  userData?: UserData
}

export interface Layer extends Annotated {
  readonly name: string
  /** Its groups' names and its own, joined by slashes. */
  readonly path: string
  readonly index: number
  readonly parent?: Layer
  readonly isGroup: boolean
  readonly isVisible: boolean
  readonly isBackground: boolean
  readonly isReference: boolean
  readonly blendMode: number
  readonly opacity: number
  /** For a tile-map layer, its tileset's id. */
  readonly tileset?: number
}

/** Rows of pixels in the file's colour mode, or of tiles. */
export interface Stored extends Size {
  readonly bytes: Uint8Array
  readonly compressed: boolean
  /** Bytes in a pixel or a tile. */
  readonly unit: number
  /** For tiles, which bits hold what. */
  readonly masks?: { readonly id: number; readonly x: number; readonly y: number; readonly diagonal: number }
}

export interface Cel extends Annotated {
  readonly layer: Layer
  readonly x: number
  readonly y: number
  readonly opacity: number
  readonly zIndex: number
  /** Linked cels share this. */
  readonly stored: Stored
}

/** Its size is that of one tile. */
export interface Tileset extends Size {
  readonly name: string
  readonly count: number
  /** Whether tile 0 is the empty one, as it is in all but some test versions of Aseprite. */
  readonly zeroIsEmpty: boolean
  /** The tiles, one under another. There are none if they are in another file. */
  readonly stored?: Stored
}

export interface DocumentFrame {
  readonly durationMs: number
  readonly cels: Map<Layer, Cel>
  /** 256 colours, as RGBA bytes. */
  palette: Uint8Array
}

export interface AsepriteDocument extends Size, Annotated {
  /** 4 for RGBA, 2 for grey and 1 for indexed colour. */
  readonly bytesPerPixel: number
  readonly transparentIndex: number
  /** Whether a group is drawn alone first, and then blended by its own mode and opacity. */
  readonly composesGroups: boolean
  /** Bottom first, and each group before what it holds. */
  readonly layers: Layer[]
  readonly frames: DocumentFrame[]
  readonly tags: (AsepriteTag & Annotated)[]
  readonly slices: (AsepriteSlice & Annotated)[]
  readonly tilesets: Map<number, Tileset>
}
