// One inspected run: what the panel's buttons do, and the simulation that the app drives. It outlives a crash,
// and can change the run under an app that stays the same.
import type { Asset } from '../../src/assets/asset.js'
import type { Recording } from '../../src/kernel/replay/recorder.js'
import { Rewinder, type RewinderOptions } from '../../src/kernel/replay/rewinder.js'
import { parse, readTape, type RecordingSource } from '../../src/kernel/replay/tape.js'
import type { Game, Simulation } from '../../src/kernel/simulation.js'
import type { GameInput } from '../../src/world/input.js'
import type { AnyService } from '../../src/world/service.js'
import { NET_SERVICE } from '../../systems/net/protocol.js'
import { statesService } from '../../systems/resume/resuming.js'
import type { SavesRequest } from '../../systems/saves/protocol.js'
import { savesService } from '../../systems/saves/service.js'
import { Journal } from './journal.js'
import { Meter } from './meter.js'
import { noticeOf, tapeOf, type Notice, type Place, type Source } from './place.js'
import { RealInput } from './real-input.js'
import { Relay } from './relay.js'

export class Session {
  readonly game: Game
  /** There is none until the app has begun. */
  rewinder!: Rewinder
  journal = new Journal()
  meter = new Meter()
  notice: Notice | undefined
  /** The tick in which the game throws, if the run has one. */
  crashTick: number | undefined
  readonly #report: (error: Error) => void
  readonly #seed: number | undefined
  readonly #real = new RealInput()
  readonly #relay = new Relay()
  /** The whole run, while the rewinder follows a tape of it. */
  #whole: Recording | undefined
  /** The place that a run from elsewhere has yet to reach. */
  #wanted: Place | undefined
  /** While such a run is on its way: what brought it. */
  #source: Source | undefined
  /** Whether the developer has gone to another tick since such a run stopped short. */
  #moved = false
  /** The first tick at which the game has differed from its tape. */
  #differsAt: number | undefined
  /** Whether the game has missed input. */
  #behind = false
  /** Whether a first scene has ever been entered. */
  #started = false
  #storing = true
  /** Waits for the app's next tick, after which the app performs outputs before it draws. */
  #replaceFiles: (() => void) | undefined

  constructor(game: Game, report: (error: Error) => void, seed?: number) {
    this.game = game
    this.#report = report
    this.#seed = seed
  }

  /** The length of the run. */
  get ticks(): number {
    return this.rewinder.tape?.ticks ?? this.rewinder.tick
  }

  /** The last tick that can be shown. */
  get end(): number {
    return Math.min(this.ticks, (this.crashTick ?? Infinity) - 1)
  }

  /** Whether there is more of the run after this tick. */
  get rewound(): boolean {
    return this.rewinder.tick < this.ticks
  }

  /** The service that carries the game's matches, if it has any. */
  get network(): AnyService | undefined {
    return this.game.use.flatMap(({ services = [] }) => services).find(({ name }) => name === NET_SERVICE)
  }

  /** Adds to the time that messages take to the server and back. */
  setLag(ms: number): void {
    if (this.network)
      this.#relay.outputs.push({ type: 'call', service: this.network, request: { type: 'lag', ms } })
  }

  /** Stands in for the game's own `begin`. */
  begin(seed: number, opening: readonly GameInput[], place?: Place): Simulation {
    this.#real.note(opening, true)
    this.#wanted = place
    if (place) this.#resume(place, 'edit')
    else this.#insert(seed, opening)
    // The page stored its state as the edit closed it. The run goes on, so that must not be come back to.
    if (place?.storing && opening.some((event) => event.type === 'news' && event.service === 'resuming'))
      this.#relay.outputs.push({ type: 'call', service: statesService, request: { text: '' } })
    const own = {
      outputs: this.#relay.outputs,
      step: (events: readonly GameInput[]) => this.#step(events),
      arrive: (id: number, data?: unknown, facts?: unknown) => this.#arrive(id, data, facts),
      recording: () => this.recording(),
    }
    return new Proxy(own as unknown as Simulation, {
      get: (_, key) => {
        if (key === 'waiting') return this.rewinder.waiting || this.rewinder.seeking
        const value = Reflect.get(key in own ? own : this.rewinder, key)
        return typeof value === 'function' ? value.bind(this.rewinder) : value
      },
    })
  }

