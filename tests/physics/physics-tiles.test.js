import {
  Body,
  Collider,
  collidersIn,
  Gravity,
  findLayer,
  physics,
  raycast,
  scene,
  setTile,
  TileCollider,
  tiledMap,
  tilemap,
  tilemaps,
  tilePhysics,
  Transform,
} from 'kata2d'
import { expect, test } from 'vitest'
import { colliderOutlines } from '../../systems/physics/outlines.js'
import { folderOf } from '../support/files.js'
import { play, range } from '../support/games.js'
import { kitOf, spy } from '../support/physics.js'
import { D, H, layer, tag, TILES, tileset, tmx, V } from '../support/tiled.js'

const shaped = (id, ...objects) => tag('tile', { id }, tag('objectgroup', {}, ...objects))
const polygon = (points, values = {}) => tag('object', { x: 0, y: 0, ...values }, tag('polygon', { points }))
const marked = (id, name, value) =>
  tag('tile', { id }, tag('properties', {}, tag('property', { name, type: 'bool', value })))

/** Gid 1 is plain, gid 2 rises to the right, and gid 3 is one-way. */
const USUAL = [shaped(1, polygon('0,10 10,0 10,10')), marked(2, 'oneWay', true)]
const GIDS = { ' ': 0, '#': 1, '/': 2, '\\': 2 + H, '-': 3 }

async function open(rows, { tiles = USUAL, parts, values, objects = '' } = {}) {
  const cells = rows.map((row) => (Array.isArray(row) ? row : [...row].map((char) => GIDS[char])))
  const size = { width: cells[0].length, height: cells.length, ...values }
  const assets = folderOf({
    'level.tmx': tmx(size, tileset({}, ...tiles), layer(cells), objects),
    'tiles.png': TILES,
  })
  const map = tiledMap('level.tmx')
  const player = await play(
    scene('main', { assets: [map] }),
    { use: [physics, tilemaps, tilePhysics] },
    { assets },
  )
  const { world } = player
  world.local(Gravity).y = 1800
  const root = world.spawn(
    tilemap({ map, objects: ({ width, height }) => [Body, Collider({ width, height })] }),
  )
  const ground = findLayer(world, root, 'ground')
  world.add(ground, TileCollider, parts)
  return { ...kitOf(player), root, ground }
}

test.each([
  [{}, 75],
  [{}, 300],
  [{ width: 7, height: 13 }, 437],
  [{ radius: 5 }, 150],
])('a body of %o runs over slopes and one-way tiles and back at %i px/s', async (shape, speed) => {
  const { player, body, at, of, trace } = await open([
    '#                    #',
    '#      /##\\   /\\     #',
    '#     /####\\ /##\\    #',
    '##---############---##',
  ])
  const hero = body(15, 20, { stepHeight: 0 }, shape)
  await player.step(5)
  const start = at(hero)
  const half = (shape.width ?? 10) / 2
  for (const [direction, x] of [
    [1, 210 - half],
    [-1, 10 + half],
  ]) {
    const ticks = Math.ceil(((200 - half * 2) * 30) / speed) + 1
    const grounded = await trace(
      ticks,
      () => of(hero).grounded,
      () => (of(hero).velocityX = direction * speed),
    )
    expect(grounded).not.toContain(false)
    expect(at(hero)).toEqual({ x: expect.closeTo(x, 6), y: expect.closeTo(start.y, 6) })
  }
})

test('a ray sees a tile that was removed since the last one', async () => {
  const { world, ground } = await open(['###', '   '])
  const cast = () => raycast(world, { x: 15, y: 15 }, { x: 15, y: -15 })
  setTile(world, ground, cast().cell, 0)
  expect(cast()).toBeUndefined()
})

test('a hit names the cell nearest the middle, and setTile takes effect at once', async () => {
  const { player, world, ground, body, at, of } = await open(['###', '   ', '   ', '---'])
  const onHit = spy((_, __, { other, cell, normalY }) => normalY > 0 && setTile(world, other, cell, 0))
  const hero = body(11, 25, { velocityY: -400 }, { onHit })
  await player.step(10)
  expect(onHit.calls[0]).toMatchObject({ other: ground, cell: { x: 1, y: 0 }, normalY: 1 })
  expect(raycast(world, { x: 15, y: 15 }, { x: 15, y: -15 })).toBeUndefined()
  expect(at(hero).y).toBe(25)
  of(hero).dropThrough = true
  await player.step(10)
  expect(at(hero).y).toBeGreaterThan(50)
})

