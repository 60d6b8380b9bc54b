import {
  Body,
  children,
  Collider,
  collidersIn,
  findLayer,
  Gravity,
  scene,
  setTile,
  TileCollider,
  tiledMap,
  tilemap,
  tilemaps,
  tilePhysics,
  Transform,
} from 'kata2d'
import { applyImpulse, contactsOf, HingeJoint, RigidBody, rigidBodies, WeldJoint } from 'kata2d/rigid'
import { describe, expect, test } from 'vitest'
import { folderOf } from '../support/files.js'
import { dice, play, range } from '../support/games.js'
import { spy } from '../support/physics.js'
import { near, pointsOf, rigidKit, yard } from '../support/rigid.js'
import { H, layer, tag, TILES, tileset, tmx } from '../support/tiled.js'

describe('onHit', () => {
  test.each([false, true])(
    'gives the point, the normal, the speed and the impulse, at any speed and gap (joints can break: %s)',
    async (fragile) => {
      const { world, wall, body, player } = await yard(0)
      if (fragile) world.spawn(WeldJoint({ a: body(-500, 0), breakForce: 1 }))
      const [onHit, onWall] = [spy(), spy()]
      const target = wall(100, -50, 20, 5000, { onHit: onWall })
      const speeds = range(60).map((n) => [40, 130, 300, 3000][n % 4])
      const balls = speeds.map((velocityX, n) =>
        body(80 - n * 0.13, n * 50, { velocityX, mass: 2 }, { radius: 10, onHit }),
      )
      await player.step(30)
      expect(onHit.calls.toSorted((a, b) => a.entity - b.entity)).toMatchObject(
        balls.map((entity, n) => ({
          entity,
          other: target,
          part: target,
          normalX: near(-1, 1e-4),
          normalY: near(0, 1e-3),
          point: { x: near(100, 2.6), y: near(n * 50, 0.01) },
          speed: near(speeds[n], 2),
          impulse: near(speeds[n] * 2, speeds[n] * 0.1),
        })),
      )
      expect(onWall.calls.map(({ normalX }) => Math.round(normalX))).toEqual(speeds.map(() => 1))
    },
  )

  test('runs once on each side when a compound body lands on a chain, and not again as it slides', async () => {
    const { world, player } = await yard()
    const [onBody, onChain] = [spy(), spy()]
    const ground = world.spawn(
      Collider({ chain: true, onHit: onChain, points: range(100).map((n) => ({ x: n * 12 - 100, y: 0 })) }),
    )
    const legs = [-30, -10, 10, 30].map((x) => [Transform({ x }), Collider({ width: 10, height: 10 })])
    const sled = world.spawn(
      Transform({ y: -50 }),
      RigidBody({ velocityX: 200, friction: 0 }),
      Collider({ onHit: onBody }),
      children(...legs),
    )
    await player.step(90)
    expect(onBody.calls).toMatchObject([{ entity: sled, other: ground, impulse: near(0.4 * 300, 12) }])
    expect(onChain.calls).toMatchObject([{ entity: ground, other: sled, normalY: near(1, 0.01) }])
    expect(world.children(sled)).toContain(onChain.calls[0].part)
  })

  test('runs for each bounce and for another side, and not for a change of shape', async () => {
    const { world, body, of, player } = await yard()
    world.spawn(
      Collider({
        chain: true,
        points: pointsOf([
          [-100, 0],
          [200, 0],
          [200, -100],
        ]),
      }),
    )
    const onHit = spy()
    const ball = body(0, -100, { bounce: 0.5, friction: 0 }, { radius: 10, onHit })
    await player.step(30)
    expect(onHit.calls.map(({ speed }) => speed)).toEqual([near(424, 20), near(212, 20)])
    await player.step(90)
    onHit.calls = []
    world.get(ball, Collider).radius = 10.1
    await player.step(5)
    Object.assign(of(ball), { velocityX: 300, bounce: 0 })
    await player.step(40)
    expect(onHit.calls).toMatchObject([{ normalX: near(-1, 0.01) }])
  })

  test('names the right entities, with anchors spawned between the bodies', async () => {
    const { world, wall, body, player } = await yard()
    const onHit = spy()
    const pairs = range(20).map((n) => {
      const anchor = world.spawn(Transform({ x: n * 100, y: -500 }), n % 2 && RigidBody({ type: 'fixed' }))
      const other = wall(n * 100 - 20, 0, 40, 10)
      world.spawn(HingeJoint({ a: world.spawn(Transform({ x: n * 100, y: -400 }), RigidBody()), b: anchor }))
      return { entity: body(n * 100, -30 - n * 5, {}, { onHit }), other }
    })
    await player.step(30)
    expect(onHit.calls.toSorted((a, b) => a.entity - b.entity)).toMatchObject(pairs)
  })

  test('can be an explosion that finds bodies, pushes them and despawns some', async () => {
    const { world, floor, body, at, player } = await yard()
    floor()
    const crates = [-90, -30, 30, 90].map((x) => body(x, -10))
    const explode = (_, bomb) => {
      for (const { entity } of collidersIn(world, { ...at(bomb), radius: 120 }, { with: [RigidBody] })) {
        applyImpulse(world, entity, { x: Math.sign(at(entity).x) * 100, y: -200 })
        if (Math.abs(at(entity).x) < 50) world.despawn(entity)
      }
    }
    body(0, -800, {}, { radius: 5, onHit: explode })
    await player.step(55)
    expect(world.find([RigidBody])).toEqual([crates[0], crates[3]])
    expect([at(crates[0]), at(crates[3])]).toEqual(
      [-1, 1].map((side) => ({ x: near(side * 230, 20), y: near(-134, 6) })),
    )
  })

  test('merges one pair when three equal circles touch in one tick', async () => {
    const { world, body, player } = await yard(0)
    const merge = spy((_, fruit, { other, point }) => {
      world.despawn(fruit)
      world.despawn(other)
      body(point.x, point.y, {}, { radius: 14 })
    })
    const onHit = (...given) => world.get(given[2].other, Collider).radius === 10 && merge(...given)
    for (const angle of [0, 2, 4].map((third) => (third * Math.PI) / 3)) {
      const [x, y] = [Math.cos(angle), Math.sin(angle)]
      body(x * 30, y * 30, { velocityX: -x * 100, velocityY: -y * 100 }, { radius: 10, onHit })
    }
    await player.step(20)
    expect(merge.calls).toHaveLength(1)
    expect(world.find([Collider]).map((fruit) => world.get(fruit, Collider).radius)).toEqual([10, 14])
  })
})

