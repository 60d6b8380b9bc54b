import { burst, particleStyle, shake } from 'kata2d'
import type { ParticleStyle, Point, World } from 'kata2d'
import { things } from './art.js'
import { GRAVITY, Z } from './state.js'

const UP = -Math.PI / 2

const debris = (...frames: string[]) =>
  particleStyle({
    sheet: things,
    frames,
    speed: [120, 380],
    angle: [UP - 1.6, UP + 1.6],
    gravity: GRAVITY,
    lifeTicks: [20, 34],
    rotation: [0, 6],
    spin: [-12, 12],
    sizeOverLife: [1.2, 1.2, 1, 0.6],
    alphaOverLife: [1, 1, 1, 0],
  })

export const splinters = debris('splinter')
export const chips = debris('chip')
export const shards = debris('shard', 'shard', 'twinkle')
export const clockwork = debris('cog', 'cog', 'spring')

export const dust = particleStyle({
  sheet: things,
  frames: ['puff'],
  speed: [30, 130],
  dragPerTick: 0.12,
  gravity: -40,
  lifeTicks: [12, 22],
  size: [20, 40],
  rotation: [0, 6],
  spin: [-1, 1],
  sizeOverLife: [0.5, 1, 1.1],
  alphaOverLife: [0.85, 0.6, 0],
})
export const blast = particleStyle({
  ...dust,
  speed: [120, 620],
  dragPerTick: 0.16,
  lifeTicks: [16, 30],
  size: [56, 104],
  colorOverLife: [0xfffbd0, 0xffb03c, 0xf0583c, 0x6b4a68, 0x6b4a68],
  alphaOverLife: [1, 1, 0.8, 0],
})
export const sparks = particleStyle({
  sheet: things,
  frames: ['twinkle'],
  speed: [160, 700],
  dragPerTick: 0.09,
  gravity: 300,
  lifeTicks: [16, 34],
  size: [12, 26],
  colors: [0xffe680, 0xffffff, 0xffa0c0],
  sizeOverLife: [1, 1, 0],
})
export const snores = particleStyle({
  sheet: things,
  frames: ['zed'],
  speed: [50, 120],
  angle: [UP - 0.2, UP + 0.6],
  dragPerTick: 0.02,
  lifeTicks: [36, 48],
  size: [18, 34],
  rotation: [-0.3, 0.3],
  sizeOverLife: [0, 1, 1.2, 1.3],
})
export const motes = particleStyle({
  sheet: things,
  frames: ['glow'],
  speed: [6, 22],
  wind: 3,
  lifeTicks: [90, 150],
  size: [10, 22],
  alphaOverLife: [0, 0.9, 0.6, 0],
})
export const confetti = particleStyle({
  shape: 'square',
  speed: [160, 520],
  angle: [UP - 1.2, UP + 1.2],
  gravity: 420,
  dragPerTick: 0.05,
  lifeTicks: [40, 70],
  size: [5, 8],
  stretch: 1.8,
  spin: [-9, 9],
  colors: [0xffc94a, 0xff7a8a, 0x6cd6bb, 0xfff6e0, 0xb58cff],
})

export function scatter(
  world: World,
  style: ParticleStyle,
  { x, y }: Point,
  count: number,
  spread = 0,
): void {
  world.spawn(burst({ style, x, y, z: Z.effects, count, width: spread, height: spread }))
}

export function explosion(world: World, at: Point): void {
  scatter(world, blast, at, 26)
  scatter(world, sparks, at, 30)
  shake(world, { strength: 12, durationTicks: 14 })
}
