// Stands between a host and its game, and looks like the game. While it follows a tape, the tape's input
// takes the place of the host's, and files arrive when the tape says that they did.
import type { LibrarySnapshot } from '../../assets/library.js'
import type { DrawList } from '../../draw/draw-list.js'
import { fail } from '../../errors.js'
import type { Point } from '../../maths/geometry.js'
import type { Control, Touched } from '../../world/control.js'
import type { GameInput } from '../../world/input.js'
import type { System, World } from '../../world/types.js'
import type { Output } from '../output.js'
import type { Runtime } from '../runtime.js'
import type { Game, Simulation } from '../simulation.js'
import { rewind, snapshotOf, type Snapshot } from '../snapshot.js'
import { AssetRequests } from './asset-requests.js'
import { Keyframes } from './keyframes.js'
import { CHECKPOINT_TICKS, ENGINE, type Arrival, type Recording } from './recorder.js'
import { readTape, type Tape } from './tape.js'

export interface RewinderOptions {
  /** Its seed and its opening take the place of the host's. The game then never writes to storage. */
  readonly tape?: Tape
  /** False plays a tape on, though the game no longer gives its hashes. So does a function, which is told. */
  readonly check?: boolean | ((difference: Error & { tick: number }) => void)
  /**
   * Whether the game's assets may be other than the tape's, as they may if `check` is false. Wherever the tape's
   * game did not wait, this one gets all that it waits for. What the tape knows of a file is ignored.
   */
  readonly edited?: boolean
}

export class Rewinder implements Simulation {
  readonly outputs: Output[] = []
  /** Whether `step` does nothing. */
  paused = false
  /** Whether what the game tells its services, such as its saves, reaches the host. It never does while a tape is followed. */
  storing: boolean
  readonly #game: Simulation
  readonly #check: RewinderOptions['check']
  readonly #requests = new AssetRequests(this.outputs)
  readonly #keyframesAt = new WeakMap<Snapshot, Keyframes>()
  #keyframes: Keyframes
  #tape: Tape | undefined
  #edited: boolean
  /** What the user can do about a difference, if the tape is one that they gave. */
  readonly #remedy: string
  /** How many of this tick's arrivals the game has had. */
  #arrived = 0
  /** Whether it has had them all. */
  #delivered = false
  /** Whether the host has been told that another engine's hashes cannot be checked. */
  #excused = false
  /** The tick that a seek is on its way to. */
  #goal: number | undefined
  /** Whether the host may have freed something that the game, since it was rewound, has again. */
  #rewound = false

  constructor(
    game: Game,
    seed: number,
    opening: readonly GameInput[],
    { tape, check = true, edited = !check }: RewinderOptions = {},
  ) {
    this.#game = tape ? game.begin(tape.seed, tape.at(0)!.inputs) : game.begin(seed, opening)
    this.#tape = tape
    this.#check = check
    this.#edited = edited
    this.#remedy = tape ? ' To play on regardless, pass { check: false }.' : ''
    this.storing = !tape
    this.#keyframes = new Keyframes([snapshotOf(this.#game)])
    this.#forward()
    if (tape) this.#deliver()
  }

  /** The tape that is being followed, if any. */
  get tape(): Tape | undefined {
    return this.#tape
  }

  get seeking(): boolean {
    return this.#goal !== undefined
  }

  /** Whether the tape has nothing more to give. */
  get ended(): boolean {
    return this.tick === this.#tape?.ticks && this.#delivered
  }

  get still(): boolean {
    return this.paused || this.seeking || this.tick === this.#tape?.ticks
  }

  get tick(): number {
    return this.#game.tick
  }

  get worlds(): readonly World[] {
    return this.#game.worlds
  }

  get waiting(): boolean {
    return this.#game.waiting
  }

  get busy(): boolean {
    return this.#game.busy
  }

  get inTransition(): boolean {
    return this.#game.inTransition
  }

  get drawList(): DrawList {
    return this.#game.drawList
  }

  get library(): LibrarySnapshot {
    return this.#game.library
  }

