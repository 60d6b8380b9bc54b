// Reads one tileset, which does not yet know its place in a map.
import type { Frame, Point } from '../../../core.js'
import { Datum, fail, allInOrder, MAX_IMAGE_SIZE } from '../../../src/extend/index.js'
import { GID_MASK } from '../tiles/cells.js'
import { pictureOf } from '../tiles/frame-list.js'
import { MAX_TILES } from '../tiles/limits.js'
import type { Tile, Tileset } from '../tiles/types.js'
import { choice, Entry } from './entry.js'
import { objectsOf, prefetchTemplates, writtenOn } from './objects.js'
import { textureOf } from './picture.js'
import { describe, membersOf, overDefaults, propertiesOf } from './properties.js'
import { follow, type Context } from './reference.js'

export interface TileDetails extends Pick<Tile, 'class' | 'properties' | 'shapes'> {
  readonly animation: readonly { readonly id: number; readonly durationMs: number }[]
}

export interface LooseTileset {
  readonly settings: Omit<Tileset, 'firstGid'>
  /** Both by id. Most tiles have no details. */
  readonly pictures: ReadonlyMap<number, Frame>
  readonly details: ReadonlyMap<number, TileDetails>
}

/** From a map's or a template's entry for it, which holds it or names its file. */
export async function tilesetOf(reference: Entry, context: Context): Promise<LooseTileset> {
  const path = reference.get('source').string('')
  return path ? follow(context, path, 'tileset', read) : read(reference, context)
}

async function read(entry: Entry, context: Context): Promise<LooseTileset> {
  const name = entry.get('name').string('')
  const [tileWidth, tileHeight, margin, spacing] = ['tilewidth', 'tileheight', 'margin', 'spacing'].map(
    (key) => entry.get(key).count(MAX_IMAGE_SIZE, 0),
  )
  const listed = tilesOf(entry)
  prefetchTemplates(
    listed.flatMap(([, tile]) => tile.one('objectgroup') ?? []),
    context,
  )
  const pictures = new Map<number, Frame>()
  if (entry.image) {
    if (!tileWidth || !tileHeight) fail(`tileset '${name}' has no tilewidth or tileheight`)
    // A picture that is named after a map is a picture of the map, so only a tileset's own file is a guide.
    const texture = await textureOf(entry, context, context.trail.length > 1)
    // As in Tiled, the image decides the grid, and needs no margin at its far edges.
    const columns = Math.max(Math.floor((texture.width - margin + spacing) / (tileWidth + spacing)), 0)
    const count = columns * Math.floor((texture.height - margin + spacing) / (tileHeight + spacing))
    if (count > MAX_TILES) fail(`tileset '${name}' has ${count} tiles, and the limit is ${MAX_TILES}`)
    if (count < 1)
      fail(`the image of tileset '${name}' is ${texture.width}×${texture.height}, and holds no tile`)
    for (let id = 0; id < count; id++) {
      const x = margin + (id % columns) * (tileWidth + spacing)
      const y = margin + Math.floor(id / columns) * (tileHeight + spacing)
      pictures.set(id, pictureOf(texture, { x, y, width: tileWidth, height: tileHeight }))
    }
  } else {
    const pictured = listed.filter(([, tile]) => tile.image)
    const frames = await allInOrder(pictured.map(([, tile]) => ownPictureOf(tile, context)))
    pictured.forEach(([id], index) => pictures.set(id, frames[index]))
  }
  const offset = entry.one('tileoffset')
  const settings = {
    name,
    ...describe(entry, context.classes),
    tileWidth,
    tileHeight,
    tileCount: pictures.size,
    margin,
    spacing,
    offset: { x: offset?.get('x').number(0) ?? 0, y: offset?.get('y').number(0) ?? 0 },
    alignment: alignmentOf(entry.get('objectalignment').string('')),
    fitsGrid: choice(entry.get('tilerendersize'), ['tile', 'grid']) === 'grid',
    keepsAspect: choice(entry.get('fillmode'), ['stretch', 'preserve-aspect-fit']) !== 'stretch',
  }
  const details = new Map<number, TileDetails>()
  for (const [id, tile] of listed) details.set(id, await detailsOf(tile, context))
  // Before Tiled 1.2, JSON kept these apart from the tiles.
  for (const [id, members] of entry.get('tileproperties').entries())
    details.set(+id, {
      class: '',
      shapes: [],
      animation: [],
      ...details.get(+id),
      properties: membersOf(members, context.classes),
    })
  return { settings, pictures, details }
}

/** The tiles that the file lists, with their ids. Old JSON has an object whose keys are the ids. */
function tilesOf(entry: Entry): [number, Entry][] {
  const tiles = entry.get('tiles')
  const listed: [Datum, Entry][] =
    entry.tag || Array.isArray(tiles.value)
      ? entry.all('tiles', 'tile').map((tile) => [tile.get('id'), tile])
      : tiles.entries().map(([id, tile]) => [new Datum(id, tile.place), new Entry(tile)])
  if (listed.length > MAX_TILES) fail(`a tileset lists ${listed.length} tiles, and the limit is ${MAX_TILES}`)
  return listed.map(([id, tile]) => [id.count(GID_MASK), tile])
}

/** In a collection, a tile is an image or a part of one. */
async function ownPictureOf(tile: Entry, context: Context): Promise<Frame> {
  const texture = await textureOf(tile, context)
  const x = tile.get('x').count(texture.width - 1, 0)
  const y = tile.get('y').count(texture.height - 1, 0)
  const width = Math.min(tile.get('width').count(MAX_IMAGE_SIZE, 0) || Infinity, texture.width - x)
  const height = Math.min(tile.get('height').count(MAX_IMAGE_SIZE, 0) || Infinity, texture.height - y)
  return pictureOf(texture, { x, y, width, height })
}

async function detailsOf(tile: Entry, context: Context): Promise<TileDetails> {
  const shapes = tile.one('objectgroup')
  const written = propertiesOf(tile, context.classes)
  const properties = overDefaults(context.classes.get(tile.class), written)
  writtenOn.set(properties, written)
  return {
    class: tile.class,
    properties,
    shapes: shapes ? await objectsOf(shapes, context) : [],
    animation: tile.all('animation', 'frame', true).map((frame) => ({
      id: frame.get('tileid').count(GID_MASK),
      durationMs: frame.get('duration').count(0x7fffffff),
    })),
  }
}

function alignmentOf(name: string): Point | undefined {
  if (!name || name === 'unspecified') return undefined
  const share = (low: string, high: string) => (name.includes(low) ? 0 : name.includes(high) ? 1 : 0.5)
  return { x: share('left', 'right'), y: share('top', 'bottom') }
}
