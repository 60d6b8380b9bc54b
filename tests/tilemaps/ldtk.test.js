import * as kata from 'kata2d'
import { RigidBody, rigidBodies } from 'kata2d/rigid'
import { describe, expect, test } from 'vitest'
import * as ase from '../support/ase.js'
import { folderOf, isClearError, mutated } from '../support/files.js'
import { BLACK, BLUE, GREEN, play, range, RED, WHITE, YELLOW } from '../support/games.js'
import {
  autoTiles,
  entities,
  entity,
  field,
  intGrid,
  level,
  loadFrom,
  project,
  rect,
  separated,
  SKY,
  tile,
  tiles,
} from '../support/ldtk.js'
import { colorAt, colorsIn, differences, extentOf } from '../support/pixels.js'
import { GREY, TEAL, TILES } from '../support/tiled.js'

const { cellAt, findLayer, findLevel, findObject, ldtk, levelData, setTile, tileAt, tilemap, Transform } =
  kata

async function open(json, { files, options, use = [], spawn = true, ...placing } = {}) {
  const assets = folderOf({ 'world.ldtk': JSON.stringify(json), 'tiles.png': TILES, ...files })
  const map = ldtk('world.ldtk', { smooth: false, ...options })
  const player = await play(
    kata.scene('main', { assets: [map] }),
    { use: [kata.tilemaps, ...use] },
    { assets },
  )
  const { world } = player
  const root = spawn && world.spawn(tilemap({ map, ...placing }))
  const shot = async () => (await player.step(), player.screenshot())
  return { player, world, map, root, shot, layer: (name) => findLayer(world, root, name) }
}

const one = (layers, values, defs) => project([level('A', layers, values)], defs)
const shotOf = async (...given) => (await open(one(...given))).shot()
const quarters = (shot, x, y) =>
  [0, 1, 2, 3].map((at) => colorAt(shot, x + 2 + (at % 2) * 5, y + 2 + (at >> 1) * 5))
const box = (x, y, width, height) => ({ x, y, width, height })

