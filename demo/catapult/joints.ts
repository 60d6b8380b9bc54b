// Ropes, hinges and welds. In Tiled a rope is a line and the others are points, and each holds the pieces that lie under it.
import {
  clamp,
  collidersIn,
  cos,
  feature,
  hypot,
  lerp,
  Parent,
  playSound,
  Rope,
  sin,
  Sprite,
  system,
  Transform,
} from 'kata2d'
import type { Entity, Point, TiledObject, World } from 'kata2d'
import { HingeJoint, jointEnds, RopeJoint, WeldJoint } from 'kata2d/rigid'
import { things } from './art.js'
import { scatter, splinters } from './effects.js'
import { twang } from './sounds.js'
import { Z } from './state.js'

const ROPE_POINTS = 9

/** Topmost first. */
const bodiesAt = (world: World, point: Point) =>
  collidersIn(world, point)
    .map(({ entity }) => entity)
    .toReversed()

function pointOn(world: World, body: Entity, point: Point): Point {
  const { x, y, rotation } = world.get(body, Transform)
  const [right, down] = [point.x - x, point.y - y]
  return { x: right * cos(rotation) + down * sin(rotation), y: down * cos(rotation) - right * sin(rotation) }
}

/** A rope runs from a piece to a fixed point. */
export function tie(world: World, { x, y, points }: TiledObject, tint: number): void {
  const [from, to] = points.map((point) => ({ x: x + point.x, y: y + point.y }))
  const [a] = bodiesAt(world, from)
  world.spawn(
    RopeJoint({
      a,
      anchorA: pointOn(world, a, from),
      anchorB: to,
      length: hypot(to.x - from.x, to.y - from.y),
    }),
    Transform({ z: Z.rope }),
    Rope({ sheet: things, frame: 'rope', tiled: true, tint }),
  )
}

/** A hinge with a motor, or with only one piece under it, is pinned to the world. */
export function pin(world: World, { x, y, class: kind, properties }: TiledObject, tint: number): void {
  const at = { x, y }
  const [a, b] = bodiesAt(world, at)
  const { motorSpeed, limit } = properties as { motorSpeed?: number; limit?: number }
  if (kind === 'Weld') return void world.spawn(WeldJoint({ a, b, at }))
  world.spawn(
    HingeJoint({ a, b: motorSpeed ? undefined : b, at, motorSpeed, min: limit && -limit, max: limit }),
  )
  world.spawn(
    Parent({ entity: a }),
    Transform({ ...pointOn(world, a, at), z: 1 }),
    Sprite({ sheet: things, frame: 'pin', tint }),
  )
}

/** Cuts each rope that passes within `radius` of a point. */
export function cutRopes(world: World, { x, y }: Point, radius: number): void {
  for (const rope of world.find([RopeJoint])) {
    const { a, b } = jointEnds(world, rope)!
    const [right, down] = [b.x - a.x, b.y - a.y]
    const share = clamp(((x - a.x) * right + (y - a.y) * down) / (right * right + down * down || 1), 0, 1)
    if (hypot(a.x + right * share - x, a.y + down * share - y) > radius) continue
    world.despawn(rope)
    playSound(world, twang, { pitch: 1.7 })
    for (const along of [0.2, 0.5, 0.8])
      scatter(world, splinters, { x: a.x + right * along, y: a.y + down * along }, 3)
  }
}

const drawRopes = system('draw-ropes', (world) => {
  world.each([RopeJoint, Rope], ({ length }, rope, entity) => {
    const { a, b } = jointEnds(world, entity)!
    const span = hypot(b.x - a.x, b.y - a.y)
    // How far a parabola of the rope's length hangs below its ends.
    const sag = Math.sqrt((Math.max(length - span - 1, 0) * span * 3) / 8)
    rope.points = Array.from({ length: ROPE_POINTS }, (_, index) => {
      const share = index / (ROPE_POINTS - 1)
      return { x: lerp(b.x, a.x, share), y: lerp(b.y, a.y, share) + sag * 4 * share * (1 - share) }
    })
  })
})

/** It draws them last, when the bodies have moved. */
export const ropes = feature('ropes', { beforeRender: [drawRopes] })
