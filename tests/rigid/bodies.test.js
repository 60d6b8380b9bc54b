import {
  Body,
  Box,
  children,
  Circle,
  Collider,
  collidersIn,
  Gravity,
  Parent,
  raycast,
  Transform,
} from 'kata2d'
import {
  applyAngularImpulse,
  applyForce,
  applyImpulse,
  applyTorque,
  HingeJoint,
  RigidBody,
  RigidSettings,
  rigidOutlines,
  Surface,
} from 'kata2d/rigid'
import { describe, expect, test } from 'vitest'
import { range } from '../support/games.js'
import { colorAt } from '../support/pixels.js'
import { near, pointsOf, yard } from '../support/rigid.js'

describe('by default', () => {
  test.each([
    [30, 16, 1000],
    [30, 40, 1800],
    [60, 30, 1000],
    [20, 30, 1000],
  ])(
    'at %i ticks a second, a tower of 20 boxes of %i px stands under a gravity of %i, and sleeps',
    async (tickRate, side, gravity) => {
      const { floor, body, at, of, player } = await yard(gravity, { tickRate })
      floor()
      const boxes = range(20).map((level) =>
        body((level % 3) - 1, -side / 2 - level * side, {}, { width: side, height: side }),
      )
      await player.step(tickRate * 5)
      expect(at(boxes[19])).toEqual({ x: near(0, 2), y: near(-19.5 * side, side / 3) })
      expect(boxes.every((box) => of(box).sleeping)).toBe(true)
    },
  )

  test('a pyramid of 25 rows keeps its shape, and sleeps', async () => {
    const { floor, body, at, of, player } = await yard()
    floor()
    const boxes = range(25).flatMap((row) =>
      range(25 - row).map((place) =>
        body((place + row / 2 - 12) * 17, -8 - row * 16, {}, { width: 16, height: 16 }),
      ),
    )
    await player.step(150)
    expect(at(boxes.at(-1))).toEqual({ x: near(0, 2), y: near(-24.5 * 16, 3) })
    expect(boxes.every((box) => of(box).sleeping)).toBe(true)
  })

  test.each(['fixed', 'kinematic'])(
    'a ball at 5,000 px/s stays in a thin %s box, and keeps its speed',
    async (type) => {
      const { wall, body, at, of, trace } = await yard(0)
      for (const edge of [-101, 100]) {
        wall(edge, -101, 1, 202, {}, RigidBody({ type }))
        wall(-101, edge, 202, 1, {}, RigidBody({ type }))
      }
      const ball = body(0, 0, { velocityX: 4000, velocityY: 3000, bounce: 1, friction: 0 }, { radius: 4 })
      const reach = await trace(300, () => Math.max(Math.abs(at(ball).x), Math.abs(at(ball).y)))
      expect(Math.max(...reach)).toBeLessThan(100)
      expect(Math.hypot(of(ball).velocityX, of(ball).velocityY)).toEqual(near(5000, 50))
    },
  )

  test('a fast ball strikes a thin plank that is free to move', async () => {
    const { body, of, player } = await yard(0)
    const plank = body(333, 0, {}, { width: 2, height: 100 })
    body(0, 0, { velocityX: 5000 }, { radius: 4 })
    await player.step(6)
    expect(of(plank).velocityX).toBeGreaterThan(500)
  })

  test.each([Infinity, 1e9])(
    "a chain that breaks at %d holds a weight 20 times a link's",
    async (breakForce) => {
      const { world, body, at, trace } = await yard()
      let last
      for (const link of range(15)) {
        const next = body(10 + link * 20, 0, { mass: link < 14 ? 1 : 20 }, { height: 6 })
        world.spawn(HingeJoint({ a: next, b: last, at: { x: link * 20, y: 0 }, breakForce }))
        last = next
      }
      const lengths = await trace(200, () => Math.hypot(at(last).x, at(last).y))
      expect(Math.max(...lengths) / 290).toEqual(near(1.02, 0.02))
    },
  )

  test('a body falls as far as the formula says', async () => {
    const { body, at, of, player } = await yard()
    const [stone, balloon] = [body(0, 0), body(100, 0, { gravityScale: -0.5 })]
    await player.step(30)
    expect([at(stone).y, of(stone).velocityY, at(balloon).y]).toEqual([
      near(500, 3),
      near(1000, 0.1),
      near(-250, 2),
    ])
  })
})

