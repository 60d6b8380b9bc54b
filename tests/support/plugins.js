/** The features that have no privilege. Tile physics is the join of two of them, and reaches into both. */
const PLUGINS =
  /^(?:components|systems)\/(actions|camera|particles|physics|saves|screen-effects|sound|tile-physics|tilemaps|tweens|widgets)\//

export const pluginOf = (path) => PLUGINS.exec(path)?.[1]
