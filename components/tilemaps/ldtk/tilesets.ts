import type { Frame, Rect } from '../../../core.js'
import { allInOrder, MAX_IMAGE_SIZE, type Datum, type Texture } from '../../../src/extend/index.js'
import { pictureOf, type FrameList } from '../tiles/frame-list.js'
import { MAX_LAYERS, MAX_TILES } from '../tiles/limits.js'
import type { Tile, Tileset } from '../tiles/types.js'
import { cropped } from './cropping.js'
import type { Atlas } from './types.js'
import { checkLimit, lengthOf } from './values.js'

const NONE = /* @__PURE__ */ Object.freeze([])
const NO_PROPERTIES = /* @__PURE__ */ Object.freeze({})

export function gridSizeOf(datum: Datum, fallback?: number): number {
  return datum.count(MAX_IMAGE_SIZE, fallback) || datum.refuse('at least 1')
}

export function makeTileset(name: string, size: number, rest: Partial<Tileset> = {}): Tileset {
  return Object.freeze({
    name,
    class: '',
    properties: NO_PROPERTIES,
    firstGid: 0,
    tileWidth: size,
    tileHeight: size,
    tileCount: 0,
    margin: 0,
    spacing: 0,
    offset: { x: 0, y: 0 },
    alignment: { x: 0, y: 0 },
    fitsGrid: false,
    keepsAspect: false,
    ...rest,
  })
}

export function makeTile(
  tileset: Tileset,
  id: number,
  frame: number,
  kind = '',
  properties: Tile['properties'] = NO_PROPERTIES,
): Tile {
  const gid = tileset.firstGid + id
  return Object.freeze({ gid, id, tileset, class: kind, properties, shapes: NONE, frame, animation: NONE })
}

/** LDtk counts tiles that run past the image's edge, so a frame holds only the part that is there. */
export function frameIn(texture: Texture, rect: Rect): Frame {
  const { width, height } = texture
  return cropped(pictureOf(texture, rect), { x: -rect.x, y: -rect.y, width, height })
}

/** The gid of the tile whose corner is at a pixel of its image, or 0. */
export function gidAt({ tileset, columns }: Atlas, x: number, y: number): number {
  const step = tileset.tileWidth + tileset.spacing
  const column = Math.floor((x - tileset.margin) / step)
  const row = Math.floor((y - tileset.margin) / step)
  const id = row * columns + column
  return column >= 0 && column < columns && row >= 0 && id < tileset.tileCount ? tileset.firstGid + id : 0
}

/** Numbers the tiles of all tilesets from 1, in the project's order. */
export async function tilesetsOf(defs: Datum, picture: (path: string) => Promise<Texture>, sheet: FrameList) {
  checkLimit(lengthOf(defs), MAX_LAYERS, 'tilesets')
  let firstGid = 1
  const listed = defs.list().map((def) => {
    const path = def.get('relPath').string('')
    const size = gridSizeOf(def.get('tileGridSize'))
    const [margin, spacing] = ['padding', 'spacing'].map((key) => def.get(key).count(MAX_IMAGE_SIZE, 0))
    const [columns, rows] = ['pxWid', 'pxHei'].map((key) =>
      Math.max(Math.ceil((def.get(key).count(MAX_IMAGE_SIZE) - margin * 2) / (size + spacing)), 0),
    )
    const tileCount = path ? columns * rows : 0
    const tileset = makeTileset(def.get('identifier').string(), size, {
      firstGid,
      tileCount,
      margin,
      spacing,
    })
    checkLimit((firstGid += tileCount) - 1, MAX_TILES, 'tiles in its tilesets')
    return { def, path, tileset, columns }
  })
  const textures = await allInOrder(listed.map(async ({ path }) => (path ? picture(path) : undefined)))
  const atlases = new Map<number, Atlas>()
  const tiles = new Map<number, Tile>()
  listed.forEach(({ def, tileset, columns }, at) => {
    const texture = textures[at]
    atlases.set(def.get('uid').number(), { tileset, columns, texture })
    const { tileWidth: size, margin, spacing, tileCount } = tileset
    const details = detailsOf(def)
    for (let id = 0; id < tileCount; id++) {
      const x = margin + (id % columns) * (size + spacing)
      const y = margin + Math.floor(id / columns) * (size + spacing)
      const frame = sheet.add(tileset.firstGid + id, () =>
        frameIn(texture!, { x, y, width: size, height: size }),
      )
      const { kind, entries } = details.get(id) ?? {}
      const tile = makeTile(tileset, id, frame, kind, entries && Object.freeze(Object.fromEntries(entries)))
      tiles.set(tile.gid, tile)
    }
  })
  return { atlases, tiles }
}

/** By tile id. Each enum tag is a property that is true, and the first is the class. */
function detailsOf(def: Datum) {
  const details = new Map<number, { kind: string; entries: [string, string | boolean][] }>()
  const of = (datum: Datum) => {
    const id = datum.number()
    return details.get(id) ?? details.set(id, { kind: '', entries: [] }).get(id)!
  }
  for (const tag of def.get('enumTags').list()) {
    const name = tag.get('enumValueId').string()
    for (const tile of tag.get('tileIds').list().map(of)) {
      tile.kind ||= name
      tile.entries.push([name, true])
    }
  }
  for (const custom of def.get('customData').list())
    of(custom.get('tileId')).entries.push(['customData', custom.get('data').string('')])
  return details
}
