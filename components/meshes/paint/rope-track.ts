import type { Rect } from '../../../core.js'
import type { Track } from '../../../src/extend/index.js'
import { boundsOfSpines, traceSpine } from '../spine.js'

/** Where a rope lies in one tick, and how its frame is laid along it. */
export interface RopeLine {
  /** The x and y of each point in turn. */
  readonly places: readonly number[]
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
  readonly earlier: readonly number[]

  constructor(line: RopeLine, earlier: readonly number[]) {
    this.line = line
    this.earlier = earlier
  }

  bounds(): Rect {
    const { places, width } = this.line
    const spines = [places, this.earlier].map((each) => traceSpine(each))
    return boundsOfSpines(spines, width)
  }

  write(floats: Float32Array, at: number, previous: this | undefined): void {
    const { places, count } = this.line
    const glides = this.earlier !== places
    const follows = previous?.line.places === this.earlier
    const first = follows ? count - floats[at] : 0
    floats[at] = first
    floats[at + 1] = count * 2 - 1
    floats[at + 2] = +glides
    floats[at + 3] = count * 2
    if (glides && !follows) this.#trace(this.earlier, floats, at + 4 + count * 4)
    this.#measure(this.#trace(places, floats, at + 4 + first * 4), floats, at + 4 + count * 8)
  }

  #trace(places: readonly number[], floats: Float32Array, at: number): Float64Array {
    const { count } = this.line
    if (scratch.length < count * 4) scratch = new Float64Array(count * 8)
    const spine = traceSpine(places, scratch)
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
