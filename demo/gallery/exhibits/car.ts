// prettier-ignore
import {
  Box, camera, CameraTarget, children, Circle, Collider, component, cos, game,
  Gravity, Layer, Parallax, parallax, Path, polygonPath, polylinePath, scene,
  ScreenFixed, sin, system, Text, Transform, type Entity, type World,
} from 'kata2d'
// prettier-ignore
import {
  HingeJoint, RigidBody, rigidBodies, SliderJoint,
} from 'kata2d/rigid'

const Chassis = component('Chassis')
const Motor = component('Motor')

const [BRIDGE, PLANKS, PLANK, END] = [1500, 10, 32, 4200]
const FAR_BANK = BRIDGE + PLANKS * PLANK

/** The land is flat at the start and beside the bridge. */
function heightAt(x: number) {
  const calm = Math.min(Math.abs(x - 1660) - 260, x - 500) / 300
  const hills = sin(x / 170) * 42 + sin(x / 71) * 9
  return 520 + hills * Math.min(Math.max(calm, 0), 1)
}

function land(world: World, from: number, to: number) {
  const top = Array.from({ length: (to - from) / 20 + 1 }, (_, i) => ({
    x: from + i * 20,
    y: heightAt(from + i * 20),
  }))
  const points = [{ x: from, y: 1500 }, ...top, { x: to, y: 1500 }]
  world.spawn(
    Collider({ points, chain: true }),
    Path({ d: polygonPath(points), fill: 0x7a5238 }),
    children(
      Path({
        d: polylinePath(top.map(({ x, y }) => ({ x, y: y + 7 }))),
        fill: null,
        stroke: 0x6cc24a,
        strokeWidth: 16,
      }),
    ),
  )
}

function bridge(world: World) {
  let last: Entity | undefined
  for (let i = 0; i <= PLANKS; i++) {
    const at = { x: BRIDGE + i * PLANK, y: 526 }
    if (i === PLANKS) return world.spawn(HingeJoint({ a: last, at }))
    // Each plank is a little long for its place, so that the bridge sags.
    const plank = world.spawn(
      Transform({ x: at.x + PLANK / 2, y: at.y }),
      Box({ width: PLANK, height: 12, radius: 4, color: 0xd9a05b }),
      Collider({ capsule: true }),
      RigidBody({ mass: 1.5, friction: 1, angularDamping: 3 }),
    )
    const anchorA = { x: -PLANK / 2 - 0.5, y: 0 }
    world.spawn(HingeJoint({ a: plank, b: last, at, anchorA }))
    last = plank
  }
}

function car(world: World, x: number, y: number) {
  // prettier-ignore
  const points = [
    [-62, 12], [-64, -10], [-44, -14], [-30, -38], [12, -38], [32, -14],
    [60, -8], [64, 12],
  ].map(([u, v]) => ({ x: u, y: v }))
  const chassis = world.spawn(
    [Transform({ x, y, z: 1 }), Chassis],
    Path({ d: polygonPath(points), fill: 0xe8452e }),
    children(
      Path({ d: 'M-36-15l10-18h15v18zM-6-15v-18h16l15 18z', fill: 0xcdeeff }),
      [Transform({ x: 57, y: -1 }), Circle({ radius: 4, color: 0xffe680 })],
    ),
    [
      Collider({ points, layer: 2, mask: 1 }),
      RigidBody({ mass: 6, angularDamping: 3 }),
    ],
    CameraTarget({ offsetX: 70, offsetY: -50, smoothingTicks: 4 }),
  )
  for (const side of [-39, 39]) {
    const at = Transform({ x: x + side, y: y + 27, z: 2 })
    // The axle slides on a spring, and the wheel turns on the axle.
    const axle = world.spawn(at, RigidBody())
    const wheel = world.spawn(
      [at, Circle({ radius: 18, color: 0x22252e })],
      [Collider({ layer: 2, mask: 1 }), RigidBody({ friction: 1.5 })],
      children(
        Circle({ radius: 10, color: 0xd8dde8 }),
        Box({ width: 18, height: 4, color: 0x6b7385 }),
      ),
    )
    const spring = { stiffness: 450, damping: 40, min: -14, max: 2 }
    world.spawn(
      SliderJoint({ a: axle, b: chassis, direction: Math.PI / 2, ...spring }),
    )
    world.spawn(HingeJoint({ a: wheel, b: axle }), Motor)
  }
}

const drive = system('drive', (world) => {
  const { held, touches } = world.input
  const keys = +held.includes('ArrowRight') - +held.includes('ArrowLeft')
  const middle = world.screen.x + world.screen.width / 2
  const pedal = touches.length ? Math.sign(touches[0].x - middle) : keys
  world.each([HingeJoint, Motor], (hinge) => {
    hinge.motorSpeed = pedal * 26
    hinge.motorStrength = pedal ? 50_000 : 12_000
  })
  world.each(
    [Transform, RigidBody, Chassis],
    ({ y, rotation }, { sleeping }) => {
      if (y > 1100 || (sleeping && cos(rotation) < 0.3)) world.go(hills)
    },
  )
})

const hills = scene('hills', {
  systems: [drive],
  setup(world) {
    world.local(Gravity).y = 1000
    for (const [rate, fill, top] of [
      [0.2, 0xa5cfe6, 380],
      [0.45, 0x8fc7a8, 470],
    ]) {
      const ridge = Array.from({ length: 120 }, (_, i) => ({
        x: i * 40 - 1200,
        y: top + sin(i * rate * 1.4) * 45 + sin(i * 0.13) * 35,
      }))
      const d = polygonPath([
        { x: -1200, y: 1500 },
        ...ridge,
        { x: 3560, y: 1500 },
      ])
      world.spawn(Path({ d, fill }), Parallax({ rateX: rate, rateY: rate }))
    }
    world.spawn(
      Transform({ x: 1660, y: 1100 }),
      Box({ width: 340, height: 880, color: 0x3f9be0 }),
    )
    land(world, -900, BRIDGE)
    land(world, FAR_BANK, END)
    bridge(world)
    for (let row = 0; row < 4; row++)
      for (let i = 0; i < 4 - row; i++)
        world.spawn(
          Transform({ x: 340 + i * 28 + row * 14, y: 507 - row * 26 }),
          Box({
            width: 26,
            height: 26,
            radius: 3,
            color: 0xffc94d,
            outline: 2,
            outlineColor: 0xb9801c,
          }),
          [Collider(), RigidBody({ density: 0.1, friction: 0.3 })],
        )
    car(world, 150, 470)
    world.spawn(
      [
        ScreenFixed({ anchor: 'top' }),
        Transform({ y: 60 }),
        Layer({ order: 1 }),
      ],
      Text({
        text: '◀  Hold a side  ▶',
        font: 'bold 28px sans-serif',
        color: 0x23405c,
        align: 'center',
      }),
    )
  },
})

export default game({
  start: hills,
  width: 480,
  height: 800,
  scaling: 'expand',
  background: 0xcdeeff,
  use: [rigidBodies, camera, parallax],
})
