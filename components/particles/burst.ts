import { cos, sin, Transform, type Part } from '../../core.js'
import { checkOptions } from '../../src/extend/index.js'
import { Cloud } from './cloud.js'
import { Emitter } from './emitter.js'
import { checkEmission, type ParticleStyle } from './style.js'

/** Where a `burst` is, and how many particles of which style it throws. */
export interface BurstOptions {
  readonly style: ParticleStyle
  readonly x?: number
  readonly y?: number
  readonly z?: number
  /** The default is 20. */
  readonly count?: number
  /** Added to the style's. */
  readonly angle?: number
  /** Particles start anywhere in this box, which is centred on the position. */
  readonly width?: number
  readonly height?: number
  /** Multiplies the colours. */
  readonly tint?: number
}

/** Throws particles once, and despawns its entity when they have gone. */
export function burst(options: BurstOptions): Part {
  checkOptions('burst()', options, 'style x y z count angle width height tint')
  const { style, x, y, z, count = 20, angle = 0, width = 0, height = 0, tint = 0xffffff } = options
  checkEmission("A burst's count", style, count)
  // These mean what they do for an emitter, and are checked in the same way.
  Emitter({ width, height, tint })
  const [a, b] = [cos(angle), sin(angle)]
  const puff = [Math.round(count), width, height, tint, a, b, -b, a, 0, 0] as const
  return ({ tick }) => [Transform({ x, y, z }), Cloud({ style, puffs: [[tick, ...puff]], fedTick: tick })]
}
