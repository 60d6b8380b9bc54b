import { silentUntilAwaited, fail, type Texture } from '../../../src/extend/index.js'
import { pictureOf } from '../tiles/frame-list.js'
import { MAX_LAYERS, MAX_NESTING } from '../tiles/limits.js'
import type { TiledLayer } from '../tiles/types.js'
import { chunksOf, cellBlocksOf, type CellBlock } from './chunks.js'
import { choice, colorOf, Entry } from './entry.js'
import { objectsOf, prefetchTemplates, type TileFinder } from './objects.js'
import { textureOf } from './picture.js'
import { describe } from './properties.js'
import type { Context } from './reference.js'

/** By XML's names and JSON's. */
const TYPES = /* @__PURE__ */ new Map<string, TiledLayer['type']>([
  ['layer', 'tiles'],
  ['tilelayer', 'tiles'],
  ['objectgroup', 'objects'],
  ['imagelayer', 'image'],
  ['group', 'group'],
])

/** A layer that has yet to be read. */
export interface ListedLayer {
  readonly entry: Entry
  readonly type: TiledLayer['type']
  readonly parent: number
  readonly image?: Promise<Texture>
}

/** Lists every layer of a map, depth first, and begins to fetch their images and templates. */
export function listLayers(map: Entry, context: Context): ListedLayer[] {
  const listed: ListedLayer[] = []
  const visit = (group: Entry, parent: number, depth: number) => {
    if (depth > MAX_NESTING) fail(`its groups are nested more than ${MAX_NESTING} deep`)
    const tags = group.tag?.children().filter(({ name }) => TYPES.has(name))
    for (const entry of tags?.map((tag) => new Entry(tag)) ?? group.all('layers', '')) {
      if (listed.length === MAX_LAYERS) fail(`it has more than ${MAX_LAYERS} layers, which is the limit`)
      const type =
        TYPES.get(entry.tag?.name ?? entry.get('type').string()) ??
        entry.get('type').refuse('a type of layer')
      listed.push({ entry, type, parent })
      if (type === 'group') visit(entry, listed.length - 1, depth + 1)
    }
  }
  visit(map, -1, 0)
  prefetchTemplates(
    listed.flatMap(({ entry, type }) => (type === 'objects' ? entry : [])),
    context,
  )
  return listed.map((layer) =>
    layer.type === 'image' && layer.entry.image
      ? { ...layer, image: silentUntilAwaited(textureOf(layer.entry, context)) }
      : layer,
  )
}

export async function layersOf(
  listed: readonly ListedLayer[],
  context: Context,
  finder: TileFinder,
): Promise<TiledLayer[]> {
  const layers: (Omit<TiledLayer, 'chunks'> & { blocks: CellBlock[] })[] = []
  const used = { cells: 0 }
  for (const { entry, type, parent, image } of listed) {
    const texture = await image
    layers.push({
      ...settingsOf(entry, type),
      ...describe(entry, context.classes),
      parent,
      blocks: type === 'tiles' ? cellBlocksOf(entry, used) : [],
      objects: type === 'objects' ? await objectsOf(entry, context, finder) : [],
      image: texture && pictureOf(texture, { x: 0, y: 0, width: texture.width, height: texture.height }),
    })
  }
  const decoded: TiledLayer[] = []
  for (const { blocks, ...layer } of layers) decoded.push({ ...layer, chunks: await chunksOf(blocks) })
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
