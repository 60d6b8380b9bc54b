import type { Sheet } from '../../core.js'
import { checkOptions, fail, freeze, isColor } from '../../src/extend/index.js'

/** Particles that one world draws, and that one burst or one tick of an emitter makes. */
export const MAX_PARTICLES = 100_000

const MAX_LIFE_TICKS = 3600

/** A number, or two that each particle takes a value between. */
export type ParticleRange = number | readonly [min: number, max: number]

/** How particles move and look. Speeds are in pixels a second, as in physics, and angles in radians. */
export interface ParticleStyle {
  /** What is drawn when there is no sheet. */
  readonly shape: 'circle' | 'square'
  readonly sheet: Sheet | null
  /** Each particle takes one. */
  readonly frames: readonly (number | string)[]
  /** Each particle plays all the frames over its life instead. */
  readonly animate: boolean
  readonly lifeTicks: ParticleRange
  readonly speed: ParticleRange
  /** The direction that it sets off in. 0 is to the right. */
  readonly angle: ParticleRange
  /** How far along that direction it starts. */
  readonly radius: ParticleRange
  /** Added to the downward speed in each second. */
  readonly gravity: number
  /** Added to the rightward speed in each second. */
  readonly wind: number
  /** The share of the speed that is lost in each tick. */
  readonly dragPerTick: number
  /** The height. With `null`, it is the frame's own, or 8 for a shape. */
  readonly size: ParticleRange | null
  /** Multiplies the width. */
  readonly stretch: number
  readonly rotation: ParticleRange
  /** Radians a second. */
  readonly spin: ParticleRange
  /** Turns its right-hand side the way that it is going. */
  readonly faceMotion: boolean
  /** Each particle takes one. */
  readonly colors: readonly number[]
  /** These three multiply. Their values are spread evenly from birth to death. */
  readonly sizeOverLife: readonly number[]
  readonly colorOverLife: readonly number[]
  readonly alphaOverLife: readonly number[]
  readonly blend: 'normal' | 'add'
}

type Rule = readonly [wanted: string, test: (value: unknown) => boolean]

const within = (min: number, max: number) => (value: unknown) =>
  typeof value === 'number' && value >= min && value <= max
const listOf = (test: Rule[1]) => (value: unknown) =>
  Array.isArray(value) && value.length > 0 && value.every(test)
const rangeOf = (test: Rule[1]) => (value: unknown) =>
  test(value) || (Array.isArray(value) && value.length === 2 && value.every(test))

/** Each option's default, and what it accepts. */
function optionsOf(): { [K in keyof ParticleStyle]: [ParticleStyle[K], ...Rule] } {
  const finite = Number.isFinite
  const number: Rule = ['a number', finite]
  const range: Rule = ['a number or [min, max]', rangeOf(finite)]
  const numbers: Rule = ['a list of numbers', listOf(finite)]
  const colors: Rule = ['a list of 0xRRGGBB colours', listOf(isColor)]
  const flag: Rule = ['true or false', (value) => value === !!value]
  const either = (a: string, b: string): Rule => [`'${a}' or '${b}'`, (value) => value === a || value === b]
  return {
    shape: ['circle', ...either('circle', 'square')],
    sheet: [null, 'a sheet', (value) => !value || 'url' in Object(value)],
    frames: [[0], 'a list of frames', listOf((value) => finite(value) || typeof value === 'string')],
    animate: [false, ...flag],
    lifeTicks: [30, `${range[0]}, from 1 to ${MAX_LIFE_TICKS}`, rangeOf(within(1, MAX_LIFE_TICKS))],
    speed: [[30, 120], ...range],
    angle: [[0, Math.PI * 2], ...range],
    radius: [0, ...range],
    gravity: [0, ...number],
    wind: [0, ...number],
    dragPerTick: [0, 'from 0 to 1', within(0, 1)],
    size: [null, range[0], rangeOf((value) => finite(value ?? 0))],
    stretch: [1, ...number],
    rotation: [0, ...range],
    spin: [0, ...range],
    faceMotion: [false, ...flag],
    colors: [[0xffffff], ...colors],
    sizeOverLife: [[1], ...numbers],
    colorOverLife: [[0xffffff], ...colors],
    alphaOverLife: [[1, 1, 0], ...numbers],
    blend: ['normal', ...either('normal', 'add')],
  }
}

/** Says how particles move and look, for `burst()` and `Emitter`. The result is plain data. */
/* @__NO_SIDE_EFFECTS__ */
export function particleStyle(options: Partial<ParticleStyle> = {}): ParticleStyle {
  const known = optionsOf()
  checkOptions('A particle style', options, Object.keys(known).join(' '))
  const entries = Object.entries(known).map(([name, [initial, wanted, test]]) => {
    const value = options[name as keyof ParticleStyle] ?? initial
    if (!test(value)) fail(`A particle style's ${name} must be ${wanted}, not ${JSON.stringify(value)}.`)
    return [name, value]
  })
  return freeze(Object.fromEntries(entries), 'A particle style')
}

/** The age by which all of a style's particles have gone. */
export function longestLife({ lifeTicks }: ParticleStyle): number {
  return Math.ceil(typeof lifeTicks === 'number' ? lifeTicks : Math.max(...lifeTicks))
}

/** Refuses what `particleStyle` did not make, and a number of particles that is out of range. */
export function checkEmission(what: string, style: ParticleStyle | null, count: number): ParticleStyle {
  if (!within(0, MAX_PARTICLES)(count)) fail(`${what} must be from 0 to ${MAX_PARTICLES}, not ${count}.`)
  return style?.alphaOverLife && style.blend && style.lifeTicks && style.frames
    ? style
    : fail('Particles need a style: { style: particleStyle({ speed: [60, 180] }) }.')
}
