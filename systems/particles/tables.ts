import { longestLife, type ParticleStyle } from '../../components/particles/style.js'
import { lerp, mixColors } from '../../core.js'

/** A life is cut into this many steps. */
export const STEPS = 255

/** What all the particles of a style have in common, worked out once. */
export class Tables {
  /** By age in ticks: how far a starting speed of 1 has carried a particle, and how far a steady pull of 1 has. */
  readonly coasted = [0]
  readonly pulled = [0]
  /** By step of life. */
  readonly sizes: number[]
  readonly colors: number[]
  readonly alphas: number[]

  constructor(style: ParticleStyle) {
    const kept = 1 - style.dragPerTick
    for (let age = 0, last = longestLife(style), speed = 1, gained = 0; age <= last; age++) {
      this.coasted.push(this.coasted[age] + speed)
      this.pulled.push(this.pulled[age] + gained + 0.5)
      speed *= kept
      gained = (gained + 1) * kept
    }
    this.sizes = overLife(style.sizeOverLife, lerp)
    this.colors = overLife(style.colorOverLife, mixColors)
    this.alphas = overLife(style.alphaOverLife, lerp)
  }
}

function overLife(values: readonly number[], mix: typeof lerp): number[] {
  return Array.from({ length: STEPS + 1 }, (_, step) => {
    const at = (step / STEPS) * (values.length - 1)
    return mix(values[Math.floor(at)], values[Math.ceil(at)], at % 1)
  })
}
