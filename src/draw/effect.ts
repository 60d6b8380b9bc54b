/** A uniform at the previous tick and at this one. A colour is three numbers from 0 to 1. */
export interface Uniform {
  readonly name: string
  readonly type: 'float' | 'bool' | 'vec3'
  readonly previous: readonly number[]
  readonly current: readonly number[]
}

/** What a pass with no quads does to all that has been drawn before it. */
export interface Effect {
  readonly name: string
  /** A game's own shader. With none, it is grading and glow. */
  readonly fragment?: string
  readonly uniforms: readonly Uniform[]
  /** How much of the result replaces the picture. */
  readonly alpha: number
}