test('RigidBody and Collider can be removed and added in contact, 1,000 times', async () => {
  const { world, floor, body, at, player } = await yard()
  const onHit = spy()
  floor({ onHit })
  const pile = range(4).map((level) => body(0, -10 - level * 20, { fixedRotation: true }, { onHit }))
  const roll = dice(1)
  for (let round = 0; round < 1000; round++) {
    const box = pile[roll(4)]
    const part = roll(2) ? RigidBody({ fixedRotation: true }) : Collider({ width: 20, height: 20, onHit })
    world.remove(box, part.component)
    if (roll(2)) await player.step()
    world.add(box, part)
    await player.step()
  }
  await player.step(60)
  expect(onHit.calls.length).toBeGreaterThan(100)
  expect(pile.every((box) => at(box).y < -9)).toBe(true)
})

test('contactsOf gives what presses on a body, and how hard, asleep too', async () => {
  const { world, floor, body, player } = await yard()
  const ground = floor()
  const [under, over] = [body(0, -10, { mass: 1 }), body(0, -30, { mass: 2 })]
  expect(contactsOf(world, under)).toEqual([])
  for (const ticks of [10, 90]) {
    await player.step(ticks)
    expect(contactsOf(world, under)).toMatchObject([
      {
        other: ground,
        normalY: near(-1, 1e-3),
        force: near(3000, 60),
        point: { x: near(0, 0.1), y: near(0, 0.2) },
      },
      { other: over, normalY: near(1, 1e-3), force: near(2000, 40) },
    ])
  }
  world.despawn(over)
  expect(contactsOf(world, under)).toHaveLength(1)
})

