import { setImmediate } from 'node:timers/promises'
import type { SoundRequest } from '../../components/sound/types.js'
import { Ears, type PlayedSound } from '../../systems/sound/ears.js'
import { speaker } from '../../systems/sound/speaker.js'
import { fail } from '../errors.js'
import { checkState } from '../hosts/check-state.js'
import { ServiceRunner, type Pending } from '../hosts/service-runner.js'
import { Rewinder, type RewinderOptions } from '../kernel/replay/rewinder.js'
import { inputsUpTo } from '../kernel/replay/tape.js'
import type { Game } from '../kernel/simulation.js'
import type { Snapshot } from '../kernel/snapshot.js'
import type { BrowserRequest } from '../world/control.js'
import type { SaveStorage } from '../world/host.js'
import type { GameInput, ResizeInput } from '../world/input.js'
import type { System, World } from '../world/types.js'
import { Hands, type HandsSnapshot } from './hands.js'
import { Loads, type Waits } from './loads.js'
import { NodeHost } from './node-host.js'
import type { LaunchOptions } from './options.js'

/** What a page is to a game, in Node: it runs the ticks and performs their outputs. */
export class TestHost {
  readonly commands: string[] = []
  readonly announcements: string[] = []
  readonly warnings: string[]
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
  readonly services: ServiceRunner
  /** The outside world at each snapshot: the fingers that were down, and the files and answers on their way. */
  readonly #outsideAt = new WeakMap<Snapshot, { hands: HandsSnapshot; waits: Waits; pending: Pending }>()

  /** Installs the services that the game opens with, and begins it. */
  static async begin(
    game: Game,
    options: LaunchOptions,
    rewinder?: RewinderOptions,
    opening: readonly GameInput[] = [],
  ): Promise<TestHost> {
    checkState(game, options.state)
    const outside = new NodeHost(game, options)
    await Promise.all(outside.services.loadNeeded(game.use))
    outside.queue.push(...opening)
    return new TestHost(game, options, outside, rewinder)
  }

  constructor(game: Game, options: LaunchOptions, outside: NodeHost, rewinder?: RewinderOptions) {
    const { seed = 1, reducedMotion = false, languages } = options
    const { width, height } = game
    this.game = game
    this.services = outside.services
    this.warnings = outside.warnings
    this.storage = outside.storage()
    this.loads = new Loads(game, options, this.services)
    this.screen = { type: 'resize', width, height, insets: [0, 0, 0, 0], reducedMotion }
    const spoken: GameInput[] = languages ? [{ type: 'languages', list: languages }] : []
    this.simulation = new Rewinder(game, seed, [this.screen, ...spoken, ...outside.queue.splice(0)], rewinder)
    this.hands = new Hands(game, this.simulation, outside)
    this.ears = new Ears(outside, this.sounds)
    this.services.onSuspend = () => this.services.suspended && this.hands.letGo()
    outside.simulation = this.simulation
    outside.send = (event) => this.hands.send(event)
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
      if (this.services.waiting) {
        // Once a service's own code is here, an answer that is ready has only promises to get through.
        await Promise.allSettled(this.services.loads.values())
        await setImmediate()
      }
      if (tick === ticks) return
      if (this.services.suspended) {
        this.hands.letGo()
        continue
      }
      this.simulation.step([...this.hands.drain(), ...this.services.collect(this.simulation)])
      this.loads.tick()
      const loads = this.services.loadNeeded(this.game.use)
      if (loads.length) await Promise.all(loads)
    }
  }

  run(system: System, world: World): void {
    this.simulation.run(system, world, this.hands.queue)
    this.#takeOutputs()
  }

  snapshot(): Snapshot {
    const snapshot = this.simulation.snapshot()
    this.#outsideAt.set(snapshot, {
      hands: this.hands.snapshot(),
      waits: this.loads.snapshot(),
      pending: this.services.snapshot(),
    })
    return snapshot
  }

  restore(snapshot: Snapshot): void {
    if (!snapshot?.state) fail('restore() takes what snapshot() returned.')
    this.#takeOutputs()
    this.simulation.restore(snapshot)
    const { hands, waits, pending } = this.#outsideAt.get(snapshot)!
    this.hands.restore(hands)
    this.services.restore(pending)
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
    this.services.restore({ calls: new Map(), messages: [] })
    this.hands.resume([...fingers.values()])
  }

  /** True if a load is due. */
  #takeOutputs(): boolean {
    for (const output of this.simulation.flush()) {
      if (output.type === 'command') this.commands.push(output.command)
      else if (output.type === 'announce') this.announcements.push(output.message)
      else if (output.type === 'warning') this.warnings.push(output.message)
      else if (output.type === 'request') this.requests.push(output.request)
      else if (output.type === 'load') this.loads.ask(output, !!this.simulation.tape)
      else if (output.type === 'release') this.loads.loader.release(output.asset)
      else if (output.service === speaker) this.ears.hear(output.request as SoundRequest)
      else this.services.call(output)
    }
    this.ears.follow()
    for (const code of this.services.installed.values()) code.afterTick?.()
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
