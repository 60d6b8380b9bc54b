import {
  AnimationFrames,
  bounds,
  Box,
  cellAt,
  cellCenter,
  flipsAt,
  Layer,
  MapLayer,
  findLayer,
  scene,
  setTile,
  Sprite,
  SpriteRepeat,
  Text,
  tileAt,
  tiledMap,
  tilemap,
  tilemaps,
  Transform,
  Visibility,
} from 'kata2d'
import { gzipSync, deflateSync } from 'node:zlib'
import { describe, expect, test } from 'vitest'
import { WorldRenderer } from '../../systems/render/render.js'
import { folderOf, isClearError, mutated } from '../support/files.js'
import { BLACK, BLUE, dice, GREEN, play, range, RED, stripUrl, WHITE, YELLOW } from '../support/games.js'
import { colorAt, colorsIn, differences, extentOf } from '../support/pixels.js'
import { D, filled, GREY, H, layer, shareApart, tag, TEAL, TILES, tileset, tmx, V } from '../support/tiled.js'

async function open(content, { files, smooth = false, background = BLACK, ...options } = {}) {
  const assets = folderOf({ 'level.tmx': content, 'tiles.png': TILES, ...files })
  const map = tiledMap('level.tmx', { smooth })
  const player = await play(scene('main', { assets: [map] }), { use: [tilemaps], background }, { assets })
  const { world } = player
  const root = world.spawn(tilemap({ map, ...options }))
  await player.step()
  return { player, world, root, data: world.data(map), ground: world.find([MapLayer])[0] }
}

/** Loads from memory, for tests that load many times. */
function load(files, entry = 'level.tmx') {
  return tiledMap(entry).load({
    bytes: async (url) =>
      url in files ? Buffer.from(files[url]) : Promise.reject(new Error('no such file')),
    image: async (url) => ({ url, width: 30, height: 10, smooth: false }),
  })
}

const quarters = (shot, x, y) =>
  [0, 1, 2, 3].map((at) => colorAt(shot, x + 2 + (at % 2) * 5, y + 2 + (at >> 1) * 5))
const quadsOf = (world) => world.cached(WorldRenderer).passes.at(-1).quads
const words = (gids) => Buffer.from(Uint32Array.from(gids).buffer)
const property = (name, type, value) => tag('property', { name, type, value })
const packed = (compression, bytes, size = 2) =>
  tag(
    'layer',
    { width: size, height: size },
    tag('data', { encoding: 'base64', compression }, `\n ${bytes.toString('base64')}\n`),
  )
const json = (values) =>
  JSON.stringify({ type: 'map', width: 2, height: 2, tilewidth: 10, tileheight: 10, ...values })

const GIDS = [1, 0, 2, 3 + H]
/** One frame of one raw block. */
const ZSTD = Buffer.concat([Buffer.from('28b52ffd2010810000', 'hex'), words(GIDS)])
/** The same, asking for a window of a gigabyte. */
const WIDE_ZSTD = Buffer.concat([Buffer.from('28b52ffd00a0810000', 'hex'), words(GIDS)])

const BLINK = tag(
  'tile',
  { id: 0 },
  tag('animation', {}, tag('frame', { tileid: 0, duration: 50 }), tag('frame', { tileid: 1, duration: 70 })),
)

const MIXED = {
  'level.tmx': tmx(
    { width: 2, height: 2 },
    tag('tileset', { firstgid: 5, source: 'sets\\é set.tsj' }),
    tag(
      'group',
      { name: 'all', tintcolor: '#ffffff' },
      layer([
        [5, 6],
        [0, 7],
      ]),
      packed('zlib', deflateSync(words(GIDS))),
      packed('zstd', ZSTD),
    ),
    tag(
      'objectgroup',
      { name: 'things' },
      tag(
        'object',
        { id: 1, template: 'coin.tx', x: 30, y: 50 },
        tag('properties', {}, property('worth', 'int', 5)),
      ),
      tag('object', { id: 2, x: 5, y: 6 }, tag('polygon', { points: '0,0 4,-2 1,3' })),
      tag(
        'object',
        { id: 3, class: 'Door', x: 100, y: 100, width: 40, height: 20, rotation: 90 },
        tag(
          'properties',
          {},
          property('open', 'bool', false),
          tag('property', { name: 'note' }, 'two\nlines'),
          tag(
            'property',
            { name: 'lock', type: 'class' },
            tag('properties', {}, property('force', 'float', 1.5)),
          ),
          tag('property', { name: 'keys', type: 'list' }, tag('item', { type: 'int', value: 7 })),
        ),
      ),
    ),
  ),
  'coin.tx': tag(
    'template',
    {},
    tag('tileset', { firstgid: 1, source: 'sets/é set.tsj' }),
    tag(
      'object',
      { name: 'coin', gid: 2, width: 20, height: 20 },
      tag('properties', {}, property('worth', 'int', 1), property('shiny', 'bool', true)),
    ),
  ),
  'sets/é set.tsj': `\ufeff${JSON.stringify({
    type: 'tileset',
    name: 'set',
    tilewidth: 10,
    tileheight: 10,
    image: '../tiles.png',
    tiles: [
      {
        id: 1,
        type: 'Pickup',
        properties: [{ name: 'solid', type: 'bool', value: true }],
        objectgroup: { objects: [{ x: 1, y: 2, width: 8, height: 6, ellipse: true }] },
      },
    ],
  })}`,
}