describe('tiles', () => {
  test('are flipped, stacked in their order, and faded by their own alpha and their layer’s', async () => {
    const shot = await shotOf(
      [
        tiles([...range(4).map((f) => tile(2, f * 10, 0, { f })), tile(2, 0, 10), tile(1, 0, 10)]),
        autoTiles([tile(0, 10, 10), tile(2, 10, 10, { a: 0.5 })]),
        autoTiles([tile(2, 20, 10, { a: 0.5 })], { __opacity: 0.5 }),
        autoTiles([tile(0, 30, 10)], { visible: false }),
      ],
      { __bgColor: '#000000' },
    )
    expect(range(4).map((f) => quarters(shot, f * 10, 0))).toEqual([
      [RED, GREEN, BLUE, YELLOW],
      [GREEN, RED, YELLOW, BLUE],
      [BLUE, YELLOW, RED, GREEN],
      [YELLOW, BLUE, GREEN, RED],
    ])
    expect(colorAt(shot, 2, 12)).toBe(TEAL)
    expect(Math.abs((colorAt(shot, 12, 12) >> 16) - 192)).toBeLessThan(2)
    expect(Math.abs((colorAt(shot, 22, 12) >> 16) - 64)).toBeLessThan(2)
    expect(colorAt(shot, 32, 12)).toBe(BLACK)
  })

  test('that a rule has shifted are drawn at their saved pixels, and cut off at the level’s edge', async () => {
    const shot = await shotOf([autoTiles([tile(0, 13, 6), tile(2, 35, 20, { f: 1 })])])
    expect(extentOf(shot, GREY)).toEqual(box(13, 6, 10, 10))
    expect(quarters(shot, 35, 20)).toEqual([GREEN, BLACK, YELLOW, BLACK])
  })

  test('keep their order across chunks, and are found wherever the camera goes', async () => {
    const far = autoTiles([tile(0, 160, 0), tile(1, 154, 0), tile(0, 5000, 3000)], {
      __cWid: 600,
      __cHei: 400,
    })
    const { world, shot } = await open(one([far], { pxWid: 6000, pxHei: 4000 }))
    expect(extentOf(await shot(), GREY)).toEqual(box(164, 0, 6, 10))
    Object.assign(world.camera, { x: 5000, y: 3000 })
    expect(extentOf(await shot(), GREY)).toEqual(box(100, 100, 10, 10))
  })

  test.each([0, 0.5, 1].flatMap((x) => [0, 0.5, 1].map((y) => [x, y])))(
    'larger than their grid share the pivot (%d, %d) with their cell, in picture and in collision',
    async (x, y) => {
      const small = tiles([tile(0, 20, 20)], { __gridSize: 2, __cWid: 20, __cHei: 20 })
      const json = one([small], {}, { layers: { tilePivotX: x, tilePivotY: y } })
      const { world, shot, layer } = await open(json, { use: [kata.physics, kata.tilePhysics] })
      const place = box(20 - 8 * x, 20 - 8 * y, 10, 10)
      world.add(layer('Decor'), kata.TileCollider)
      expect(extentOf(await shot(), GREY)).toEqual(place)
      expect(kata.raycast(world, { x: 0, y: 21 }, { x: 40, y: 21 }).x).toBeCloseTo(place.x)
      expect(kata.raycast(world, { x: 21, y: 0 }, { x: 21, y: 40 }).y).toBeCloseTo(place.y)
      setTile(world, layer('Decor'), { x: 10, y: 10 }, 2)
      expect(extentOf(await shot(), TEAL)).toEqual(place)
    },
  )

  test('come from a tileset with padding and spacing, whose last tile runs past its image', async () => {
    const tileset = { tileGridSize: 8, padding: 1, spacing: 4 }
    const placed = [1, 13, 25].map((x, at) => tile(0, at * 10, 0, { src: [x, 1] }))
    const shot = await shotOf([tiles(placed)], {}, { tileset })
    expect([colorAt(shot, 7, 2), colorAt(shot, 10, 2)]).toEqual([GREY, TEAL])
    expect(extentOf(shot, YELLOW)).toEqual(box(20, 4, 5, 4))
  })

  test('come from an .aseprite file', async () => {
    const art = ase.ase([[ase.layer('a'), ase.cel(0, ase.square(ase.GREEN, 10), { width: 10 })]], {
      width: 10,
      height: 10,
    })
    const json = one([tiles([tile(0, 10, 10)])], {}, { tileset: { relPath: 'my art.aseprite', pxWid: 10 } })
    const { shot } = await open(json, { files: { 'my art.aseprite': art } })
    expect(extentOf(await shot(), GREEN)).toEqual(box(10, 10, 10, 10))
  })

  test('are read and changed as a Tiled map’s are, and a restore undoes it', async () => {
    const tileset = {
      enumTags: [{ enumValueId: 'Ice', tileIds: [2] }],
      customData: [{ tileId: 2, data: 'cold' }],
    }
    const { player, world, shot, layer } = await open(
      one([tiles([tile(0, 10, 0), tile(2, 10, 0, { f: 2 })])], {}, { tileset }),
    )
    const [decor, cell] = [layer('Decor'), { x: 1, y: 0 }]
    expect(tileAt(world, decor, cell)).toMatchObject({
      id: 2,
      gid: 3,
      class: 'Ice',
      properties: { Ice: true, customData: 'cold' },
    })
    expect(kata.flipsAt(world, decor, cell)).toMatchObject({ flipX: false, flipY: true })
    const [before, snapshot] = [await shot(), player.snapshot()]
    setTile(world, decor, cell, 0)
    setTile(world, decor, { x: 3, y: 3 }, { gid: 3, diagonal: true })
    const after = await shot()
    expect([colorAt(after, 12, 2), ...quarters(after, 30, 30)]).toEqual([SKY, RED, BLUE, GREEN, YELLOW])
    player.restore(snapshot)
    expect(differences(await shot(), before)).toBe(0)
    expect(() => setTile(world, decor, { x: 4, y: 0 }, 1)).toThrow('outside the map, which is 4×4')
  })
})

