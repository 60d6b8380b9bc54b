import { burst, particleStyle, shake, Transform, Unlit } from 'kata2d'
import type { Entity, World } from 'kata2d'
import { CREAM, GOLD } from './art.js'
import { Settings } from './state.js'

const UP = -Math.PI / 2

export const dust = particleStyle({
  shape: 'square',
  angle: [UP - 1.5, UP + 1.5],
  speed: [12, 39],
  dragPerTick: 0.12,
  lifeTicks: [7, 12],
  size: [2, 3],
  sizeOverLife: [1, 0.4],
  colors: [CREAM],
})
export const sparkle = particleStyle({
  shape: 'square',
  speed: [30, 84],
  dragPerTick: 0.14,
  lifeTicks: [9, 16],
  size: 2,
  colors: [CREAM, GOLD],
})
export const spray = particleStyle({
  shape: 'square',
  angle: [UP - 0.5, UP + 0.5],
  speed: [60, 165],
  gravity: 360,
  lifeTicks: [14, 24],
  size: [2, 3],
  colors: [0xffffff, 0xa5e0f6],
})
export const embers = particleStyle({
  shape: 'square',
  angle: [UP - 0.6, UP + 0.6],
  speed: [15, 54],
  wind: 9,
  lifeTicks: [20, 45],
  size: [1, 2],
  colorOverLife: [CREAM, GOLD, 0xe8445a],
})

const drifting = { shape: 'square', lifeTicks: 150, size: [1, 2], alphaOverLife: [0, 1, 1, 1, 0] } as const
export const petals = particleStyle({
  ...drifting,
  angle: [2.4, 2.9],
  speed: [9, 21],
  colors: [0xffffff, 0xff9fb0],
})
export const motes = particleStyle({
  ...drifting,
  speed: [1.5, 6],
  colors: [0x9af5d8, 0xe487e0],
  blend: 'add',
})
export const snow = particleStyle({ ...drifting, angle: [1.8, 2.3], speed: [15, 36] })

/** Throws particles from where an entity is. */
export function puff(world: World, entity: Entity, style: typeof dust, count: number): void {
  const { x, y } = world.get(entity, Transform)
  world.spawn(burst({ style, x, y, z: 2, count, width: 6 }), style === sparkle && Unlit)
}

export function jolt(world: World, strength: number): void {
  if (world.shared(Settings).shake) shake(world, { strength, durationTicks: 8 })
}
