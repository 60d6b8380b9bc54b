import { children, Collider, scene, Transform } from 'kata2d'
import {
  applyImpulse,
  applyTorque,
  Grabbable,
  HingeJoint,
  jointEnds,
  RigidBody,
  RopeJoint,
  SliderJoint,
  SpringJoint,
  WeldJoint,
} from 'kata2d/rigid'
import { Box, OnClick } from 'kata2d'
import { describe, expect, test } from 'vitest'
import { range } from '../support/games.js'
import { spy } from '../support/physics.js'
import { near, yard } from '../support/rigid.js'

const KINDS = { HingeJoint, SliderJoint, WeldJoint, SpringJoint, RopeJoint }

describe('a hinge', () => {
  test('swings a pendulum with the period of the formula', async () => {
    const { world, body, at, trace } = await yard()
    const bob = body(20, 249.2, { canSleep: false }, { radius: 4 })
    const joint = world.spawn(HingeJoint({ a: bob, at: { x: 0, y: 0 } }))
    const places = await trace(95, () => at(bob).x)
    expect([places[46], places[93]]).toEqual([near(-20, 0.6), near(20, 1)])
    expect(jointEnds(world, joint).a).toEqual({ x: near(0, 0.05), y: near(0, 0.05) })
  })

  test('has limits from the angle that it was made at, which can change', async () => {
    const { world, body, angle, player } = await yard()
    const arm = body(50, 0, {}, { width: 10, height: 100 })
    world.get(arm, Transform).rotation = Math.PI / 2
    const joint = world.spawn(HingeJoint({ a: arm, at: { x: 0, y: 0 }, min: -0.1, max: 0.5 }))
    await player.step(90)
    expect([world.get(joint, HingeJoint).angle, angle(arm)]).toEqual([
      near(0.5, 0.01),
      near(Math.PI / 2 + 0.5, 0.01),
    ])
    world.get(joint, HingeJoint).max = 1
    await player.step(60)
    expect(world.get(joint, HingeJoint).angle).toEqual(near(1, 0.01))
  })

  test('has a motor that turns it however slowly, brakes it, and stalls at its strength', async () => {
    const { world, body, angle, player } = await yard()
    const arms = [
      [0.02, Infinity],
      [0, Infinity],
      [0, 60_000],
      [0, 40_000],
    ].map(([motorSpeed, motorStrength], n) => {
      const arm = body(n ? 50 : 0, n * 300, { mass: 1 }, { width: 100, height: 10 })
      world.spawn(HingeJoint({ a: arm, at: { x: 0, y: n * 300 }, motorSpeed, motorStrength }))
      return arm
    })
    await player.step(150)
    expect(arms.map(angle)).toEqual([near(0.1, 0.001), near(0, 0.02), near(0, 0.02), near(1.1, 0.5)])
  })

  test('drives a car on sprung wheels, which sag by the formula', async () => {
    const { world, floor, body, at, of, player } = await yard()
    floor()
    const car = body(-1500, -50, { mass: 8 }, { width: 100 })
    const [springs, motors] = [[], []]
    for (const x of [-1540, -1460]) {
      const axle = world.spawn(Transform({ x, y: -15 }), RigidBody())
      springs.push(
        world.spawn(SliderJoint({ a: axle, b: car, direction: Math.PI / 2, stiffness: 800, damping: 60 })),
      )
      motors.push(world.spawn(HingeJoint({ a: body(x, -15, { friction: 1 }, { radius: 15 }), b: axle })))
    }
    await player.step(60)
    expect(springs.map((spring) => world.get(spring, SliderJoint).offset)).toEqual([
      near(-5, 0.5),
      near(-5, 0.5),
    ])
    for (const motor of motors)
      Object.assign(world.get(motor, HingeJoint), { motorSpeed: 20, motorStrength: 30_000 })
    await player.step(90)
    expect([of(car).velocityX, at(car).y]).toEqual([near(300, 5), near(-45, 2)])
  })
})

test('a slider keeps to its line and its limits, and its motor drives it', async () => {
  const { world, body, at, angle, player } = await yard()
  const block = body(0, 0, { angularVelocity: 3 })
  const joint = world.spawn(SliderJoint({ a: block, direction: Math.PI / 4, min: -30, max: 100 }))
  await player.step(60)
  expect([at(block), angle(block)]).toEqual([{ x: near(70.7, 0.3), y: near(70.7, 0.3) }, near(0, 0.01)])
  world.get(joint, SliderJoint).motorSpeed = -50
  await player.step(30)
  expect(world.get(joint, SliderJoint).offset).toEqual(near(50, 1))
  await player.step(90)
  expect(world.get(joint, SliderJoint).offset).toEqual(near(-30, 0.3))
})

