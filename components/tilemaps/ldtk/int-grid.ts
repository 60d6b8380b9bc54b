// An IntGrid value is a tile whose gid is the value, so collision, navigation and shadows read it as any other.
import { fail, listOf, type Datum, type Texture } from '../../../src/extend/index.js'
import { fillCell, GID_MASK } from '../tiles/cells.js'
import { pictureOf, type FrameList } from '../tiles/frame-list.js'
import type { Chunks, Tile, TiledProperties } from '../tiles/types.js'
import { gridSizeOf, makeTile, makeTileset } from './tilesets.js'
import { colorOf, lengthOf } from './values.js'

/** For each layer, by `uid`. `given` is the option `intGrid`. */
export function valuesOf(
  layers: ReadonlyMap<number, Datum>,
  given: Readonly<Record<string, TiledProperties>>,
  white: Texture,
  sheet: FrameList,
): Map<number, Map<number, Tile>> {
  const known = new Set<string>()
  const all = new Map<number, Map<number, Tile>>()
  for (const [uid, def] of layers) {
    const layer = def.get('identifier').string()
    const size = gridSizeOf(def.get('gridSize'))
    const tileset = makeTileset(layer, size)
    const groups = new Map(
      def
        .get('intGridValuesGroups')
        .list()
        .map((group) => [group.get('uid').value, group.get('identifier').string('')]),
    )
    const tiles = new Map<number, Tile>()
    for (const each of def.get('intGridValues').list()) {
      const value = each.get('value').count(GID_MASK)
      const name = each.get('identifier').string('')
      const group = groups.get(each.get('groupUid').value) ?? ''
      // From the widest key to the narrowest, which wins.
      const keys = [group, name]
        .flatMap((key) => (key ? [key, `${layer}/${key}`] : []))
        .concat(`${layer}/${value}`)
      let properties: TiledProperties = { value, group, color: colorOf(each.get('color')) }
      for (const key of keys) {
        known.add(key)
        if (Object.hasOwn(given, key)) properties = { ...properties, ...given[key] }
      }
      const frame = sheet.add(`white ${size}`, () => ({
        ...pictureOf(white, { x: 0, y: 0, width: size, height: size }),
        source: { x: 0, y: 0, width: 1, height: 1 },
      }))
      if (value) tiles.set(value, makeTile(tileset, value, frame, name, Object.freeze(properties)))
    }
    all.set(uid, tiles)
  }
  const stray = Object.keys(given).find((key) => !known.has(key))
  if (stray !== undefined) {
    fail(
      `it has no IntGrid value or group '${stray}', which the option intGrid names. It has ${listOf([...known]) || 'none'}`,
    )
  }
  return all
}

/** A value that the layer no longer defines is an empty cell. */
export function intGridCells(
  csv: Datum,
  width: number,
  height: number,
  values: ReadonlyMap<number, Tile>,
): Chunks {
  if (lengthOf(csv) !== width * height)
    fail(`${csv.place} has ${lengthOf(csv)} values, but the layer is ${width}×${height}`)
  const chunks = new Map<number, Uint32Array>()
  const cells = (csv.value ?? []) as number[]
  cells.forEach((value, at) => {
    if (!Number.isInteger(value)) fail(`${csv.place}[${at}] should be a whole number`)
    if (values.has(value)) fillCell(chunks, at % width, Math.floor(at / width), value)
  })
  return chunks
}
