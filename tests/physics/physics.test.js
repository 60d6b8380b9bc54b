import {
  Body,
  Box,
  children,
  Circle,
  Collider,
  collidersIn,
  Gravity,
  NO_ENTITY,
  Parent,
  physics,
  physicsOutlines,
  raycast,
  Transform,
} from 'kata2d'
import { describe, expect, test } from 'vitest'
import { colliderOutlines } from '../../systems/physics/outlines.js'
import { oneScene, range } from '../support/games.js'
import { arena, spy } from '../support/physics.js'
import { colorsIn } from '../support/pixels.js'

const SHAPES = [
  ['box', {}],
  ['circle', { radius: 5 }],
]
const platform = (values) => Body({ kinematic: true, ...values })

describe('motion', () => {
  test.each([30, 60])('a jump rises v² ÷ 2g at %i ticks a second', async (tickRate) => {
    const { body, at, trace } = await arena(1800, { tickRate })
    const hero = body(0, 0, { velocityY: -600 })
    expect(Math.min(...(await trace(tickRate, () => at(hero).y)))).toBeCloseTo(-100, 9)
  })

  test('drag stops a body without turning it round, and limits hold', async () => {
    const { player, body, of } = await arena()
    const slider = body(0, 0, { velocityX: 100, dragX: 210, maxSpeedY: 200 })
    const rocket = body(100, 0, { velocityX: Infinity, gravityScale: 0 })
    await player.step(10)
    expect(of(slider).velocityX).toBeCloseTo(30)
    await player.step(10)
    expect(of(slider)).toMatchObject({ velocityX: 0, velocityY: 200, airTicks: 20 })
    expect(of(rocket)).toMatchObject({ velocityX: 100_000, velocityY: 0 })
  })

  test.each(SHAPES)(
    'a %s falling at 3000 px/s lands on an 8 px one-way platform from every offset',
    async (_, shape) => {
      const { player, wall, body, at, of } = await arena()
      const floor = wall(0, 500, 9000, 8, { oneWay: true })
      const bodies = range(400).map((i) => body(20 + i * 20, i / 4, { velocityY: 3000 }, shape))
      await player.step(8)
      for (const each of bodies) {
        expect(at(each).y).toBe(495)
        expect(of(each)).toMatchObject({ grounded: true, ground: floor, velocityY: 0, airTicks: 0 })
      }
    },
  )

  test('a full bounce neither gains nor loses height, and a lesser one comes to rest', async () => {
    const { wall, body, at, of, trace } = await arena()
    wall(-50, 200, 200, 10)
    const lively = body(0, 0, { bounce: 1 }, { radius: 5 })
    const dull = body(50, 0, { bounce: 0.7 }, { radius: 5 })
    for (const top of await trace(600, () => at(lively).y - of(lively).velocityY ** 2 / 3600))
      expect(top).toBeCloseTo(0, 5)
    expect(at(dull).y).toBe(195)
    expect(of(dull)).toMatchObject({ grounded: true, velocityY: 0 })
  })

  test('colliders meet only if both masks agree', async () => {
    const { player, wall, body, of } = await arena()
    wall(0, 20, 200, 10, { layer: 2, mask: 1 | (1 << 31) })
    const bodies = [{}, { mask: 1 }, { layer: 4 }, { layer: 2 ** 31 }].map((each, i) =>
      body(20 + i * 20, 0, {}, each),
    )
    await player.step(10)
    expect(bodies.map((each) => of(each).grounded)).toEqual([true, false, false, true])
  })

  test('a collider with no shape fits what is drawn, and a body moves in the world under a scaled parent', async () => {
    const { player, world, at } = await arena()
    world.spawn(Transform({ y: 110, scaleX: 4 }), Box({ width: 100, height: 20 }), Collider)
    const ball = world.spawn(Transform({ x: 150 }), Circle({ radius: 7 }), Collider, Body)
    const parent = world.spawn(Transform({ y: 10, scaleX: 2, scaleY: 2 }))
    const child = world.spawn(
      Parent({ entity: parent }),
      Body,
      Collider({ width: 10, height: 10, offsetY: 5 }),
    )
    await player.step(30)
    expect(world.get(ball, Collider).radius).toBe(7)
    expect(at(ball).y).toBe(93)
    expect(at(child).y).toBeCloseTo(35, 9)
  })
})