describe('shapes', () => {
  const CUP = pointsOf([
    [-40, -40],
    [-30, -40],
    [-30, 0],
    [30, 0],
    [30, -40],
    [40, -40],
    [40, 10],
    [-40, 10],
  ])

  test.each([
    ['box', { width: 40, height: 10 }, 5, 0.4],
    ['circle', { radius: 10 }, 10, Math.PI / 10],
    ['capsule', { width: 50, height: 20, capsule: true }, 10, 0.6 + Math.PI / 10],
    ['concave polygon', { points: CUP }, 10, 1.6],
    ['box with an offset', { offsetY: 30 }, 40, 0.4],
  ])('a %s rests on the floor, and has the mass of its area', async (_, collider, height, mass) => {
    const { floor, body, at, of, player } = await yard()
    floor()
    const thing = body(0, -80, {}, collider)
    await player.step(60)
    expect([at(thing).y, of(thing).totalMass]).toEqual([near(-height, 0.4), near(mass, 1e-6)])
  })

  test('a ball falls into the hollow of a concave body, and an upright capsule rolls over', async () => {
    const { world, floor, body, at, player } = await yard()
    floor()
    body(0, -10, {}, { points: CUP })
    const ball = body(0, -100, {}, { radius: 8 })
    const pill = body(300, -31, { angularDamping: 2 }, { width: 20, height: 60, capsule: true })
    world.get(pill, Transform).rotation = 0.1
    await player.step(150)
    expect([at(ball).y, at(pill).y]).toEqual([near(-18, 0.5), near(-10, 0.5)])
  })

  test('a collider is fitted to what is drawn, and follows the scale, from nothing too', async () => {
    const { world, floor, at, player } = await yard()
    floor()
    const ball = world.spawn(
      Transform({ y: -100, scaleX: 0, scaleY: 0 }),
      Circle({ radius: 10 }),
      Collider(),
      RigidBody(),
    )
    await player.step()
    Object.assign(world.get(ball, Transform), { scaleX: 3, scaleY: 3 })
    await player.step(60)
    expect(at(ball).y).toEqual(near(-30, 0.4))
  })

  test('children make a compound body, which tips toward its dense part and changes with them', async () => {
    const { world, floor, wall, at, angle, of, player } = await yard()
    floor()
    wall(-2, -30, 4, 30)
    const end = (x, ...parts) => [Transform({ x }), Collider({ width: 60, height: 10 }), parts]
    const beam = world.spawn(
      Transform({ y: -35 }),
      RigidBody(),
      children(end(-30), end(30, Surface({ density: 3 }))),
    )
    await player.step(30)
    expect([of(beam).totalMass, angle(beam)]).toEqual([near(2.4, 1e-9), near(0.52, 0.1)])
    world.despawn(world.children(beam)[1])
    world.get(world.children(beam)[0], Transform).x = 0
    Object.assign(world.get(beam, Transform), { x: 300, rotation: 0 })
    await player.step(60)
    expect([of(beam).totalMass, at(beam).y]).toEqual([near(0.6, 1e-9), near(-5, 0.4)])
  })

  const line = range(200).map((at) => ({ x: at * 16, y: (at * at) / 500 }))
  const bumpy = range(200).map((at) => ({ x: at * 16, y: Math.sin(at / 20) * 10 }))
  test.each([
    ['a flat chain', { chain: true, points: line.map(({ x }) => ({ x, y: 0 })) }],
    ['a curved chain', { chain: true, points: line }],
    ['a concave polygon', { points: [...bumpy, { x: 3184, y: 200 }, { x: 0, y: 200 }] }],
  ])('a box slides along %s without catching', async (_, collider) => {
    const { world, body, of, at, trace } = await yard()
    world.spawn(Collider(collider))
    const box = body(30, -10, { velocityX: 220, friction: 0 })
    const seen = await trace(240, () => [of(box).velocityX, Math.abs(of(box).angularVelocity)])
    expect(Math.min(...seen.map(([speed]) => speed))).toBeGreaterThan(150)
    expect(Math.max(...seen.map(([, spin]) => spin))).toBeLessThan(1)
    expect(at(box).y).toBeLessThan(70)
  })

  test('a closed chain keeps in a crowd of fast bodies', async () => {
    const { world, body, at, player } = await yard()
    const ring = range(25).map((n) => ({
      x: 150 * Math.cos(((n % 24) * Math.PI) / 12),
      y: 150 * Math.sin(((n % 24) * Math.PI) / 12),
    }))
    world.spawn(Collider({ points: ring, chain: true }))
    const all = range(36).map((n) =>
      body(
        (n % 6) * 25 - 62,
        Math.floor(n / 6) * 25 - 62,
        { velocityX: 3000 * Math.sin(n), velocityY: 3000 * Math.cos(n), bounce: 0.8 },
        n % 2 ? { radius: 7 } : { width: 14, height: 14 },
      ),
    )
    await player.step(200)
    expect(Math.max(...all.map((each) => Math.hypot(at(each).x, at(each).y)))).toBeLessThan(150)
  })
})

