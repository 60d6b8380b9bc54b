import { burst, despawn, particleStyle, Sprite, Text, timeline, Transform, tween } from 'kata2d'
import type { Part, Point, World } from 'kata2d'
import { bits, glow, GOLD } from './art.js'
import { Run } from './rules.js'
import { sign } from './ui.js'

export const embers = particleStyle({
  sheet: bits,
  speed: [9, 36],
  lifeTicks: [10, 20],
  gravity: -45,
  size: [5, 11],
  sizeOverLife: [1, 0],
  colorOverLife: [0xffe98a, 0xff8a30, 0xff4f5e],
})

export const blaze = particleStyle({ ...embers, speed: [15, 75], lifeTicks: [8, 14], size: [14, 30] })

export const sparks = particleStyle({
  sheet: bits,
  frames: [1],
  speed: [90, 270],
  lifeTicks: [12, 20],
  dragPerTick: 0.12,
  gravity: 108,
  size: [10, 20],
  sizeOverLife: [1, 1, 0],
  colors: [0xfff3d6, GOLD, 0xffab2e],
})

export const fireworks = particleStyle({
  ...sparks,
  speed: [240, 720],
  lifeTicks: [25, 45],
  dragPerTick: 0.08,
  colors: [GOLD, 0xff7ac8, 0x7dffd9, 0xffffff],
})

export const shards = particleStyle({
  sheet: bits,
  frames: [2],
  speed: [30, 120],
  lifeTicks: [16, 26],
  gravity: 810,
  size: [10, 24],
  rotation: [0, 6],
  spin: [-9, 9],
  colors: [0xffffff, 0xbdeeff, 0x7cc0f8],
})

export const smoke = particleStyle({
  sheet: bits,
  speed: [60, 210],
  lifeTicks: [12, 22],
  dragPerTick: 0.15,
  gravity: -90,
  size: [20, 38],
  sizeOverLife: [0.6, 1, 0],
  colors: [0xe2eaff, 0xb6c4e8],
})

/** A pool of warm light behind something. */
export function halo(scale: number, alpha: number): Part {
  return [
    Transform({ scaleX: scale, scaleY: scale, z: -1 }),
    Sprite({ sheet: glow, tint: 0xff9a40, alpha, blend: 'add' }),
  ]
}

export function award(world: World, { x, y }: Point, points: number): void {
  world.local(Run).bonus += points
  world.spawn(burst({ style: sparks, x, y, z: 3, count: 12 }))
  const label = world.spawn(Transform({ x, y: y - 20, z: 4 }), sign(`+${points}`, 26, GOLD))
  timeline(world, [
    tween(label, Transform({ y: y - 70 }), { durationTicks: 14, ease: 'outCubic' }),
    tween(label, Text({ alpha: 0 }), { durationTicks: 6 }),
    despawn(label),
  ])
}