describe.each(SHAPES)('a %s', (name, shape) => {
  test('does not catch on the seams of a floor, a wall or a ceiling', async () => {
    const { wall, body, at, of, trace } = await arena()
    for (const i of range(40)) {
      wall(i * 10, 100, 10, 10)
      wall(-110, i * 10, 10, 10)
      wall(i * 10, -110, 10, 10)
    }
    const runner = body(5, 95, { velocityX: 150, stepHeight: 0 }, shape)
    const faller = body(-95, 5, { maxSpeedY: 150, velocityY: 150 }, shape)
    const flyer = body(5, -95, { velocityX: 150, gravityScale: -1 }, shape)
    const seen = await trace(
      60,
      () => [of(runner).grounded, of(faller).grounded],
      () => (of(faller).velocityX = -150),
    )
    expect(seen).toEqual(range(60).map(() => [true, false]))
    for (const [entity, x, y] of [
      [runner, 305, 95],
      [faller, -95, 305],
      [flyer, 305, -95],
    ])
      expect(at(entity)).toEqual({ x: expect.closeTo(x, 6), y: expect.closeTo(y, 6) })
  })

  test.each([30, 150, 400, -150])('stays grounded over a hill at %i px/s', async (velocityX) => {
    const { player, wall, polygon, body, at, of, trace } = await arena()
    wall(-500, 100, 1200, 10)
    for (const i of range(4)) {
      const y = 100 - i * 20
      polygon([
        [i * 20, y],
        [i * 20 + 20, y - 20],
        [i * 20 + 20, y],
      ])
      polygon([
        [160 - i * 20, y],
        [140 - i * 20, y - 20],
        [140 - i * 20, y],
      ])
      if (i < 3) wall(i * 20 + 20, y - 20, 120 - i * 40, 20)
    }
    const x = velocityX > 0 ? -25 : 185
    const hero = body(x, 95, {}, shape)
    await player.step()
    of(hero).velocityX = velocityX
    const ticks = Math.ceil(6600 / Math.abs(velocityX))
    const seen = await trace(ticks, () => ({ ...at(hero), ...of(hero) }))
    expect(seen.filter(({ grounded, wall: side }) => !grounded || side)).toEqual([])
    expect(Math.min(...seen.map(({ y }) => y))).toBeLessThan(22)
    expect(at(hero)).toEqual({ x: expect.closeTo(x + (ticks * velocityX) / 30, 5), y: expect.closeTo(95, 9) })
  })

  test('does not creep on a slope, slides down a steep one, and cannot climb it', async () => {
    const { player, wall, polygon, body, at, of, trace } = await arena()
    wall(-500, 100, 1200, 10)
    polygon([
      [0, 100],
      [97, 31],
      [97, 100],
    ])
    polygon([
      [300, 100],
      [340, 0],
      [340, 100],
    ])
    const stander = body(50, 0, {}, shape)
    const slider = body(330, -20, { dragX: 300 }, shape)
    await player.step(60)
    const rest = at(stander)
    expect(rest.x).toBeCloseTo(50, 9)
    expect(at(slider).y).toBe(95)
    const heights = await trace(
      200,
      () => at(slider).y,
      () => (of(slider).velocityX = 300),
    )
    expect(Math.min(...heights)).toBeCloseTo(95, 6)
    expect(of(slider)).toMatchObject({ wall: 1, grounded: true })
    expect(at(stander)).toEqual(rest)
  })

  test('cannot scale a steep slope by leaning on it in the air', async () => {
    const { wall, polygon, body, at, of, trace } = await arena()
    wall(-100, 100, 400, 10)
    polygon([
      [0, 100],
      [200, -200],
      [200, 100],
    ])
    const hero = body(-8, 95, { velocityY: -300 }, shape)
    const heights = await trace(
      60,
      () => at(hero).y,
      () => (of(hero).velocityX = 400),
    )
    expect(Math.min(...heights)).toBeGreaterThan(69.9)
    expect(heights.at(-1)).toBeCloseTo(95, 6)
  })

  test('jumps up through a one-way platform, and drops through one at a time', async () => {
    const { player, wall, body, at, of } = await arena()
    wall(-50, 50, 100, 8, { oneWay: true })
    wall(-50, 70, 100, 8, { oneWay: true })
    const hero = body(0, 100, { velocityY: -600 }, shape)
    await player.step(30)
    expect(at(hero).y).toBe(45)
    of(hero).dropThrough = true
    await player.step(30)
    expect(at(hero).y).toBe(65)
    expect(of(hero)).toMatchObject({ grounded: true, dropThrough: false })
  })

  test(`walks up a lip, and not up a step`, async () => {
    const { wall, body, at, of, trace } = await arena()
    wall(-50, 100, 300, 10)
    wall(20, 98.5, 200, 10)
    wall(60, 92, 200, 10)
    const hero = body(0, 95, {}, shape)
    const grounded = await trace(
      30,
      () => of(hero).grounded,
      () => (of(hero).velocityX = 100),
    )
    expect(grounded, name).not.toContain(false)
    expect(at(hero)).toEqual({ x: expect.closeTo(55, 6), y: expect.closeTo(93.5, 6) })
  })

  test('is moved out of a floor of tiles that it was put in, and out of a corner', async () => {
    const { player, wall, body, at, of } = await arena()
    for (const i of range(20)) wall((i % 10) * 16, 100 + Math.floor(i / 10) * 16, 16, 16)
    wall(160, 0, 50, 100)
    const sunk = body(48, 103, {}, shape)
    const cornered = body(157, 98, {}, shape)
    await player.step()
    expect(at(sunk).y).toBeCloseTo(95, 6)
    expect(at(cornered)).toEqual({ x: expect.closeTo(155, 6), y: expect.closeTo(95, 6) })
    expect(of(sunk).crushed).toBe(false)
  })
})

