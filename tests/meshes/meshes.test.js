import * as k from 'kata2d'
import { launch, replay } from 'kata2d/testing'
import { expect, test } from 'vitest'
import { BLACK, BLUE, GREEN, oneScene, RED } from '../support/games.js'
import { colorAt, colorsIn, extentOf } from '../support/pixels.js'
import { ATLAS } from './art.js'

const { gridMesh, Mesh, Rope, Trail, Transform } = k
const [WHITE, YELLOW] = [0xffffff, 0xffff00]
const sheet = k.atlas(ATLAS.url, ATLAS.options)
const centred = Transform({ x: 100, y: 100 })
const line = (y) => [20, 60, 180].map((x) => ({ x, y }))

async function drawn(...parts) {
  const { player, world } = await oneScene(
    { background: BLACK, assets: [sheet] },
    { width: 200, height: 200, use: [k.trails] },
  )
  const entity = world.spawn(...parts)
  await player.step()
  return { player, world, entity, shot: await player.screenshot() }
}

test.for([
  ['plain', [RED, GREEN, BLUE, YELLOW]],
  ['turned', [RED, GREEN, BLUE, YELLOW]],
  ['trimmed', [BLACK, GREEN, BLACK, YELLOW]],
])('a mesh shows a %s frame upright, and none of its neighbours', async ([frame, corners]) => {
  const { shot } = await drawn(
    centred,
    Mesh({ sheet, frame, ...gridMesh({ width: 160, height: 160, columns: 3, rows: 2 }) }),
  )
  expect([
    colorAt(shot, 20, 20),
    colorAt(shot, 179, 20),
    colorAt(shot, 20, 179),
    colorAt(shot, 179, 179),
  ]).toEqual(corners)
  expect(colorAt(shot, 19, 20)).toBe(BLACK)
})

test('a translucent mesh has no seams, even where its triangles share no index', async () => {
  const { vertices, triangles } = gridMesh({ width: 400, height: 400, columns: 9, rows: 7 })
  const mesh = Mesh({ vertices: triangles.map((index) => vertices[index]), alpha: 0.4 })
  const { shot } = await drawn(Transform({ x: 100, y: 100, rotation: 0.3 }), mesh)
  expect([...colorsIn(shot)]).toEqual([0x666666])
})

test('colours blend between vertices, and taps follow the triangles', async () => {
  const vertices = [
    { x: 0, y: 0, color: RED },
    { x: 200, y: 0, color: GREEN },
    { x: 0, y: 200, color: BLUE },
  ]
  const { shot, world, entity } = await drawn(Mesh({ vertices }))
  for (const shift of [0, 8, 16])
    expect(Math.abs(((colorAt(shot, 66, 66) >> shift) & 255) - 85)).toBeLessThan(3)
  expect([90, 110].map((at) => k.contains(world, entity, { x: at, y: at }))).toEqual([true, false])
  expect(k.bounds(world, entity)).toEqual({ x: 0, y: 0, width: 200, height: 200 })
})

test('vertices and points glide for one tick, unless the entity is teleported', async () => {
  const { player, world, entity } = await drawn(
    centred,
    Mesh({ ...gridMesh({ width: 20, height: 20 }), tint: RED }),
  )
  const rope = world.spawn(Rope({ points: line(10), width: 4 }))
  const halfway = async () => {
    await player.step()
    const shot = await player.screenshot({ blend: 0.5 })
    return [extentOf(shot, RED).width, extentOf(shot, WHITE).y]
  }
  const reshape = (width, y) => {
    world.get(entity, Mesh).vertices = gridMesh({ width, height: 20 }).vertices
    world.get(rope, Rope).points = line(y)
  }
  expect(await halfway()).toEqual([20, 8])
  reshape(60, 30)
  expect(await halfway()).toEqual([40, 18])
  expect(await halfway()).toEqual([60, 28])
  reshape(100, 50)
  for (const each of [entity, rope]) world.teleport(each)
  expect(await halfway()).toEqual([100, 48])
})

test('a rope stretches its frame by distance, or tiles it', async () => {
  const { player, world, entity, shot } = await drawn(Rope({ sheet, frame: 'turned', points: line(100) }))
  const along = (picture, xs) => xs.map((x) => colorAt(picture, x, 94))
  expect(along(shot, [21, 90, 110, 178])).toEqual([RED, RED, GREEN, GREEN])
  expect([89, 90, 109, 110].map((y) => colorAt(shot, 30, y))).toEqual([BLACK, RED, BLUE, BLACK])
  Object.assign(world.get(entity, Rope), { tiled: true, offset: 10 })
  await player.step()
  expect(along(await player.screenshot(), [25, 35, 45, 175])).toEqual([GREEN, RED, GREEN, RED])
  expect([109, 111].map((y) => k.contains(world, entity, { x: 150, y }))).toEqual([true, false])
})

async function run({ player, world, entity }, ticks) {
  for (let tick = 0; tick < ticks; tick++) {
    world.get(entity, Transform).x += 10
    await player.step()
  }
}

const solid = { lengthTicks: 8, width: 10, endWidth: 10, endAlpha: 1 }

test('a trail follows a child through the world, glides, and dies away', async () => {
  const scene = await drawn(Transform({ y: 50 }), k.children([Transform({ y: 50 }), Trail(solid)]))
  await run(scene, 15)
  expect(extentOf(await scene.player.screenshot(), WHITE)).toEqual({ x: 70, y: 95, width: 80, height: 10 })
  expect(extentOf(await scene.player.screenshot({ blend: 0.5 }), WHITE)).toMatchObject({ x: 65, width: 80 })
  await scene.player.step(9)
  expect([...colorsIn(await scene.player.screenshot())]).toEqual([BLACK])
})

