import { Collider, Gravity, Transform } from 'kata2d'
import { RigidBody, rigidBodies } from 'kata2d/rigid'
import { expect } from 'vitest'
import { oneScene } from './games.js'
import { kitOf } from './physics.js'

/** The helpers of arcade physics, for rigid bodies. */
export function rigidKit(player) {
  const { world } = player
  const kit = kitOf(player)
  return {
    ...kit,
    /** Its top is at y = 0. */
    floor: (collider, ...parts) => kit.wall(-2000, 0, 4000, 40, collider, ...parts),
    /** A 20×20 box by its centre, unless the collider says otherwise. */
    body: (x, y, body = {}, collider = {}, ...parts) =>
      world.spawn(
        Transform({ x, y }),
        RigidBody(body),
        Collider({ width: 20, height: 20, ...collider }),
        parts,
      ),
    of: (entity) => world.get(entity, RigidBody),
    angle: (entity) => world.get(entity, Transform).rotation,
  }
}

export async function yard(gravity = 1000, { use = [], ...settings } = {}, sceneOptions = {}) {
  const { player, world } = await oneScene(sceneOptions, { use: [rigidBodies, ...use], ...settings })
  world.local(Gravity).y = gravity
  return rigidKit(player)
}

export const pointsOf = (pairs) => pairs.map(([x, y]) => ({ x, y }))

export const near = (value, by) => expect.toSatisfy((got) => Math.abs(got - value) <= by, `${value} ± ${by}`)
