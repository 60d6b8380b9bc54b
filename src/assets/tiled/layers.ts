import { fail } from '../../errors.js'
import { chunksOf, piecesOf, type Piece } from './chunks.js'
import { choice, colorOf, Entry } from './entry.js'
import { MAX_LAYERS, MAX_NESTING } from '../../tiles/limits.js'
import { objectsOf, type TileFinder } from './objects.js'
import { pictureOf, textureOf } from './picture.js'
import { propertiesOf } from './properties.js'
import type { Context } from './reference.js'
import type { TiledLayer } from '../../tiles/types.js'

/** By XML's names and JSON's. */
const TYPES = /* @__PURE__ */ new Map<string, TiledLayer['type']>([
  ['layer', 'tiles'],
  ['tilelayer', 'tiles'],
  ['objectgroup', 'objects'],
  ['imagelayer', 'image'],
  ['group', 'group'],
])

/** Every layer of a map, depth first. */
export async function layersOf(map: Entry, context: Context, finder: TileFinder): Promise<TiledLayer[]> {
  const layers: (Omit<TiledLayer, 'chunks'> & { pieces: Piece[] })[] = []
  const used = { cells: 0 }
  const visit = async (group: Entry, parent: number, depth: number) => {
    if (depth > MAX_NESTING) fail(`its groups are nested more than ${MAX_NESTING} deep`)
    const tags = group.tag?.children().filter(({ name }) => TYPES.has(name))
    for (const entry of tags?.map((tag) => new Entry(tag)) ?? group.all('layers', '')) {
      if (layers.length === MAX_LAYERS) fail(`it has more than ${MAX_LAYERS} layers, which is the limit`)
      const type =
        TYPES.get(entry.tag?.name ?? entry.get('type').string()) ??
        entry.get('type').refuse('a type of layer')
      const texture = type === 'image' && entry.image && (await textureOf(entry, context))
      layers.push({
        ...settingsOf(entry, type),
        parent,
        pieces: type === 'tiles' ? piecesOf(entry, used) : [],
        objects: type === 'objects' ? await objectsOf(entry, context, finder) : [],
        image: texture
          ? pictureOf(texture, { x: 0, y: 0, width: texture.width, height: texture.height })
          : undefined,
      })
      if (type === 'group') await visit(entry, layers.length - 1, depth + 1)
    }
  }
  await visit(map, -1, 0)
  const decoded: TiledLayer[] = []
  for (const { pieces, ...layer } of layers) decoded.push({ ...layer, chunks: await chunksOf(pieces) })
  return decoded
}

function settingsOf(entry: Entry, type: TiledLayer['type']) {
  const { color, alpha } = colorOf(entry.get('tintcolor'), 0xffffff)
  // Before Tiled 0.15, an image layer had a position and no offset.
  const offset = (axis: string) =>
    entry.get(`offset${axis}`).number(type === 'image' ? entry.get(axis).number(0) : 0)
  return {
    type,
    id: entry.get('id').number(0),
    name: entry.get('name').string(''),
    class: entry.get('class').string(''),
    properties: propertiesOf(entry),
    visible: entry.get('visible').boolean(true),
    opacity: entry.get('opacity').number(1),
    offset: { x: offset('x'), y: offset('y') },
    parallax: { x: entry.get('parallaxx').number(1), y: entry.get('parallaxy').number(1) },
    tint: color,
    tintAlpha: alpha,
    blendMode: entry.get('mode').string('') || 'normal',
    topDown: choice(entry.get('draworder'), ['topdown', 'index']) === 'topdown',
    repeatX: entry.get('repeatx').boolean(),
    repeatY: entry.get('repeaty').boolean(),
  }
}
