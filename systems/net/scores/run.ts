// A trusted run is the whole game begun afresh, inside itself, from the server's seed. It has no save, no service and no past, so
// its own recording holds all that led to its score.
import { Music } from '../../../components/sound/state.js'
import { readTape, type Tape } from '../../../src/kernel/replay/tape.js'
import { inner, type Runtime } from '../../../src/kernel/runtime.js'
import type { Game, Simulation } from '../../../src/kernel/simulation.js'
import { rewind, snapshotOf } from '../../../src/kernel/snapshot.js'
import { Languages, Screen } from '../../../src/world/display.js'
import type { GameInput } from '../../../src/world/input.js'
import { passOnMusic, type MusicValues } from '../music.js'
import type { RunOpening, Ticket } from './protocol.js'
import type { LeaderboardRules } from './rules.js'
import { Run, scoresService } from './state.js'

/** These are the surrounding game's, and a run must not reach them. */
const WITHHELD = /^(saves|resuming|kata2d\/(net|scores))$/

/** The types of event that reach only a scene that takes input. */
const FROM_HANDS = /^(down|move|up|hover|wheel|pan|swipe|pinch|rotate|operate|focus|keydown|axis|pad)$/

const NO_SERVICES =
  'A run for a leaderboard cannot ask a service, since the server could not check the answer.'

function resizeOf(outer: Runtime): GameInput {
  const { width, height, insetTop, insetRight, insetBottom, insetLeft, slop, reducedMotion, fullscreen } =
    outer.rawShared(Screen)
  return {
    type: 'resize',
    width,
    height,
    insets: [insetTop, insetRight, insetBottom, insetLeft],
    slop,
    reducedMotion,
    fullscreen,
  }
}

/** What a run and a run that is watched have in common. */
export abstract class InnerGame {
  readonly simulation: Simulation
  protected readonly outer: Runtime
  #music: MusicValues = Music.defaults

  constructor(outer: Runtime, seed: number, opening: readonly GameInput[]) {
    this.outer = outer
    this.simulation = (outer.settings as Game).begin(seed, opening)
    this.runtime.outer = outer
  }

  get runtime(): Runtime {
    return this.simulation.withState((runtime) => runtime)
  }

  /** Plays its share of one of the outer game's ticks. Returns whether it is over. */
  abstract step(): boolean

  /** Gives it the files that it is due, and says whether it has had them all. */
  abstract deliver(): boolean

  /** Returns what brings it back to this moment. */
  copy(): () => this {
    const [snapshot, music] = [snapshotOf(this.simulation), this.#music]
    return () => {
      rewind(this.simulation, snapshot)
      this.#music = music
      return this
    }
  }

  dispose(): void {
    for (const world of this.runtime.worlds()) inner(world).clear()
  }

  /** Has the outer game load a file that this one waits for. It gives nothing while that is on its way. */
  protected fetch(id: number): { data: unknown; facts: unknown } | undefined {
    const { library } = this.outer
    const asset = this.simulation.library.assets[id]
    const { progress, failed } = library.request([asset])
    return failed || progress
      ? { data: failed ? undefined : library.dataOf(asset), facts: library.facts.get(asset) }
      : undefined
  }

  protected passOn(commands: boolean): void {
    for (const output of this.simulation.outputs.splice(0)) {
      if (output.type === 'warning') this.outer.warn(output.message)
      else if (output.type === 'call') {
        if (output.service.replayed || (commands && !output.id && !WITHHELD.test(output.service.name)))
          this.outer.outputs.push(output)
      } else if (commands && output.type !== 'load' && output.type !== 'release')
        this.outer.outputs.push(output)
    }
    this.#music = passOnMusic(this.runtime, this.outer, this.#music)
  }
}

export class PlayedRun extends InnerGame {
  readonly #rules: LeaderboardRules
  /** The last of the outer game's ticks whose input it has had. */
  #heardAt: number
  #listening = true

