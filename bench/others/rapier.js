import { enter, options } from '../page.js'
import { ColliderDesc, init, RigidBodyDesc, World } from '@dimforge/rapier2d-deterministic-compat'
import { bodiesOf, censusOf, FRICTION, GRAVITY, planks, SIDE, SPIN, STEPS_PER_SECOND } from '../work/drum.js'

await init()
// Every parameter is as kata2d sets it. The damping ratio of contacts can be set only in a snapshot's bytes.
const bytes = new World({ x: 0, y: GRAVITY }).takeSnapshot()
new DataView(bytes.buffer).setFloat32(20, 4, true)
const world = World.restoreSnapshot(bytes)
world.timestep = 1 / STEPS_PER_SECOND
world.lengthUnit = 50
world.integrationParameters.contact_natural_frequency = 50.4

const drum = world.createRigidBody(RigidBodyDesc.kinematicVelocityBased().setAngvel(SPIN))
for (const { x, y, rotation, width, height } of planks) {
  const plank = ColliderDesc.cuboid(width / 2, height / 2)
  world.createCollider(plank.setTranslation(x, y).setRotation(rotation).setFriction(FRICTION), drum)
}
const bodies = bodiesOf(options.count).map(({ x, y, round }) => {
  const body = world.createRigidBody(RigidBodyDesc.dynamic().setTranslation(x, y))
  const shape = round ? ColliderDesc.ball(SIDE / 2) : ColliderDesc.cuboid(SIDE / 2, SIDE / 2)
  world.createCollider(shape.setFriction(FRICTION), body)
  return body
})

// It only steps: nothing is read back, and nothing is drawn.
enter({
  canvas: Object.assign(document.createElement('canvas'), { width: 1, height: 1 }),
  step: () => world.step(),
  census: () => censusOf(bodies.map((body) => body.translation())),
})
