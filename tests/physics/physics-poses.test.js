// Walls that are turned and scaled, platforms that turn, and fast bodies that cross.
import { Body, Box, children, Circle, Collider, collidersIn, Line, raycast, Transform } from 'kata2d'
import { describe, expect, test } from 'vitest'
import { arena, spy } from '../support/physics.js'

const down = (world, x) => raycast(world, { x, y: -500 }, { x, y: 500 })

describe('a wall', () => {
  test.each([
    ['given', Collider({ width: 200, height: 20 })],
    ['fitted', Collider()],
  ])('whose size is %s is a ramp when it is turned', async (_, collider) => {
    const { player, world, body, at } = await arena()
    world.spawn(Transform({ rotation: Math.PI / 4 }), Box({ width: 200, height: 20 }), collider)
    const ball = body(0, -30, { maxSlope: 0 }, { radius: 5 })
    await player.step(8)
    expect(down(world, -40)).toMatchObject({
      y: expect.closeTo(-40 - 10 * Math.SQRT2),
      normalX: expect.closeTo(Math.SQRT1_2),
    })
    expect(at(ball).x).toBeGreaterThan(10)
    expect(at(ball).x - at(ball).y).toBeCloseTo(15 * Math.SQRT2)
  })

  test.each([[[]], [[Body({ kinematic: true })]]])(
    'with %o holds a body on the part that grew',
    async (parts) => {
      const { player, world, body, at } = await arena()
      const paddle = world.spawn(Transform({ scaleX: 2 }), Box({ width: 50, height: 20 }), Collider(), parts)
      await player.step()
      world.get(paddle, Transform).scaleX = 6
      const [inside, outside] = [body(150, -30), body(160, -30)]
      await player.step(20)
      expect([at(inside).y, at(outside).y > 100]).toEqual([-15, true])
    },
  )

  test('grows in from nothing, turns with its parent, and is an ellipse if it is a stretched circle', async () => {
    const { player, world } = await arena()
    const wall = world.spawn(Transform({ scaleX: 0, scaleY: 0 }), Circle({ radius: 10 }), Collider())
    world.spawn(
      Transform({ x: 300, rotation: Math.PI / 2 }),
      children(Collider({ width: 100, height: 10, offsetX: 20 })),
    )
    await player.step()
    expect(down(world, 0)).toBe(undefined)
    Object.assign(world.get(wall, Transform), { scaleX: 5, scaleY: 2 })
    expect([0, 30, 300].map((x) => down(world, x).y)).toEqual(
      [-20, -16, -30].map((y) => expect.closeTo(y, 0)),
    )
  })

  test('a trigger and a free body keep their own shapes', async () => {
    const { world } = await arena(0)
    const pose = Transform({ rotation: 1, scaleX: 9, scaleY: 9 })
    world.spawn(pose, Collider({ width: 10, height: 10, trigger: true }))
    world.spawn(pose, Collider({ width: 10, height: 10 }), Body())
    expect([4.9, 5.1].map((x) => collidersIn(world, { x, y: 4.9 }).length)).toEqual([2, 0])
  })
})

test.each([
  [[Box({ width: 10, height: 10 }), Circle({ radius: 50 })], { radius: 50, width: 0 }],
  [[Box({ width: 100, height: 10 }), Circle({ radius: 4 })], { radius: 0, width: 100, height: 10 }],
  [[Box({ width: 100, height: 10 }), Circle({ radius: 20 })], { radius: 0, width: 100, height: 40 }],
  [[Line({ toX: 50, toY: 0, thickness: 10 })], { width: 60, height: 10, offsetX: 25 }],
])('a collider is fitted to all that is drawn: %#', async (parts, shape) => {
  const { player, world } = await arena(0)
  const entity = world.spawn(parts, Collider(), Body())
  await player.step()
  expect({ ...world.get(entity, Collider) }).toMatchObject(shape)
})