  constructor(outer: Runtime, rules: LeaderboardRules, ticket: Ticket) {
    const carried = Object.fromEntries(rules.carry.map((each) => [each.name, outer.rawShared(each as never)]))
    const opening: RunOpening = { board: rules.name, ticket: ticket.id, carried }
    super(outer, ticket.seed, [
      resizeOf(outer),
      { type: 'languages', list: outer.rawShared(Languages).list },
      { type: 'news', service: scoresService.name, data: opening },
    ])
    this.#rules = rules
    this.#heardAt = outer.ticks
    this.deliver()
  }

  step(): boolean {
    const { simulation, outer, runtime } = this
    // The host answers a request that it was never sent with a failure, which is all that a run may have.
    const listening = outer.allows(outer.stack[0], 'input')
    const events = outer.given.flatMap((event): GameInput | [] => {
      if (event.type === 'answer')
        return event.reason ? { type: 'answer', id: event.id, reason: NO_SERVICES } : []
      if (!listening && FROM_HANDS.test(event.type)) return []
      // A scene above the run has the first claim on a finger.
      if (event.type === 'down' && !outer.events.includes(event)) return { ...event, type: 'cancel' }
      return event.type === 'news' || event.type === 'message' ? [] : event
    })
    simulation.step([...this.#missed(), ...events, ...(this.#listening && !listening ? this.#letGo() : [])])
    this.#listening = listening
    this.#heardAt = outer.ticks
    this.deliver()
    this.passOn(true)
    for (const each of this.#rules.carry)
      Object.assign(outer.rawShared(each as never), runtime.rawShared(each as never))
    const { start } = outer.settings as Game
    return !!runtime.rawShared(Run).end || (runtime.stack[0].scene === start && start !== this.#rules.scene)
  }

  override copy(): () => this {
    const [restore, heardAt, listening] = [super.copy(), this.#heardAt, this.#listening]
    return () => {
      this.#heardAt = heardAt
      this.#listening = listening
      return restore()
    }
  }

  /** Ends whatever is held, for a run that plays on beneath a scene that has taken the input. */
  #letGo(): GameInput[] {
    const fingers = this.runtime.stack.flatMap(({ input }) => input.fingers)
    return [
      ...fingers.map(({ pointer, x, y }): GameInput => ({ type: 'cancel', pointer, x, y })),
      { type: 'blur' },
    ]
  }

  /** It hears nothing while a scene of the outer game pauses it. To the run, the player has then been away. */
  #missed(): GameInput[] {
    if (this.outer.ticks <= this.#heardAt + 1) return []
    const resize = resizeOf(this.outer)
    return this.simulation.tick ? [{ type: 'deactivate' }, resize, { type: 'activate' }] : [resize]
  }

  deliver(): boolean {
    // One arrival can make a scene ask for more.
    for (let id = 0; id < this.simulation.library.states.length; id++) {
      const file = this.simulation.library.states[id] === 'loading' && this.fetch(id)
      if (file) this.simulation.arrive(id, file.data, file.facts)
    }
    return !this.simulation.waiting
  }
}

export class WatchedRun extends InnerGame {
  readonly #tape: Tape

  constructor(outer: Runtime, recording: string) {
    const tape = readTape(recording)
    super(outer, tape.seed, tape.at(0)!.inputs)
    this.#tape = tape
    this.deliver()
  }

  step(): boolean {
    const { simulation } = this
    if (!this.deliver()) return false
    if (simulation.tick === this.#tape.ticks) return true
    simulation.step(this.#tape.at(simulation.tick + 1)?.inputs ?? [])
    this.deliver()
    this.passOn(false)
    return false
  }

  deliver(): boolean {
    const { simulation } = this
    for (const { id, ok, facts } of this.#tape.at(simulation.tick)?.arrivals ?? []) {
      if (simulation.library.states[id] !== 'loading') continue
      const file = ok ? this.fetch(id) : { data: undefined }
      if (!file || (ok && file.data === undefined)) return false
      simulation.arrive(id, file.data, facts)
    }
    return true
  }
}
