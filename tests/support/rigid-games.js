// Games of rigid bodies that run the same in Node and in a page.
import {
  Box,
  children,
  Circle,
  Collider,
  game,
  Gravity,
  handler,
  resuming,
  scene,
  system,
  Transform,
} from 'kata2d'
import {
  applyForce,
  applyImpulse,
  contactsOf,
  Grabbable,
  HingeJoint,
  RigidBody,
  rigidBodies,
  RopeJoint,
  SliderJoint,
  SpringJoint,
  WeldJoint,
} from 'kata2d/rigid'

const points = (...numbers) => numbers.flatMap((x, at) => (at % 2 ? [] : { x, y: numbers[at + 1] }))

const SHAPES = [
  { radius: 7 },
  { width: 14, height: 12 },
  { width: 18, height: 9, capsule: true },
  { points: points(-8, -7, 0, -2, 8, -7, 0, 8) },
]

/** 500 bodies in a bin, with a paddle that never lets them all sleep. */
export function heap(world) {
  world.local(Gravity).y = 1000
  world.spawn(Collider({ chain: true, points: points(0, -2000, 0, 760, 240, 800, 480, 760, 480, -2000) }))
  world.spawn(
    Transform({ x: 240, y: 700 }),
    Collider({ width: 120, height: 12 }),
    RigidBody({ type: 'kinematic', angularVelocity: 1 }),
  )
  for (let n = 0; n < 500; n++)
    world.spawn(
      Transform({ x: 30 + (n % 20) * 22 + (n % 3), y: 600 - Math.floor(n / 20) * 22 }),
      Collider(SHAPES[n % 3]),
      RigidBody(),
    )
}

const shatter = handler('shatter', () => (world, entity, { impulse, other }) => {
  if (impulse > 150) world.despawn(entity)
  else if (world.has(other, RigidBody)) applyImpulse(world, other, { x: 0, y: -impulse / 4 })
})
const lift = handler(
  'lift',
  () =>
    (world, _, { other }) =>
      world.has(other, RigidBody) && (world.get(other, RigidBody).velocityY = -300),
)

/** In most ticks it makes one of every kind of change. */
const meddle = system('meddle', (world) => {
  const roll = (limit) => Math.floor(world.random() * limit)
  const bodies = world.find([RigidBody, Grabbable])
  const [a, b] = [bodies[roll(bodies.length)], bodies[roll(bodies.length)]]
  // It rests now and then, so that bodies sleep.
  if (world.tick % 200 > 140) return
  if (bodies.length < 30 || !roll(8))
    world.spawn(
      Transform({ x: 20 + roll(160), y: roll(100), rotation: roll(6) }),
      roll(2) ? Box({ width: 14, height: 12 }) : Circle({ radius: 7 }),
      Collider({ ...SHAPES[roll(5)], onHit: roll(3) ? null : shatter() }),
      RigidBody({ bounce: roll(3) / 5, sleeping: !roll(9) }),
      Grabbable(),
      !roll(5) && children([Transform({ x: 9 }), Collider({ radius: 4 })]),
    )
  if (a === b) return
  const Joint = [HingeJoint, RopeJoint, SliderJoint, SpringJoint, WeldJoint][roll(5)]
  ;[
    () => world.despawn(a),
    () => (world.get(a, Transform).y -= 20),
    () => (world.get(a, Transform).scaleX = 0.5 + roll(3) / 2),
    () => (world.get(a, RigidBody).velocityX = roll(2000) - 1000),
    () => (world.get(a, RigidBody).type = roll(4) ? 'dynamic' : roll(2) ? 'fixed' : 'kinematic'),
    () => (world.get(a, RigidBody).sleeping = true),
    () => world.add(a, Collider(SHAPES[roll(4)])),
    () => applyForce(world, a, { x: contactsOf(world, b).length * 500, y: -2000 }, { x: 100, y: 100 }),
    () => world.spawn(Joint({ a, b, breakForce: roll(4) ? Infinity : 4000 })),
    () => world.despawn(world.find([Joint])[0]),
    () => (world.local(Gravity).x = roll(3) * 50 - 50),
  ][roll(14)]?.()
})

export const workshop = scene('workshop', {
  systems: [meddle],
  setup(world) {
    world.local(Gravity).y = 800
    world.spawn(
      Collider({ chain: true, points: points(0, -500, 0, 180, 100, 200, 200, 180, 200, -500, 0, -500) }),
    )
    world.spawn(Transform({ x: 50, y: 120 }), Collider({ width: 60, height: 4, oneWay: true }))
    world.spawn(Transform({ x: 160, y: 150 }), Collider({ radius: 15, trigger: true, onEnter: lift() }))
  },
})

export const meddling = game({
  start: workshop,
  width: 200,
  height: 200,
  use: [rigidBodies, resuming()],
  definitions: [workshop, shatter, lift],
})
