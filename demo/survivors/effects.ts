import {
  circlePath,
  component,
  despawn,
  Layer,
  particleStyle,
  Path,
  system,
  Text,
  timeline,
  Transform,
  tween,
} from 'kata2d'
import type { Point, World } from 'kata2d'
import { CREAM, digits, GOLD, MINT } from './art.js'
import { ORDER } from './rules.js'

export const splash = particleStyle({
  speed: [40, 150],
  lifeTicks: [7, 12],
  dragPerTick: 0.1,
  size: [4, 8],
  sizeOverLife: [1, 0.2],
})

export const fireworks = particleStyle({
  speed: [80, 480],
  lifeTicks: [20, 45],
  dragPerTick: 0.06,
  size: [5, 12],
  sizeOverLife: [1, 0],
  colors: [GOLD, MINT, CREAM],
  blend: 'add',
})

export const fireflies = particleStyle({
  speed: [4, 18],
  lifeTicks: [60, 120],
  size: [2, 5],
  colors: [0xeaff9a, MINT],
  alphaOverLife: [0, 1, 0.4, 1, 0],
  blend: 'add',
})

/** Despawns its entity after a time. */
export const Expires = component('Expires', { ticks: 30 })

export const expire = system('expire', (world) => {
  world.each([Expires], (expires, entity) => {
    if (--expires.ticks <= 0) world.despawn(entity)
  })
})

export function showDamage(world: World, { x, y }: Point, amount: number, color: number, size: number): void {
  const number = world.spawn(
    Transform({ x, y: y - 12 }),
    Text({ text: `${amount}`, font: digits, size, color }),
    Layer({ order: ORDER.numbers }),
  )
  timeline(world, [
    tween(number, Transform({ y: y - 38 }), { durationTicks: 10, ease: 'outCubic' }),
    tween(number, Text({ alpha: 0 }), { durationTicks: 4 }),
    despawn(number),
  ])
}

/** A ring that spreads to a radius, and fades. */
export function showShockwave(world: World, { x, y }: Point, radius: number, color: number): void {
  const ring = world.spawn(
    Transform({ x, y, scaleX: 0.3, scaleY: 0.3 }),
    Path({ d: circlePath({ radius }), stroke: color, strokeWidth: 7 }),
    Layer({ order: ORDER.shots }),
  )
  timeline(world, [
    tween(ring, Transform({ scaleX: 1, scaleY: 1 }), { durationTicks: 6, ease: 'outCubic' }),
    tween(ring, Path({ strokeAlpha: 0 }), { durationTicks: 5 }),
    despawn(ring),
  ])
}