test('a weld keeps the angle and the distance that it was made with, on a part of a body too', async () => {
  const { world, body, at, angle, of, player } = await yard(0)
  const hub = world.spawn(
    RigidBody({ type: 'kinematic' }),
    children([Transform({ x: 10, rotation: 0.3 }), Collider({ radius: 5 })]),
  )
  const tip = body(50, 0)
  world.get(tip, Transform).rotation = 1
  world.spawn(WeldJoint({ a: tip, b: world.children(hub)[0] }))
  await player.step()
  of(hub).angularVelocity = Math.PI / 2
  await player.step(30)
  expect([at(tip), angle(tip)]).toEqual([{ x: near(0, 0.5), y: near(50, 0.5) }, near(1 + Math.PI / 2, 0.02)])
})

test('a spring stretches by the load over its stiffness, and a rope is slack until its length', async () => {
  const { world, body, at, player } = await yard()
  const [sprung, roped] = [body(0, 100, { mass: 2 }), body(200, 10)]
  world.spawn(SpringJoint({ a: sprung, anchorB: { x: 0, y: 0 }, damping: 20 }))
  const hook = world.spawn(Transform({ x: 200 }))
  const rope = world.spawn(RopeJoint({ a: roped, b: hook, length: 150 }))
  await player.step(9)
  expect(at(roped).y).toEqual(near(55, 1))
  await player.step(90)
  expect([at(sprung).y, at(roped).y]).toEqual([near(120, 0.5), near(150, 0.3)])
  world.get(rope, RopeJoint).length = 100
  world.get(hook, Transform).y = 20
  await player.step(90)
  expect(at(roped).y).toEqual(near(120, 0.3))
})

test('joined bodies collide only if the joint says so', async () => {
  const { world, body, at, player } = await yard()
  const riders = [false, true].map((collide, n) => {
    const rider = body(n * 100, -50)
    world.spawn(
      SliderJoint({
        a: rider,
        b: body(n * 100, 0, { type: 'fixed' }),
        direction: Math.PI / 2,
        max: 100,
        collide,
      }),
    )
    return rider
  })
  await player.step(40)
  expect(riders.map((rider) => at(rider).y)).toEqual([near(50, 0.5), near(-20, 0.5)])
})

describe.each(Object.entries(KINDS))('%s', (_, Joint) => {
  const stiff = Joint === SpringJoint ? { stiffness: 5000, damping: 300 } : {}
  const hang = ({ world, body }, x, mass, fields) => {
    const a = body(x, 100, { mass })
    return { a, joint: world.spawn(Joint({ a, b: world.spawn(Transform({ x })), ...stiff, ...fields })) }
  }

  test('weighs its load, and breaks only above its breakForce', async () => {
    const kit = await yard()
    const { world, at, player } = kit
    const onBreak = spy()
    const all = [2, 3, 8].map((mass, n) => hang(kit, n * 100, mass, { breakForce: 5000, onBreak }))
    await player.step(60)
    expect(all.slice(0, 2).map(({ joint }) => world.get(joint, Joint).force)).toEqual([
      near(2000, 30),
      near(3000, 40),
    ])
    expect(onBreak.calls).toEqual([{ entity: all[2].joint, a: all[2].a, b: all[2].a + 1 }])
    expect([world.alive(all[2].joint), at(all[2].a).y > 1000]).toEqual([false, true])
  })

  test('breaks at a jerk, even while its body sleeps', async () => {
    const kit = await yard()
    const [gentle, hard] = [0, 100].map((x) => hang(kit, x, 1, { breakForce: 50_000 }))
    await kit.player.step(90)
    expect(kit.of(hard.a).sleeping).toBe(true)
    applyImpulse(kit.world, gentle.a, { x: 0, y: 100 })
    applyImpulse(kit.world, hard.a, { x: 0, y: 600 })
    await kit.player.step(2)
    expect([gentle, hard].map(({ joint }) => kit.world.alive(joint))).toEqual([true, false])
  })

  test('goes with either of its bodies, and lets go when it is despawned', async () => {
    const kit = await yard()
    const { world, at, player } = kit
    const all = range(3).map((n) => hang(kit, n * 100, 1))
    await player.step(90)
    world.despawn(all[0].a)
    world.despawn(world.get(all[1].joint, Joint).b)
    world.despawn(all[2].joint)
    expect(jointEnds(world, all[0].joint)).toBeUndefined()
    await player.step(20)
    expect(world.find([Joint])).toEqual([])
    expect(all.slice(1).map(({ a }) => at(a).y > 300)).toEqual([true, true])
  })
})

