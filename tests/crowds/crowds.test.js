import * as kata from 'kata2d'
import { Guiding } from 'kata2d/extend'
import { checkDeterminism } from 'kata2d/testing'
import { expect, test } from 'vitest'
import { oneScene, range } from '../support/games.js'
import { kitOf, randomFrom, spy } from '../support/physics.js'
import { layer, TILES, tileset, tmx } from '../support/tiled.js'

const { Body, Collider, CrowdMember, crowds, Transform } = kata

function crowdKit(player) {
  const kit = kitOf(player)
  const { world } = kit
  return {
    ...kit,
    spot: (x, y) => world.spawn(Transform({ x, y })),
    member: (x, y, values = {}, collider = {}) =>
      world.spawn(Transform({ x, y }), Collider({ radius: 8, ...collider }), CrowdMember(values)),
  }
}

const field = async () => crowdKit((await oneScene({}, { use: [crowds] })).player)
const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y)
const gaps = (places) => places.map((a) => Math.min(...places.map((b) => (a === b ? Infinity : apart(a, b)))))

test('seek goes at its speed and stops on the spot, arrive slows first, and flee ends out of sight', async () => {
  const { player, world, member, spot, at } = await field()
  const seeker = member(0, 0, { target: spot(100, 0), speed: 90, stopDistance: 10 })
  const arriver = member(0, 100, { target: spot(100, 100), speed: 90, steering: 'arrive' })
  const coward = member(0, 200, { target: spot(10, 200), speed: 90, steering: 'flee', sightDistance: 50 })
  const blind = member(0, 300, { target: spot(100, 300), sightDistance: 99 })
  await player.step(world.tickRate)
  expect(at(seeker).x).toBeCloseTo(90)
  expect(world.get(seeker, CrowdMember).velocityX).toBeCloseTo(90)
  expect(at(arriver).x).toBeGreaterThan(60)
  expect(at(arriver).x).toBeLessThan(80)
  await player.step(120)
  expect([seeker, arriver, coward, blind].map((each) => at(each).x)).toEqual(
    [90, 100, -40, 0].map((x) => expect.closeTo(x)),
  )
})

test('a member follows a target that guides, and stands once the target has gone', async () => {
  const { player, world, member, at } = await field()
  const guide = (x, y, out) => y < 40 && !!Object.assign(out, { x: 0, y: 1 })
  const Detour = kata.component(
    'Detour',
    {},
    { traits: [Guiding(() => ({ guide, goal: { x: 500, y: 40 } }))] },
  )
  const target = world.spawn(Detour)
  const walker = member(0, 0, { target })
  await player.step(30)
  expect(at(walker)).toEqual({ x: 20, y: 40 })
  world.despawn(target)
  await player.step(5)
  expect(at(walker)).toEqual({ x: 20, y: 40 })
})

test.each([30, 60, 200])(
  'a crowd that presses on a point at %i px/s keeps apart, and does not jitter',
  async (speed) => {
    const { player, member, spot, at, trace } = await field()
    const random = randomFrom(speed)
    const target = spot(0, 0)
    const all = range(300).map((i) =>
      member(random() * 500 - 250, random() * 500 - 250, { target, speed }, { radius: i % 3 ? 8 : 7 }),
    )
    await player.step(400)
    const ticks = await trace(20, () => all.map(at))
    // How much each move differs from the one before, in pixels.
    const shakes = []
    for (let t = 2; t < ticks.length; t++)
      for (const i of all.keys()) {
        const [a, b, c] = [2, 1, 0].map((ago) => ticks[t - ago][i])
        shakes.push(Math.hypot(a.x - 2 * b.x + c.x, a.y - 2 * b.y + c.y))
      }
    const nearest = gaps(ticks[0]).toSorted((a, b) => a - b)
    expect(Math.max(...shakes)).toBeLessThan(0.25)
    expect(shakes.reduce((sum, each) => sum + each) / shakes.length).toBeLessThan(0.01)
    expect(nearest[0]).toBeGreaterThan(6)
    expect(nearest[150]).toBeGreaterThan(10)
    expect(Math.max(...ticks[0].map((each) => Math.hypot(each.x, each.y)))).toBeLessThan(170)
  },
)

test('members that begin on one spot spread out, unless their masks keep them from meeting', async () => {
  const { player, member, at } = await field()
  const heap = range(200).map(() => member(-5, 5))
  const ghosts = range(2).map(() => member(900, 0, {}, { layer: 2, mask: 1 }))
  await player.step(200)
  expect(Math.min(...gaps(heap.map(at)))).toBeGreaterThan(14)
  expect(gaps(ghosts.map(at))).toEqual([0, 0])
})

test('every pair that overlaps is parted, whatever their sizes and wherever they are', async () => {
  const { player, member, at } = await field()
  const random = randomFrom(3)
  const pairs = range(900).map((i) => {
    const [x, y] = [(i % 30) * 400 - 6000 + random() * 99, Math.floor(i / 30) * 400 - 6000 + random() * 99]
    const [a, b, angle] = [2 + random() * 30, 2 + random() * 30, random() * 7]
    const reach = (a + b) * 0.9
    const other = member(x + reach * Math.cos(angle), y + reach * Math.sin(angle), {}, { radius: b })
    return [member(x, y, {}, { radius: a }), other, a + b]
  })
  await player.step()
  for (const [a, b, reach] of pairs) expect(apart(at(a), at(b)) / reach).toBeCloseTo(0.935, 6)
})