test('shapes flip as their tile does', async () => {
  const tiles = [shaped(0, tag('object', { x: 1, y: 2, width: 3, height: 5 }))]
  const { world } = await open([[1, 1 + H, 1 + V, 1 + D, 1 + D + H]], { tiles })
  expect(colliderOutlines(world).map(({ points: [a, , c] }) => [a.x, a.y, c.x, c.y])).toEqual([
    [1, 2, 4, 7],
    [16, 2, 19, 7],
    [21, 3, 24, 8],
    [32, 1, 37, 4],
    [43, 1, 48, 4],
  ])
})

test.each([
  ['a circle', tag('object', { x: 1, y: 2, width: 8, height: 8 }, tag('ellipse')), 2],
  ['an ellipse', tag('object', { x: 0, y: 4, width: 10, height: 6 }, tag('ellipse')), 4],
  ['a capsule', tag('object', { x: -2, y: 3, width: 20, height: 4 }, tag('capsule')), 3],
  ['a polyline', tag('object', { x: 0, y: 0 }, tag('polyline', { points: '0,9 2,6 10,6' })), 6],
  ['a concave polygon', polygon('0,0 5,7 10,0 10,10 0,10'), 7],
  ['a turned rectangle', tag('object', { x: 8, y: 1, width: 5, height: 6, rotation: 90 }), 1],
  ['a shape outside its cell', tag('object', { x: 0, y: -25, width: 10, height: 2 }), -25],
])('a ray meets %s where Tiled shows it', async (_, object, y) => {
  const { world } = await open(['#'], { tiles: [shaped(0, object)] })
  expect(raycast(world, { x: 5, y: -500 }, { x: 5, y: y + 0.5 })).toMatchObject({
    y: expect.closeTo(y, 4),
    cell: { x: 0, y: 0 },
  })
})

test('properties and classes say which tiles collide, and how', async () => {
  const cellsOf = ({ world }, options) =>
    collidersIn(world, { x: -1e6, y: -1e6, width: 2e6, height: 2e6 }, options).map(({ cell }) => cell.x)
  const tiles = [marked(1, 'collides', true), marked(2, 'collides', false)]
  expect(cellsOf(await open([[1, 2, 3]], { tiles }))).toEqual([0, 1])
  expect(cellsOf(await open([[1, 2, 3]], { tiles, parts: TileCollider({ markedOnly: true }) }))).toEqual([1])

  const kit = await open([[0], [0], [2], [0], [1]], { tiles: [tag('tile', { id: 1, type: 'Trigger' })] })
  const [onEnter, onExit] = [spy(), spy()]
  const hero = kit.body(5, 0, {}, { onEnter, onExit })
  await kit.player.step(20)
  expect(cellsOf(kit, { triggers: false, ignore: hero })).toHaveLength(1)
  expect(onEnter.calls).toMatchObject([{ other: kit.ground, cell: { x: 0, y: 2 }, normalY: -1 }])
  expect(onExit.calls).toHaveLength(1)
  expect(kit.at(hero).y).toBe(35)
})

test(`a map's objects land on it wherever it is placed and scaled, and a layer can be a platform`, async () => {
  const objects = tag('objectgroup', { offsetx: 3 }, tag('object', { x: 10, y: 0, width: 8, height: 6 }))
  const { player, world, root, ground, at } = await open(['    ', '    ', '####'], { objects })
  Object.assign(world.get(root, Transform), { x: 100, y: -40, scaleX: 3, scaleY: 3 })
  const [crate] = world.find([Body])
  await player.step(20)
  expect(at(crate)).toEqual({ x: 14, y: expect.closeTo(17, 9) })
  world.add(ground, Body({ kinematic: true, velocityX: 300, velocityY: -600 }))
  await player.step(3)
  expect(at(crate)).toEqual({ x: expect.closeTo(44, 9), y: expect.closeTo(-43, 9) })
})

test('the fastest body stops at a wall of tiles, and one that is far away is harmless', async () => {
  const { player, body, at } = await open(range(100).map(() => `${' '.repeat(99)}#`))
  const bullet = body(5, 5, { velocityX: 1e9, velocityY: 2e4, gravityScale: 0 }, { radius: 1 })
  body(1e300, -1e300)
  await player.step()
  expect(at(bullet).x).toBe(989)
})

test('a map that cannot collide is named', async () => {
  const slanted = await open(['#'], { values: { orientation: 'isometric' } })
  slanted.body(0, 0)
  await expect(slanted.player.step()).rejects.toThrow(/needs an orthogonal map/)
})