describe('layers', () => {
  test('move their tiles, entities and collision by their offset', async () => {
    const offset = { __pxTotalOffsetX: 3, __pxTotalOffsetY: -4 }
    const json = one([
      intGrid(
        [
          [0, 0],
          [0, 1],
        ],
        offset,
      ),
      tiles([tile(0, 20, 20)], offset),
      entities([entity('e', 0, 30, { __tile: rect(10) })], offset),
    ])
    const { world, shot, layer } = await open(json, { use: [kata.physics, kata.tilePhysics] })
    world.add(layer('Walls'), kata.TileCollider)
    const picture = await shot()
    expect([RED, GREY, TEAL].map((color) => extentOf(picture, color))).toEqual([
      box(13, 6, 10, 10),
      box(23, 16, 10, 10),
      box(3, 26, 10, 10),
    ])
    expect(kata.raycast(world, { x: 0, y: 7 }, { x: 40, y: 7 }).x).toBeCloseTo(13)
    expect(cellAt(world, layer('Walls'), { x: 14, y: 7 })).toEqual({ x: 1, y: 1 })
  })

  test('each have their own grid', async () => {
    const { world, root, layer } = await open(one([intGrid([[1]], { __gridSize: 4 }), tiles([])]))
    const cells = [layer('Walls'), layer('Decor'), root].map((each) => cellAt(world, each, { x: 21, y: 9 }))
    expect(cells).toEqual([
      { x: 5, y: 2 },
      { x: 2, y: 0 },
      { x: 2, y: 0 },
    ])
  })

  // The editor moves a layer by the factor times the camera's distance from the corner, or from the centre if it is not scaled.
  test.each([
    [true, box(20 * 0.5 + 50, 20 * 0.5 + 20, 5, 5)],
    [false, box(20 + 40, 20 + 16, 10, 10)],
  ])('scroll as in the editor, with parallaxScaling %s', async (parallaxScaling, place) => {
    const layers = { parallaxFactorX: 0.5, parallaxFactorY: 0.2, parallaxScaling }
    const { world, shot } = await open(one([tiles([tile(0, 20, 20)])], {}, { layers }))
    expect(extentOf(await shot(), GREY)).toEqual(place)
    world.camera.x += 20
    expect(extentOf(await shot(), GREY).x).toBe(place.x - 10)
  })

  test('lie on the level’s colour and image, which can be hidden', async () => {
    const __bgPos = { topLeftPx: [0, 10], scale: [2, 2], cropRect: [5, 0, 20, 10] }
    const { world, shot, layer } = await open(one([], { bgRelPath: 'tiles.png', __bgPos }))
    const picture = await shot()
    expect([SKY, GREY, TEAL, RED].map((color) => extentOf(picture, color))).toEqual([
      box(0, 0, 40, 40),
      box(0, 10, 10, 20),
      box(10, 10, 20, 20),
      box(30, 10, 10, 10),
    ])
    expect(colorAt(picture, 42, 12)).toBe(BLACK)
    world.get(layer('__background'), kata.Visibility).visible = false
    expect([...colorsIn(await shot())]).toEqual([BLACK])
  })

  test('lie on an image that repeats from its pivot', async () => {
    const __bgPos = { topLeftPx: [10, 30], scale: [1, 1], cropRect: [0, 0, 30, 10] }
    const shot = await shotOf([], {
      bgRelPath: 'tiles.png',
      bgPos: 'Repeat',
      bgPivotX: 1,
      bgPivotY: 1,
      __bgPos,
    })
    expect([extentOf(shot, GREY), extentOf(shot, RED)]).toEqual([box(10, 0, 10, 40), box(0, 0, 35, 35)])
  })
})