  /** A tape that is waiting for a file, or has ended, stays where it is. */
  step(events: readonly GameInput[], draw = true): void {
    if (this.still) return
    if (!this.#tape) this.#advance(events, draw)
    else if (this.#deliver()) this.#follow(draw)
  }

  arrive(id: number, data?: unknown, facts?: unknown): void {
    const asset = this.#requests.receive(id, data, facts)
    if (this.seeking) this.#travel()
    else if (this.#tape) this.#deliver()
    else if (asset) this.#game.arrive(this.library.assets.indexOf(asset), data, facts)
    this.#forward()
  }

  /** Goes to a tick of the run, with no outputs on the way. It is `seeking` while it waits for files. */
  seek(tick: number): void {
    const tape = this.#tape ?? readTape(this.#game.recording())
    if (!(Number.isInteger(tick) && tick >= 0 && tick <= tape.ticks))
      fail(`seek() takes a tick from 0 to ${tape.ticks}, not ${tick}.`)
    // Going back two further leaves the picture with a tick to glide from.
    const keyframe = this.#keyframes.before(Math.max(tick - 2, 0))
    const back = !this.#tape || tick <= this.tick
    this.#tape = tape
    if (back || keyframe.tick > this.tick) {
      this.#arrived = 0
      this.#delivered = false
      this.#rewound = true
      rewind(this.#game, keyframe)
    }
    this.#requests.forget()
    this.#goal = tick
    this.#travel()
  }

  /** Drops the rest of the tape, and takes the host's input from here on. */
  takeOver(): void {
    if (!this.#tape) return
    this.#tape = this.#goal = undefined
    this.#edited = false
    this.#keyframes = this.#keyframes.upTo(this.tick)
    const { assets, states } = this.library
    assets.forEach((asset, id) => states[id] === 'loading' && this.#requests.ask(asset))
  }

  run(system: System, world: World, queue: GameInput[]): void {
    this.#game.run(system, world, queue)
    this.#forward()
  }

  controls(limit?: number): Control[] {
    return this.#game.controls(limit)
  }

  touchedAt(point: Point, lifting?: number): Touched {
    return this.#game.touchedAt(point, lifting)
  }

  withState<T>(work: (runtime: Runtime) => T, rewrites?: boolean): T {
    return this.#game.withState(work, rewrites)
  }

  snapshot(): Snapshot {
    const snapshot = snapshotOf(this.#game)
    this.#keyframesAt.set(snapshot, this.#keyframes)
    return snapshot
  }

  restore(snapshot: Snapshot): void {
    this.#forward()
    rewind(this.#game, snapshot)
    this.#tape = this.#goal = undefined
    this.#edited = false
    this.#keyframes = this.#keyframesAt.get(snapshot)!.upTo(snapshot.tick)
    this.#forward()
  }

  hash(): string {
    return this.#game.hash()
  }

  recording(): Recording {
    return this.#game.recording()
  }

  get checkpoint(): string {
    return this.#game.checkpoint
  }

  /** Hands the game's outputs to the host. A host calls it in case a test has called the world directly. */
  flush(): Output[] {
    this.#forward()
    return this.outputs.splice(0)
  }

  #advance(events: readonly GameInput[], draw: boolean): void {
    try {
      this.#game.step(events, draw)
    } finally {
      this.#forward()
    }
    if (this.#keyframes.wants(this.tick)) this.#keyframes = this.#keyframes.with(snapshotOf(this.#game))
  }

  #follow(draw: boolean): void {
    const moment = this.#tape!.at(this.tick + 1)
    this.#arrived = 0
    this.#delivered = false
    this.#advance(moment?.inputs ?? [], draw)
    if (moment?.checkpoint && moment.checkpoint !== this.checkpoint) this.#differ('checkpoint')
    this.#deliver()
  }

  #travel(): void {
    try {
      while (this.#deliver()) {
        if (this.tick === this.#goal) return void (this.#goal = undefined)
        this.#follow(this.#goal! - this.tick <= 2)
      }
    } catch (error) {
      this.#game.outputs.length = 0
      this.#goal = undefined
      throw error
    }
  }

  /** Finishes a tick of the tape. False while the host lacks a file that the game is due. */
  #deliver(): boolean {
    if (this.#delivered) return true
    if (!(this.#refill() && this.#arriveAsRecorded() && this.#arriveAsEdited())) return false
    this.#delivered = true
    const { ticks, hash } = this.#tape!
    if (this.tick === ticks && hash && this.#check && hash !== this.hash()) this.#differ('end')
    return true
  }

  /** Has the host fetch again what it freed after the tick that the game has gone back to. */
  #refill(): boolean {
    if (!this.#rewound) return true
    const { assets, states } = this.library
    this.#rewound = !this.#requests.needAll(assets.filter((_, id) => states[id] === 'ready'))
    return !this.#rewound
  }

  #arriveAsRecorded(): boolean {
    const arrivals = this.#tape!.at(this.tick)?.arrivals ?? []
    const need = ({ id, ok, facts }: Arrival) => {
      const asset = this.library.assets[id]
      return ok && asset ? this.#requests.need(asset, this.#edited ? undefined : facts) : undefined
    }
    for (; this.#arrived < arrivals.length; this.#arrived++) {
      const arrival = arrivals[this.#arrived]
      const { id, ok, facts } = arrival
      const { assets, states } = this.library
      if (states[id] !== 'loading') this.#differ('load')
      else if (ok && need(arrival) === undefined) {
        // The others that are due can be on their way meanwhile.
        arrivals.slice(this.#arrived).forEach(need)
        return false
      } else {
        this.#game.arrive(id, need(arrival), this.#edited ? this.#requests.factsOf(assets[id]) : facts)
        this.#forward()
      }
    }
    return true
  }

  /** Gives an edited game the files that it waits for, where the recorded one did not wait. */
  #arriveAsEdited(): boolean {
    const requests = this.#requests
    const { ticks, hash, at } = this.#tape!
    const waited = () => at(this.tick)?.waited || (this.tick === ticks && hash === this.hash())
    while (this.#edited && this.#game.waiting && !waited()) {
      const { assets, states } = this.library
      const due = assets.filter((_, id) => states[id] === 'loading')
      if (!due.length) break
      if (!requests.needAll(due)) return false
      for (const asset of due)
        this.#game.arrive(assets.indexOf(asset), requests.need(asset), requests.factsOf(asset))
      this.#forward()
    }
    return true
  }

  #differ(what: 'checkpoint' | 'load' | 'end'): void {
    if (!this.#check || this.#excused) return
    const { tick } = this
    const { engine } = this.#tape!
    const matched = Math.floor((tick - 1) / CHECKPOINT_TICKS) * CHECKPOINT_TICKS
    const where = `at the ${what} of tick ${tick}${matched > 0 ? `, and matched at tick ${matched}` : ''}`
    if (engine !== ENGINE && this.#check === true) {
      this.#excused = true
      const message =
        `This recording is from another release of kata2d, whose hashes differ from this one's ${where}. ` +
        `It is played on, but could not be checked. To have checks again, store the replayed run's recording().`
      return void this.outputs.push({ type: 'warning', message })
    }
    const message =
      `The game differs from its recording ${where}. Its code or its files have changed, it is not ` +
      `deterministic, or a world was changed from outside.${this.#remedy}`
    const difference = Object.assign(new Error(message), { tick })
    if (this.#check === true) throw difference
    this.#check(difference)
  }

  #forward(): void {
    const live = !this.#tape
    for (const output of this.#game.outputs.splice(0)) {
      if (output.type === 'load') {
        if (live) this.#requests.ask(output.asset)
      } else if (output.type === 'release') {
        if (live) this.#requests.release(output.asset)
      } else if (output.type !== 'call' || (output.service.replayed && !output.id)) {
        if (!this.seeking) this.outputs.push(output)
      } else if (live && (output.id || this.storing)) this.outputs.push(output)
    }
  }
}
