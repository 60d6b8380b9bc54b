// A puff is all the state that its particles have. The rest follows from its seed, its style and its age.
import { cos, lerp, sin } from '../../core.js'
import { nextRandom, seedRandom } from '../../src/extend/index.js'
import { heading } from './heading.js'
import type { ParticleStyle } from './style.js'

/**
 * The particles of one burst, or of one tick of a stream. It is a list because that is hashed several times faster
 * than an object. `a` to `y` are the emitter's matrix at the time.
 */
// prettier-ignore
export type Puff = readonly [
  tick: number, count: number, width: number, height: number, tint: number,
  a: number, b: number, c: number, d: number, x: number, y: number,
  /** Where a stream was a tick before. Its particles are spread over that way and that time. */
  fromX?: number, fromY?: number,
]

/** Numbers for each particle: delay, life, x, y, speed along x and y, size, rotation, spin, colour and frame. */
export const STRIDE = 11

/** Multiplies two colours, channel by channel. */
export function tinted(a: number, b: number): number {
  return (
    ((((a >> 16) * (b >> 16) + 255) >> 8) << 16) |
    (((((a >> 8) & 255) * ((b >> 8) & 255) + 255) >> 8) << 8) |
    (((a & 255) * (b & 255) + 255) >> 8)
  )
}

/** Draws the lots of a puff's particles, from a generator of its own. Their speeds are for a tick. */
export function roll(puff: Puff, style: ParticleStyle, cloud: number, tickRate: number): Float32Array {
  const [tick, count, width, height, tint, a, b, c, d, x, y, fromX = x, fromY = y] = puff
  const streams = puff.length > 11
  const state = { a: 0, b: 0, c: 0, counter: 0 }
  // A double has room for 21 bits of the handle above the tick.
  seedRandom(state, (cloud % 0x20_0000) * 0x1_0000_0000 + (tick >>> 0))
  const pick = (range: ParticleStyle['speed']) =>
    typeof range === 'number' ? range : lerp(range[0], range[1], nextRandom(state))
  const index = ({ length }: readonly unknown[]) => (length > 1 ? Math.floor(nextRandom(state) * length) : 0)
  const scale = Math.sqrt(Math.abs(a * d - b * c))
  // A mirror is not a half turn, so a mirrored emitter's particles stay upright.
  const turn = style.faceMotion ? 0 : a * d < b * c ? heading(-c, d) : heading(b, a)
  const lots = new Float32Array(count * STRIDE)
  for (let i = 0, at = 0; i < count; i++) {
    const delay = streams ? (i + nextRandom(state)) / count : 0
    const angle = pick(style.angle)
    const alongX = cos(angle)
    const alongY = sin(angle)
    const radius = pick(style.radius)
    const speed = pick(style.speed) / tickRate
    const u = alongX * radius + (nextRandom(state) - 0.5) * width
    const v = alongY * radius + (nextRandom(state) - 0.5) * height
    lots[at++] = delay
    lots[at++] = pick(style.lifeTicks)
    lots[at++] = lerp(fromX, x, delay) + a * u + c * v
    lots[at++] = lerp(fromY, y, delay) + b * u + d * v
    lots[at++] = (a * alongX + c * alongY) * speed
    lots[at++] = (b * alongX + d * alongY) * speed
    lots[at++] = pick(style.size ?? (style.sheet ? 1 : 8)) * scale
    lots[at++] = pick(style.rotation) + turn
    lots[at++] = pick(style.spin) / tickRate
    lots[at++] = tinted(style.colors[index(style.colors)], tint)
    lots[at++] = index(style.frames)
  }
  return lots
}