test('a trail narrows, fades and changes colour toward its end', async () => {
  const scene = await drawn(
    Transform({ y: 100 }),
    Trail({ lengthTicks: 10, width: 40, tint: RED, endTint: BLUE }),
  )
  await run(scene, 15)
  const shot = await scene.player.screenshot()
  expect(colorAt(shot, 100, 100) >> 16).toBeCloseTo(64, -1)
  expect(colorAt(shot, 100, 100) & 255).toBeCloseTo(64, -1)
  expect([108, 112].map((y) => colorAt(shot, 100, y) > 0)).toEqual([true, false])
})

test.for([true, false])('teleporting breaks a trail: %s', async (teleports) => {
  const scene = await drawn(Transform({ x: 140, y: 100 }), Trail(solid))
  await run(scene, 5)
  scene.world.get(scene.entity, Transform).x = 0
  if (teleports) scene.world.teleport(scene.entity)
  for (const ticks of [1, 2]) {
    await run(scene, ticks)
    for (const blend of [0.3, 0.8, 1]) {
      const shot = await scene.player.screenshot({ blend })
      expect([138, 175].map((x) => colorAt(shot, x, 100))).toEqual([teleports ? BLACK : WHITE, WHITE])
    }
  }
  expect(colorAt(await scene.player.screenshot(), 20, 100)).toBe(WHITE)
})

const corner = { x: 0, y: 0 }
test.for([
  [Mesh({ vertices: [corner, corner] }), /has 2 vertices and no triangles/],
  [Mesh({ vertices: [corner], triangles: [0, 0, 3] }), /has 3 as triangles\[2\], but it has 1 vertices/],
  [Mesh({ vertices: [corner, { x: 1, y: NaN }, corner] }), /vertices\[1\]\.y, not NaN/],
  [Mesh({ vertices: [{ ...corner, color: 'red' }] }), /vertices\[0\]\.color/],
  [Rope({ points: [corner, { x: 1 }] }), /points\[1\]/],
  [Rope({ points: [0, 0, NaN, 1] }), /points\[2\], not NaN/],
  [Rope({ points: [0, 0, 1] }), /has 3 numbers in points/],
  [Trail({ lengthTicks: 0 }), /lengthTicks from 1 to 1000/],
])('a bad one is refused by name and place: %#', async ([part, message]) => {
  const { player, world } = await oneScene({}, { use: [k.trails] })
  const entity = world.spawn(part)
  const error = await player.step().catch((thrown) => thrown)
  expect(error.message).toMatch(message)
  expect(error.message).toContain(`of entity ${entity} `)
})

test('they survive a snapshot, a replay and a resume', async () => {
  const drift = k.system('drift', (world) =>
    world.each([Transform, Trail], (transform, _, entity) => {
      transform.x = (world.tick * 20) % 200
      if (!transform.x) world.teleport(entity)
    }),
  )
  function setup(world) {
    world.spawn(Transform({ y: 30 }), Trail({ sheet, frame: 'plain' }))
    world.spawn(centred, Mesh({ sheet, frame: 'turned', ...gridMesh({ width: 50, height: 50 }) }))
    world.spawn(Rope({ sheet, points: line(170), tiled: true }))
  }
  const start = k.scene('main', { assets: [sheet], systems: [drift], setup })
  const myGame = k.game({
    start,
    width: 200,
    height: 200,
    use: [k.trails, k.resuming()],
  })
  const player = await launch(myGame)
  await player.step(14)
  const [snapshot, picture] = [player.snapshot(), await player.screenshot()]
  await player.step(3)
  expect((await player.screenshot()).png).not.toEqual(picture.png)
  player.restore(snapshot)
  const others = [
    await replay(myGame, player.recording()),
    await launch(myGame, { state: k.saveState(player.world) }),
  ]
  for (const each of [player, ...others]) expect((await each.screenshot()).png).toEqual(picture.png)
})

test('a flat list of numbers gives the same rope as points', async () => {
  const points = [20, 30, 90, 120, 180, 60]
  const flat = await drawn(Rope({ sheet, frame: 'turned', points }))
  const plain = await drawn(
    Rope({ sheet, frame: 'turned', points: [0, 2, 4].map((i) => ({ x: points[i], y: points[i + 1] })) }),
  )
  expect(flat.shot.png).toEqual(plain.shot.png)
  expect(k.contains(flat.world, flat.entity, { x: 90, y: 120 })).toBe(true)
})

test.for([
  { width: 30 },
  { tint: RED },
  { alpha: 0.5 },
  { frame: 'trimmed' },
  { sheet: null },
  { points: line(50).slice(1) },
])('a rope that is changed looks like a new one: %j', async (change) => {
  const fields = { sheet, frame: 'plain', points: line(100) }
  const { player, world, entity } = await drawn(Rope(fields))
  Object.assign(world.get(entity, Rope), change)
  await player.step()
  expect((await player.screenshot()).png).toEqual((await drawn(Rope({ ...fields, ...change }))).shot.png)
})

test('a trail keeps its history as its length changes and its neighbours go, and a new one has none', async () => {
  const scene = await drawn(Transform({ y: 20 }), Trail(solid))
  const { player, world } = scene
  const first = scene.entity
  const entity = (scene.entity = world.spawn(Transform({ y: 100 }), Trail(solid)))
  const extent = async () => extentOf(await player.screenshot(), WHITE)
  await run(scene, 12)
  world.despawn(first)
  world.get(entity, Trail).lengthTicks = 4
  await run(scene, 1)
  expect(await extent()).toMatchObject({ x: 90, width: 40 })
  world.remove(entity, Trail)
  world.add(entity, Trail(solid))
  await run(scene, 3)
  expect(await extent()).toMatchObject({ x: 140, width: 20 })
})