describe('materials', () => {
  test('friction stops a box where the formula says, on a bare floor and on ice', async () => {
    const { floor, wall, body, at, player } = await yard()
    floor()
    wall(-2000, 200, 4000, 40, {}, Surface({ friction: 0.1 }))
    const boxes = [
      body(0, -5, { velocityX: 300, friction: 0.9 }, { height: 10 }),
      body(0, 190, { velocityX: 300 }),
    ]
    await player.step(120)
    expect(boxes.map((box) => at(box).x)).toEqual([near(50, 3), near(450, 10)])
  })

  test('a ball bounces to the square of its bounce, and comes to rest', async () => {
    const { floor, body, at, of, trace } = await yard()
    floor()
    const ball = body(0, -410, { bounce: 0.5 }, { radius: 10 })
    const heights = await trace(200, () => -at(ball).y - 10)
    expect(Math.max(...heights.slice(30))).toEqual(near(100, 8))
    expect(of(ball).sleeping).toBe(true)
  })

  test('damping slows it, fixedRotation holds it upright, and rotation counts whole turns', async () => {
    const { world, body, of, angle, player } = await yard(0)
    const damped = body(0, 0, { velocityX: 100, angularVelocity: 10, damping: 1, angularDamping: 2 })
    const [upright, wheel] = [
      body(0, 100, { fixedRotation: true, angularVelocity: 3 }),
      body(0, 200, { angularVelocity: 20 }),
    ]
    applyImpulse(world, upright, { x: 10, y: 0 }, { x: 0, y: 90 })
    await player.step(30)
    expect([of(damped).velocityX, of(damped).angularVelocity]).toEqual([near(36.8, 0.5), near(1.35, 0.1)])
    expect([angle(upright), angle(wheel)]).toEqual([0, near(20, 0.1)])
  })

  test.each([1, 2 ** 14, 2 ** 15, 2 ** 20, 2 ** 31])(
    'layer %d is met only by masks that have it',
    async (layer) => {
      const { floor, body, at, player } = await yard()
      floor({ layer })
      const boxes = [-1, layer, ~layer, 2 ** 22].map((mask, n) => body(n * 50, -20, {}, { mask }))
      await player.step(20)
      expect(boxes.map((box) => at(box).y < 0)).toEqual([true, true, false, false])
    },
  )

  test.each([300, 700, 3000])(
    'a one-way platform lets a body up at %i px/s, and holds it as it comes down',
    async (speed) => {
      const { wall, body, at, player } = await yard()
      wall(-100, 0, 200, 4, { oneWay: true })
      const all = [body(-50, 16, { velocityY: -speed }), body(50, 16, { velocityY: -speed }, { radius: 10 })]
      const sideways = body(
        -150,
        2,
        { velocityX: 600, gravityScale: 0 },
        { mask: 1, layer: 2, height: 2, width: 2 },
      )
      await player.step(240)
      expect(all.map((each) => at(each).y)).toEqual([near(-10, 0.5), near(-10, 0.5)])
      expect(at(sideways).x).toBeGreaterThan(1000)
    },
  )
})

