import { fail } from '../errors.js'
import { Recogniser } from '../gestures/recogniser.js'
import type { Point } from '../maths/geometry.js'
import { GRAIN } from '../replay/recorder.js'
import type { Game, Simulation } from '../simulation.js'
import type { GameInput } from '../world/input.js'

/** A point on screen in logical pixels, and which finger. The default finger is 0. */
export interface PointerOptions extends Point {
  readonly pointer?: number
}

/** What the recogniser was given, with what it was told of the game, so that it can be given it again. */
type Heard = Parameters<Recogniser['read']>

export interface HandsSnapshot {
  readonly ticks: number
  readonly queue: readonly GameInput[]
  readonly fingers: readonly number[]
  readonly heard: readonly Heard[]
}

/** A test's side of the input: the queue, the fingers, and the browser's own recogniser on a clock of ticks. */
export class Hands {
  readonly queue: GameInput[] = []
  readonly #game: Game
  readonly #simulation: Simulation
  #recogniser: Recogniser | undefined
  #fingers = new Set<number>()
  #heard: readonly Heard[] = []
  #ticks = 0

  constructor(game: Game, simulation: Simulation) {
    this.#game = game
    this.#simulation = simulation
    this.restore(this.snapshot())
  }

  send(event: GameInput): void {
    this.queue.push(event)
    if (event.type === 'deactivate') this.#fingers.clear()
    if (!this.#recogniser) return
    const { worlds } = this.#simulation
    const probe = event.type === 'down' ? this.#simulation.probe(event) : undefined
    const heard: Heard = [event, (this.#ticks * 1000) / this.#game.tickRate, { worlds, probe: () => probe! }]
    this.queue.push(...this.#recogniser.read(...heard))
    this.#heard = this.#recogniser.idle ? [] : [...this.#heard, heard]
  }

  point(type: 'down' | 'move' | 'up' | 'cancel', { x, y, pointer = 0 }: PointerOptions): void {
    if (!Number.isFinite(x + y)) fail(`A pointer needs a place such as { x: 10, y: 20 }, not (${x}, ${y}).`)
    const hovers = type === 'move' && !this.#fingers.has(pointer)
    if (type === 'down') this.#fingers.add(pointer)
    else if (type !== 'move') this.#fingers.delete(pointer)
    this.send({ type: hovers ? 'hover' : type, pointer, x: fine(x), y: fine(y) })
  }

  freePointers(count: number): number[] {
    const free = []
    for (let pointer = 0; free.length < count; pointer++) if (!this.#fingers.has(pointer)) free.push(pointer)
    return free
  }

  /** Hands the queue to a tick. */
  drain(): GameInput[] {
    this.#ticks++
    return this.queue.splice(0)
  }

  /** Starts afresh at a tick, with the fingers that the run's input has left down. */
  resume(ticks: number, inputs: readonly GameInput[]): void {
    const fingers = new Set<number>()
    for (const event of inputs) {
      if (event.type === 'deactivate') fingers.clear()
      else if (event.type === 'down') fingers.add(event.pointer)
      else if (event.type === 'up' || event.type === 'cancel') fingers.delete(event.pointer)
    }
    this.restore({ ticks, queue: [], fingers: [...fingers], heard: [] })
  }

  snapshot(): HandsSnapshot {
    return { ticks: this.#ticks, queue: [...this.queue], fingers: [...this.#fingers], heard: this.#heard }
  }

  restore(snapshot: HandsSnapshot): void {
    this.queue.splice(0, Infinity, ...snapshot.queue)
    this.#ticks = snapshot.ticks
    this.#fingers = new Set(snapshot.fingers)
    this.#heard = snapshot.heard
    if (this.#game.use.some(({ host }) => host === 'gestures')) this.#recogniser = new Recogniser()
    for (const heard of snapshot.heard) this.#recogniser!.read(...heard)
  }
}

/** As fine as a browser host reports a pointer. */
function fine(value: number): number {
  return Math.round(value * GRAIN) / GRAIN
}