describe('IntGrid values', () => {
  const ROOM = [
    [0, 2, 0, 1],
    [0, 1, 0, 0],
    [0, 3, 0, 0],
    [0, 0, 0, 0],
  ]

  test('are tiles whose gid is the value, drawn in their colours if there is no tileset', async () => {
    const { world, shot, layer } = await open(one([intGrid(ROOM)]), {
      options: { intGrid: { soft: { cost: 2, wet: false }, water: { wet: true } } },
    })
    const walls = layer('Walls')
    expect(tileAt(world, walls, { x: 1, y: 0 })).toMatchObject({
      gid: 2,
      class: 'water',
      properties: { value: 2, group: 'soft', color: BLUE, cost: 2, wet: true },
    })
    setTile(world, walls, { x: 0, y: 3 }, 2)
    setTile(world, walls, { x: 3, y: 0 }, 0)
    const picture = await shot()
    expect([RED, BLUE].map((color) => extentOf(picture, color))).toEqual([
      box(10, 10, 10, 10),
      box(0, 0, 20, 40),
    ])
    expect(() => setTile(world, walls, { x: 0, y: 0 }, 4)).toThrow(
      "The layer has no value 4. It has '1', '2', '3'.",
    )
  })

  test('show their auto tiles, until their cell is changed', async () => {
    const walls = intGrid([[1, 1, 1]], {
      __tilesetDefUid: 7,
      autoLayerTiles: [tile(0, 0, 0), tile(0, 12, 1)],
    })
    const { world, shot, layer } = await open(one([walls]))
    expect([...colorsIn(await shot())]).not.toContain(RED)
    setTile(world, layer('Walls'), { x: 1, y: 0 }, 0)
    expect(extentOf(await shot(), GREY)).toEqual(box(0, 0, 10, 10))
  })

  test('drive collision and navigation, as the option marks them', async () => {
    const options = {
      intGrid: { wall: { collides: true }, soft: { collides: false, cost: 4 }, 'Walls/3': { cost: 0 } },
    }
    const { player, world, layer } = await open(one([intGrid(ROOM)]), {
      options,
      use: [kata.physics, kata.tilePhysics, kata.navigation],
    })
    world.add(layer('Walls'), kata.TileCollider)
    const grid = world.spawn(kata.tileNavGrid({ layer: layer('Walls'), costProperty: 'cost' }))
    await player.step()
    const reach = () => [5, 15, 25].map((y) => kata.raycast(world, { x: 1, y }, { x: 39, y })?.x)
    expect(reach()).toEqual([30, 10, undefined])
    expect(range(4).map((y) => kata.costAt(world, grid, { x: 1, y }))).toEqual([4, Infinity, Infinity, 1])
    setTile(world, layer('Walls'), { x: 1, y: 1 }, 0)
    await player.step()
    expect([reach()[1], kata.costAt(world, grid, { x: 1, y: 1 })]).toEqual([undefined, 1])
  })

  test('hold up a rigid body, on their own grid', async () => {
    const json = one(
      [intGrid([[0], [2], [1]], { __gridSize: 20 })],
      { pxHei: 60 },
      { layers: { gridSize: 20 } },
    )
    const options = { intGrid: { water: { collides: false } } }
    const { player, world, layer } = await open(json, {
      options,
      use: [kata.physics, kata.tilePhysics, rigidBodies],
    })
    world.add(layer('Walls'), kata.TileCollider)
    world.local(kata.Gravity).y = 500
    const crate = world.spawn(Transform({ x: 10, y: 0 }), RigidBody, kata.Collider({ width: 8, height: 8 }))
    await player.step(45)
    expect(world.get(crate, Transform).y).toBeCloseTo(36, 0)
  })

  test('cast shadows, unless they do not collide', async () => {
    const json = one([intGrid([[0, 2, 0, 1, 0]])], { pxWid: 60, __bgColor: '#FFFFFF' })
    const options = { intGrid: { water: { collides: false } } }
    const { world, shot, layer } = await open(json, {
      options,
      use: [kata.physics, kata.tilePhysics, kata.lighting],
    })
    world.add(layer('Walls'), kata.TileCollider, kata.Occluder)
    world.local(kata.Ambient).color = 0
    world.spawn(Transform({ x: 3, y: 5 }), kata.Light({ radius: 150 }))
    const picture = await shot()
    expect(colorAt(picture, 25, 5) & 255).toBeGreaterThan(100)
    expect(colorAt(picture, 50, 5)).toBe(BLACK)
  })
})