describe('forces', () => {
  test('an impulse, a force and their turning kinds do what the formulas say, once', async () => {
    const { world, body, of, player } = await yard(0)
    const all = range(5).map((n) => body(0, n * 100, { mass: 3 }))
    const inertia = (3 * (400 + 400)) / 12
    applyImpulse(world, all[0], { x: 300, y: 0 })
    applyImpulse(world, all[1], { x: 30, y: 0 }, { x: 0, y: 90 })
    applyForce(world, all[2], { x: 900, y: 0 })
    applyAngularImpulse(world, all[3], inertia * 2)
    applyTorque(world, all[4], inertia * 30)
    await player.step(5)
    const expected = [
      [100, 0],
      [10, 300 / inertia],
      [10, 0],
      [0, 2],
      [0, 1],
    ]
    expect(all.map((each) => [of(each).velocityX, of(each).angularVelocity])).toEqual(
      expected.map((pair) => pair.map((value) => near(value, 0.01))),
    )
  })

  test('a force equal to its weight holds a body still', async () => {
    const { world, body, at, trace } = await yard()
    const drone = body(0, 0, { mass: 2 })
    const heights = await trace(
      60,
      () => at(drone).y,
      () => applyForce(world, drone, { x: 0, y: -2000 }),
    )
    expect(heights.at(-1)).toEqual(near(0, 0.01))
  })
})

