// What Wick meets on the way up. Each is a prefab, with the handler that says what meeting it does.
import {
  AnimationFrames,
  Body,
  burst,
  children,
  Collider,
  component,
  Parent,
  playSound,
  pow,
  repeat,
  shake,
  sin,
  Sprite,
  system,
  timeline,
  Transform,
  tween,
  wait,
} from 'kata2d'
import type { Contact, Entity, Part, World } from 'kata2d'
import { drums, foes, goldStar, lanterns, ledges } from './art.js'
import { award, halo, shards, smoke, sparks } from './effects.js'
import { bounce, Hero, snuff } from './hero.js'
import {
  DRUM_HEIGHT,
  FOE_POINTS,
  GROUND,
  HERO,
  JUMP_HEIGHT,
  Run,
  STAR_POINTS,
  STOMP_HEIGHT,
  TICK_RATE,
  WIDTH,
} from './rules.js'
import { boom, chime, crack, hop, poof, twinkle } from './sounds.js'

export type LedgeKind = 'still' | 'flying' | 'ice'

/** It is despawned once the camera has left it behind. */
export const Passing = component('Passing')
/** A ledge's position is the middle of its top. */
export const Ledge = component('Ledge', { kind: 'still' as LedgeKind })
export const Foe = component('Foe')
const Unlit = component('Unlit')
const Swaying = component('Swaying')

/** Semitones above the first chime. A streak of lanterns plays its way up and down. */
const SCALE = [0, 2, 4, 7, 9, 12, 14, 12, 9, 7, 4, 2]

const surface = (width: number, onHit: typeof land) =>
  Collider({ width, height: 16, offsetY: 8, oneWay: true, mask: HERO, onHit })

export const wall = (): Part => [Transform({ x: WIDTH / 2, y: GROUND }), surface(WIDTH * 2, land), Passing]

export function ledge(kind: LedgeKind, x: number, y: number): Part {
  return [
    Transform({ x, y }),
    Ledge({ kind }),
    Passing,
    surface(100, kind === 'ice' ? shatter : land),
    Sprite({ sheet: ledges, anchorY: 22 / 64 }),
    AnimationFrames({ clip: kind }),
    kind !== 'ice' && children([Transform({ y: 16, z: -1 }), Sprite({ sheet: lanterns, anchorY: 0 }), Unlit]),
  ]
}

function land(world: World, entity: Entity, { other }: Contact): void {
  const { x, y } = world.get(other, Transform)
  bounce(world, other, JUMP_HEIGHT)
  playSound(world, hop, { pan: x / WIDTH - 0.5 })
  world.spawn(burst({ style: sparks, x, y, z: 1, count: 4 }))
  const lantern = world.children(entity).find((child) => world.has(child, Unlit))
  if (lantern) light(world, lantern)
  else world.local(Run).streak = 0
}

function light(world: World, lantern: Entity): void {
  const run = world.local(Run)
  run.lanterns++
  playSound(world, chime, { pitch: pow(2, SCALE[run.streak++ % SCALE.length] / 12) })
  world.remove(lantern, Unlit)
  world.get(lantern, Sprite).frame = 1
  const glow = world.spawn(Parent({ entity: lantern }), halo(2.6, 1), Transform({ y: 22 }))
  timeline(world, tween(glow, [Transform({ scaleX: 1.4, scaleY: 1.4 }), Sprite({ alpha: 0.6 })]))
  timeline(world, [
    tween(lantern, Transform({ rotation: 0.6 }), { durationTicks: 3, ease: 'outQuad' }),
    tween(lantern, Transform({ rotation: 0 }), { durationTicks: 45, ease: 'outElastic' }),
  ])
}

/** Ice is good for one jump. It freezes again, or a player who fell back could be left with no way up. */
function shatter(world: World, entity: Entity, { other }: Contact): void {
  const { x, y } = world.get(entity, Transform)
  bounce(world, other, JUMP_HEIGHT)
  playSound(world, crack, { pan: x / WIDTH - 0.5 })
  world.spawn(burst({ style: shards, x, y: y + 10, z: 1, width: 90, count: 16 }))
  world.remove(entity, Collider)
  world.get(entity, Sprite).alpha = 0
  timeline(
    world,
    [
      wait(60),
      tween(entity, Sprite({ alpha: 0.3 }), { durationTicks: 20 }),
      () => world.add(entity, surface(100, shatter)),
      tween(entity, Sprite({ alpha: 1 }), { durationTicks: 3 }),
    ],
    { owner: entity },
  )
}

export function drum(x: number, floor: number): Part {
  return [
    Transform({ x, y: floor - 26 }),
    Passing,
    surface(44, launch),
    Sprite({ sheet: drums, anchorY: 17 / 44 }),
  ]
}

function launch(world: World, entity: Entity, { other }: Contact): void {
  const { x, y } = world.get(entity, Transform)
  bounce(world, other, DRUM_HEIGHT, 'blazing')
  playSound(world, boom)
  shake(world, { strength: 5 })
  world.add(entity, AnimationFrames({ frames: [1, 2, 1, 2, 0], ticksPerFrame: 2, mode: 'once' }))
  world.spawn(burst({ style: sparks, x, y, z: 1, count: 24 }))
}

export function star(x: number, y: number): Part {
  return [
    Transform({ x, y }),
    Passing,
    Swaying,
    Sprite({ sheet: goldStar }),
    Collider({ radius: 24, trigger: true, mask: HERO, onEnter: collect }),
  ]
}

export const sway = system('sway', (world) => {
  world.each(
    [Transform, Swaying],
    (transform) => (transform.rotation = sin(world.tick / 7 + transform.y) / 4),
  )
})

function collect(world: World, entity: Entity): void {
  award(world, world.get(entity, Transform), STAR_POINTS)
  playSound(world, twinkle)
  world.despawn(entity)
}

/** A foe's collider is smaller than it looks, so that a near miss is a miss. */
export function foe(clip: 'cloud' | 'moth', x: number, y: number): Part {
  return [
    Transform({ x, y, z: 1 }),
    Foe,
    Passing,
    Sprite({ sheet: foes }),
    AnimationFrames({ clip }),
    Collider({ width: 54, height: 32, trigger: true, mask: HERO, onEnter: meet }),
  ]
}

function meet(world: World, entity: Entity, { other }: Contact): void {
  const { state } = world.get(other, Hero)
  const falling = world.get(other, Body).velocityY > 0
  if (!falling && state !== 'blazing') return snuff(world, other)
  const { x, y } = world.get(entity, Transform)
  if (falling) bounce(world, other, STOMP_HEIGHT, 'blazing')
  award(world, { x, y }, FOE_POINTS)
  playSound(world, poof)
  world.spawn(burst({ style: smoke, x, y, z: 1, count: 14 }))
  world.despawn(entity)
}

/** Sends a ledge or a foe to `x` and back for ever, at an average speed. */
export function patrol(world: World, entity: Entity, x: number, speed: number): void {
  const durationTicks = (Math.abs(x - world.get(entity, Transform).x) / speed) * TICK_RATE
  world.add(entity, Body({ kinematic: true }))
  timeline(
    world,
    repeat(Infinity, tween(entity, Transform({ x }), { durationTicks, ease: 'inOutSine', yoyo: true })),
  )
}