describe('loading', () => {
  const jsonSet = { firstgid: 1, tilewidth: 10, tileheight: 10, image: 'tiles.png' }
  const asJson = (values) =>
    json({ tilesets: [jsonSet], layers: [{ type: 'tilelayer', width: 2, height: 2, ...values }] })
  test.each([
    ['CSV', layer([GIDS.slice(0, 2), GIDS.slice(2)])],
    [
      'elements',
      tag(
        'layer',
        { width: 2, height: 2 },
        tag('data', {}, ...GIDS.map((gid) => tag('tile', gid ? { gid } : {}))),
      ),
    ],
    ['base64', packed('', words(GIDS))],
    ['zlib', packed('zlib', deflateSync(words(GIDS)))],
    ['gzip', packed('gzip', gzipSync(words(GIDS)))],
    ['zstd', packed('zstd', ZSTD)],
    ['streamed zstd', packed('zstd', WIDE_ZSTD)],
    ['a JSON list', asJson({ data: GIDS })],
    [
      'JSON chunks',
      asJson({
        encoding: 'base64',
        chunks: [{ x: 0, y: 0, width: 2, height: 2, data: words(GIDS).toString('base64') }],
      }),
    ],
  ])('reads cells as %s', async (_, content) => {
    const { world, ground } = await open(content.startsWith('{') ? content : tmx({}, tileset(), content))
    expect(range(4).map((at) => tileAt(world, ground, { x: at % 2, y: at >> 1 })?.gid)).toEqual([
      1,
      undefined,
      2,
      3,
    ])
    expect(flipsAt(world, ground, { x: 1, y: 1 })).toEqual({
      flipX: true,
      flipY: false,
      diagonal: false,
      turn120: false,
    })
  })

  test('objects inherit from templates and tiles, across formats', async () => {
    const { layers, tilesets } = await load(MIXED)
    const [coin, polygon, door] = layers.at(-1).objects
    expect(tilesets).toHaveLength(1)
    expect(coin).toMatchObject({
      name: 'coin',
      class: 'Pickup',
      shape: 'tile',
      tile: { gid: 6, shapes: [{ shape: 'ellipse', x: 1, height: 6 }] },
    })
    expect(coin.properties).toEqual({ solid: true, shiny: true, worth: 5 })
    expect(polygon.points[1]).toEqual({ x: 4, y: -2 })
    expect(door.properties).toEqual({ open: false, note: 'two\nlines', lock: { force: 1.5 }, keys: [7] })
  })

  test('a template can bring a tileset that the map does not list', async () => {
    const level = tmx({}, tileset(), tag('objectgroup', {}, tag('object', { template: 'coin.tx' })))
    const { layers } = await load({ ...MIXED, 'level.tmx': level })
    expect(layers[0].objects[0].tile).toMatchObject({ gid: 5, class: 'Pickup' })
  })

  test('finds files beside the map when their paths are stale', async () => {
    const set = tileset().replace('tiles.png', 'C:\\Users\\Zoë\\My art\\tiles.png')
    const level = tmx({}, tag('tileset', { firstgid: 1, source: '../old/set #1.tsx' }), layer([[0], [2]]))
    const { player } = await open(`\ufeff${level.replaceAll('\n', '\r\n')}`, { files: { 'set #1.tsx': set } })
    expect(extentOf(await player.screenshot(), TEAL)).toEqual({ x: 0, y: 10, width: 10, height: 10 })
  })

  const looped = tileset(
    {},
    tag('tile', { id: 0 }, tag('objectgroup', {}, tag('object', { template: 'a.tx' }))),
  )
  test.each([
    [
      'a cycle',
      tmx({}, tag('objectgroup', {}, tag('object', { template: 'a.tx' }))),
      /'a.tx'.*refers to itself/,
    ],
    [
      'endless inflation',
      tmx({}, packed('zlib', deflateSync(Buffer.alloc(1 << 24)))),
      /inflates past the 16 bytes/,
    ],
    [
      'a huge zstd frame',
      tmx({}, packed('zstd', Buffer.from('28b52ffda0ffffff7f010000', 'hex'))),
      /inflates past/,
    ],
    ['a second zstd frame', tmx({}, packed('zstd', Buffer.concat([ZSTD, WIDE_ZSTD]))), /not one whole frame/],
    ['too many layers', tmx({}, '<group/>'.repeat(4097)), /more than 4096 layers/],
    ['too many cells', tmx({}, packed('zlib', ZSTD, 100_000)), /more than 67108864 cells/],
    ['a small bomb', tmx({}, packed('gzip', gzipSync(Buffer.alloc(1 << 16)))), /inflates past the 16 bytes/],
    ['short inflation', tmx({}, packed('zlib', deflateSync(words([1])))), /has 1 cells, and should have 4/],
    // Decoding the first layer would fail in another way.
    ['too many cells in all', tmx({}, packed('zlib', ZSTD, 6000).repeat(2)), /more than 67108864 cells/],
    [
      'too many tiles',
      tmx({}, tileset({ tilewidth: 1, tileheight: 1 }).repeat(900)),
      /more than 262144 tiles/,
    ],
    ['an image', TILES, /not a Tiled map, which is XML or JSON/],
    ['too few cells', tmx({}, layer([[1]], { width: 2 })), /layer 'ground' has 1 cells, and should have 2/],
    ['a bad cell', tmx({}, layer([[1, 'x']])), /cell 2 of layer 'ground'/],
    ['deep groups', tmx({}, '<group>'.repeat(40) + '</group>'.repeat(40)), /nested more than 32/],
    ['an oblique map', tmx({ orientation: 'oblique' }), /orientation should be one of.*'oblique'/],
    ['a tileset', tileset(), /'level.tmx': it is not a Tiled map, but a 'tileset'/],
  ])('refuses %s', async (_, level, message) => {
    const template = tag(
      'template',
      {},
      tag('tileset', { firstgid: 1, source: 'a.tsx' }),
      tag('object', { gid: 1 }),
    )
    await expect(load({ 'level.tmx': level, 'a.tx': template, 'a.tsx': looped })).rejects.toThrow(message)
  })

  const objects = [
    { gid: 1, properties: [{ name: 'a', type: 'class', value: { b: 1 } }] },
    { text: { text: 'a' } },
    { template: 'door.tj' },
    { polyline: [{ x: 1, y: 2 }] },
  ]
  const all = {
    ...MIXED,
    'set.tsx': tileset({ margin: 0, objectalignment: 'top' }, tag('tileoffset', { x: 1, y: 2 }), BLINK),
    'door.tj': JSON.stringify({
      type: 'template',
      tileset: { firstgid: 1, source: 'set.tsx' },
      object: {
        gid: 2,
        width: 5,
        properties: [{ name: 'a', type: 'list', value: [{ type: 'int', value: 1 }] }],
      },
    }),
    'level.tmj': json({
      tilesets: [jsonSet, { firstgid: 4, source: 'set.tsx' }],
      layers: [
        { type: 'tilelayer', chunks: [{ x: -2, y: 0, width: 2, height: 2, data: GIDS }] },
        { type: 'objectgroup', objects },
      ],
    }),
  }
  test.each(Object.keys(all))('a damaged %s gives a map or a clear error', async (name) => {
    const entry = name in MIXED ? 'level.tmx' : 'level.tmj'
    expect((await load(all, entry)).layers.length).toBeGreaterThan(1)
    const errors = []
    for (const seed of range(300))
      await load({ ...all, [name]: mutated(all[name], seed) }, entry).catch((error) =>
        errors.push([seed, error]),
      )
    expect(errors.length).toBeGreaterThan(50)
    expect(errors.filter(([, error]) => !isClearError(error))).toEqual([])
  })
})