  /** The whole run, wherever in it the game is. */
  recording(): Recording {
    return this.#whole ?? this.rewinder.recording()
  }

  /** What to come back to after an edit. */
  place(): Place | undefined {
    if (!this.rewinder) return this.#wanted
    const { tick, paused } = this.rewinder
    if (this.#wanted && (this.#source || !this.#moved)) return this.#wanted
    return { recording: this.recording(), tick, paused, storing: this.#storing }
  }

  pause(): void {
    this.rewinder.paused = true
  }

  /** A rewound run plays what was recorded, and at its end the player has the game again. */
  play(): void {
    this.#moved = true
    this.rewinder.paused = false
  }

  stepForward(): void {
    this.play()
    this.#attempt(() => this.#advance([]))
    this.pause()
  }

  seek(tick: number): void {
    this.pause()
    this.#moved = true
    this.#source = undefined
    this.#attempt(() => this.#seek(Math.min(tick, this.end)))
  }

  /** Drops the rest of the run, and gives the game back to the player. */
  carryOn(): void {
    this.notice = undefined
    this.#attempt(() => this.#takeOver())
    this.play()
  }

  /** Begins a new run, with the real screen, languages and saves. */
  restart(): void {
    const { screen, languages, stored } = this.#real
    try {
      this.#insert(this.#seed ?? (Math.random() * 2 ** 32) >>> 0, [
        screen,
        languages,
        ...(stored ? [stored] : []),
      ])
      this.notice = undefined
    } catch (error) {
      this.failed(error as Error)
    }
  }

  /** Plays a recording to its end, or to just before its crash. One that is refused leaves the run as it is. */
  load(source: RecordingSource): void {
    try {
      const { ticks } = readTape(source)
      const recording = parse(source)
      this.#resume({ recording, tick: ticks, paused: true, storing: false }, 'file')
    } catch (error) {
      this.tell('error', 'That file was not opened', (error as Error).message)
    }
  }

