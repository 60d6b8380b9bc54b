// What LDtk projects and Tiled worlds share: levels in files of their own.
import * as kata from 'kata2d'
import { launch, replay } from 'kata2d/testing'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { folderOf, isClearError, mutated } from '../support/files.js'
import { play, range } from '../support/games.js'
import { entities, entity, level, loadFrom, project, rect, separated, tile, tiles } from '../support/ldtk.js'
import { colorAt, differences } from '../support/pixels.js'
import { filled, GREY, layer, tag, TEAL, TILES, tileset, tmx } from '../support/tiled.js'

const { findLevel, ldtk, loadLevel, scene, tiledMap, tiledWorld, tilemap, tilemaps, Tilemap } = kata

const room = (name, id, worldX) =>
  level(name, [tiles([tile(id, 0, 0)]), entities([entity(name, 0, 20, { __tile: rect(id * 10) })])], {
    worldX,
  })
const PROJECT = project([room('A', 0, 0), room('B', 1, 40), room('C', 2, 80)])
const map = (gid) =>
  tmx({}, tileset(), layer(filled(4, gid)), tag('objectgroup', {}, tag('object', { gid, x: 0, y: 30 })))
const WORLD = {
  'land.world': JSON.stringify({
    type: 'world',
    maps: ['A', 'B', 'C'].map((name, at) => ({
      fileName: `maps/${name}.tmx`,
      x: at * 40,
      y: 0,
      width: 40,
      height: 40,
    })),
  }),
  ...Object.fromEntries(
    ['A', 'B', 'C'].map((name, at) => [`maps/${name}.tmx`, map(at + 1).replace('tiles.png', '../tiles.png')]),
  ),
}

describe.each([
  ['LDtk', ldtk, 'world.ldtk', separated(PROJECT), 'world/B.ldtkl'],
  ['LDtk in one file', ldtk, 'world.ldtk', { 'world.ldtk': JSON.stringify(PROJECT) }],
  ['Tiled', tiledWorld, 'land.world', WORLD, 'maps/B.tmx'],
])('%s', (_, define, url, files, fileOfB) => {
  function gameOf(lazy) {
    const set = define(url, { lazy, smooth: false })
    const stream = kata.system('stream', (world) => {
      if (world.tick < 2 || world.find([Tilemap]).length > 1 || loadLevel(world, set, 'B') !== 'ready') return
      world.spawn(tilemap({ map: set, level: 'B', x: findLevel(world, set, 'B').x }))
    })
    const start = scene('main', {
      assets: lazy ? [set, set.level('A')] : [set],
      systems: [stream],
      setup: (world) => void world.spawn(tilemap({ map: set, level: 'A' })),
    })
    return { set, game: kata.game({ start, width: 200, height: 200, use: [tilemaps, kata.resuming()] }) }
  }
  const folder = (more) => folderOf({ ...files, 'tiles.png': TILES, ...more })
  const colors = (shot) => [5, 45].flatMap((x) => [5, 25].map((y) => colorAt(shot, x, y)))

  test.each([false, true])('with lazy %s, levels survive a restore, a replay and a resume', async (lazy) => {
    const [{ game }, assets] = [gameOf(lazy), folder()]
    const player = await launch(game, { assets, loadTicks: 5 })
    while (player.scenes[0] !== 'main') await player.step()
    await player.step(4)
    expect(player.world.find([Tilemap])).toHaveLength(lazy ? 1 : 2)
    const [snapshot, midway] = [player.snapshot(), kata.saveState(player.world)]
    await player.step(10)
    const [picture, hash, state] = [await player.screenshot(), player.hash(), kata.saveState(player.world)]
    expect(colors(picture)).toEqual([GREY, GREY, TEAL, TEAL])

    // Each has a game of its own, as another page would.
    const replayed = await replay(gameOf(lazy).game, player.recording(), { assets })
    const resumed = await launch(gameOf(lazy).game, { assets, state })
    const resumedMidway = await launch(gameOf(lazy).game, { assets, state: midway })
    await resumedMidway.step(10)
    player.restore(snapshot)
    await player.step(10)
    expect([replayed, resumed, player].map((each) => each.hash())).toEqual([hash, hash, hash])
    for (const each of [replayed, resumed, resumedMidway, player])
      expect(differences(await each.screenshot(), picture)).toBe(0)
  })

  test('a lazy level that has not come says how to load it', async () => {
    const { set, game } = gameOf(true)
    const { world } = await launch(game, { assets: folder() })
    expect(() => world.spawn(tilemap({ map: set, level: 'C' }))).toThrow(
      `Level 'C' of '${url}' is not loaded. List map.level(name)`,
    )
    await expect(loadFrom(files, set.level('Z'))).rejects.toThrow(
      `Could not load '${url}': it has no level 'Z'.`,
    )
  })

  test.runIf(fileOfB)('only the files of the levels that are asked for are fetched', async () => {
    const [set, asked] = [define(url, { lazy: true }), []]
    await loadFrom(files, set, asked)
    expect(asked).toEqual([url])
    await loadFrom(files, set.level('B'), asked)
    expect([...new Set(asked)]).toEqual([url, fileOfB])
  })

  test.runIf(fileOfB)(
    'a level that fails leaves the game running, and is tried again after a pause',
    async () => {
      const [{ set, game }, assets] = [gameOf(true), folder({ [fileOfB]: '{' })]
      const player = await launch(game, { assets })
      await expect(player.step(5)).rejects.toThrow(`Could not load '${fileOfB}'`)
      await player.step(55)
      const resumed = await launch(gameOf(true).game, { assets, state: kata.saveState(player.world) })
      expect([player.scenes, loadLevel(player.world, set, 'B')]).toEqual([['main'], 'failed'])
      writeFileSync(join(assets, fileOfB), files[fileOfB])
      for (const each of [player, resumed]) {
        await each.step(10)
        expect(each.world.find([Tilemap])).toHaveLength(2)
      }
      expect((await replay(gameOf(true).game, player.recording(), { assets })).hash()).toBe(player.hash())
    },
  )
})