describe('a trigger', () => {
  test.each([100, 5000])(
    'reports a body that passes through at %i px/s, on both sides',
    async (velocityX) => {
      const { wall, body, at, player } = await yard(0)
      const [onEnter, onExit] = [spy(), spy()]
      const gate = wall(120, -50, 2, 100, { trigger: true, onEnter, onExit })
      const ball = body(0, 0, { velocityX }, { radius: 4, onEnter, onExit })
      await player.step(60)
      const both = [
        { entity: gate, other: ball },
        { entity: ball, other: gate },
      ]
      expect(onEnter.calls).toMatchObject(
        both.map((call, n) => ({
          ...call,
          impulse: 0,
          speed: near(velocityX, 1),
          normalX: near(n ? -1 : 1, 0.01),
        })),
      )
      expect(onExit.calls).toEqual(both)
      expect(at(ball).x).toEqual(near(velocityX * 2, 0.1))
    },
  )

  test.each([
    ['is despawned', (world, box) => world.despawn(box)],
    ['loses its Collider', (world, box) => world.remove(box, Collider)],
    ['changes its layer', (world, box) => (world.get(box, Collider).layer = 4)],
    ['is put elsewhere', (world, box) => (world.get(box, Transform).x = 500)],
    ['loses its RigidBody', (world, box) => world.remove(box, RigidBody)],
  ])('has one exit for one entry when a sleeping body %s', async (_, change) => {
    for (const company of ['none', 'rigid', 'arcade']) {
      const { world, floor, wall, body, player } = await yard()
      floor()
      if (company !== 'none') body(900, -10)
      if (company === 'arcade') world.spawn(Transform({ x: -900, y: -10 }), Collider({ radius: 5 }), Body())
      const box = body(0, -10)
      await player.step(60)
      const [onEnter, onExit] = [spy(), spy()]
      const zone = wall(-50, -50, 100, 45, { trigger: true, mask: 1, onEnter, onExit })
      await player.step(5)
      world.get(zone, Collider).width = 120
      world.get(box, Collider).width = 22
      await player.step(60)
      expect([world.get(zone, Collider).touching, onExit.calls], company).toEqual([[box], []])
      change(world, box)
      await player.step(5)
      expect([onEnter.calls.length, onExit.calls], company).toEqual([1, [{ entity: zone, other: box }]])
    }
  })

  test("on a rigid body has one entry and one exit for a collider on an arcade body's child", async () => {
    const { world, body, player } = await yard(0)
    const [onEnter, onExit] = [spy(), spy()]
    body(100, 0, {}, { trigger: true, onEnter, onExit })
    const hero = world.spawn(Body({ velocityX: 100 }), children([Collider({ radius: 5 })]))
    await player.step(60)
    expect([onEnter, onExit].map(({ calls }) => calls.map(({ other }) => other))).toEqual([
      world.children(hero),
      world.children(hero),
    ])
  })

  test('hears a compound body once, and an arcade body once', async () => {
    const { world, wall, player } = await yard(0)
    const [onEnter, onExit] = [spy(), spy()]
    wall(100, -50, 50, 200, { trigger: true, onEnter, onExit })
    const parts = [-20, 0, 20].map((x) => [Transform({ x }), Collider({ radius: 8 })])
    const train = world.spawn(RigidBody({ velocityX: 200 }), children(...parts))
    const hero = world.spawn(Transform({ y: 100 }), Collider({ radius: 5 }), Body({ velocityX: 100 }))
    await player.step(60)
    expect([onEnter, onExit].map(({ calls }) => calls.map(({ other }) => other))).toEqual([
      [train, hero],
      [train, hero],
    ])
  })
})