describe('the components are the truth', () => {
  async function sleeper() {
    const kit = await yard()
    const ground = kit.floor()
    const pile = range(3).map((level) => kit.body(0, -10 - level * 20))
    await kit.player.step(90)
    expect(pile.every((box) => kit.of(box).sleeping)).toBe(true)
    return { ...kit, ground, pile }
  }

  test.each([
    ['is despawned', ({ world, ground }) => world.despawn(ground)],
    ['loses its Collider', ({ world, ground }) => world.remove(ground, Collider)],
    ['is moved', ({ world, ground }) => (world.get(ground, Transform).y += 500)],
    [
      'shrinks',
      ({ world, ground }) => Object.assign(world.get(ground, Collider), { width: 10, offsetX: 900 }),
    ],
    ['changes its mask', ({ world, ground }) => (world.get(ground, Collider).mask = 0)],
    ['becomes a trigger', ({ world, ground }) => (world.get(ground, Collider).trigger = true)],
    ['becomes dynamic', ({ world, ground }) => world.add(ground, RigidBody())],
  ])('a sleeping pile falls when its floor %s', async (_, change) => {
    const kit = await sleeper()
    change(kit)
    await kit.player.step(20)
    expect(Math.min(...kit.pile.map((box) => kit.at(box).y))).toBeGreaterThan(100)
  })

  test('a sleeping pile rises when gravity changes, and settles when a box is taken from under it', async () => {
    const { world, pile, at, player } = await sleeper()
    world.despawn(pile[0])
    await player.step(90)
    expect(at(pile[2]).y).toEqual(near(-30, 0.5))
    world.local(Gravity).y = -1000
    await player.step(20)
    expect(at(pile[1]).y).toBeLessThan(-200)
  })

  test('a wall that is spawned into a sleeping body pushes it out', async () => {
    const { wall, pile, at, player } = await sleeper()
    wall(-50, -6, 100, 20)
    await player.step(30)
    expect(at(pile[0]).y).toEqual(near(-16, 0.5))
  })

  test('a write to a position, an angle, a velocity or a size takes effect in the next tick', async () => {
    const { world, pile, at, angle, of, player } = await sleeper()
    Object.assign(world.get(pile[2], Transform), { x: 500, y: -300, rotation: 7 })
    of(pile[1]).velocityY = -600
    await player.step()
    expect([at(pile[2]), angle(pile[2]), at(pile[1]).y]).toEqual([
      { x: 500, y: near(-299.4, 0.2) },
      near(7, 1e-5),
      near(-49.4, 0.6),
    ])
    world.get(pile[0], Collider).height = 60
    await player.step(120)
    expect(at(pile[0]).y).toEqual(near(-30, 0.5))
  })

  test('a body that starts asleep hangs until it is touched or woken, and one that cannot sleep never does', async () => {
    const { floor, body, at, of, player } = await yard()
    floor()
    const [struck, woken] = [0, 100].map((x) => body(x, -200, { sleeping: true }))
    const restless = body(200, -10, { canSleep: false })
    await player.step(60)
    expect([at(struck).y, at(woken).y, of(restless).sleeping]).toEqual([-200, -200, false])
    body(0, -260)
    of(woken).sleeping = false
    await player.step(60)
    expect([at(struck).y, at(woken).y]).toEqual([near(-10, 0.5), near(-10, 0.5)])
  })

  test('a stack that starts asleep stays asleep, stands once it is woken, and falls without its floor', async () => {
    const { world, floor, body, at, of, player, trace } = await yard()
    const ground = floor()
    const stacks = [0, 100].map((x) => range(4).map((level) => body(x, -10 - level * 20, { sleeping: true })))
    const asleep = await trace(20, () => stacks.flat().every((box) => of(box).sleeping))
    expect([asleep.includes(false), at(stacks[0][3]).y]).toEqual([false, near(-70, 0.01)])
    of(stacks[0][3]).sleeping = false
    const tops = await trace(30, () => at(stacks[0][3]).y)
    expect(Math.max(...tops)).toEqual(near(-69.7, 0.3))
    world.despawn(ground)
    await player.step(20)
    expect(stacks.flat().every((box) => at(box).y > 100)).toBe(true)
  })

  test('a change of type keeps its place and its velocity', async () => {
    const { body, at, of, player } = await yard()
    const box = body(0, 0, { type: 'fixed', velocityX: 30 })
    await player.step(10)
    expect(at(box)).toEqual({ x: 0, y: 0 })
    of(box).type = 'kinematic'
    await player.step(30)
    expect(at(box)).toEqual({ x: 30, y: 0 })
    of(box).type = 'dynamic'
    await player.step(30)
    expect(at(box)).toEqual({ x: near(60, 0.01), y: near(500, 3) })
  })

  test.each(['velocity', 'Transform'])(
    'a kinematic platform that is moved by its %s carries a box, and leaves it when teleported',
    async (way) => {
      const { world, body, at, of, player, trace } = await yard()
      const platform = body(0, 10, { type: 'kinematic' }, { width: 200 })
      const box = body(0, -10)
      await player.step(60)
      if (way === 'velocity') of(platform).velocityX = 60
      await trace(
        60,
        () => {},
        () => way === 'Transform' && (world.get(platform, Transform).x += 2),
      )
      expect([at(platform).x, at(box).x]).toEqual([120, near(117, 2)])
      of(platform).velocityX = 0
      await player.step(60)
      expect(of(box).sleeping).toBe(true)
      world.get(platform, Transform).y = -500
      world.teleport(platform)
      await player.step(15)
      expect(at(box).y).toBeGreaterThan(100)
    },
  )

  test('a body under a turned, scaled and mirrored parent moves in the world, and sleeps there', async () => {
    const { world, floor, of, player } = await yard()
    floor()
    const parent = world.spawn(Transform({ x: 100, y: -200, rotation: 1, scaleX: -2, scaleY: 2 }))
    const box = world.spawn(
      Parent({ entity: parent }),
      Transform({ rotation: 1 }),
      Collider({ width: 10, height: 10 }),
      RigidBody(),
    )
    await player.step(90)
    expect(of(box).sleeping).toBe(true)
    expect(raycast(world, { x: 100, y: -300 }, { x: 100, y: 0 })).toMatchObject({
      entity: box,
      y: near(-20, 0.4),
    })
  })

  test('a big body that is spawned in a pile eases it apart, and throws nothing out of the jar', async () => {
    const { floor, wall, body, at, player, trace } = await yard()
    floor()
    for (const x of [-120, 100]) wall(x, -300, 20, 300)
    const fruit = range(40).map((n) =>
      body((n % 8) * 24 - 85 + (n % 3), -12 - Math.floor(n / 8) * 24, {}, { radius: 11 }),
    )
    await player.step(90)
    body(0, -45, {}, { radius: 45 })
    const tops = await trace(90, () => Math.min(...fruit.map((each) => at(each).y)))
    expect(Math.min(...tops)).toBeGreaterThan(-200)
    expect(fruit.every((each) => Math.abs(at(each).x) < 100 && at(each).y < 0)).toBe(true)
  })
})

