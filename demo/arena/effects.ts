import { burst, Layer, particleStyle } from 'kata2d'
import type { ParticleStyle, Point, World } from 'kata2d'
import { COLORS, things } from './art.js'
import { LAYER } from './state.js'

const UP = -Math.PI / 2

export const powder = particleStyle({
  speed: [20, 120],
  dragPerTick: 0.12,
  lifeTicks: [8, 16],
  size: [6, 14],
  sizeOverLife: [1, 0.8, 0],
  colors: [0xffffff, 0xa8dcfa],
})
export const spray = particleStyle({
  speed: [110, 300],
  angle: [UP - 0.8, UP + 0.8],
  gravity: 760,
  lifeTicks: [14, 22],
  size: [5, 12],
  sizeOverLife: [1, 1, 0.3],
  colors: [0xffffff, 0x8fe3ff, 0x4fb8f0],
})
export const ripple = particleStyle({
  sheet: things,
  frames: ['ripple'],
  speed: 0,
  lifeTicks: [14, 28],
  size: [60, 84],
  sizeOverLife: [0.3, 0.8, 1],
  alphaOverLife: [0.8, 0],
})
export const stars = particleStyle({
  sheet: things,
  frames: ['star'],
  speed: [140, 340],
  dragPerTick: 0.14,
  lifeTicks: [10, 16],
  size: [12, 22],
  spin: [-8, 8],
  sizeOverLife: [1, 1, 0],
})
export const confetti = particleStyle({
  shape: 'square',
  speed: [140, 420],
  angle: [UP - 1.1, UP + 1.1],
  gravity: 420,
  dragPerTick: 0.05,
  lifeTicks: [36, 60],
  size: [5, 8],
  stretch: 1.8,
  spin: [-9, 9],
  colors: COLORS,
})
export const flakes = particleStyle({
  speed: [14, 40],
  angle: [1.7, 2.3],
  lifeTicks: [80, 140],
  size: [2, 5],
  alphaOverLife: [0, 0.8, 0.8, 0],
})

export function scatter(world: World, style: ParticleStyle, { x, y }: Point, count: number): void {
  world.spawn(burst({ style, x, y, count }), Layer({ order: style === ripple ? LAYER.foam : LAYER.effects }))
}
