// prettier-ignore
import {
  Box, children, Circle, Collider, game, Gravity, HitArea, Path, scene, Text,
  Transform, type Entity, type Part, type World,
} from 'kata2d'
import { Grabbable, HingeJoint, RigidBody, rigidBodies } from 'kata2d/rigid'

const [SKIN, TROUSERS, STONE] = [0xf6c9a0, 0x4a63b8, 0x3b4170]

function doll(
  world: World,
  x: number,
  y: number,
  shirt: number,
  layer: number,
) {
  // Its parts meet everything but each other.
  const body = (u: number, v: number, z: number, ...parts: Part[]) =>
    world.spawn(
      Transform({ x: x + u, y: y + v, z: layer + z / 10 }),
      Collider({ capsule: true, layer, mask: ~layer }),
      [RigidBody({ angularDamping: 1.5, friction: 0.4 }), Grabbable()],
      parts,
    )
  const limb = (
    u: number,
    v: number,
    z: number,
    width: number,
    height: number,
    color: number,
  ) =>
    body(
      u,
      v,
      z,
      Box({ width, height, radius: width / 2, color }),
      HitArea({ width: width + 20, height: height + 10 }),
    )
  // A motor with no speed and little strength is friction in the joint.
  const join = (a: Entity, b: Entity, u: number, v: number, limits: number[]) =>
    world.spawn(
      HingeJoint({
        a,
        b,
        at: { x: x + u, y: y + v },
        min: Math.min(...limits),
        max: Math.max(...limits),
      }),
      HingeJoint({ motorSpeed: 0, motorStrength: 1200 }),
    )

  const chest = limb(0, 0, 3, 44, 62, shirt)
  const hips = limb(0, 34, 2, 40, 44, TROUSERS)
  const face = children(
    ...[-8, 8].map((u) => [
      Transform({ x: u, y: -2 }),
      Circle({ radius: 2.5, color: 0x2b2140 }),
    ]),
    Path({ d: 'M-7 8q7 7 14 0', fill: null, stroke: 0x2b2140, strokeWidth: 2 }),
  )
  const head = body(0, -50, 4, Circle({ radius: 22, color: SKIN }), face)
  join(hips, chest, 0, 20, [-0.5, 0.5])
  join(head, chest, 0, -30, [-0.6, 0.6])
  for (const side of [-1, 1]) {
    const arm = limb(side * 27, 0, 5, 16, 50, shirt)
    join(arm, chest, side * 27, -17, [side * 0.4, -side * 2.8])
    join(limb(side * 27, 35, 4, 14, 50, SKIN), arm, side * 27, 17, [
      side * 2,
      -side * 1.2,
    ])
    const thigh = limb(side * 11, 66, 1, 19, 58, TROUSERS)
    join(thigh, hips, side * 11, 46, [side * 0.4, -side * 1.4])
    join(limb(side * 11, 107, 0, 16, 58, SKIN), thigh, side * 11, 86, [
      side * 2,
      0,
    ])
  }
}

const stairs = scene('stairs', {
  setup(world) {
    world.local(Gravity).y = 1000
    // prettier-ignore
    const room = [[0, -400], [0, 780], [480, 780], [480, -400], [0, -400]]
    world.spawn(
      Collider({ chain: true, points: room.map(([x, y]) => ({ x, y })) }),
    )
    world.spawn(
      Transform({ x: 240, y: 800 }),
      Box({ width: 480, height: 40, color: STONE }),
    )
    for (let step = 0; step < 4; step++) {
      const width = 240 - step * 60
      world.spawn(Transform({ x: width / 2, y: 755 - step * 50 }), [
        Box({ width, height: 50, color: STONE }),
        Collider(),
      ])
    }
    for (const [x, y] of [
      [130, 400],
      [340, 370],
      [410, 560],
    ])
      world.spawn(
        Transform({ x, y }),
        Circle({ radius: 18, color: 0x6670b8 }),
        Collider(),
      )
    doll(world, 104, 160, 0xff6b5b, 2)
    doll(world, 312, 90, 0x3ddc97, 4)
    doll(world, 200, -150, 0xffd23f, 8)
    world.spawn(
      Transform({ x: 240, y: 60 }),
      Text({
        text: 'Throw them about',
        font: 'bold 32px sans-serif',
        align: 'center',
      }),
    )
  },
})

export default game({
  start: stairs,
  width: 480,
  height: 800,
  background: 0x14162b,
  use: [rigidBodies],
})