test('a ball rolls down a concave polygon and comes to rest in its hollow', async () => {
  const { player, polygon, body, at, of } = await arena()
  polygon([
    [0, 0],
    [100, 100],
    [200, 0],
    [200, 150],
    [0, 150],
  ])
  const ball = body(30, 0, { maxSlope: 0 }, { radius: 5 })
  await player.step(200)
  expect(at(ball)).toEqual({ x: expect.closeTo(100, 4), y: expect.closeTo(100 - 5 * Math.SQRT2, 4) })
  expect(of(ball).grounded).toBe(true)
})

describe('moving platforms', () => {
  test.each([false, true])(
    'carry a stack exactly, however fast and whichever way (one-way: %s)',
    async (oneWay) => {
      const { player, world, wall, body, at, of, trace } = await arena()
      const top = body(3, 85)
      const lift = wall(-30, 100, 60, 8, { oneWay }, platform())
      const rider = body(0, 95)
      await player.step(3)
      const seen = await trace(
        90,
        () =>
          [rider, top].flatMap((each) => [
            at(each).x - at(lift).x,
            at(each).y - at(lift).y,
            +of(each).grounded,
          ]),
        (tick) =>
          Object.assign(world.get(lift, Transform), {
            x: 200 * Math.sin(tick / 3),
            y: 104 + 300 * Math.sin(tick / 4),
          }),
      )
      for (const row of seen)
        expect(row).toEqual([0, -9, 1, 3, -19, 1].map((value) => expect.closeTo(value, 8)))
    },
  )

  test('two side by side carry a rider once', async () => {
    const { player, wall, body, at } = await arena()
    const lifts = [-30, 0].map((x) => wall(x, 100, 30, 8, {}, platform({ velocityX: 30, velocityY: -60 })))
    const rider = body(0, 95)
    await player.step(2)
    const offset = at(rider).x - at(lifts[0]).x
    await player.step(30)
    expect(at(rider)).toEqual({ x: expect.closeTo(at(lifts[0]).x + offset, 8), y: expect.closeTo(31, 8) })
  })

  test('a fast one catches what it rises into, unless it is teleported', async () => {
    const { player, world, wall, body, at } = await arena(0)
    const lifts = [0, 100].map((x) => wall(x - 20, 300, 40, 8, { oneWay: true }, platform()))
    const bodies = [body(0, 100), body(100, 100)]
    await player.step()
    for (const lift of lifts) world.get(lift, Transform).y = 4
    world.teleport(lifts[1])
    await player.step(2)
    expect(bodies.map((each) => at(each).y)).toEqual([expect.closeTo(-5, 9), 100])
  })

  test('one pushes a body up a slope, and a bat sends a ball off', async () => {
    const { player, wall, polygon, body, at, of } = await arena()
    wall(-100, 100, 400, 10)
    polygon([
      [20, 100],
      [220, 0],
      [220, 100],
    ])
    wall(-30, -100, 10, 200, {}, platform({ velocityX: 90 }))
    const crate = body(0, 95)
    wall(-30, -500, 10, 50, {}, platform({ velocityX: 90 }))
    const ball = body(0, -480, { bounce: 1, gravityScale: 0 }, { radius: 5 })
    await player.step(30)
    expect(at(crate)).toEqual({ x: expect.closeTo(75, 6), y: expect.closeTo(65, 6) })
    expect(of(crate).crushed).toBe(false)
    expect(of(ball).velocityX).toBeCloseTo(180)
  })

  test('a press crushes once and never pushes a body into the floor, and a one-way lift passes through', async () => {
    const { player, wall, body, at, of } = await arena()
    const onCrush = spy()
    wall(-100, 100, 200, 4)
    const press = wall(-50, 0, 100, 80, {}, platform({ velocityY: 60 }))
    const hero = body(0, 95, { onCrush })
    wall(200, 60, 100, 4)
    wall(200, 80, 100, 4, { oneWay: true }, platform({ velocityY: -60 }))
    const rider = body(250, 75, { onCrush })
    await player.step(9)
    expect(at(hero)).toEqual({ x: 0, y: 95 })
    expect(of(hero).crushed).toBe(true)
    expect(at(rider).y).toBeGreaterThanOrEqual(69)
    of(press).velocityY = -60
    await player.step(9)
    expect(of(hero).crushed).toBe(false)
    expect(onCrush.calls).toEqual([{ entity: hero }])
  })
})

