// A file that holds or names many maps: an LDtk project, or a Tiled world.
import type { Asset, FileOptions, Rect, SheetData } from '../../../core.js'
import type { TiledMap, TiledMapData, TiledProperties } from '../tiles/types.js'

/** What `ldtk` and `tiledWorld` both take. */
export interface LevelSetOptions extends FileOptions {
  /** False keeps pixel art crisp. The default is the game's setting. */
  readonly smooth?: boolean
  /** Leaves each level until a scene lists `map.level(name)` in its assets, or `loadLevel` asks for it. */
  readonly lazy?: boolean
}

/** A level that touches another. */
export interface Neighbour {
  readonly name: string
  /** Where it is from the other. `above` and `below` are for a greater and a lesser depth. */
  readonly side: 'n' | 'e' | 's' | 'w' | 'ne' | 'se' | 'sw' | 'nw' | 'overlap' | 'above' | 'below'
}

/** What is known of a level before it is loaded. Its rectangle is its place in its world, in pixels. */
export interface Level extends Rect {
  readonly name: string
  /** The identifier of its LDtk world, if the project has several. */
  readonly world: string
  readonly depth: number
  /** An LDtk level's fields. */
  readonly properties: TiledProperties
  readonly neighbours: readonly Neighbour[]
}

/** It is a sheet too, whose frames are the tiles of the levels that loaded with it. */
export interface LevelSetData extends SheetData {
  /** In the file's order. */
  readonly levels: readonly Level[]
  /** @internal By name. It is empty if they are lazy. */
  readonly maps: ReadonlyMap<string, TiledMapData>
}

/** The asset that `ldtk` and `tiledWorld` define. */
export interface LevelSet extends Asset<LevelSetData> {
  /** One level as an asset of its own, for a scene's `assets`. */
  level(name: string): TiledMap
}