describe('with arcade physics', () => {
  test('queries see turned bodies, capsules and chains, and can ignore a whole compound body', async () => {
    const { world, body } = await yard(0)
    const plank = body(0, 0, {}, { width: 100, height: 10, trigger: true })
    world.get(plank, Transform).rotation = Math.PI / 2
    const pill = body(200, 0, {}, { width: 100, height: 40, capsule: true })
    const bowl = world.spawn(
      Collider({
        chain: true,
        points: pointsOf([
          [300, 0],
          [350, 50],
          [400, 0],
        ]),
      }),
    )
    const compound = world.spawn(
      Transform({ x: 500 }),
      RigidBody(),
      Collider(),
      children([Collider({ radius: 5 })]),
    )
    const found = (x, y, options) => collidersIn(world, { x, y }, options).map(({ entity }) => entity)
    expect([found(0, 45), found(45, 0), found(245, 0), found(248, 18)]).toEqual([[plank], [], [pill], []])
    expect(raycast(world, { x: 340, y: -50 }, { x: 340, y: 90 })).toMatchObject({
      entity: bowl,
      y: near(40, 1e-6),
    })
    expect([found(500, 0), found(500, 0, { ignore: compound })]).toEqual([world.children(compound), []])
  })

  test('an arcade body stands on a rigid one, and a kinematic one pushes it', async () => {
    const { world, floor, body, at, player } = await yard()
    floor()
    body(0, -20, {}, { width: 40, height: 40 })
    const hero = world.spawn(Transform({ y: -100 }), Collider({ width: 10, height: 10 }), Body())
    const crate = body(200, -10)
    world.spawn(
      Transform({ x: 150, y: -12 }),
      Collider({ width: 20, height: 20 }),
      Body({ kinematic: true, velocityX: 50 }),
    )
    await player.step(60)
    expect([at(hero).y, world.get(hero, Body).grounded, at(crate).x]).toEqual([
      near(-45, 1),
      true,
      near(270, 1),
    ])
  })
})