describe('bodies', () => {
  test('share momentum by mass', async () => {
    const { player, body, of } = await arena(0)
    const pairs = [
      [1, 1],
      [0, 3],
      [1, Infinity],
    ].map(([bounce, mass], i) => [body(0, i * 50, { velocityX: 120, bounce }), body(40, i * 50, { mass })])
    await player.step(20)
    expect(pairs.map((pair) => pair.map((each) => of(each).velocityX))).toEqual([
      [0, 120],
      [30, 30],
      [-120, 0],
    ])
  })

  test('that move as one do not hit each other, and those that meet head on do not pass', async () => {
    const { player, body, at } = await arena(0)
    const onHit = spy()
    const convoy = range(5).map((i) => body(i * 10, 0, { velocityX: 600 }, { onHit }))
    const [left, right] = [body(0, 100, { velocityX: 9000 }), body(100, 100, { velocityX: -9000 })]
    await player.step(3)
    expect(convoy.map((each) => at(each).x)).toEqual([60, 70, 80, 90, 100])
    expect(onHit.calls).toEqual([])
    expect(at(right).x - at(left).x).toBeCloseTo(10)
  })

  test('stack without sinking, and the stack goes along when its foot is pushed', async () => {
    const { player, wall, body, at, of, trace } = await arena()
    wall(-100, 100, 400, 10)
    const stack = range(6).map((i) => body(0, -50 + i * 25))
    const hero = body(-30, 95)
    await player.step(60)
    expect(stack.map((each) => [at(each).y, of(each).velocityY])).toEqual(
      [45, 55, 65, 75, 85, 95].map((y) => [y, 0]),
    )
    await trace(
      30,
      () => {},
      () => (of(hero).velocityX = 90),
    )
    expect(at(stack[5]).x).toBeGreaterThan(50)
    expect(at(stack[0]).x).toBeCloseTo(at(stack[5]).x, 6)
  })
})