test('a weld weighs its torque and breaks by it, and one that is on a body leaves the body alive', async () => {
  const { world, body, player, trace } = await yard(0)
  const box = body(0, 0)
  world.add(box, WeldJoint({ a: box, breakTorque: 5000 }))
  const torques = await trace(
    5,
    () => world.get(box, WeldJoint).torque,
    () => applyTorque(world, box, 4000),
  )
  expect(torques[4]).toEqual(near(4000, 50))
  applyTorque(world, box, 6000)
  await player.step()
  expect([world.alive(box), world.has(box, WeldJoint)]).toEqual([true, false])
})

test('both ends of a joint can be despawned, and the scene left, in one tick', async () => {
  const { world, floor, body, player } = await yard()
  const next = scene('next', {})
  floor()
  const [a, b] = [body(0, -11), body(30, -11)]
  world.spawn(HingeJoint({ a, b }))
  world.get(a, Collider).onHit = () => {
    world.despawn(a)
    world.despawn(b)
    world.go(next)
  }
  await player.step(10)
  expect(player.world.scene).toBe(next)
})

test.each([
  [(a) => HingeJoint({ b: a }), /holds nothing/],
  [(a) => HingeJoint({ a, b: a }), /to itself/],
  [(a) => HingeJoint({ a, min: 1, max: 0 }), /HingeJoint.max/],
  [(a) => HingeJoint({ a, max: 90 }), /HingeJoint.max/],
  [(a) => HingeJoint({ a, at: { x: NaN, y: 0 } }), /anchor/],
  [(a) => SliderJoint({ a, motorSpeed: Infinity }), /motorSpeed/],
  [(a) => RopeJoint({ a }), /nothing to hang from/],
  [(a) => RopeJoint({ a, anchorB: { x: 0, y: 0 }, length: -1 }), /length/],
  [(a) => SpringJoint({ a, anchorB: { x: 0, y: 0 }, stiffness: -1 }), /stiffness/],
  [(a) => WeldJoint({ a, breakForce: -1 }), /below 0/],
])('a bad joint is named: %s', async (make, message) => {
  const { world, body, player } = await yard()
  const joint = world.spawn(make(body(0, 0)))
  await expect(player.step()).rejects.toThrow(new RegExp(`^Entity ${joint} .*${message.source}`))
})

describe('a finger', () => {
  async function table() {
    const kit = await yard()
    kit.wall(0, 180, 200, 20)
    const [onGrab, onRelease, click] = [spy(), spy(), spy()]
    const parts = [Box({ width: 20, height: 20 }), Grabbable({ onGrab, onRelease }), OnClick({ run: click })]
    const box = kit.body(50, 170, { mass: 40 }, {}, parts)
    await kit.player.step(60)
    return { ...kit, box, onGrab, onRelease, click }
  }

  test('lifts a body by the point that it landed on, and throws it', async () => {
    const { world, box, at, of, player, onGrab, onRelease, click } = await table()
    player.down({ x: 58, y: 162 })
    await player.step()
    player.move({ x: 100, y: 50 })
    await player.step(60)
    expect([at(box), world.get(box, Grabbable).held]).toEqual([{ x: near(100, 1), y: near(62, 1.5) }, true])
    for (const x of [110, 120, 130, 140, 150, 160]) {
      player.move({ x, y: 50 })
      await player.step()
    }
    player.up({ x: 160, y: 50 })
    await player.step(3)
    expect(of(box).velocityX).toEqual(near(300, 80))
    expect([onGrab, onRelease, click].map(({ calls }) => calls.length)).toEqual([1, 1, 0])
  })

  test('cannot pull it through a wall, can still click it, and is harmless once it has gone', async () => {
    const { world, box, at, player, click } = await table()
    await player.tap({ x: 50, y: 170 })
    expect(click.calls).toHaveLength(1)
    player.down({ x: 50, y: 170 })
    await player.step()
    player.move({ x: 50, y: 400 })
    await player.step(30)
    expect(at(box).y).toEqual(near(170, 1))
    world.despawn(box)
    player.move({ x: 60, y: 100 })
    await player.step(2)
    expect(world.find([RigidBody])).toEqual([])
  })
})
