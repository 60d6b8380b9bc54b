// Writes LDtk projects on a grid of 10 pixels, whose tileset is the `tiles.png` of tiled.js.

export const SKY = 0x102030

const UIDS = { IntGrid: 1, Tiles: 2, AutoLayer: 3, Entities: 4 }
const NAMES = { IntGrid: 'Walls', Tiles: 'Decor', AutoLayer: 'Auto', Entities: 'Things' }

function layer(type, values) {
  return {
    __type: type,
    __identifier: NAMES[type],
    __cWid: 4,
    __cHei: 4,
    __gridSize: 10,
    __opacity: 1,
    __pxTotalOffsetX: 0,
    __pxTotalOffsetY: 0,
    __tilesetDefUid: type === 'Tiles' || type === 'AutoLayer' ? 7 : null,
    layerDefUid: UIDS[type],
    visible: true,
    ...values,
  }
}

/** Value 1 is a red `wall`, 2 is blue `water`, and 3 is green and has no name. The last two are in the group `soft`. */
export const intGrid = (rows, values) =>
  layer('IntGrid', { __cWid: rows[0].length, __cHei: rows.length, intGridCsv: rows.flat(), ...values })
export const tiles = (gridTiles, values) => layer('Tiles', { gridTiles, ...values })
export const autoTiles = (autoLayerTiles, values) => layer('AutoLayer', { autoLayerTiles, ...values })
export const entities = (entityInstances, values) => layer('Entities', { entityInstances, ...values })

/** Tile 0 is grey, 1 is teal, and 2 has four colours. */
export const tile = (id, x, y, values) => ({ px: [x, y], src: [id * 10, 0], f: 0, t: id, a: 1, ...values })
export const rect = (x, w = 10, h = 10) => ({ tilesetUid: 7, x, y: 0, w, h })
export const field = (__identifier, __type, __value) => ({ __identifier, __type, __value })

export const entity = (iid, x, y, values) => ({
  __identifier: 'Thing',
  __pivot: [0, 0],
  __tags: [],
  __tile: null,
  iid,
  defUid: 9,
  px: [x, y],
  width: 10,
  height: 10,
  fieldInstances: [],
  ...values,
})

/** Its layers are given from the bottom up. */
export const level = (identifier, layers, values) => ({
  identifier,
  iid: `iid-${identifier}`,
  worldX: 0,
  worldY: 0,
  worldDepth: 0,
  pxWid: 40,
  pxHei: 40,
  __bgColor: '#102030',
  __neighbours: [],
  externalRelPath: null,
  fieldInstances: [],
  layerInstances: layers.toReversed(),
  ...values,
})

const VALUES = {
  intGridValues: [
    { value: 1, identifier: 'wall', color: '#FF0000', groupUid: 0 },
    { value: 2, identifier: 'water', color: '#0000FF', groupUid: 1 },
    { value: 3, identifier: null, color: '#00FF00', groupUid: 1 },
  ],
  intGridValuesGroups: [{ uid: 1, identifier: 'soft' }],
}

/** `layers`, `tileset` and `thing` change the definitions. */
export const project = (levels, { layers, tileset, thing, ...values } = {}) => ({
  jsonVersion: '1.5.3',
  worldLayout: 'Free',
  defaultGridSize: 10,
  defs: {
    layers: Object.entries(UIDS).map(([type, uid]) => ({
      uid,
      identifier: NAMES[type],
      gridSize: 10,
      ...(type === 'IntGrid' && VALUES),
      ...layers,
    })),
    entities: [{ uid: 9, identifier: 'Thing', renderMode: 'Tile', tileRenderMode: 'Stretch', ...thing }],
    tilesets: [
      { uid: 6, identifier: 'Icons', relPath: null, pxWid: 512, pxHei: 1024, tileGridSize: 16 },
      { uid: 7, identifier: 'Set', relPath: 'tiles.png', pxWid: 30, pxHei: 10, tileGridSize: 10, ...tileset },
    ],
  },
  levels,
  worlds: [],
  ...values,
})

/** The files of a project that saves its levels separately. */
export function separated(json, name = 'world') {
  const files = {}
  const split = (levels) =>
    levels.map((each) => {
      const externalRelPath = `${name}/${each.identifier}.ldtkl`
      files[externalRelPath] = JSON.stringify(each)
      return { ...each, layerInstances: null, externalRelPath }
    })
  const worlds = json.worlds.map((world) => ({ ...world, levels: split(world.levels) }))
  const text = JSON.stringify({ ...json, externalLevels: true, levels: split(json.levels), worlds })
  return { [`${name}.ldtk`]: text, ...files }
}

/** Loads an asset from memory, for tests that load many times. It notes what is read in `asked`. */
export function loadFrom(files, asset, asked = []) {
  return asset.load({
    async bytes(url) {
      asked.push(url)
      if (url in files) return Buffer.from(files[url])
      throw new Error('no such file')
    },
    async image(url, smooth, content) {
      if (content || url === 'tiles.png' || url === 'maps/tiles.png')
        return { url, width: 30, height: 10, smooth }
      throw new Error('no such file')
    },
  })
}