describe('handlers', () => {
  test('onHit runs on both as a body lands, and again only for new ground or a wall', async () => {
    const { player, wall, body, of } = await arena()
    const onHit = spy()
    const first = wall(-50, 105, 100, 10, { onHit })
    const second = wall(50, 105, 50, 10)
    const end = wall(100, 0, 10, 105)
    const hero = body(0, 0, {}, { onHit })
    await player.step(30)
    const speed = expect.closeTo(600, 6)
    expect(onHit.calls).toEqual([
      { entity: hero, other: first, normalX: 0, normalY: -1, speed },
      { entity: first, other: hero, normalX: 0, normalY: 1, speed },
    ])
    of(hero).velocityX = 200
    await player.step(30)
    expect(onHit.calls.slice(2)).toMatchObject([{ other: second }, { other: end, normalX: -1, speed: 200 }])
  })

  test('a trigger reports entering and leaving once each, however it happens', async () => {
    const { player, world, wall, body } = await arena(0)
    const [onEnter, onExit] = [spy(), spy()]
    const zone = wall(50, -50, 40, 200, { trigger: true, onEnter, onExit })
    wall(60, 120, 10, 10)
    const walker = body(0, 0, { velocityX: 150 })
    const bullet = body(0, 30, { velocityX: 9000 })
    const sitter = body(70, 60)
    await player.step(12)
    expect(world.get(zone, Collider).touching).toEqual([sitter, walker])
    world.despawn(sitter)
    await player.step(12)
    expect(onEnter.calls.map(({ other }) => other)).toEqual([sitter, bullet, walker])
    expect(onEnter.calls[2]).toMatchObject({ entity: zone, normalX: 1, normalY: 0, speed: 150 })
    expect(onExit.calls.map(({ other }) => other)).toEqual([bullet, sitter, walker])
    expect(world.get(zone, Collider).touching).toEqual([])
  })

  test('a collider that a handler has removed is not heard of again', async () => {
    const { player, wall, body } = await arena()
    const onHit = spy((world, self) => world.remove(self, Collider))
    wall(-50, 20, 100, 10, { onHit })
    for (const x of [-20, 20]) body(x, 0)
    await player.step(10)
    expect(onHit.calls).toHaveLength(1)
  })

  test('a bullet hits only the nearest, and two that cross within a tick meet', async () => {
    const { player, world, wall, body } = await arena(0)
    const onEnter = spy((_, self) => world.despawn(self))
    wall(80, -5, 2, 10)
    const near = wall(40, -5, 2, 10)
    body(0, 0, { velocityX: 9000 }, { trigger: true, onEnter })
    body(-150, 500, { velocityX: 9000 }, { trigger: true, onEnter })
    const crossing = body(0, 350, { velocityY: 9000 })
    await player.step(3)
    expect(onEnter.calls.map(({ other }) => other)).toEqual([near, crossing])
  })

  test(`a child's trigger goes with its body, and does not meet it`, async () => {
    const { player, world, wall } = await arena(0)
    const onEnter = spy()
    const target = wall(34, -5, 10, 10)
    const sword = [Transform({ x: 10 }), Collider({ width: 30, height: 4, trigger: true, onEnter })]
    world.spawn(Body({ velocityX: 300 }), Collider({ radius: 5 }), children(sword))
    await player.step()
    expect(onEnter.calls).toMatchObject([{ other: target }])
  })
})

