// A network on a clock of its own, whose every delay and mishap follows from a seed.
import { checkOptions, fail } from '../../errors.js'
import { Random } from '../../kernel/runtime.js'
import { nextRandom, seedRandom } from '../../maths/random.js'

/** How a test's network treats each player. Like a WebSocket, it delays messages but never reorders them. */
export interface NetworkOptions {
  /** One way. The default is 0. */
  readonly latencyMs?: number
  /** Each message takes up to this much longer. */
  readonly jitterMs?: number
  /** How often, on average, all of a player's messages are held up, and for up to how long. The default is 500 ms. */
  readonly stallsPerMinute?: number
  readonly stallMs?: number
  /** How often a player's connection drops, and for up to how long no other can be made. The default is 2,000 ms. */
  readonly dropsPerMinute?: number
  readonly dropMs?: number
}

export function checkNetwork(options: NetworkOptions): Required<NetworkOptions> {
  checkOptions('A network', options, 'latencyMs jitterMs stallsPerMinute stallMs dropsPerMinute dropMs')
  const {
    latencyMs = 0,
    jitterMs = 0,
    stallsPerMinute = 0,
    stallMs = 500,
    dropsPerMinute = 0,
    dropMs = 2000,
  } = options
  const all = { latencyMs, jitterMs, stallsPerMinute, stallMs, dropsPerMinute, dropMs }
  for (const [name, value] of Object.entries(all))
    if (!(Number.isFinite(value) && value >= 0))
      fail(`A network's ${name} is a number from 0 up, not ${value}.`)
  return all
}

/** One direction of a connection. */
export class Pipe {
  readonly #line: Line
  #queue: { readonly dueMs: number; readonly arrive: () => void }[] = []

  constructor(line: Line) {
    this.#line = line
  }

  push(arrive: () => void): void {
    this.#queue.push({ dueMs: this.#line.nowMs + this.#line.delayMs(), arrive })
  }

  deliver(): void {
    const line = this.#line
    while (line.nowMs >= line.stalledUntilMs && this.#queue[0]?.dueMs <= line.nowMs)
      this.#queue.shift()!.arrive()
  }

  /** Loses all that is on its way. */
  cut(): void {
    this.#queue = []
  }
}

/** One player's way to the server. */
export class Line {
  options: Required<NetworkOptions>
  nowMs = 0
  stalledUntilMs = 0
  downUntilMs = 0
  readonly up = new Pipe(this)
  readonly down = new Pipe(this)
  readonly #random = { ...Random.defaults }

  constructor(options: Required<NetworkOptions>, seed: number) {
    this.options = options
    seedRandom(this.#random, seed)
  }

  delayMs(): number {
    return this.options.latencyMs + this.options.jitterMs * nextRandom(this.#random)
  }

  /** Lets time pass, in which a stall may begin. If the connection is to drop, it returns for how long. */
  pass(ms: number, mishaps: boolean): number | undefined {
    const { stallsPerMinute, stallMs, dropsPerMinute, dropMs } = this.options
    const happens = (perMinute: number) => mishaps && nextRandom(this.#random) < (perMinute * ms) / 60_000
    this.nowMs += ms
    if (happens(stallsPerMinute)) this.stall(stallMs * nextRandom(this.#random))
    return happens(dropsPerMinute) ? dropMs * nextRandom(this.#random) : undefined
  }

  stall(ms: number): void {
    this.stalledUntilMs = Math.max(this.stalledUntilMs, this.nowMs + ms)
  }
}
