import { enter, options } from '../page.js'
import { ColliderDesc, init, RigidBodyDesc, World } from '@dimforge/rapier2d-deterministic-compat'
import { withContactDamping } from '../../systems/rigid/rapier/contact-damping.ts'
import { bodiesOf, censusOf, FRICTION, GRAVITY, planks, SIDE, SPIN, STEPS_PER_SECOND } from '../work/drum.js'

await init()
// It has all of kata2d's parameters.
const world = World.restoreSnapshot(withContactDamping(new World({ x: 0, y: GRAVITY }).takeSnapshot()))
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