describe('entities', () => {
  test('have typed fields, and stand where their pivot says', async () => {
    const fieldInstances = [
      field('life', 'Int', 3),
      field('speed', 'Float', 1.5),
      field('boss', 'Bool', true),
      field('words', 'Multilines', '<b>\n007'),
      field('loot', 'Array<LocalEnum.Item>', ['Key', null]),
      field('glow', 'Color', '#FF8000'),
      field('patrol', 'Array<Point>', [{ cx: 2, cy: 1 }]),
      field('icon', 'Tile', rect(10, 20)),
      field('hint', 'Tile', { ...rect(0), tilesetUid: 6 }),
      field('none', 'EntityRef', null),
    ]
    const thing = entity('e', 20, 30, { __pivot: [0.5, 1], height: 20, __tags: ['actor'], fieldInstances })
    const seen = []
    const objects = (object, layer) => (
      seen.push([object, layer.name]),
      kata.Box({ width: 10, height: 20, color: WHITE })
    )
    const { world, map, shot } = await open(one([entities([thing])]), { objects })
    const [[object, name]] = seen
    expect([object, name]).toMatchObject([
      { class: 'Thing', iid: 'e', tags: ['actor'], ...box(15, 10, 10, 20) },
      'Things',
    ])
    expect(object.properties).toEqual({
      life: 3,
      speed: 1.5,
      boss: true,
      words: '<b>\n007',
      loot: ['Key', null],
      glow: 0xff8000,
      patrol: [{ x: 25, y: 15, cellX: 2, cellY: 1 }],
      icon: { ...box(10, 0, 20, 10), tileset: 'Set', frame: expect.any(Number) },
      hint: { ...box(0, 0, 10, 10), tileset: 'Icons', frame: null },
      none: null,
    })
    world.spawn(
      Transform({ x: 110, y: 105 }),
      kata.Sprite({ sheet: map, frame: object.properties.icon.frame }),
    )
    const picture = await shot()
    expect([extentOf(picture, WHITE), extentOf(picture, TEAL)]).toEqual([
      box(15, 10, 10, 20),
      box(100, 100, 10, 10),
    ])
  })

  test('refer to one another, in their level or another', async () => {
    const to = (entityIid, name) => ({
      fieldInstances: [field('to', 'EntityRef', { entityIid, levelIid: `iid-${name}` })],
    })
    const json = project([
      level('A', [entities([entity('a', 0, 0, to('b', 'B'))])]),
      level('B', [entities([entity('b', 20, 0, to('a', 'A'))])]),
    ])
    const { world, map } = await open(json, { objects: () => kata.Box })
    const { to: reference } = levelData(world, map, 'A').layers[1].objects[0].properties
    expect([reference, findObject(world, reference), findObject(world, null)]).toEqual([
      { iid: 'b', level: 'B' },
      undefined,
      undefined,
    ])
    world.spawn(tilemap({ map, level: reference.level, objects: () => kata.Box }))
    expect(world.get(findObject(world, reference), Transform).x).toBe(25)
    expect(findObject(world, 'b')).toBe(findObject(world, reference))
    expect(() => findObject(world, 3)).toThrow('takes an EntityRef field or an iid, not 3')
  })

  // The entity is 40×20 at (0, 10), with its pivot at the middle of its foot. The blue quarter and the top row show where the tile went.
  test.each([
    ['Stretch', box(0, 20, 20, 10), [RED, RED, RED, RED]],
    ['FitInside', box(10, 20, 10, 10), [SKY, SKY, SKY, SKY]],
    ['Cover', box(0, 10, 20, 20), [BLUE, BLUE, BLUE, BLUE]],
    ['FullSizeCropped', box(15, 25, 5, 5), [SKY, SKY, SKY, SKY]],
    ['FullSizeUncropped', box(15, 25, 5, 5), [SKY, SKY, SKY, SKY]],
    ['Repeat', box(0, 15, 35, 15), [RED, GREEN, GREEN, GREEN]],
    ['NineSlice', box(0, 15, 35, 15), [RED, GREEN, RED, GREEN]],
  ])('draw their tile as %s, and are not scaled', async (tileRenderMode, blue, row) => {
    const thing = entity('e', 20, 30, { __pivot: [0.5, 1], width: 40, height: 20, __tile: rect(20) })
    const { world, shot } = await open(
      one([entities([thing])], {}, { thing: { tileRenderMode, nineSliceBorders: [4, 4, 4, 4] } }),
    )
    const picture = await shot()
    expect(extentOf(picture, BLUE)).toEqual(blue)
    expect([4, 5, 6, 7].map((x) => colorAt(picture, x, 11))).toEqual(row)
    expect(world.get(findObject(world, 'e'), Transform)).toMatchObject({ x: 20, y: 20, scaleX: 1, scaleY: 1 })
  })
})

