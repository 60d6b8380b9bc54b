/** The features that have no privilege. Tile physics is the join of two of them, and reaches into both. */
const PLUGINS =
  /^(?:components|systems)\/(actions|camera|layers|lighting|meshes|navigation|particles|paths|physics|render-textures|rigid|saves|screen-effects|sound|spine|tile-physics|tilemaps|tweens|views|widgets)\//

export const pluginOf = (path) => PLUGINS.exec(path)?.[1]