test('more separate levels than are fetched at once all load, in order', async () => {
  const names = range(80).map((at) => `L${at}`)
  const data = await loadFrom(separated(project(names.map((name) => level(name, [])))), ldtk('world.ldtk'))
  expect([...data.maps.keys()]).toEqual(names)
})

describe('a Tiled world', () => {
  const levelsOf = async (world, options, files = {}) =>
    (
      await loadFrom(
        { 'a.world': JSON.stringify(world), ...files },
        tiledWorld('a.world', { lazy: true, ...options }),
      )
    ).levels

  test('finds neighbours, and measures the maps that it gives no size for', async () => {
    const maps = [
      ['a.tmx', 0, 0],
      ['x/b.tmx', -40, 10],
      ['y/b.tmx', 40, -40],
      ['far.tmx', 41, 0],
      ['on.tmx', 5, 5],
    ]
    const files = Object.fromEntries(maps.map(([path]) => [path, tmx({ width: 4, height: 4 })]))
    const [first] = await levelsOf({ maps: maps.map(([fileName, x, y]) => ({ fileName, x, y })) }, {}, files)
    expect(first).toMatchObject({ name: 'a', width: 40, height: 40 })
    expect(first.neighbours).toEqual([
      { name: 'x/b.tmx', side: 'w' },
      { name: 'y/b.tmx', side: 'ne' },
      { name: 'on', side: 'overlap' },
    ])
  })

  test('places maps by a pattern, once it is told their names', async () => {
    const world = {
      patterns: [{ regexp: 'm(-?\\d+)_(-?\\d+)\\.tmx', multiplierX: 64, multiplierY: 32, offsetX: 5 }],
    }
    const expected = [{ name: 'm-1_2', x: -59, y: 64, width: 64, height: 32 }]
    expect(await levelsOf(world, { maps: ['m-1_2.tmx', 'other.tmx'] })).toMatchObject(expected)
    expect(await levelsOf(world, { files: { './maps/m-1_2.tmx': 'hashed' } })).toMatchObject(expected)
    await expect(levelsOf(world)).rejects.toThrow('Name them in the option maps')
  })

  test.each([
    [{ layers: [] }, 'it is not a Tiled world'],
    [{ maps: [{ x: 0 }] }, 'maps[0].fileName should be text, but is missing'],
    [{ patterns: [{ regexp: '(' }] }, "patterns[0].regexp should be a regular expression, but is '('"],
    [{ maps: Array(4097).fill(0) }, 'it has 4097 levels, and the limit is 4096'],
  ])('that is wrong is refused by name (%#)', (world, cause) =>
    expect(levelsOf(world)).rejects.toThrow(`Could not load 'a.world': ${cause}`),
  )

  test('is not a map', () =>
    expect(loadFrom(WORLD, tiledMap('land.world'))).rejects.toThrow('Load it with tiledWorld()'))
})

