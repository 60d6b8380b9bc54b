/** Cells in all the layers of one map, each rounded up to whole chunks. It also bounds what is inflated. */
export const MAX_MAP_CELLS = 1 << 26

/** How far a cell can be from cell (0, 0) along either axis. A chunk's key has 15 bits for each. */
export const MAX_CELL_REACH = 1 << 18

/** Tiles in all the tilesets of one map. */
export const MAX_TILES = 1 << 18

/** Layers in one map, groups included. */
export const MAX_LAYERS = 4096

/** Levels in one LDtk project, or maps in one Tiled world. */
export const MAX_LEVELS = 4096

/** Tiles in the tilesets of the maps of a Tiled world that load together, counted again for each map. */
export const MAX_SET_TILES = 1 << 21

/** Groups inside groups, properties inside properties, and files that name files. */
export const MAX_NESTING = 32

/** Tiles drawn at once in one layer. Every GPU can hold the records of this many. */
export const MAX_DRAWN_TILES = 1 << 21
