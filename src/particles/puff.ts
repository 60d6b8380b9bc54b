// A puff is all the state that its particles have. The rest follows from its seed, its style and its age.
import { lerp, type Matrix } from '../maths/geometry.js'
import { nextRandom, seedRandom } from '../maths/random.js'
import { atan2, cos, sin } from '../maths/trigonometry.js'
import type { ParticleStyle } from './style.js'

/** The particles of one burst, or of one tick of a stream. The matrix is the emitter's at the time. */
export interface Puff extends Readonly<Matrix> {
  readonly tick: number
  readonly count: number
  readonly width: number
  readonly height: number
  readonly tint: number
  /** Where a stream was a tick before. Its particles are spread over that way and that time. */
  readonly from?: readonly [x: number, y: number]
}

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

/** Draws the lots of a puff's particles, from a generator of its own. */
export function roll(puff: Puff, style: ParticleStyle, cloud: number): Float32Array {
  const { a, b, c, d, count, from } = puff
  const state = { a: 0, b: 0, c: 0, counter: 0 }
  seedRandom(state, cloud * 0x1_0000_0000 + (puff.tick >>> 0))
  const pick = (range: ParticleStyle['speed']) =>
    typeof range === 'number' ? range : lerp(range[0], range[1], nextRandom(state))
  const index = ({ length }: readonly unknown[]) => (length > 1 ? Math.floor(nextRandom(state) * length) : 0)
  const scale = Math.sqrt(Math.abs(a * d - b * c))
  // A mirror is not a half turn, so a mirrored emitter's particles stay upright.
  const turn = style.faceMotion ? 0 : a * d < b * c ? atan2(-c, d) : atan2(b, a)
  const lots = new Float32Array(count * STRIDE)
  for (let i = 0, at = 0; i < count; i++) {
    const delay = from ? (i + nextRandom(state)) / count : 0
    const angle = pick(style.angle)
    const alongX = cos(angle)
    const alongY = sin(angle)
    const radius = pick(style.radius)
    const speed = pick(style.speed)
    const u = alongX * radius + (nextRandom(state) - 0.5) * puff.width
    const v = alongY * radius + (nextRandom(state) - 0.5) * puff.height
    lots[at++] = delay
    lots[at++] = pick(style.lifeTicks)
    lots[at++] = (from ? lerp(from[0], puff.x, delay) : puff.x) + a * u + c * v
    lots[at++] = (from ? lerp(from[1], puff.y, delay) : puff.y) + b * u + d * v
    lots[at++] = (a * alongX + c * alongY) * speed
    lots[at++] = (b * alongX + d * alongY) * speed
    lots[at++] = pick(style.size ?? (style.sheet ? 1 : 8)) * scale
    lots[at++] = pick(style.rotation) + turn
    lots[at++] = pick(style.spin)
    lots[at++] = tinted(style.colors[index(style.colors)], puff.tint)
    lots[at++] = index(style.frames)
  }
  return lots
}