describe('drawing', () => {
  test('applies the diagonal flip first', async () => {
    const { player } = await open(tmx({}, tileset(), layer([[3, 3 + H, 3 + V, 3 + D, 3 + D + H]])), {
      x: 20,
      y: 30,
    })
    const shot = await player.screenshot()
    expect(range(5).map((at) => quarters(shot, 20 + at * 10, 30))).toEqual([
      [RED, GREEN, BLUE, YELLOW],
      [GREEN, RED, YELLOW, BLUE],
      [BLUE, YELLOW, RED, GREEN],
      [RED, BLUE, GREEN, YELLOW],
      [BLUE, RED, YELLOW, GREEN],
    ])
  })

  test.each([
    ['right-down', TEAL],
    ['left-down', GREY],
  ])('large tiles overlap in the order %s', async (renderorder, color) => {
    const { player } = await open(
      tmx({ tilewidth: 5, renderorder }, tileset(), layer([[...Array(15).fill(0), 1, 2]])),
    )
    expect(colorAt(await player.screenshot(), 82, 5)).toBe(color)
  })

  test('shows no seam, neighbour or gap while the camera glides, zooms and turns', async () => {
    const { player, world } = await open(tmx({}, tileset(), layer(filled(200, 2))), {
      smooth: true,
      background: 0xff00ff,
      x: -900,
      y: -900,
    })
    const teal = await player.screenshot()
    expect([...colorsIn(teal)]).toEqual([TEAL])
    const roll = dice(1)
    for (const step of range(100)) {
      const rotation = step > 90 ? roll(60) / 10 : 0
      Object.assign(world.camera, {
        x: roll(30_000) / 97,
        y: roll(30_000) / 97,
        zoom: 0.8 + roll(300) / 101,
        rotation,
      })
      await player.step()
      const shot = await player.screenshot({ blend: roll(11) / 10 })
      // Turned tiles overlap in Canvas2D, which rounds their shared pixels.
      expect(shareApart(shot, teal, rotation ? 3 : 0), `step ${step}`).toBe(0)
    }
  })

  test('keeps quads for what is seen, through small moves, far edits and jumps', async () => {
    const cells = packed('zlib', deflateSync(words(Array(1e6).fill(1))), 1000)
    const { player, world, ground } = await open(tmx({ width: 1000, height: 1000 }, tileset(), cells))
    const { pictures } = quadsOf(world)
    world.camera.x += 10
    setTile(world, ground, { x: 900, y: 900 }, 2)
    await player.step()
    expect(quadsOf(world).pictures).toBe(pictures)
    Object.assign(world.camera, { x: 9000, y: 9000 })
    await player.step()
    expect(quadsOf(world).count).toBeLessThan(800)
    expect(extentOf(await player.screenshot(), TEAL)).toEqual({ x: 100, y: 100, width: 10, height: 10 })
  })

  test('a huge tile costs only where it is used, and shows from far off screen', async () => {
    const backdrop = tag(
      'tileset',
      { firstgid: 9 },
      tag('tile', { id: 0 }, tag('image', { source: 'big.png' })),
    )
    const files = { 'big.png': Buffer.from(stripUrl([RED], 1000).split(',')[1], 'base64') }
    const level = tmx({ width: 200, height: 200 }, tileset(), backdrop, layer(filled(200, 1)))
    const { player, world, ground } = await open(level, { files, x: -1000, y: -1000 })
    expect(quadsOf(world).count).toBeLessThan(800)
    setTile(world, ground, { x: 10, y: 199 }, 9)
    await player.step()
    expect(extentOf(await player.screenshot(), RED)).toEqual({ x: 0, y: 0, width: 100, height: 200 })
  })

  test('tiles cut from one image share its texture', async () => {
    const part = (id) =>
      tag('tile', { id, x: id * 10, width: 10, height: 10 }, tag('image', { source: 'tiles.png' }))
    const { player, world } = await open(
      tmx({}, tag('tileset', { firstgid: 1 }, part(0), part(1)), layer([[2, 1]])),
    )
    expect(quadsOf(world).pictures).toHaveLength(1)
    expect(extentOf(await player.screenshot(), GREY)).toEqual({ x: 10, y: 0, width: 10, height: 10 })
  })

  test.each([
    ['a tileset', tmx({}, tileset().replace('<image', '<image trans="808080"'), layer([[1, 2, 3]]))],
    [
      'a JSON image layer',
      json({ layers: [{ type: 'imagelayer', image: 'tiles.png', transparentcolor: '#808080' }] }),
    ],
  ])('clears the transparent colour of %s', async (_, level) => {
    const shot = await (await open(level, { background: WHITE })).player.screenshot()
    expect([colorAt(shot, 5, 5), colorAt(shot, 15, 5)]).toEqual([WHITE, TEAL])
  })

  test('adds, screens and multiplies, and warns of other blend modes', async () => {
    const objects = tag('objectgroup', { mode: 'add' }, tag('object', { gid: 2, x: 10, y: 10 }))
    const level = tmx(
      {},
      tileset(),
      layer([[2]], { mode: 'add' }),
      objects,
      layer([[0, 0, 2]], { mode: 'overlay' }),
      layer([[0, 0, 0, 2]], { mode: 'screen' }),
      layer([[0, 0, 0, 0, 2]], { mode: 'multiply' }),
    )
    const { player } = await open(level, { background: GREY })
    const shot = await player.screenshot()
    expect([5, 15, 25, 35, 45].map((x) => colorAt(shot, x, 5))).toEqual([
      GREY + TEAL,
      GREY + TEAL,
      TEAL,
      0x90b0b0,
      0x103030,
    ])
    expect(player.warnings).toEqual([
      expect.stringMatching(/'ground' of 'level.tmx' has the blend mode 'overlay'/),
    ])
  })

  test('fits tiles to the grid, stretched or not', async () => {
    const sets = [
      tileset({ tilerendersize: 'grid' }),
      tileset({ firstgid: 4, tilerendersize: 'grid', fillmode: 'preserve-aspect-fit' }),
    ]
    const shot = await (
      await open(tmx({ tilewidth: 40, tileheight: 20 }, ...sets, layer([[1, 5]])))
    ).player.screenshot()
    expect(extentOf(shot, GREY)).toEqual({ x: 0, y: 0, width: 40, height: 20 })
    expect(extentOf(shot, TEAL)).toEqual({ x: 50, y: 0, width: 20, height: 20 })
  })

  test('a tile object that is turned upside down keeps its edges', async () => {
    const object = tag('object', { gid: 2, x: 30, y: 30, rotation: 180 })
    const shot = await (await open(tmx({}, tileset(), tag('objectgroup', {}, object)))).player.screenshot()
    expect([...colorsIn(shot)]).toEqual([BLACK, TEAL])
    expect(extentOf(shot, TEAL)).toEqual({ x: 20, y: 30, width: 10, height: 10 })
  })

  test('animates by ticks without drift', async () => {
    const { player, world } = await open(tmx({}, tileset({}, BLINK), layer([[2, 1]])))
    await player.step(3000)
    for (let step = 0; step < 20; step++) {
      await player.step()
      expect(colorAt(await player.screenshot(), 15, 5)).toBe((world.tick * 100) % 360 < 150 ? GREY : TEAL)
    }
  })

  test('groups pass on offset, tint, parallax and hiding', async () => {
    const inside = layer([[1]], { offsetx: 5, parallaxx: 0.5, tintcolor: '#ffff00' })
    const group = tag('group', { name: 'far', offsetx: 20, parallaxx: 0.5, tintcolor: '#00ffff' }, inside)
    const { player, world, root } = await open(tmx({ parallaxoriginx: 100 }, tileset(), group))
    world.camera.x += 40
    await player.step()
    expect(extentOf(await player.screenshot(), 0x008000)).toEqual({ x: 15, y: 0, width: 10, height: 10 })
    expect(cellCenter(world, findLayer(world, root, 'far/ground'), { x: 0, y: 0 })).toEqual({ x: 60, y: 5 })
    world.get(findLayer(world, root, 'far'), Visibility).visible = false
    await player.step()
    expect([...colorsIn(await player.screenshot())]).toEqual([BLACK])
    expect(() => findLayer(world, root, 'grund')).toThrow(/no layer 'grund'. Did you mean 'far\/ground'/)
  })

  test('repeats an image layer', async () => {
    const { player, world } = await open(
      tmx({}, tag('imagelayer', { repeatx: 1, offsety: 7 }, tag('image', { source: 'tiles.png' }))),
    )
    world.camera.x -= 3000
    await player.step()
    expect(extentOf(await player.screenshot(), GREY)).toEqual({ x: 0, y: 7, width: 190, height: 10 })
  })

  test('a sprite goes between layers by z', async () => {
    const { player, world } = await open(
      tmx({}, tileset(), layer([[1, 1]]), tag('group', {}, layer([[0, 2]]))),
      { zStep: 10 },
    )
    world.spawn(Transform({ z: 15 }), Box({ width: 100, height: 100 }))
    await player.step()
    const shot = await player.screenshot()
    expect([colorAt(shot, 5, 5), colorAt(shot, 15, 5)]).toEqual([WHITE, TEAL])
  })

  test('objects become entities at their centres', async () => {
    const objects = ({ class: kind, width, height }) => (kind === 'Door' ? Box({ width, height }) : undefined)
    const { world, root } = await open(MIXED['level.tmx'], { files: MIXED, objects, x: 10 })
    const [coin, door, ...rest] = world.children(findLayer(world, root, 'things'))
    expect(rest).toEqual([])
    expect(bounds(world, coin)).toEqual({ x: 40, y: 30, width: 20, height: 20 })
    expect(Object.values(bounds(world, door)).map(Math.round)).toEqual([90, 100, 20, 40])
  })

  test.each([
    ['SpriteRepeat', SpriteRepeat({ repeatY: false }), TEAL, 200],
    ['AnimationFrames', AnimationFrames({ frames: [0] }), GREY, 20],
    ['a tint', Sprite({ tint: GREEN }), TEAL & GREEN, 20],
  ])('a tile object that is given %s is still drawn', async (_, parts, color, width) => {
    const frames = [1, 2].map((tileid) => tag('frame', { tileid, duration: 500 }))
    const set = tileset({}, tag('tile', { id: 1 }, tag('animation', {}, ...frames)))
    const object = tag('object', { gid: 2, x: 20, y: 40, width: 20, height: 20 })
    const { player } = await open(tmx({}, set, tag('objectgroup', {}, object)), { objects: () => parts })
    expect(extentOf(await player.screenshot(), color)).toMatchObject({ y: 20, width, height: 20 })
  })

  test('an animation holds at a frame of no duration, in a layer and in an object', async () => {
    const frames = [
      [0, 100],
      [1, 0],
      [2, 100],
    ].map(([tileid, duration]) => tag('frame', { tileid, duration }))
    const set = tileset({}, tag('tile', { id: 0 }, tag('animation', {}, ...frames)))
    const object = tag('object', { gid: 1, x: 20, y: 10, width: 10, height: 10 })
    const { player } = await open(tmx({}, set, layer([[1]]), tag('objectgroup', {}, object)))
    const seen = []
    for (const ticks of [0, 4, 2, 2, 50]) {
      await player.step(ticks)
      const shot = await player.screenshot()
      seen.push([colorAt(shot, 5, 5), colorAt(shot, 25, 5)])
    }
    expect(seen).toEqual([GREY, TEAL, TEAL, TEAL, TEAL].map((color) => [color, color]))
  })

  test.each([
    [70, GREY],
    [85, RED],
  ])('a hero at %i sorts against where a tall tile stands', async (y, color) => {
    const tree = tag('object', { gid: 1, x: 20, y: 80, width: 20, height: 60 })
    const sorted = Layer({ sortByY: true })
    const { player, world } = await open(tmx({}, tileset(), tag('objectgroup', {}, tree)), {
      objects: () => sorted,
    })
    world.spawn(Transform({ x: 30, y }), Box({ width: 10, height: 40, color: RED }), sorted)
    await player.step()
    expect(colorAt(await player.screenshot(), 30, 70)).toBe(color)
  })

  test('text is drawn in its box, and false leaves an object out', async () => {
    const text = tag(
      'object',
      { x: 20, y: 20, width: 100, height: 60 },
      tag('text', { halign: 'right', valign: 'bottom', color: '#ff0000', bold: 1, pixelsize: 30 }, 'HH'),
    )
    const { player, world } = await open(
      tmx({}, tileset(), tag('objectgroup', {}, text, tag('object', { gid: 1 }))),
      { objects: ({ tile }) => (tile ? false : undefined) },
    )
    expect([world.find([Sprite]).length, world.find([Text]).length]).toEqual([0, 1])
    const { x, y, width, height } = extentOf(await player.screenshot(), RED)
    expect(Math.abs(x + width - 117)).toBeLessThan(4)
    expect(Math.abs(y + height - 72)).toBeLessThan(7)
  })
})

