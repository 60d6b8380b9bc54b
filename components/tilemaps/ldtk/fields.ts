import type { Rect } from '../../../core.js'
import { MAX_IMAGE_SIZE, type Datum } from '../../../src/extend/index.js'
import type { TiledProperties, TiledProperty } from '../tiles/types.js'
import { frameIn, gridSizeOf } from './tilesets.js'
import type { Atlas, Project } from './types.js'
import { colorOf, pixelsOf } from './values.js'

/** The fields of an entity or a level. Its points are in cells of `gridSize`. */
export function fieldsOf(owner: Datum, gridSize: number, project: Project): TiledProperties {
  const fields = owner
    .get('fieldInstances')
    .list()
    .map((field) => {
      const written = field.get('__type')
      const [, itemType] = /^Array<(.*)>$/.exec(written.string()) ?? []
      const read = (value: Datum) =>
        value.exists ? valueOf(value, itemType ?? written.string(), written, gridSize, project) : null
      const value = field.get('__value')
      return [
        field.get('__identifier').string(),
        itemType ? Object.freeze(value.list().map(read)) : read(value),
      ]
    })
  return Object.freeze(Object.fromEntries(fields))
}

function valueOf(
  value: Datum,
  type: string,
  written: Datum,
  gridSize: number,
  project: Project,
): TiledProperty {
  if (type === 'Int' || type === 'Float') return value.number()
  if (type === 'Bool') return value.boolean()
  if (type === 'Color') return colorOf(value)
  if (/^(String|Multilines|FilePath)$|^(Local|Extern)?Enum\b/.test(type)) return value.string()
  if (type === 'Point') {
    const [cellX, cellY] = ['cx', 'cy'].map((key) => pixelsOf(value.get(key)))
    return Object.freeze({ x: (cellX + 0.5) * gridSize, y: (cellY + 0.5) * gridSize, cellX, cellY })
  }
  if (type === 'EntityRef') {
    const level = project.levelNames.get(value.get('levelIid').string('')) ?? null
    return Object.freeze({ iid: value.get('entityIid').string(), level })
  }
  if (type !== 'Tile') return written.refuse('a type of field that this release of kata2d knows')
  const { atlas, rect, key } = tileRectOf(value, project)
  const texture = atlas?.texture
  const frame = texture ? project.sheet.add(key, () => frameIn(texture, rect)) : null
  return Object.freeze({ ...rect, tileset: atlas?.tileset.name ?? null, frame })
}

/** A rectangle of a tileset's image, which may span many tiles. Equal ones have the same key. */
export function tileRectOf(value: Datum, { atlases }: Project): { atlas?: Atlas; rect: Rect; key: string } {
  const uid = value.get('tilesetUid').number()
  const [x, y] = ['x', 'y'].map((key) => value.get(key).count(MAX_IMAGE_SIZE))
  const [width, height] = ['w', 'h'].map((key) => gridSizeOf(value.get(key)))
  return { atlas: atlases.get(uid), rect: { x, y, width, height }, key: `${[uid, x, y, width, height]}` }
}
