import type { Rect } from '../../../core.js'
import type { Track } from '../../../src/extend/index.js'
import { boundsOfSpines, traceSpine, type RopePoints } from '../spine.js'

/** Where a rope lies in one tick, and how its frame is laid along it. */
export interface RopeLine {
  readonly points: RopePoints
  readonly count: number
  readonly width: number
  /** The length after which the frame repeats, or 0 if it is stretched from end to end. */
  readonly period: number
  readonly offset: number
}

let scratch = new Float64Array(0)

/** The texels for a header, the points at two ticks, and a u for each. */
export const ropeTrackSize = (count: number) => 1 + count * 2 + Math.ceil(count / 4)

/** A rope's points, and the same number to glide from. Each takes half of the ring, so only the newer half is written. */
export class RopeTrack implements Track {
  readonly line: RopeLine
  readonly earlier: RopePoints

  constructor(line: RopeLine, earlier: RopePoints) {
    this.line = line
    this.earlier = earlier
  }

  bounds(): Rect {
    const { points, count, width } = this.line
    const spines = [points, this.earlier].map((each) => traceSpine(each, count, new Float64Array(count * 4)))
    return boundsOfSpines(spines, width)
  }

  write(floats: Float32Array, at: number, previous: this | undefined): void {
    const { points, count } = this.line
    const glides = this.earlier !== points
    const follows = previous?.line.points === this.earlier
    const first = follows ? count - floats[at] : 0
    floats[at] = first
    floats[at + 1] = count * 2 - 1
    floats[at + 2] = +glides
    floats[at + 3] = count * 2
    if (glides && !follows) this.#trace(this.earlier, floats, at + 4 + count * 4)
    this.#measure(this.#trace(points, floats, at + 4 + first * 4), floats, at + 4 + count * 8)
  }

  #trace(points: RopePoints, floats: Float32Array, at: number): Float64Array {
    const { count } = this.line
    if (scratch.length < count * 4) scratch = new Float64Array(count * 8)
    const spine = traceSpine(points, count, scratch)
    for (let i = 0; i < count * 4; i++) floats[at + i] = spine[i]
    return spine
  }

  /** Writes each point's u. */
  #measure(spine: Float64Array, floats: Float32Array, at: number): void {
    const { count, period, offset } = this.line
    let length = (floats[at] = 0)
    for (let i = 1; i < count; i++) {
      const x = spine[i * 4] - spine[i * 4 - 4]
      const y = spine[i * 4 + 1] - spine[i * 4 - 3]
      floats[at + i] = length += Math.sqrt(x * x + y * y)
    }
    const span = period || length || 1
    const start = offset && offset % span
    for (let i = 0; i < count; i++) floats[at + i] = (floats[at + i] - start) / span
  }
}