describe('queries', () => {
  test('a ray finds the first collider that its options allow', async () => {
    const { world, wall, polygon, body } = await arena()
    const hero = body(0, 0)
    const zone = wall(10, -5, 5, 10, { trigger: true })
    const ledge = wall(20, -5, 5, 10, { oneWay: true })
    const ball = body(50, 3, {}, { radius: 5, layer: 2 })
    const ramp = polygon([
      [60, 10],
      [80, -10],
      [80, 10],
    ])
    const cast = (options) => raycast(world, { x: 0, y: 0 }, { x: 100, y: 0 }, options)
    const near = (value) => expect.closeTo(value, 4)
    expect(cast()).toEqual({
      entity: ball,
      x: near(46),
      y: 0,
      normalX: near(-0.8),
      normalY: near(-0.6),
      distance: near(46),
    })
    expect(cast({ mask: 1 })).toMatchObject({ entity: ramp, x: near(70), normalY: near(-Math.SQRT1_2) })
    expect(cast({ ignore: ball }).entity).toBe(ramp)
    expect(cast({ triggers: true }).entity).toBe(zone)
    expect(cast({ mask: 4, ignore: NO_ENTITY })).toBeUndefined()
    expect(raycast(world, { x: 22, y: -50 }, { x: 22, y: 50 }).entity).toBe(ledge)
    world.get(hero, Transform).x = 30
    expect(cast().entity).toBe(hero)
  })

  const slide = (x, rows) => rows.forEach((row) => (x[row] += 5))
  test.each([
    ['a view', ({ world, block }) => (world.get(block, Transform).x += 5)],
    ['each', ({ world }) => world.each([Transform, Collider], (transform) => (transform.x += 5))],
    ['columns', ({ world }) => world.columns([Transform, Collider], ({ x }, _, rows) => slide(x, rows))],
    ['its size', ({ world, block }) => (world.get(block, Collider).width -= 10)],
    ['a parent', ({ world, block, parent }) => world.add(block, Parent({ entity: parent }))],
    ['another in its place', ({ world, block, wall }) => (world.despawn(block), wall(45, -10, 20, 20))],
  ])('a query sees a change made since the last one, through %s', async (_, change) => {
    const kit = await arena()
    const { world, wall } = kit
    const parts = { block: wall(40, -10, 20, 20), parent: world.spawn(Transform({ x: 5 })) }
    const reach = () => Math.round(raycast(world, { x: 0, y: 0 }, { x: 100, y: 0 }).x)
    expect(reach()).toBe(40)
    change({ ...kit, ...parts })
    expect(reach()).toBe(45)
  })

  test('a query sees writes inside columns, a restore, and a layer that the last one passed over', async () => {
    const { player, world, wall } = await arena()
    wall(40, -10, 20, 20)
    wall(20, -10, 5, 20, { layer: 2 })
    const reach = (mask) => Math.round(raycast(world, { x: 0, y: 0 }, { x: 100, y: 0 }, { mask }).x)
    const snapshot = player.snapshot()
    world.columns([Transform], ({ x }, rows) => {
      expect(reach(1)).toBe(40)
      slide(x, rows)
      expect(reach(1)).toBe(45)
      slide(x, rows)
    })
    expect([reach(1), reach(2)]).toEqual([50, 30])
    player.restore(snapshot)
    expect(reach(3)).toBe(20)
  })

  test('a ray does not slip through a seam, and an area finds what overlaps it', async () => {
    const { world, wall } = await arena()
    const [a, b] = [wall(0, 10, 10, 10), wall(10, 10, 10, 10, { trigger: false })]
    const zone = wall(30, 10, 10, 10, { trigger: true })
    expect(raycast(world, { x: 10, y: 0 }, { x: 10, y: 50 })).toMatchObject({
      y: expect.closeTo(10, 9),
      normalY: -1,
    })
    const find = (...args) => collidersIn(world, ...args).map(({ entity }) => entity)
    expect(find({ x: 5, y: 15 })).toEqual([a])
    expect(find({ x: 10, y: 0, width: 25, height: 11 })).toEqual([b, zone])
    expect(find({ x: 10, y: 0, width: 25, height: 11 }, { triggers: false })).toEqual([b])
    expect(find({ x: 23, y: 6, radius: 4.9 })).toEqual([])
    expect(find({ x: 23, y: 6, radius: 5.1 })).toEqual([b])
  })
})

test('outlines are listed for tools, and drawn above the game', async () => {
  const { player, world, wall, body } = await arena(0, { use: [physics, physicsOutlines] })
  const floor = wall(10, 100, 50, 20, {}, Box({ width: 80, height: 80, color: 0x101010 }))
  const hero = body(100, 50, { velocityX: 3000 })
  wall(900, 0, 10, 10)
  expect(colliderOutlines(world)).toMatchObject([
    {
      entity: floor,
      kind: 'solid',
      points: [
        { x: 10, y: 100 },
        { x: 60, y: 100 },
        { x: 60, y: 120 },
        { x: 10, y: 120 },
      ],
    },
    { entity: hero, kind: 'body' },
  ])
  await player.step()
  expect([...colorsIn(await player.screenshot({ scale: 4 }))]).toEqual(
    expect.arrayContaining([0x00e5ff, 0x3cff3c]),
  )
  await player.step()
  expect([...colorsIn(await player.screenshot({ scale: 4 }))]).not.toContain(0x3cff3c)
})