describe('levels', () => {
  const full = () => [tiles(range(16).map((at) => tile(0, (at % 4) * 10, (at >> 2) * 10)))]

  test('meet their neighbours with no gap, on all four sides and at negative places', async () => {
    const sides = { n: [-40, -80], s: [-40, 0], w: [-80, -40], e: [0, -40] }
    const __neighbours = Object.keys(sides).map((dir) => ({ dir, levelIid: `iid-${dir}` }))
    const around = Object.entries(sides).map(([name, [worldX, worldY]]) =>
      level(name, full(), { worldX, worldY }),
    )
    const { world, map, shot } = await open(
      project([level('A', full(), { worldX: -40, worldY: -40, __neighbours }), ...around]),
      { spawn: false },
    )
    const { neighbours } = findLevel(world, map, 'A')
    expect(neighbours).toEqual(Object.keys(sides).map((side) => ({ name: side, side })))
    for (const name of ['A', ...neighbours.map((each) => each.name)]) {
      const { x, y } = findLevel(world, map, name)
      world.spawn(tilemap({ map, level: name, x, y }))
    }
    Object.assign(world.camera, { x: -20.3, y: -19.6, zoom: 1.37 })
    const picture = await shot()
    expect(
      range(156)
        .flatMap((at) => [colorAt(picture, 22 + at, 100), colorAt(picture, 100, 22 + at)])
        .filter((color) => color !== GREY),
    ).toEqual([])
  })

  test('that look alike still hash apart', async () => {
    const json = project([level('A', []), level('B', [])])
    const [a, b] = [await open(json, { level: 'A' }), await open(json, { level: 'B' })]
    expect(a.player.hash()).not.toBe(b.player.hash())
  })

  test('are in several worlds, and those of a linear one lie end to end', async () => {
    const unplaced = { worldX: -1, worldY: -1 }
    const worlds = [
      {
        identifier: 'Up',
        worldLayout: 'LinearVertical',
        levels: [
          level('Start', [], unplaced),
          level('Top', [], { ...unplaced, fieldInstances: [field('music', 'String', 'wind')] }),
        ],
      },
      {
        identifier: 'Down',
        worldLayout: 'GridVania',
        levels: [level('Start', [], { iid: 'x', worldX: -1, worldY: 7, worldDepth: -2 })],
      },
    ]
    const { world, map } = await open(project([], { worlds, worldLayout: null }))
    expect(world.data(map).levels).toMatchObject([
      { name: 'Up/Start', world: 'Up', x: 0, y: 0, neighbours: [{ name: 'Top', side: 's' }] },
      {
        name: 'Top',
        x: 0,
        y: 40,
        properties: { music: 'wind' },
        neighbours: [{ name: 'Up/Start', side: 'n' }],
      },
      { name: 'Down/Start', world: 'Down', x: -1, y: 7, depth: -2, neighbours: [] },
    ])
    expect(() => world.spawn(tilemap({ map, level: 'Tip' }))).toThrow(
      "'world.ldtk' has no level 'Tip'. Did you mean 'Top'?",
    )
    expect(() => tilemap({ map: kata.tiledMap('a.tmx'), level: 'A' })).toThrow("'a.tmx' is one map")
  })
})