describe('a tile layer', () => {
  const GIDS = { ' ': 0, '#': 1, '/': 2, '\\': 2 + H, '-': 3 }

  async function open(rows, collider = {}) {
    const slope = tag(
      'tile',
      { id: 1 },
      tag('objectgroup', {}, tag('object', { x: 0, y: 0 }, tag('polygon', { points: '0,10 10,0 10,10' }))),
    )
    const ledge = tag(
      'tile',
      { id: 2 },
      tag('properties', {}, tag('property', { name: 'oneWay', type: 'bool', value: true })),
    )
    const cells = rows.map((row) => [...row].map((char) => GIDS[char]))
    const assets = folderOf({
      'level.tmx': tmx(
        { width: cells[0].length, height: cells.length },
        tileset({}, slope, ledge),
        layer(cells),
      ),
      'tiles.png': TILES,
    })
    const map = tiledMap('level.tmx')
    const player = await play(
      scene('level', { assets: [map] }),
      { use: [rigidBodies, tilemaps, tilePhysics] },
      { assets },
    )
    const { world } = player
    const ground = findLayer(world, world.spawn(tilemap({ map })), 'ground')
    world.add(ground, TileCollider(), Collider(collider))
    world.local(Gravity).y = 1000
    return { ...rigidKit(player), ground }
  }

  test.each(['#', '-'])(
    "of '%s' lets a box slide along it and off its end, without catching",
    async (tile) => {
      const { body, of, at, trace } = await open([tile.repeat(100), tile.repeat(100)])
      const boxes = [
        body(20, -10, { velocityX: 310, friction: 0 }),
        body(50, -4, { velocityX: 933, friction: 0 }, { width: 8, height: 8 }),
      ]
      const speeds = await trace(120, () => boxes.map((box) => of(box).velocityX))
      expect([0, 1].map((n) => Math.min(...speeds.map((pair) => pair[n])))).toEqual([
        near(310, 1),
        near(933, 1),
      ])
      expect(at(boxes[0]).y).toBeGreaterThan(100)
    },
  )

  test('lets a box slide down a wall that it is pressed against, and down a slope of many tiles', async () => {
    const wall = await open(range(60).map(() => '#'))
    wall.world.local(Gravity).x = -500
    const box = wall.body(20, 20, { friction: 0 })
    await wall.player.step(30)
    expect(wall.at(box)).toEqual({ x: near(20, 0.3), y: near(520, 4) })

    const { world, body, of, player } = await open(range(40).map((row) => `${'#'.repeat(row)}\\`.padEnd(40)))
    const sled = body(27.1, 12.9, { friction: 0 })
    world.get(sled, Transform).rotation = Math.PI / 4
    await player.step(30)
    expect([of(sled).velocityX, of(sled).angularVelocity]).toEqual([near(500, 5), near(0, 0.05)])
  })

  test('names the cell that was hit, and a sleeping pile falls after setTile', async () => {
    const { world, ground, body, at, of, player } = await open(['     ', '#####', '     ', '     ', '#####'])
    const onHit = spy()
    const pile = [body(25, 0, {}, { width: 6, height: 6, onHit }), body(25, -10, {}, { width: 6, height: 6 })]
    await player.step(90)
    expect([onHit.calls[0], of(pile[1]).sleeping]).toMatchObject([
      { other: ground, cell: { x: 2, y: 1 } },
      true,
    ])
    setTile(world, ground, { x: 2, y: 1 }, 0)
    await player.step(60)
    expect(pile.map((box) => at(box).y)).toEqual([near(37, 0.5), near(31, 0.5)])
  })

  test('rewinds across setTile', async () => {
    const { world, ground, body, player, trace } = await open(['#   #', '#####', '#   #', '#/-\\#'])
    for (const x of [15, 22, 29]) body(x, 0, {}, { width: 6, height: 6 })
    await player.step(10)
    const snapshot = player.snapshot()
    const run = () =>
      trace(
        30,
        () => player.hash(),
        (tick) => tick % 10 === 3 && setTile(world, ground, { x: (tick + 7) / 10, y: 1 }, 0),
      )
    const expected = await run()
    player.restore(snapshot)
    expect(await run()).toEqual(expected)
  })

  test('has one-way tiles, and can be a trigger', async () => {
    const ledges = await open(['-----'])
    const box = ledges.body(25, 40, { velocityY: -500 })
    await ledges.player.step(90)
    expect(ledges.at(box).y).toEqual(near(-10, 0.5))

    const [onEnter, onExit] = [spy(), spy()]
    const water = await open(['#####', '#####', '#####'], { trigger: true, onEnter, onExit })
    water.body(25, -20)
    await water.player.step(30)
    expect([onEnter.calls.length, onExit.calls.length]).toEqual([1, 1])
  })
})
