import { fail } from '../errors.js'
import { Rewinder, type RewinderOptions } from '../kernel/replay/rewinder.js'
import { inputsUpTo } from '../kernel/replay/tape.js'
import { StateKeeper } from '../../systems/resume/state-keeper.js'
import { Keeper, type SaveStorage } from '../../systems/saves/keeper.js'
import type { Game, BrowserRequest } from '../kernel/simulation.js'
import type { GameInput, ResizeInput } from '../world/input.js'
import type { Snapshot } from '../kernel/snapshot.js'
import type { System } from '../world/system.js'
import type { World } from '../world/types.js'
import { Hands, type HandsSnapshot } from './hands.js'
import { Loads, type Waits } from './loads.js'
import type { LaunchOptions } from './options.js'
import { Ears, type PlayedSound } from '../../systems/sound/node.js'
import { memoryStorage } from './storage.js'

/** What a page is to a game, in Node: it runs the ticks and performs their outputs. */
export class TestHost {
  readonly commands: string[] = []
  readonly announcements: string[] = []
  readonly warnings: string[] = []
  readonly requests: BrowserRequest[] = []
  readonly sounds: PlayedSound[] = []
  readonly game: Game
  readonly storage: SaveStorage
  readonly simulation: Rewinder
  readonly hands: Hands
  readonly ears: Ears
  readonly loads: Loads
  /** As the game was last told it. */
  screen: ResizeInput
  readonly #keeper: Keeper | undefined
  readonly #states: StateKeeper
  /** The outside world at each snapshot: the fingers that were down, and the files on their way. */
  readonly #outsideAt = new WeakMap<Snapshot, { hands: HandsSnapshot; waits: Waits }>()

  constructor(game: Game, options: LaunchOptions, rewinder?: RewinderOptions) {
    const { seed = 1, reducedMotion = false, storage = memoryStorage(), state } = options
    const { width, height } = game
    this.game = game
    this.loads = new Loads(game, options)
    this.screen = { type: 'resize', width, height, insets: [0, 0, 0, 0], reducedMotion }
    this.storage = storage
    const saveName = game.use.find((used) => used.saveName)?.saveName
    this.#keeper = saveName ? new Keeper(saveName, () => storage) : undefined
    this.#states = new StateKeeper(game, () => storage)
    const opening = [
      this.screen,
      ...(this.#keeper ? [this.#keeper.open()] : []),
      ...this.#states.open(state, true),
    ]
    this.simulation = new Rewinder(game, seed, opening, rewinder)
    this.hands = new Hands(game, this.simulation)
    this.ears = new Ears(this.simulation, this.sounds)
  }

  /** Waits for the first scene, and takes the fingers that are down in a resumed state as its own. */
  async start(): Promise<void> {
    await this.step(0)
    this.hands.resume([])
  }

  async step(ticks: number): Promise<void> {
    if (ticks) this.simulation.takeOver()
    for (let tick = 0; ; tick++) {
      while (this.#takeOutputs()) await this.#deliver()
      if (tick === ticks) return
      this.simulation.step(this.hands.drain())
      this.loads.tick()
    }
  }

  /** Tells the game what other launches have stored, as a page does when the player comes back to it. */
  lookAtStorage(): void {
    this.#keeper?.look(this.hands.queue)
    this.#states.look(this.hands.queue)
  }

  run(system: System, world: World): void {
    this.simulation.run(system, world, this.hands.queue)
    this.#takeOutputs()
  }

  snapshot(): Snapshot {
    const snapshot = this.simulation.snapshot()
    this.#outsideAt.set(snapshot, { hands: this.hands.snapshot(), waits: this.loads.snapshot() })
    return snapshot
  }

  restore(snapshot: Snapshot): void {
    if (!snapshot?.state) fail('restore() takes what snapshot() returned.')
    this.#takeOutputs()
    this.simulation.restore(snapshot)
    const { hands, waits } = this.#outsideAt.get(snapshot)!
    this.hands.restore(hands)
    this.ears.skip()
    this.loads.restore(waits, this.simulation.library, () => this.#takeOutputs())
  }

  async seek(tick: number): Promise<void> {
    this.#takeOutputs()
    try {
      this.simulation.seek(tick)
    } finally {
      // A tape asks for what it needs. A seek that was refused has left the game waiting for these.
      if (this.simulation.tape) this.loads.clear()
    }
    await this.#arriveOnTape()
  }

  /** Plays the tape, with its outputs, as far as a tick. */
  async follow(tick: number): Promise<void> {
    const rewinder = this.simulation
    for (;;) {
      while (this.#takeOutputs()) await this.#deliver()
      if (rewinder.tick === tick) return this.#arriveOnTape()
      rewinder.step([], tick - rewinder.tick <= 2)
    }
  }

  /** Leaves the fingers and the screen as the tape had them. */
  async #arriveOnTape(): Promise<void> {
    const rewinder = this.simulation
    this.ears.skip()
    await this.step(0)
    // The last event of each finger says where it is, and a long run's others need not be held.
    const fingers = new Map<number, GameInput>()
    for (const event of inputsUpTo(rewinder.tape!, rewinder.tick)) {
      if (event.type === 'resize') this.screen = event
      else if (event.type === 'deactivate') fingers.clear()
      else if ('pointer' in event && event.type !== 'hover') fingers.set(event.pointer, event)
    }
    this.hands.queue.length = 0
    this.hands.resume([...fingers.values()])
  }

  /** True if a load is due. */
  #takeOutputs(): boolean {
    for (const output of this.simulation.flush()) {
      if (output.type === 'command') this.commands.push(output.command)
      else if (output.type === 'announce') this.announcements.push(output.message)
      else if (output.type === 'warning') this.warnings.push(output.message)
      else if (output.type === 'request') this.requests.push(output.request)
      else if (output.type === 'sound') this.ears.hear(output)
      else if (output.type === 'load') this.loads.ask(output, !!this.simulation.tape)
      else if (output.type === 'release') this.loads.loader.release(output.asset)
      else if (output.of === 'state') this.warnings.push(...this.#states.write(output, this.hands.queue))
      else this.#keeper!.write(output, this.hands.queue)
    }
    this.ears.follow()
    return this.loads.due
  }

  async #deliver(): Promise<void> {
    const { seeking } = this.simulation
    try {
      await this.loads.deliver(this.simulation)
    } finally {
      if (seeking) this.ears.skip()
    }
  }
}
