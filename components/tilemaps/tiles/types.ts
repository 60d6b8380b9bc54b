// What a map is turned into, whichever editor saved it and in whichever way.
import type { Asset, Frame, Point, Rect, SheetData } from '../../../core.js'
import type { Brush } from '../../../src/extend/index.js'

/** Colours and files are the text that Tiled wrote, and a reference to an object is its id. Only LDtk has `null`. */
export type TiledProperty = string | number | boolean | null | readonly TiledProperty[] | TiledProperties

/** Tiled's custom properties, by name. */
export interface TiledProperties {
  readonly [name: string]: TiledProperty
}

/** What Tiled lets an author say of a tileset, a layer or an object. */
interface Described {
  readonly name: string
  readonly class: string
  readonly properties: TiledProperties
}

/** What a Tiled tileset says of all its tiles. */
export interface Tileset extends Described {
  readonly firstGid: number
  readonly tileWidth: number
  readonly tileHeight: number
  readonly tileCount: number
  readonly margin: number
  readonly spacing: number
  readonly offset: Point
  /** The point of a tile object that is at its position, as shares of its size, if the tileset says. */
  readonly alignment?: Point
  /** Whether its tiles are drawn at the size of the map's cells, and not at their own. */
  readonly fitsGrid: boolean
  /** Whether a tile that is resized keeps its proportions. */
  readonly keepsAspect: boolean
}

/** A tile of a map's tilesets, with what Tiled says of it. */
export interface Tile {
  /** Its number in the map, and its number in its tileset. */
  readonly gid: number
  readonly id: number
  readonly tileset: Tileset
  readonly class: string
  readonly properties: TiledProperties
  /** Its collision shapes, from the top left corner of its picture, before any flip. */
  readonly shapes: readonly TiledObject[]
  /** For `Sprite({ sheet: map, frame })`. */
  readonly frame: number
  /** Empty for a still tile. */
  readonly animation: readonly { readonly id: number; readonly frame: number; readonly durationMs: number }[]
}

/** What a text object says, and how it looks. */
export interface TiledText {
  readonly text: string
  /** A CSS font. */
  readonly font: string
  readonly color: number
  readonly alpha: number
  readonly wrap: boolean
  readonly align: 'left' | 'center' | 'right'
  /** 0, 0.5 or 1, for top, centre or bottom. */
  readonly anchorY: number
}

/** Its class and properties include those of its template and its tile. */
export interface TiledObject extends Described {
  readonly id: number
  readonly shape: 'rectangle' | 'ellipse' | 'capsule' | 'point' | 'polygon' | 'polyline' | 'tile' | 'text'
  /** As Tiled shows them: the corner that it turns about, which on an isometric map is not projected. */
  readonly x: number
  readonly y: number
  readonly width: number
  readonly height: number
  /** Radians, clockwise. */
  readonly rotation: number
  readonly visible: boolean
  readonly opacity: number
  /** Of a polygon or a polyline, from (x, y). */
  readonly points: readonly Point[]
  readonly tile?: Tile
  readonly flipX: boolean
  readonly flipY: boolean
  readonly text?: TiledText
  /** Of an LDtk entity: the name that references use, its tags, and its pivot as shares of its size. */
  readonly iid?: string
  readonly tags?: readonly string[]
  readonly pivot?: Point
  /** @internal The frames that make up a tile which is repeated or cut in nine. Each has the object's size. */
  readonly pieces?: readonly number[]
}

/** Squares of 16×16 gids with their flip bits, by `chunkKey`. Squares with no tile are left out. */
export type Chunks = ReadonlyMap<number, Uint32Array>

/** A tree of frozen lists, each a square of 4×4 smaller ones, down to cells. `null` is "as in the file". */
export type Edits = readonly (Edits | number)[] | null

/** What a layer that paints itself is told. */
export interface PaintRequest {
  /** In the layer's own pixels. */
  readonly area: Rect
  readonly edits: Edits
  readonly tint: number
  readonly alpha: number
  /** Where the picture for a cell's value goes, from the cell's corner. A flipped one has a negative size. */
  stampOf(value: number): (Rect & { readonly tile: Tile; readonly flags: number }) | null
}

/** Its values are its own, before its groups have had their say. */
export interface TiledLayer extends Described {
  readonly id: number
  readonly type: 'tiles' | 'objects' | 'image' | 'group'
  /** The place of its group in the map's `layers`, or -1. */
  readonly parent: number
  readonly visible: boolean
  readonly opacity: number
  readonly offset: Point
  readonly parallax: Point
  readonly tint: number
  readonly tintAlpha: number
  /** As Tiled names it. Only `normal` and `add` are drawn as such. */
  readonly blendMode: string
  /** @internal */
  readonly chunks: Chunks
  readonly objects: readonly TiledObject[]
  /** Whether its objects are drawn from the top down, and not in the order listed. */
  readonly topDown: boolean
  readonly image?: Frame
  readonly repeatX: boolean
  readonly repeatY: boolean
  /** The map as this layer has it, if its cells or its tiles are its own. Each LDtk layer has a grid of its own. */
  readonly grid?: TiledMapData
  /** Of an LDtk layer that shrinks with its parallax. */
  readonly scale?: number
  /** In place of the map's. */
  readonly parallaxOrigin?: Point
  /** @internal For a layer that shows more than one tile in each cell. */
  readonly paint?: (brush: Brush, request: PaintRequest) => void
}

/** How a map's cells are laid out. */
export interface Grid {
  readonly orientation: 'orthogonal' | 'isometric' | 'staggered' | 'hexagonal'
  readonly renderOrder: 'right-down' | 'right-up' | 'left-down' | 'left-up'
  readonly infinite: boolean
  /** In cells. An infinite map is not bound by them. */
  readonly width: number
  readonly height: number
  readonly tileWidth: number
  readonly tileHeight: number
  readonly staggerAxis: 'x' | 'y'
  readonly staggerIndex: 'odd' | 'even'
  readonly hexSideLength: number
  /** The point that a tile shares with its cell, as shares of their sizes. Without it, that is the bottom left. */
  readonly tilePivot?: Point
}

/** A map is a sheet too, whose frames are its tiles. */
export interface TiledMapData extends Grid, SheetData {
  readonly class: string
  readonly properties: TiledProperties
  readonly background: number | null
  readonly parallaxOrigin: Point
  readonly tilesets: readonly Tileset[]
  /** By gid. */
  readonly tiles: ReadonlyMap<number, Tile>
  /** From the bottom up, with each group before the layers in it. */
  readonly layers: readonly TiledLayer[]
}

/** The asset that `tiledMap` defines. It is also a sheet of its tiles. */
export type TiledMap = Asset<TiledMapData>
