import type { Frame, Point } from '../../../core.js'
import { Datum, fail } from '../../../src/extend/index.js'
import { FLIP_X, FLIP_Y, GID_MASK } from '../tiles/cells.js'
import type { Tile, TiledObject, TiledProperties, TiledText } from '../tiles/types.js'
import { choice, colorOf, type Entry } from './entry.js'
import { overDefaults, propertiesOf, type Classes } from './properties.js'
import { follow, type Context } from './reference.js'

/** What a map knows of tiles. A tile's own collision shapes are read without it. */
export interface TileFinder {
  readonly frames: readonly Frame[]
  readonly tiles: ReadonlyMap<number, Tile>
  /** The tile that a template's gid means, given the template's reference to its tileset. */
  fromTemplate(gid: number, reference: Entry, context: Context): Promise<Tile | undefined>
}

interface Template {
  readonly entry: Entry
  readonly tile?: Tile
}

/** For a tile's properties, those that are not defaults. An object may have another class than its tile. */
export const writtenOn = /* @__PURE__ */ new WeakMap<TiledProperties, TiledProperties>()

const SHAPES = ['ellipse', 'capsule', 'point', 'polygon', 'polyline', 'text'] as const

/** Templates are read in turn, because one may add a tileset to the map, but their files can come together. */
export function prefetchTemplates(groups: readonly Entry[], { source }: Context): void {
  const objects = groups.flatMap((group) => group.all('objects', 'object'))
  for (const path of new Set(objects.map((entry) => entry.get('template').string(''))))
    if (path) source.prefetch(path)
}

export async function objectsOf(group: Entry, context: Context, finder?: TileFinder): Promise<TiledObject[]> {
  const objects = []
  for (const entry of group.all('objects', 'object')) {
    const path = entry.get('template').string('')
    const template = path
      ? await follow(context, path, 'template', (root, inside) => templateOf(root, inside, finder))
      : undefined
    objects.push(objectOf(entry, template, context.classes, finder))
  }
  return objects
}

async function templateOf(root: Entry, context: Context, finder?: TileFinder): Promise<Template> {
  const entry = root.one('object') ?? fail('it holds no object')
  const further = entry.get('template').string('')
  if (further) {
    // Followed first, so that a cycle is reported as one.
    await follow(context, further, 'template', (next, inside) => templateOf(next, inside, finder))
    fail('its object has a template of its own, which Tiled does not allow')
  }
  const gid = entry.get('gid').count(0xffffffff, 0) & GID_MASK
  if (!gid) return { entry }
  if (!finder) return fail('it is a tile, so it cannot be the collision shape of one')
  const reference = root.one('tileset') ?? fail('its object is a tile, but it names no tileset')
  return { entry, tile: await finder.fromTemplate(gid, reference, context) }
}

function objectOf(
  own: Entry,
  template: Template | undefined,
  classes: Classes,
  finder?: TileFinder,
): TiledObject {
  const base = template?.entry
  const get = (name: string) => (base && !own.get(name).exists ? base : own).get(name)
  const gid = get('gid').count(0xffffffff, 0)
  const tile = own.get('gid').exists ? finder?.tiles.get(gid & GID_MASK) : template?.tile
  const picture = tile && finder!.frames[tile.frame]
  const shaped = base && !shapeOf(own) ? base : own
  const shape = gid ? 'tile' : (shapeOf(shaped) ?? 'rectangle')
  const kind = own.class || base?.class || tile?.class || ''
  const written = Object.freeze({
    ...(tile && (writtenOn.get(tile.properties) ?? tile.properties)),
    ...(base && propertiesOf(base, classes)),
    ...propertiesOf(own, classes),
  })
  return Object.freeze({
    id: own.get('id').number(0),
    name: get('name').string(''),
    class: kind,
    properties: overDefaults(classes.get(kind), written),
    shape,
    x: own.get('x').number(0),
    y: own.get('y').number(0),
    width: get('width').number(0) || (picture?.width ?? 0),
    height: get('height').number(0) || (picture?.height ?? 0),
    rotation: (get('rotation').number(0) * Math.PI) / 180,
    visible: get('visible').boolean(true),
    opacity: get('opacity').number(1),
    points: shape === 'polygon' || shape === 'polyline' ? pointsOf(shaped, shape) : [],
    tile,
    flipX: !!(gid & FLIP_X),
    flipY: !!(gid & FLIP_Y),
    text: shape === 'text' ? textOf(shaped.one('text')!) : undefined,
  })
}

function shapeOf(entry: Entry): (typeof SHAPES)[number] | undefined {
  return SHAPES.find((name) => (entry.tag ? entry.one(name) : entry.get(name).value))
}

function pointsOf(entry: Entry, shape: string): Point[] {
  if (!entry.tag)
    return entry.all(shape, '').map((at) => ({ x: at.get('x').number(), y: at.get('y').number() }))
  const points = entry.one(shape)!.get('points')
  return (points.string().match(/\S+/g) ?? []).map((pair) => {
    const [x, y] = [0, 1].map((index) => new Datum(pair.split(',')[index], points.place).number())
    return { x, y }
  })
}

function textOf(entry: Entry): TiledText {
  const style = ['italic', 'bold'].filter((name) => entry.get(name).boolean())
  const family = entry.get('fontfamily').string('').replace(/["\\]/g, '')
  const families = /^(|serif|sans-serif|monospace)$/.test(family) ? family : `"${family}", sans-serif`
  const align = choice(entry.get('halign'), ['left', 'center', 'right', 'justify'])
  return {
    text: entry.tag?.text ?? entry.get('text').string(''),
    font: [...style, `${entry.get('pixelsize').count(4096, 16)}px`, families || 'sans-serif'].join(' '),
    ...colorOf(entry.get('color'), 0),
    wrap: entry.get('wrap').boolean(),
    align: align === 'justify' ? 'left' : align,
    anchorY: { top: 0, center: 0.5, bottom: 1 }[choice(entry.get('valign'), ['top', 'center', 'bottom'])],
  }
}