test('a heavy member shoves its way through light ones', async () => {
  const reached = async (weight) => {
    const { player, member, spot, at } = await field()
    for (const i of range(200)) member(60 + (i % 10) * 16, Math.floor(i / 10) * 16 - 152)
    const boss = member(0, 0, { target: spot(1000, 0), weight }, { radius: 24 })
    await player.step(90)
    return at(boss).x
  }
  expect(await reached(100)).toBeGreaterThan(160)
  expect(await reached(1)).toBeLessThan(120)
})

test('a knock dies away, and cannot put a member through a wall', async () => {
  const { player, world, member, wall, at } = await field()
  wall(100, 50, 1, 100)
  const [free, walled] = [member(0, 0, { knockX: 120 }), member(0, 100, { knockX: 90_000 })]
  await player.step(5)
  expect(at(free).x).toBeCloseTo((120 + 80 + 40) / 30)
  expect(world.get(free, CrowdMember).knockX).toBe(0)
  expect(at(walled)).toEqual({ x: 92, y: 100 })
})

/** Presses a crowd into the far corner of a square room. Gives the least gap that there ever was to the near walls, and to the far. */
async function clearances({ member, spot, at, trace }, low, high) {
  const random = randomFrom(5)
  const target = spot(high + 60, high + 40)
  const place = () => low + 4 + random() * (high - low - 8)
  const all = range(150).map((i) =>
    member(place(), place(), { target, speed: 300, weight: i % 10 ? 1 : 50 }, { radius: 4 }),
  )
  const places = (await trace(80, () => all.flatMap((each) => Object.values(at(each))))).flat()
  return [Math.min(...places) - 4 - low, high - 4 - Math.max(...places)]
}

test('thin walls hold a crowd that is far too large for the room', async () => {
  const kit = await field()
  for (const at of [-1, 60]) {
    kit.wall(at, -1, 1, 62)
    kit.wall(-1, at, 62, 1)
  }
  const [near, far] = await clearances(kit, 0, 60)
  expect(near).toBeGreaterThan(-1e-4)
  expect(far).toBeCloseTo(0, 4)
})

test('so do solid tiles', async () => {
  const cells = range(8).map((y) => range(8).map((x) => +!(x % 7 && y % 7)))
  const dataUrl = (type, content) => `data:${type};base64,${Buffer.from(content).toString('base64')}`
  const map = kata.tiledMap(dataUrl('text/xml', tmx({ width: 8, height: 8 }, tileset(), layer(cells))), {
    files: { 'tiles.png': dataUrl('image/png', TILES) },
  })
  const { player, world } = await oneScene(
    { assets: [map] },
    { use: [crowds, kata.tilemaps, kata.tilePhysics] },
  )
  world.add(kata.findLayer(world, world.spawn(kata.tilemap({ map })), 'ground'), kata.TileCollider)
  const { tileWidth } = world.data(map)
  const [near, far] = await clearances(crowdKit(player), tileWidth, tileWidth * 7)
  expect(near).toBeGreaterThan(-1e-4)
  expect(far).toBeCloseTo(0, 4)
})

test('a shot hits a member, a query finds it, and flipping its art leaves its shape alone', async () => {
  const { player, world, member, spot, body } = await field()
  const enemy = member(100, 0, { target: spot(0, 0) })
  world.get(enemy, Transform).scaleX = -3
  const onEnter = spy()
  body(0, 0, { velocityX: 6000 }, { trigger: true, onEnter })
  await player.step()
  expect(onEnter.calls).toMatchObject([{ other: enemy }])
  expect(kata.nearest(world, { x: 0, y: 0 }, { with: [CrowdMember] })).toMatchObject({ entity: enemy, x: 98 })
  expect(kata.raycast(world, { x: 0, y: 0 }, { x: 200, y: 0 }).x).toBeCloseTo(90)
})

test('a crowd goes the same way after a restore', async () => {
  const { player, world, member, spot, wall } = await field()
  const random = randomFrom(9)
  const target = spot(0, 0)
  wall(20, -50, 10, 100)
  for (const i of range(200)) member(40 + random() * 60, random() * 60, { target, knockY: i })
  await player.step(3)
  const snapshot = player.snapshot()
  await player.step(20)
  const hash = player.hash()
  for (const i of range(900)) member(i, i)
  await player.step()
  player.restore(snapshot)
  await player.step(20)
  expect(world.find([CrowdMember])).toHaveLength(200)
  expect(player.hash()).toBe(hash)
})

test.each([
  [[CrowdMember({ weight: 0 })], /weight that is not above 0/],
  [[CrowdMember({ speed: Infinity })], /infinite speed/],
  [[CrowdMember, Body], /can have a Body/],
  [[CrowdMember, Collider({ points: [0, 9].map((x) => ({ x, y: 0 })) })], /a circle or a box/],
])('misuse %# names the remedy', async (parts, message) => {
  const { player, world } = await field()
  world.spawn(Collider({ radius: 4 }), parts)
  await expect(player.step()).rejects.toThrow(message)
})

test('a game that aims at a changing crowd passes checkDeterminism', async () => {
  let kills = 0
  const hunt = kata.system('hunt', (world) => {
    const [target] = world.find([Transform])
    for (const i of range(12))
      world.spawn(Transform({ x: i * 9, y: 40 }), Collider({ radius: 6 }), CrowdMember({ target }))
    for (const x of range(8)) world.despawn(kata.nearest(world, { x: x * 20, y: 0 }).entity)
    kills += 8
  })
  const start = kata.scene('hunt', { systems: [hunt], setup: (world) => void world.spawn(Transform) })
  await checkDeterminism(kata.game({ start, width: 480, height: 800, use: [crowds] }), { ticks: 40 })
  // Each tick ran twice, and enough died for the rows to move.
  expect(kills).toBeGreaterThanOrEqual(640)
})
