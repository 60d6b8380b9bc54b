// Light and noise. None of it changes the round, and each handler is a step for a timeline.
import { atan2, burst, despawn, Emitter, handler, hypot, particleStyle, shake, Sprite, Text } from 'kata2d'
import { timeline, Transform, tween, wait, type Entity, type Point, type Step, type World } from 'kata2d'
import { GOLD, light, LIGHT, skyLantern, TINTS } from './art.js'
import { SIZE } from './rules/board.js'
import type { Blast } from './rules/clearing.js'
import { playNote } from './sounds.js'
import { scaled, sign } from './ui.js'
import { CELL, CENTRE, placeOf, Z } from './view.js'
import { Phrase, say, type Word } from './words.js'

const UP = -Math.PI / 2

export const shards = particleStyle({
  sheet: light,
  frames: [LIGHT.shard],
  speed: [90, 240],
  lifeTicks: [10, 18],
  gravity: 630,
  size: [12, 22],
  rotation: [0, 6],
  spin: [-12, 12],
  sizeOverLife: [1, 1, 0.3],
})

export const sparks = particleStyle({
  sheet: light,
  frames: [LIGHT.twinkle],
  speed: [60, 270],
  lifeTicks: [10, 20],
  dragPerTick: 0.14,
  size: [16, 34],
  sizeOverLife: [1, 0.7, 0],
  blend: 'add',
})

export const confetti = particleStyle({
  ...shards,
  angle: [UP - 0.9, UP + 0.9],
  speed: [300, 840],
  lifeTicks: [45, 75],
  dragPerTick: 0.06,
  gravity: 495,
  size: [16, 28],
  colors: Object.values(TINTS),
})

export const drifting = particleStyle({
  sheet: skyLantern,
  angle: [UP - 0.05, UP + 0.25],
  speed: [15, 33],
  lifeTicks: [500, 800],
  size: [30, 76],
  sizeOverLife: [1, 0.5],
  alphaOverLife: [0, 1, 1, 1, 1, 0.7, 0],
})

/** Sky lanterns rise from the lake, across a screen of any width. */
export function releaseLanterns(world: World): void {
  if (world.screen.reducedMotion) return
  world.spawn(
    Transform({ x: 240, y: 740, z: Z.sky }),
    Emitter({ style: drifting, perTick: 0.06, width: 1700, height: 120, warmUpTicks: 800 }),
  )
}

function spawnLight(
  world: World,
  place: Point,
  frame: number,
  tint: number,
  ...pose: ReturnType<typeof Transform>[]
) {
  return world.spawn(
    Transform({ ...place, z: Z.light }),
    pose,
    Sprite({ sheet: light, frame, tint, blend: 'add' }),
  )
}

function fadeAway(
  world: World,
  entity: Entity,
  pose: ReturnType<typeof Transform>,
  durationTicks: number,
): void {
  timeline(world, tween(entity, pose, { durationTicks, ease: 'outCubic' }))
  timeline(world, [tween(entity, Sprite({ alpha: 0 }), { durationTicks, ease: 'inQuad' }), despawn(entity)])
}

export const shatter = handler('shatter', (cell: number, tint: number) => (world) => {
  world.spawn(burst({ style: shards, ...placeOf(cell), z: Z.light, count: 6, tint }))
  fadeAway(world, spawnLight(world, placeOf(cell), LIGHT.glow, tint), scaled(2), 8)
})

export const sparkle = handler('sparkle', (place: Point, count: number) => (world) => {
  world.spawn(burst({ style: sparks, ...place, z: Z.light, count, tint: GOLD }))
})

export const explode = handler('explode', ({ cell, kind, spread, targets }: Blast) => (world): Step => {
  const place = placeOf(cell)
  if (kind === 'bomb') {
    fadeAway(world, spawnLight(world, place, LIGHT.ring, GOLD), scaled(4 + spread * 1.5), 11)
    fadeAway(world, spawnLight(world, place, LIGHT.glow, 0xffffff, scaled(3)), scaled(3 + spread * 3), 9)
    shake(world, { strength: 5 * spread })
    return [sparkle(place, 18), playNote('bomb')]
  }
  if (kind === 'pearl') {
    for (const to of targets.map(placeOf)) {
      const [x, y] = [to.x - place.x, to.y - place.y]
      const pose = Transform({ rotation: atan2(y, x), scaleX: 0, scaleY: 0.4 })
      const ray = spawnLight(world, place, LIGHT.beam, 0xffeeb0, pose)
      world.get(ray, Sprite).anchorX = 0
      fadeAway(world, ray, Transform({ scaleX: hypot(x, y) / 64 }), 14)
    }
    fadeAway(world, spawnLight(world, place, LIGHT.glow, 0xffffff, scaled(3)), scaled(9), 12)
    return [sparkle(place, 24), playNote('pearl')]
  }
  // It grows from the gem until it spans the board.
  const pose = Transform({ rotation: kind === 'row' ? 0 : UP, scaleY: 0.9 + spread * 3 })
  const span = Transform({
    ...(kind === 'row' ? { x: CENTRE.x } : { y: CENTRE.y }),
    scaleX: (SIZE * CELL) / 64,
  })
  fadeAway(world, spawnLight(world, place, LIGHT.beam, 0xffd98a, pose), span, 11)
  shake(world, { strength: 2 + spread * 7, durationTicks: 6 })
  return playNote('beam')
})

export const floatPoints = handler('float-points', (cell: number, points: number) => (world) => {
  const words = world.spawn(
    Transform({ ...placeOf(cell), z: Z.words }),
    scaled(0.4),
    sign(26),
    Text({ text: `${points}` }),
  )
  timeline(world, [
    tween(words, scaled(1), { durationTicks: 5, ease: 'outBack' }),
    tween(words, [Transform({ y: placeOf(cell).y - 40 }), Text({ alpha: 0 })], {
      durationTicks: 16,
      ease: 'inQuad',
    }),
    despawn(words),
  ])
})

/** Big words over the board. Play does not wait for them. */
export const shout = handler('shout', (word: Word, number: number = 0) => (world) => {
  const words = world.spawn(
    Transform({ ...CENTRE, z: Z.words }),
    scaled(0.3),
    sign(54, GOLD),
    Text({ width: 430, maxLines: 1 }),
    Phrase({ word, number }),
  )
  world.announce(say(world, word, number))
  timeline(world, [
    tween(words, scaled(1), { durationTicks: 8, ease: 'outBack' }),
    wait(14),
    tween(words, [Transform({ y: CENTRE.y - 50 }), Text({ alpha: 0 })], { durationTicks: 7, ease: 'inQuad' }),
    despawn(words),
  ])
})
