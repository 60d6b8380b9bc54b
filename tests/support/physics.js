import { Body, Collider, Gravity, physics, Transform } from 'kata2d'
import { dice, oneScene } from './games.js'

/** Helpers for a world with physics. Rectangles are given by their top left corners. */
export function kitOf(player) {
  const { world } = player
  return {
    player,
    world,
    wall: (x, y, width, height, collider = {}, ...parts) =>
      world.spawn(
        Transform({ x: x + width / 2, y: y + height / 2 }),
        Collider({ width, height, ...collider }),
        parts,
      ),
    polygon: (pairs, collider = {}, ...parts) =>
      world.spawn(Collider({ points: pairs.map(([x, y]) => ({ x, y })), ...collider }), parts),
    /** A 10×10 box by its centre, unless the collider says otherwise. */
    body: (x, y, body = {}, collider = {}) =>
      world.spawn(Transform({ x, y }), Body(body), Collider({ width: 10, height: 10, ...collider })),
    at: (entity) => {
      const { x, y } = world.get(entity, Transform)
      return { x, y }
    },
    of: (entity) => world.get(entity, Body),
    /** Runs ticks, with a call before each, and gives what `read` returns after each. */
    async trace(ticks, read, before) {
      const seen = []
      for (let tick = 0; tick < ticks; tick++) {
        before?.(tick)
        await player.step()
        seen.push(read(tick))
      }
      return seen
    },
  }
}

export async function arena(gravity = 1800, settings = {}) {
  const { player, world } = await oneScene({}, { use: [physics], ...settings })
  world.local(Gravity).y = gravity
  return kitOf(player)
}

/** A handler that notes its calls in its `calls`. */
export function spy(then) {
  const handler = (world, entity, event) => {
    handler.calls.push({ entity, ...event })
    then?.(world, entity, event)
  }
  handler.calls = []
  return handler
}

/** Seeded numbers from 0 up to 1. */
export function randomFrom(seed) {
  const roll = dice(seed)
  return () => roll(2 ** 32) / 2 ** 32
}
