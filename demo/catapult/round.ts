// A level, from its map to its last clock.
import {
  Collider,
  cos,
  Gravity,
  hypot,
  lerp,
  NO_ENTITY,
  playSound,
  sin,
  skipMoment,
  Sprite,
  system,
  Transform,
} from 'kata2d'
import type { TiledObject, World } from 'kata2d'
import { RigidBody } from 'kata2d/rigid'
import { dust, scatter } from './effects.js'
import { Frame } from './framing.js'
import { cutRopes, pin, tie } from './joints.js'
import { paintLand } from './land.js'
import { LEVELS } from './levels.js'
import { Clock, piece } from './pieces.js'
import { raiseSling, STONES } from './sling.js'
import { stuck } from './sounds.js'
import { Aim, GRAVITY, Round } from './state.js'

/** A shot is over when nothing has been faster than this for so many ticks, or at the latest so long after it hit. */
const [CALM_SPEED, CALM_TICKS, LONGEST_TICKS] = [40, 12, 120]
const CHEER_TICKS = 45

/** However low a level is, this much sky shows. */
const LEAST_HEIGHT = 420
/** A close camera shows this much on each side of the towers. */
const ELBOW_ROOM = 32

export const plural = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`

/** From the left of the first piece that can move to the right of the last. */
function spanOf(objects: readonly TiledObject[]) {
  const pieces = objects.filter(({ tile, class: kind }) => tile && kind !== 'Scenery' && kind !== 'Ground')
  const sides = pieces.flatMap(({ x, width, height, rotation }) => {
    const reach = (Math.abs(cos(rotation)) * width + Math.abs(sin(rotation)) * height) / 2 + ELBOW_ROOM
    return [x - reach, x + reach]
  })
  return { left: Math.min(...sides), right: Math.max(...sides) }
}

/** Frames a level and paints its landscape. It gives the map's objects. */
export function setScene(world: World, level: number): TiledObject[] {
  const { map, hour } = LEVELS[level]
  const objects = world.data(map).layers.flatMap((layer) => layer.objects)
  const { y: ground, width } = objects.find((object) => object.class === 'Floor')!
  const top = Math.min(ground - LEAST_HEIGHT, ...objects.map(({ y }) => y - 50))
  Object.assign(world.local(Frame), { width, top, ground, ...spanOf(objects), focusX: width / 2 })
  paintLand(world, hour)
  return objects
}

export function buildLevel(world: World, level: number): void {
  const objects = setScene(world, level)
  const { map, hour } = LEVELS[level]
  const { properties } = world.data(map)
  const { width, ground } = world.local(Frame)
  Object.assign(world.local(Round), {
    level,
    par: properties.par,
    stones: String(properties.stones).split(' '),
  })
  Object.assign(world.shared(Aim), Aim.defaults)
  world.local(Gravity).y = GRAVITY
  // The floor goes on past both ends of the map.
  world.spawn(Transform({ x: width / 2, y: ground + 100 }), Collider({ width: width * 8, height: 200 }))
  for (const object of objects) {
    if (object.tile) world.spawn(piece(object, hour.light))
    else if (object.class === 'Sling') raiseSling(world, object, hour.light)
    else if (object.class === 'Rope') tie(world, object, hour.light)
    else if (object.class !== 'Floor') pin(world, object, hour.light)
  }
}

export const followShot = system('follow-shot', (world) => {
  const round = world.local(Round)
  if (round.phase !== 'flying') return
  const { x, y } = world.get(round.stone, Transform)
  const { velocityX, velocityY } = world.get(round.stone, RigidBody)
  const { radius } = STONES[world.get(round.stone, Sprite).frame]
  for (const ahead of [0, 0.5 / world.tickRate])
    cutRopes(world, { x: x + velocityX * ahead, y: y + velocityY * ahead }, radius + 4)

  const { width } = world.local(Frame)
  const inside = (at: number) => at > -50 && at < width + 50
  let calm = true
  world.each([RigidBody, Transform], (body, at) => {
    if (inside(at.x) && hypot(body.velocityX, body.velocityY) > CALM_SPEED) calm = false
  })
  round.flightTicks++
  round.calmTicks = calm ? round.calmTicks + 1 : 0
  if (
    round.clearTicks ||
    (round.calmTicks < CALM_TICKS && round.flightTicks < (round.hitTick || 90) + LONGEST_TICKS)
  )
    return

  scatter(world, dust, { x, y }, 6)
  world.despawn(round.stone)
  const left = round.stones.length - round.shots
  Object.assign(round, { phase: left ? 'aiming' : 'stuck', stone: NO_ENTITY })
  world.announce(`${plural(world.find([Clock]).length, 'clock')} and ${plural(left, 'stone')} left.`)
  if (!left) playSound(world, stuck)
})

export const judgeRound = system('judge-round', (world) => {
  const round = world.local(Round)
  if (!world.find([Clock]).length && ++round.clearTicks >= CHEER_TICKS) round.phase = 'won'
  // The history is all shots, however long the player thinks between them.
  if (round.phase !== 'flying') skipMoment(world)
})

/** The camera closes in on a stone, where the screen is too narrow to show the whole level large, and has no overview. */
export const followStone = system('follow-stone', (world) => {
  const { phase, stone, hitTick } = world.local(Round)
  const frame = world.local(Frame)
  const close = (phase === 'flying' || phase === 'won') && !world.screen.reducedMotion
  frame.closeness = lerp(frame.closeness, +close, close ? 0.07 : 0.14)
  if (!close || !world.alive(stone)) return
  const goal = Math.max(world.get(stone, Transform).x + 160, hitTick ? frame.width * 0.7 : 0)
  frame.focusX = lerp(frame.focusX, Math.min(goal, frame.width), 0.2)
})

export const starsOf = ({ shots, par }: { shots: number; par: number }) =>
  Math.max(3 - Math.max(shots - par, 0), 1)