  /**
   * Runs `commit`, which puts new files in the loader and returns something to release. With the files' `names`,
   * their data has changed, so the run is replayed into them.
   */
  replaceFiles(commit: () => Asset, names?: string): Promise<void> {
    return new Promise((done) => {
      this.#replaceFiles = () => {
        done()
        this.#relay.outputs.push({ type: 'release', asset: commit() })
        try {
          if (names) this.#resume({ ...this.place()!, files: names }, 'edit')
        } catch (error) {
          this.failed(error as Error)
        }
      }
    })
  }

  tell(level: Notice['level'], title: string, detail = ''): void {
    this.notice = { level, title, detail }
  }

  /** Shows an error that the app has seen: a file did not load, or the game could not start. */
  failed(error: Error): void {
    this.tell('error', 'url' in error ? 'A file did not load' : 'The game cannot run', error.message)
  }

  #resume(place: Place, source: Source): void {
    const tape = tapeOf(place, source)
    this.#insert(0, [], { tape, edited: source === 'edit' }, !!place.files)
    this.#whole = place.recording
    this.#wanted = place
    this.#source = source
    this.#storing = place.storing
    this.pause()
    this.#attempt(() => this.#seek(tape.ticks))
  }

  /** Puts a new run in the old one's place, unless its first scene throws. */
  #insert(seed: number, opening: readonly GameInput[], options?: RewinderOptions, keepsFiles = false): void {
    const journal = new Journal()
    const meter = new Meter()
    const begin: Game['begin'] = (...given) => {
      const simulation = this.game.begin(...given)
      meter.attach(simulation)
      const { step } = simulation
      simulation.step = (events, draw) => {
        this.#started ||= !simulation.waiting
        journal.note(simulation)
        step(events, draw)
      }
      return simulation
    }
    const check = ({ tick }: { tick: number }) => this.#differ(tick)
    this.rewinder = new Rewinder({ ...this.game, begin }, seed, opening, { ...options, check })
    this.journal = journal
    this.meter = meter
    this.#whole = this.#wanted = this.#source = this.#differsAt = this.crashTick = undefined
    this.#moved = false
    this.#storing = this.#behind = true
    this.#real.forgetFingers()
    this.#relay.clear(keepsFiles)
    this.#forward()
  }

  #step(events: readonly GameInput[]): void {
    this.#replaceFiles?.()
    this.#replaceFiles = undefined
    if (this.rewinder.paused) this.#miss(events)
    else this.#attempt(() => this.#advance(events))
  }

  #miss(events: readonly GameInput[]): void {
    this.#real.note(events, false)
    this.#behind = true
  }

  #advance(events: readonly GameInput[]): void {
    const { rewinder } = this
    if (!this.rewound && !rewinder.seeking) this.#takeOver()
    if (rewinder.tape) {
      this.#miss(events)
      rewinder.step([])
      // A game that is not deterministic may get past its crash.
      if (rewinder.tick >= (this.crashTick ?? Infinity)) this.crashTick = undefined
      return
    }
    const missed = this.#behind ? this.#real.catchUp(rewinder.worlds) : []
    if (this.#behind && this.network)
      missed.push({ type: 'news', service: NET_SERVICE, data: { type: 'missed' } })
    this.#behind = false
    this.#real.note(events, true)
    rewinder.step([...missed, ...events])
  }

  #arrive(number: number, data: unknown, facts: unknown): void {
    const id = this.#relay.answered(number)
    if (id !== undefined) this.#attempt(() => this.rewinder.arrive(id, data, facts))
  }

  #seek(tick: number): void {
    this.#whole ??= this.rewinder.recording()
    this.#behind = true
    this.#real.forgetFingers()
    // A recording that is full ends before its game does.
    this.rewinder.seek(Math.max(Math.min(tick, this.#whole.ticks), 0))
  }

  #takeOver(): void {
    const { rewinder } = this
    if (!rewinder.tape) return
    rewinder.takeOver()
    rewinder.storing = this.#storing
    this.journal.cut(rewinder.tick)
    this.#whole = this.#wanted = this.#source = this.#differsAt = this.crashTick = undefined
  }

  /** A run from elsewhere has been played to its end, and is now this code's own. */
  #land(): void {
    const { tick, paused, files } = this.#wanted!
    this.notice = noticeOf(this.rewinder, this.#source!, this.#differsAt, files)
    this.#takeOver()
    this.rewinder.paused = paused
    if (tick < this.ticks) this.#seek(tick)
  }

  #differ(tick: number): void {
    if (this.#differsAt !== undefined) return
    this.#differsAt = tick
    if (this.#wanted) return
    const causes = 'The game is not deterministic, or a world was changed from outside a tick.'
    this.tell('warning', `The replay differs from the run at tick ${tick}`, causes)
  }

  /** Runs work that may run the game's code. */
  #attempt(work: () => void): void {
    try {
      work()
      if (this.#source && !this.rewinder.seeking) this.#land()
    } catch (error) {
      this.#crash(error as Error & { recording?: Recording })
    } finally {
      this.#forward()
    }
  }

  #crash(error: Error & { recording?: Recording }): void {
    // With no scene to go back to, the app stops as it would without the inspector.
    if (!this.#started) throw error
    const { tick } = this.rewinder
    const culprit = this.meter.running && `system '${this.meter.running.name}'`
    const title = `${this.#source === 'edit' && !this.#wanted?.files ? 'The new code' : 'The game'} threw in tick ${tick}`
    this.tell('error', culprit ? `${title}, in ${culprit}` : title, error.message)
    this.meter.running = this.#source = undefined
    this.crashTick = tick
    this.pause()
    // The tick before may throw too, as it is drawn or if the game is not deterministic.
    for (let back = 1; ; back *= 2) {
      try {
        this.#seek(Math.min(tick - back, (this.#moved ? undefined : this.#wanted?.tick) ?? tick))
        break
      } catch {
        if (back >= tick) break
      }
    }
    this.#report(error)
  }

  #forward(): void {
    for (const output of this.#relay.forward(this.rewinder)) {
      if (output.type !== 'call' || output.service !== savesService) continue
      const request = output.request as SavesRequest
      if (request.type === 'store' && !request.aside)
        this.#real.stored = { type: 'news', service: savesService.name, data: { text: request.text } }
    }
  }
}