describe('bad files', () => {
  const things = [
    entity('e', 0, 0, {
      __tile: rect(20),
      width: 25,
      fieldInstances: [
        field('a', 'Array<Point>', [{ cx: 1, cy: 2 }]),
        field('b', 'Tile', rect(0)),
        field('c', 'EntityRef', { entityIid: 'e', levelIid: 'iid-A' }),
      ],
    }),
  ]
  const backdrop = {
    bgRelPath: 'tiles.png',
    bgPos: 'Repeat',
    __bgPos: { topLeftPx: [0, 0], scale: [1, 1], cropRect: [0, 0, 30, 10] },
    __neighbours: [{ dir: 'o', levelIid: 'iid-A' }],
  }
  const GOOD = one(
    [intGrid([[1, 2]]), tiles([tile(1, 0, 0)]), autoTiles([tile(2, 3, 4, { f: 3 })]), entities(things)],
    backdrop,
    {
      thing: { tileRenderMode: 'NineSlice', nineSliceBorders: [2, 2, 2, 2] },
      layers: { parallaxFactorX: 0.1, tilePivotX: 0.5 },
    },
  )
  const text = JSON.stringify(GOOD)

  test.each([
    ['cut short', text.slice(0, 300), 'it is not valid JSON'],
    ['empty', '', 'it is empty'],
    ['a Tiled map', '<map/>', 'it is not an LDtk project'],
    ['other JSON', '{"frames":{}}', 'it is not an LDtk project'],
    ['a level', GOOD.levels[0], 'it is one level of an LDtk project. Give the .ldtk file'],
    ['newer', { ...GOOD, jsonVersion: '2.0.1' }, 'it is from LDtk 2.0.1, which is newer'],
    ['older', { ...GOOD, jsonVersion: '0.9.3' }, 'it is from LDtk 0.9.3. Open it in LDtk 1.0 or later'],
    [
      'a new kind of layer',
      one([tiles([], { __type: 'Hex' })]),
      "levels[0].layerInstances[0].__type should be a type of layer that this release of kata2d knows, but is 'Hex'",
    ],
    ['too few values', one([intGrid([[1]], { __cWid: 2 })]), 'intGridCsv has 1 values, but the layer is 2×1'],
    ['no levels', project([]), 'it has no levels'],
    ['too many levels', project(Array(4097).fill(0)), 'it has 4097 levels, and the limit is 4096'],
    [
      'too many cells',
      one([tiles([], { __cWid: 200_000, __cHei: 200_000 })]),
      'cells in a level, and the limit is 67108864',
    ],
    [
      'too many entities',
      one([entities(Array(65_537).fill(0))]),
      'it has 65537 entities in a level, and the limit is 65536',
    ],
    [
      'too many tiles',
      one([tiles(Array(2 ** 21 + 1).fill(0))]),
      'tiles in a level, and the limit is 2097152',
    ],
    [
      'a huge tileset',
      one([], {}, { tileset: { pxWid: 16_384, pxHei: 16_384, tileGridSize: 1 } }),
      'tiles in its tilesets, and the limit is 262144',
    ],
  ])('%s: the error names the file and the cause', async (_, content, cause) => {
    const files = { 'world.ldtk': typeof content === 'string' ? content : JSON.stringify(content) }
    const { message } = await loadFrom(files, ldtk('world.ldtk')).catch((error) => error)
    expect(message).toMatch(/^Could not load 'world.ldtk': /)
    expect(message).toContain(cause)
  })

  test.each([
    ['{"iid":', 'it is not valid JSON'],
    [text, 'it is not an LDtk level'],
    [JSON.stringify(level('B', [])), "it holds another level than 'A'"],
  ])('a bad level file is named, with the project that needs it (%#)', async (content, cause) => {
    const load = loadFrom({ ...separated(GOOD), 'world/A.ldtkl': content }, ldtk('world.ldtk'))
    await expect(load).rejects.toThrow(
      new RegExp(`^Could not load 'world/A.ldtkl': ${cause}.* It is needed by 'world.ldtk'.$`),
    )
  })

  test('a misspelt IntGrid value, or the wrong loader, is pointed out', async () => {
    const files = { 'world.ldtk': text }
    await expect(loadFrom(files, ldtk('world.ldtk', { intGrid: { wal: {} } }))).rejects.toThrow(
      "it has no IntGrid value or group 'wal', which the option intGrid names. It has 'wall'",
    )
    await expect(loadFrom(files, kata.tiledMap('world.ldtk'))).rejects.toThrow('Load it with ldtk()')
  })

  const RUNS = +(process.env.KATA2D_FUZZ ?? 600)

  test('a damaged project gives a clear error, or loads and draws', { timeout: RUNS * 500 }, async () => {
    const outcomes = { loaded: 0, refused: 0 }
    for (const seed of range(RUNS)) {
      const content = mutated(text, seed)
      const error = await loadFrom({ 'world.ldtk': content }, ldtk('world.ldtk')).then(
        () => undefined,
        (thrown) => thrown,
      )
      outcomes[error ? 'refused' : 'loaded']++
      expect(!error || isClearError(error), `seed ${seed}: ${error?.message}`).toBe(true)
      if (!error && seed % 10 === 0) {
        const { player } = await open(GOOD, { files: { 'world.ldtk': content } })
        await player.step()
        await player.screenshot()
      }
    }
    expect(Math.min(outcomes.loaded, outcomes.refused)).toBeGreaterThan(RUNS / 10)
  })
})