describe('cells', () => {
  test('changes are drawn, hashed and restored', async () => {
    const { player, world, ground } = await open(tmx({}, tileset(), layer(filled(4, 1))))
    const [snapshot, hash, before] = [player.snapshot(), player.hash(), await player.screenshot()]
    const cell = { x: 1, y: 2 }
    setTile(world, ground, cell, 0)
    expect(player.hash()).not.toBe(hash)
    setTile(world, ground, cell, 1)
    expect(player.hash()).toBe(hash)
    setTile(world, ground, cell, { gid: 3, flipX: true })
    await player.step()
    expect(quarters(await player.screenshot(), 10, 20)).toEqual([GREEN, RED, YELLOW, BLUE])
    player.restore(snapshot)
    expect([player.hash(), differences(before, await player.screenshot())]).toEqual([hash, 0])
    expect(() => setTile(world, ground, { x: 4, y: 0 }, 1)).toThrow('outside the map, which is 4×4')
    expect(() => setTile(world, ground, cell, 9)).toThrow('no tile with gid 9')
    expect(() => tileAt(world, ground, { x: 0.5, y: 0 })).toThrow('cellAt()')
  })

  test('a tile that was read can be put in another cell', async () => {
    const { world, ground } = await open(tmx({}, tileset(), layer([[1, 2]])))
    const [from, to] = [1, 0].map((x) => ({ x, y: 0 }))
    setTile(world, ground, to, tileAt(world, ground, from))
    expect(tileAt(world, ground, to).gid).toBe(2)
    expect(() => setTile(world, ground, to, { gid: 1, flip: true })).toThrow("has no option 'flip'")
  })

  test('an infinite map takes changes anywhere', async () => {
    const { player, world, ground } = await open(
      tmx({ infinite: 1 }, tileset(), tag('layer', {}, tag('data', { encoding: 'csv' }))),
    )
    const roll = dice(2)
    const model = new Map()
    for (const _ of range(3000)) {
      const [cell, gid] = [{ x: roll(40) - 20, y: roll(40) - 20 }, roll(3)]
      setTile(world, ground, cell, gid)
      model.set(`${cell.x} ${cell.y}`, [cell, gid])
    }
    Object.assign(world.camera, { x: 0, y: 0, zoom: 0.5 })
    await player.step()
    const shot = await player.screenshot()
    for (const [cell, gid] of model.values()) {
      const drawn = colorAt(shot, 102 + cell.x * 5, 102 + cell.y * 5)
      expect([tileAt(world, ground, cell)?.gid ?? 0, drawn]).toEqual([gid, [BLACK, GREY, TEAL][gid]])
    }
  })

  // The centre of cell (1, 1), and points just inside and just outside it.
  test.each([
    [{}, [30, 30], [39, 39], [41, 39]],
    [{ orientation: 'isometric' }, [40, 30], [44, 35], [46, 35]],
    [{ orientation: 'staggered' }, [40, 20], [44, 25], [46, 25]],
    [{ orientation: 'staggered', staggeraxis: 'x', staggerindex: 'even' }, [20, 30], [16, 25], [14, 25]],
    [{ orientation: 'hexagonal', hexsidelength: 10 }, [40, 25], [48, 30], [48, 32]],
    [{ orientation: 'hexagonal', hexsidelength: 11, tileheight: 21 }, [40, 26.5], [48, 32], [48, 34]],
    [{ orientation: 'hexagonal', hexsidelength: 10, staggeraxis: 'x' }, [25, 40], [20, 32], [18, 32]],
  ])('converts between cells and points in %o', async (grid, centre, inside, outside) => {
    const { world, root, ground } = await open(
      tmx({ tilewidth: 20, tileheight: 20, ...grid }, tileset(), layer([[1]])),
      { x: 100 },
    )
    const point = ([x, y]) => ({ x: x + 100, y })
    expect(cellCenter(world, root, { x: 1, y: 1 })).toEqual(point(centre))
    expect(cellAt(world, ground, point(inside))).toEqual({ x: 1, y: 1 })
    expect(cellAt(world, ground, point(outside))).not.toEqual({ x: 1, y: 1 })
    for (const cell of range(25).map((at) => ({ x: (at % 5) - 2, y: Math.floor(at / 5) - 2 })))
      expect(cellAt(world, root, cellCenter(world, root, cell))).toEqual(cell)
  })
})