describe('a Tiled project', () => {
  const member = (name, type, value, propertyType) => ({ name, type, value, propertyType })
  const kind = (name, ...members) => ({ type: 'class', name, members })
  const TYPES = JSON.stringify({
    folders: ['.'],
    propertyTypes: [
      kind(
        'Enemy',
        member('life', 'int', 3),
        member('stats', 'class', { speed: 2 }, 'Stats'),
        member('self', 'class', {}, 'Enemy'),
      ),
      kind('Stats', member('speed', 'float', 1), member('armour', 'int', 0), member('flies', 'bool', false)),
      kind('Ice', member('collides', 'bool', true), member('life', 'int', 9)),
      { type: 'enum', name: 'Side', values: ['left'] },
    ],
  })
  const properties = (...all) => tag('properties', {}, ...all)
  const stats = (name) =>
    tag(
      'property',
      { name, type: 'class', propertytype: 'Stats' },
      properties(tag('property', { name: 'armour', type: 'int', value: 5 })),
    )
  const MAP = tmx(
    { class: 'Stats' },
    tileset(
      { class: 'Stats' },
      tag('tile', { id: 0, type: 'Ice' }, properties(tag('property', { name: 'note', value: 'own' }))),
    ),
    layer(filled(2, 1)),
    tag(
      'objectgroup',
      { class: 'Ice' },
      tag('object', { type: 'Enemy' }, properties(stats('stats'), stats('spare'))),
      tag('object', { gid: 1 }),
      tag('object', { gid: 1, type: 'Enemy' }),
    ),
  )
  const files = { 'maps/a.tmx': MAP, 'game.tiled-project': TYPES }
  const load = (more) =>
    loadFrom({ ...files, ...more }, tiledMap('maps/a.tmx', { project: '../game.tiled-project' }))
  const [STATS, ICE] = [
    { speed: 1, armour: 0, flies: false },
    { collides: true, life: 9 },
  ]

  test('gives the defaults of classes to whatever has one, at any depth', async () => {
    const data = await load()
    expect(
      [data, data.tilesets[0], data.layers[1], data.tiles.get(1)].map((each) => each.properties),
    ).toEqual([STATS, STATS, ICE, { ...ICE, note: 'own' }])
    expect(data.layers[1].objects.map((object) => object.properties)).toEqual([
      { life: 3, self: {}, stats: { ...STATS, armour: 5 }, spare: { ...STATS, armour: 5 } },
      { ...ICE, note: 'own' },
      { life: 3, self: {}, stats: { ...STATS, speed: 2 }, note: 'own' },
    ])
  })

  test('does so for JSON, and for the maps of a world', async () => {
    const object = {
      type: 'Enemy',
      properties: [{ name: 'stats', type: 'class', propertytype: 'Stats', value: { flies: true } }],
    }
    const json = {
      type: 'map',
      width: 1,
      height: 1,
      tilewidth: 8,
      tileheight: 8,
      layers: [{ type: 'objectgroup', objects: [object] }],
    }
    const assets = folderOf({
      ...files,
      'b.tmj': JSON.stringify(json),
      'a.world': '{"maps":[{"fileName":"b.tmj"}]}',
    })
    const set = tiledWorld('a.world', { project: 'game.tiled-project' })
    const { world } = await play(scene('main', { assets: [set] }), {}, { assets })
    expect(kata.levelData(world, set, 'b').layers[0].objects[0].properties.stats).toEqual({
      speed: 1,
      armour: 0,
      flies: true,
    })
  })

  test('that is wrong is named', () =>
    expect(load({ 'game.tiled-project': '{}' })).rejects.toThrow(
      "Could not load 'game.tiled-project': it is not a Tiled project. It is needed by 'maps/a.tmx'.",
    ))

  const RUNS = +(process.env.KATA2D_FUZZ ?? 400)

  test('or a world that is damaged gives a clear error, or loads', { timeout: RUNS * 500 }, async () => {
    const world = JSON.stringify({
      maps: [{ fileName: 'maps/a.tmx', x: 0, y: 8 }],
      patterns: [{ regexp: 'm(\\d)_(\\d)', multiplierX: 20, multiplierY: 20, mapWidth: 20 }],
    })
    const good = { ...files, 'a.world': world, m1_2: MAP }
    const errors = []
    for (const seed of range(RUNS)) {
      const name = seed % 2 ? 'a.world' : 'game.tiled-project'
      const asset = tiledWorld('a.world', { project: 'game.tiled-project', maps: ['m1_2'] })
      await loadFrom({ ...good, [name]: mutated(good[name], seed) }, asset).catch((error) =>
        errors.push(error),
      )
    }
    expect(errors.filter((error) => !isClearError(error))).toEqual([])
    expect(Math.min(errors.length, RUNS - errors.length)).toBeGreaterThan(RUNS / 10)
  })
})
