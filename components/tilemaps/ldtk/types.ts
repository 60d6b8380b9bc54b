import type { Datum, Texture } from '../../../src/extend/index.js'
import type { FrameList } from '../tiles/frame-list.js'
import type { Tile, TiledObject, Tileset } from '../tiles/types.js'

/** A level as the project's own file has it, which may be without its layers. */
export interface ListedLevel {
  readonly json: Datum
  readonly name: string
  readonly world: string
  readonly layout: string
}

/** A tileset with its image. The editor's own icons have none. */
export interface Atlas {
  readonly tileset: Tileset
  readonly columns: number
  readonly texture?: Texture
}

/** How an entity's tile is drawn. */
export type Look = Pick<TiledObject, 'tile' | 'pieces'>

/** What the levels of a project share. Definitions go by their `uid`. */
export interface Project {
  readonly sheet: FrameList
  readonly gridSize: number
  readonly atlases: ReadonlyMap<number, Atlas>
  /** Those of all tilesets, by gid. */
  readonly tiles: ReadonlyMap<number, Tile>
  readonly layers: ReadonlyMap<number, Datum>
  /** For each IntGrid layer, its values as tiles. */
  readonly values: ReadonlyMap<number, ReadonlyMap<number, Tile>>
  readonly entities: ReadonlyMap<number, Datum>
  /** Those that have been worked out, which entities of one kind and size share. */
  readonly looks: Map<string, Look | undefined>
  /** By `iid`. */
  readonly levelNames: ReadonlyMap<string, string>
  /** One white pixel, for plain colours. */
  readonly white: Texture
  /** A path is from the project's file, even in a level's. */
  picture(path: string): Promise<Texture>
}