describe('a bad shape or number names the entity, and Rapier goes on', () => {
  test.each([
    [Transform({ x: Infinity }), /Infinity as its x/],
    [Transform({ rotation: -Infinity }), /rotation/],
    [Transform({ scaleX: Infinity }), /without end/],
    [Transform({ scaleX: 1e30, scaleY: 1e30 }), /reaches past/],
    [Collider({ radius: -1 }), /no size/],
    [Collider({ width: 5 }), /no size/],
    [Collider({ radius: Infinity }), /no size/],
    [Collider(), /no size/],
    [Collider({ radius: 1, offsetX: 1e20 }), /offsetX/],
    [Collider({ points: pointsOf([[0, 0]]) }), /2 to 1024/],
    [
      Collider({
        points: pointsOf([
          [0, 0],
          [NaN, 1],
          [5, 5],
        ]),
      }),
      /2 to 1024/,
    ],
    [Collider({ points: [1, 2, 3] }), /2 to 1024/],
    [
      Collider({
        points: pointsOf([
          [0, 0],
          [0, 0],
          [0, 0],
        ]),
      }),
      /2 to 1024/,
    ],
    [
      Collider({
        points: pointsOf([
          [0, 0],
          [5, 5],
          [9, 9],
        ]),
      }),
      /no inside/,
    ],
    [
      Collider({
        points: pointsOf([
          [0, 0],
          [5, 0],
          [9, 9],
        ]),
        chain: true,
      }),
      /no inside/,
    ],
    [RigidBody({ velocityX: Infinity }), /velocityX/],
    [RigidBody({ angularVelocity: 1e30 }), /angularVelocity/],
    [RigidBody({ density: 0 }), /density/],
    [RigidBody({ mass: -1 }), /mass/],
    [RigidBody({ friction: -1 }), /friction/],
    [RigidBody({ bounce: Infinity }), /bounce/],
    [RigidBody({ damping: -1 }), /damping/],
    [RigidBody({ pushes: [{}] }), /pushes/],
    [Body(), /Remove one/],
  ])('%#: %j', async (part, message) => {
    const { world, floor, body, at, player } = await yard()
    floor()
    const [good, bad] = [body(100, -50), body(0, -50)]
    await player.step()
    const snapshot = player.snapshot()
    world.add(bad, part)
    const error = await player.step().catch((thrown) => thrown)
    expect(error.message).toMatch(new RegExp(`^Entity ${bad} .*${message.source}`))
    player.restore(snapshot)
    await player.step(30)
    expect(at(good).y).toEqual(near(-10, 0.5))
  })

  test('in a call, in gravity and in the settings', async () => {
    const { world, floor, body, player } = await yard()
    const [ground, box] = [floor(), body(0, -50)]
    expect(() => applyImpulse(world, ground, { x: 1, y: 0 })).toThrow(
      `Entity ${ground} (Transform, Collider) in scene 'main' has no RigidBody`,
    )
    expect(() => applyForce(world, box, 5, 5)).toThrow(/applyForce, which takes \{ x, y \}/)
    expect(() => applyTorque(world, box, NaN)).toThrow(/NaN by applyTorque/)
    const snapshot = player.snapshot()
    world.local(Gravity).y = Infinity
    await expect(player.step()).rejects.toThrow(/Gravity is \(0, Infinity\)/)
    player.restore(snapshot)
    world.local(RigidSettings).stepsPerSecond = 0
    await expect(player.step()).rejects.toThrow(/stepsPerSecond is from 30/)
  })
})

test('outlines show each body in the colour of what it is doing', async () => {
  const { world, wall, body, player } = await yard(0, { use: [rigidOutlines] })
  wall(10, 10.5, 40, 20)
  body(100, 20.5, { canSleep: false })
  body(150, 20.5, { sleeping: true }, {}, Box({ width: 4, height: 4 }))
  world.spawn(HingeJoint({ a: body(100, 100), at: { x: 150, y: 150 } }))
  await player.step(2)
  const picture = await player.screenshot()
  expect(
    [
      [30, 10],
      [100, 10],
      [150, 10],
      [150, 150],
      [100, 20],
    ].map(([x, y]) => colorAt(picture, x, y)),
  ).toEqual([0x00e5ff, 0x3cff3c, 0x9aa4b0, 0xffffff, 0])
})