describe('misuse', () => {
  const line = [
    { x: 0, y: 0 },
    { x: 9, y: 9 },
  ]
  test.each([
    [
      'no size',
      (world) => world.spawn(Collider),
      /\(Collider, Transform\) in scene 'main' has a Collider with no size, and draws nothing/,
    ],
    ['a negative size', (world) => world.spawn(Collider({ width: -4, height: 4 })), /no size/],
    ['one point', (world) => world.spawn(Collider({ points: [line[0]] })), /needs 2 to 1024 Collider.points/],
    [
      'pairs for points',
      (world) =>
        world.spawn(
          Collider({
            points: [
              [0, 0],
              [1, 1],
            ],
          }),
        ),
      /each \{ x, y \}/,
    ],
    ['a falling polygon', (world) => world.spawn(Body, Collider({ points: line })), /kinematic: true/],
    ['no mass', (world) => world.spawn(Body({ mass: 0 })), /mass: 0/],
    [
      'an endless position',
      (world) => world.spawn(Body, Transform({ x: Infinity })),
      /is at \(Infinity, 0\)/,
    ],
    [
      'NaN through columns',
      (world) => {
        world.spawn(Body)
        world.columns([Body], ({ velocityY }, rows) => (velocityY[rows[0]] = NaN))
      },
      /velocityY: NaN/,
    ],
  ])('%s is named', async (_, spawn, message) => {
    const { player, world } = await arena()
    spawn(world)
    await expect(player.step()).rejects.toThrow(message)
  })

  test('of a query, or without the feature, is named', async () => {
    const { world } = await arena()
    expect(() => raycast(world, line[0], { x: NaN, y: 0 })).toThrow(/two points/)
    expect(() => raycast(world, ...line, { layer: 1 })).toThrow(/no option 'layer'/)
    expect(() => collidersIn(world, { x: 0 })).toThrow(/takes \{ x, y \}/)
    expect(() => (world.local(Gravity).y = NaN)).toThrow(/Gravity.y/)
    const bare = await oneScene()
    expect(() => bare.world.spawn(Body)).toThrow(/use: \[physics\]/)
    expect(() => raycast(bare.world, ...line)).toThrow(/use: \[physics\]/)
  })
})

describe('what a body leaves behind', () => {
  test('a query finds a collider with no shape, and does not fit it', async () => {
    const { player, world } = await arena()
    const crate = world.spawn(Box({ width: 10, height: 10 }), Collider())
    const hash = player.hash()
    expect(collidersIn(world, { x: 8, y: 0 })).toEqual([])
    world.get(crate, Box).width = 20
    expect(collidersIn(world, { x: 8, y: 0 })).toEqual([{ entity: crate }])
    world.get(crate, Box).width = 10
    expect([player.hash(), colliderOutlines(world).length, player.hash()]).toEqual([hash, 1, hash])
    await player.step()
    expect(world.get(crate, Collider).width).toBe(10)
  })

  test('a platform that is given a body again does not sweep in from where it lost one', async () => {
    const { player, world, wall, body, at } = await arena(0)
    const [block, bystander] = [wall(0, -20, 20, 40, {}, platform()), body(200, 0)]
    await player.step()
    world.remove(block, Body)
    world.get(block, Transform).x = 400
    await player.step()
    world.add(block, platform())
    await player.step()
    expect(at(bystander).x).toBe(200)
  })

  test.each([0, 20, 120])('a body drops through a platform that goes down at %d', async (velocityY) => {
    const { player, wall, body, at, of } = await arena()
    const [raft, hero] = [wall(-50, 5, 100, 4, { oneWay: true }, platform({ velocityY })), body(0, 0)]
    await player.step(15)
    expect(of(hero).ground).toBe(raft)
    of(hero).dropThrough = true
    await player.step(10)
    expect(at(hero).y).toBeGreaterThan(at(raft).y + 20)
  })

  test('a body that becomes kinematic, as on a ladder, is off the ground', async () => {
    const { player, wall, body, of } = await arena()
    wall(-50, 5, 100, 4)
    const hero = body(0, 0)
    await player.step(2)
    expect(of(hero).grounded).toBe(true)
    Object.assign(of(hero), { kinematic: true, velocityY: -100 })
    await player.step()
    expect(of(hero)).toMatchObject({ grounded: false, ground: NO_ENTITY })
  })
})

test('a body stands on a capsule, and inside the bowl of a chain', async () => {
  const { wall, polygon, body, at, player } = await arena()
  wall(0, 100, 100, 40, { capsule: true })
  const bowl = [
    [200, 50],
    [200, 100],
    [300, 100],
    [300, 50],
  ]
  polygon(bowl, { chain: true })
  const bodies = [50, -4, 250].map((x) => body(x, 0))
  await player.step(30)
  const [onTop, offTheEnd, inBowl] = bodies.map((each) => at(each).y)
  expect([Math.round(onTop), offTheEnd > 200, Math.round(inBowl)]).toEqual([95, true, 95])
})
