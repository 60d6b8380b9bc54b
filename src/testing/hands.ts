import { checkSeat } from '../../components/actions/holding.js'
import { padEvents } from '../../systems/actions/seats.js'
import { Recogniser } from '../../systems/gestures/recogniser.js'
import { fail } from '../errors.js'
import { changePad, type PadValues } from '../hosts/pads.js'
import { GRAIN } from '../kernel/replay/recorder.js'
import type { Game, Simulation } from '../kernel/simulation.js'
import type { Point } from '../maths/geometry.js'
import type { GameInput } from '../world/input.js'
import { NodeHost } from './node-host.js'

/** A point on screen in logical pixels, and which finger. The default finger is 0. */
export interface PointerOptions extends Point {
  readonly pointer?: number
}

/** What the recogniser was given, with what it was told of the game, so that it can be given it again. */
type Heard = Parameters<Recogniser['read']>

export interface HandsSnapshot {
  readonly ticks: number
  readonly queue: readonly GameInput[]
  readonly fingers: ReadonlyMap<number, Point>
  readonly heard: readonly Heard[]
  readonly pads: PadValues
}

/** A test's side of the input: the queue, the fingers, and the browser's own recogniser on a clock of ticks. */
export class Hands {
  readonly queue: GameInput[]
  readonly #host: NodeHost
  readonly #game: Game
  readonly #simulation: Simulation
  #recogniser: Recogniser | undefined
  /** Where each finger that is down last was. */
  #fingers = new Map<number, Point>()
  #heard: readonly Heard[] = []
  #pads: PadValues = {}
  #ticks = 0

  constructor(game: Game, simulation: Simulation, host: NodeHost) {
    this.queue = host.queue
    this.#host = host
    this.#game = game
    this.#simulation = simulation
    this.restore(this.snapshot())
  }

  send(event: GameInput): void {
    this.queue.push(event)
    track(this.#fingers, event)
    if (event.type === 'blur' || event.type === 'deactivate') this.#pads = {}
    for (const code of this.#host.services.installed.values())
      code.onInput?.(event, (this.#ticks * 1000) / this.#game.tickRate)
    if (!this.#recogniser) return
    const { worlds } = this.#simulation
    const touchedAt = event.type === 'down' ? this.#simulation.touchedAt(event) : undefined
    const heard: Heard = [
      event,
      (this.#ticks * 1000) / this.#game.tickRate,
      { worlds, touchedAt: () => touchedAt! },
    ]
    this.queue.push(...this.#recogniser.read(...heard))
    this.#heard = this.#recogniser.idle ? [] : [...this.#heard, heard]
  }

  point(type: 'down' | 'move' | 'up' | 'cancel', at: PointerOptions): void {
    const { x, y, pointer = 0 } = checkPlace(at)
    const hovers = type === 'move' && !this.#fingers.has(pointer)
    this.send({ type: hovers ? 'hover' : type, pointer, x: fine(x), y: fine(y) })
  }

  /** A cancelled finger keeps its last place, as in a page. */
  cancel(pointer: number): void {
    this.point('cancel', { x: 0, y: 0, ...this.#fingers.get(pointer), pointer })
  }

  pad(seat: number, name: string, value: number): void {
    const [values, events] = changePad(this.#pads, checkSeat(seat), name, value)
    this.#pads = values
    for (const event of events) this.send(event)
  }

  /** As a game is suspended, and for each tick that it does not get. As in a page, new input is lost, and what was down lets go. */
  letGo(): void {
    const kept = this.queue.filter(({ type }) => /^(news|resize|activate|deactivate|cancel)$/.test(type))
    this.queue.splice(0, Infinity, ...kept)
    const down = this.#simulation.worlds.flatMap(({ input }) => input.fingers.map(({ pointer }) => pointer))
    for (const pointer of new Set([...this.#fingers.keys(), ...down]))
      if (!kept.some((event) => event.type === 'cancel' && event.pointer === pointer)) this.cancel(pointer)
    this.send({ type: 'blur' })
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

  /** Starts afresh at the game's tick, with the fingers and pads that the run's input, or a saved state, has left down. */
  resume(inputs: readonly GameInput[]): void {
    const { tick, worlds } = this.#simulation
    const fingers = new Map<number, Point>()
    for (const event of inputs) track(fingers, event)
    for (const { pointer, x, y } of worlds.flatMap(({ input }) => input.fingers))
      fingers.set(pointer, { x, y })
    let pads: PadValues = {}
    for (const { seat, name, value } of this.#simulation.withState(padEvents))
      [pads] = changePad(pads, seat, name, value)
    this.restore({ ticks: tick, queue: [...this.queue], fingers, heard: [], pads })
  }

  snapshot(): HandsSnapshot {
    return {
      ticks: this.#ticks,
      queue: [...this.queue],
      fingers: new Map(this.#fingers),
      heard: this.#heard,
      pads: this.#pads,
    }
  }

  restore(snapshot: HandsSnapshot): void {
    this.queue.splice(0, Infinity, ...snapshot.queue)
    this.#ticks = snapshot.ticks
    this.#fingers = new Map(snapshot.fingers)
    this.#heard = snapshot.heard
    this.#pads = snapshot.pads
    if (this.#game.use.some(({ name, services }) => name === 'gestures' && services?.length))
      this.#recogniser = new Recogniser()
    for (const heard of snapshot.heard) this.#recogniser!.read(...heard)
  }
}

function track(fingers: Map<number, Point>, event: GameInput): void {
  if (event.type === 'deactivate') fingers.clear()
  else if (event.type === 'up' || event.type === 'cancel') fingers.delete(event.pointer)
  else if (event.type === 'down' || event.type === 'move')
    fingers.set(event.pointer, { x: event.x, y: event.y })
}

export function checkPlace(at: PointerOptions): PointerOptions {
  const { x, y, pointer } = at ?? {}
  if (![x, y].every(Number.isFinite))
    fail(`A pointer needs a place such as { x: 10, y: 20 }, not (${x}, ${y}).`)
  return { x, y, pointer }
}

/** As fine as a browser host reports a pointer. */
function fine(value: number): number {
  return Math.round(value * GRAIN) / GRAIN
}