describe('a platform that turns', () => {
  async function ride(parts, collider, angles, x = 80) {
    const kit = await arena()
    const platform = kit.world.spawn(Body({ kinematic: true }), parts)
    const rider = kit.body(x, -15, {}, collider)
    await kit.player.step(5)
    const turn = (tick) => (kit.world.get(platform, Transform).rotation = angles(tick + 1))
    const seen = await kit.trace(40, () => ({ ...kit.at(rider), grounded: kit.of(rider).grounded }), turn)
    expect(seen.filter(({ grounded }) => !grounded)).toEqual([])
    return seen
  }

  const plank = Collider({ width: 200, height: 20 })
  const rock = (tick) => 0.6 * Math.sin((tick * Math.PI) / 20)

  test.each([
    ['a box', plank, {}],
    ['a ball', plank, { radius: 5 }],
    ['a box, if it is one-way', Collider({ width: 200, height: 20, oneWay: true }), {}],
    ['a box, on an arm', children([Transform({ x: 80 }), Collider({ width: 40, height: 20 })]), {}],
  ])('carries %s up and down, and back to where it was', async (_, parts, collider) => {
    const seen = await ride(parts, collider, rock)
    for (const tick of [9, 29]) {
      const angle = rock(tick + 1)
      const along =
        seen[tick].x * Math.cos(angle) + (seen[tick].y + (collider.radius ? 0 : 5)) * Math.sin(angle)
      expect(along).toBeCloseTo(80, 1)
    }
    expect(seen.at(-1)).toMatchObject({ x: expect.closeTo(80, 1), y: expect.closeTo(-15, 1) })
  })

  test('takes a rider round with it, if it is a wheel', async () => {
    const wheel = Collider({ radius: 100 })
    const kit = await arena()
    const platform = kit.world.spawn(Body({ kinematic: true }), wheel)
    const rider = kit.body(0, -105, {}, { radius: 5 })
    await kit.player.step(3)
    await kit.trace(
      10,
      () => {},
      () => (kit.world.get(platform, Transform).rotation += 0.05),
    )
    expect(kit.at(rider).x).toBeCloseTo(105 * Math.sin(0.5), 1)
  })
})

describe('fast bodies whose paths cross within a tick', () => {
  test.each([[{}], [{ radius: 5 }]])('meet, and keep their momentum: %o', async (shape) => {
    const { player, body, of } = await arena(0)
    const onHit = spy()
    const across = body(-50, 0, { velocityX: 3000, bounce: 1 }, { ...shape, onHit })
    const falling = body(0, -53, { velocityY: 3000, bounce: 1 }, shape)
    await player.step()
    expect(onHit.calls).toMatchObject([{ other: falling }])
    const [a, b] = [of(across), of(falling)]
    expect([a.velocityX + b.velocityX, a.velocityY + b.velocityY]).toEqual([
      expect.closeTo(3000),
      expect.closeTo(3000),
    ])
    expect(a.velocityY).toBeGreaterThan(1000)
  })

  test.each([
    [1, 1],
    [-1, 1],
    [1, -1],
    [-1, -1],
  ])('meet corner to corner, going %i and %i', async (across, downward) => {
    const { player, body } = await arena(0)
    const onHit = spy()
    body(-50 * across, 0, { velocityX: 3000 * across }, { onHit })
    body(0, -50 * downward, { velocityY: 3000 * downward })
    await player.step()
    expect(onHit.calls).toHaveLength(1)
  })

  test('meet in a crowd, whichever way they go', async () => {
    const { player, body } = await arena(0)
    const onHit = spy()
    for (let x = 0; x < 100_000; x += 1000) {
      body(x + 50, 0, { velocityX: -3000 }, { onHit })
      body(x, 53, { velocityY: -3000 })
    }
    await player.step()
    expect(onHit.calls).toHaveLength(100)
  })

  test('do not meet if one has gone by, or a wall stops it first', async () => {
    const { player, body, wall } = await arena(0)
    const onHit = spy()
    body(-20, 0, { velocityX: 3000 }, { onHit })
    body(0, -80, { velocityY: 3000 })
    body(950, 0, { velocityX: 3000 }, { onHit })
    body(1000, -50, { velocityY: 3000 })
    wall(990, -30, 20, 2)
    await player.step()
    expect(onHit.calls).toEqual([])
  })
})

test('a one-way platform that grows lifts its rider', async () => {
  const { world, body, at, trace } = await arena()
  const platform = world.spawn(Body({ kinematic: true }), Collider({ width: 300, height: 20, oneWay: true }))
  const rider = body(40, -15)
  await trace(3, () => {})
  await trace(
    30,
    () => {},
    () => (world.get(platform, Transform).scaleY += 0.05),
  )
  expect(at(rider)).toEqual({ x: expect.closeTo(40), y: expect.closeTo(-30) })
})

test('a heap in a tilted box gathers no speed', async () => {
  const { player, world, body, of } = await arena()
  const side = (x, y, width, height) => [Transform({ x, y }), Collider({ width, height })]
  world.spawn(
    Transform({ rotation: 0.4 }),
    children(side(0, 110, 240, 20), side(-110, 0, 20, 240), side(110, 0, 20, 240)),
  )
  const heap = Array.from({ length: 60 }, (_, at) =>
    body((at % 8) * 14 - 50, (at >> 3) * 14 - 50, {}, { radius: 6 }),
  )
  await player.step(400)
  expect(Math.max(...heap.map((each) => Math.abs(of(each).velocityY)))).toBeLessThan(250)
})
