// A peer's playing of one round: it takes the server's frames, sends this player's input, and predicts the ticks between.
import { Music } from '../../../components/sound/state.js'
import type { Output } from '../../../src/kernel/output.js'
import type { SceneWorld } from '../../../src/kernel/runtime.js'
import { readFrame } from '../frames.js'
import { playing, sample, type Inputs } from '../inputs.js'
import { MAX_CATCH_UP_TICKS, MAX_PREDICTED_SECONDS } from '../limits.js'
import { MatchRun, type RunSnapshot } from '../match-run.js'
import { passOnMusic, type MusicValues } from '../music.js'
import type { RoundInfo, Wanted } from '../protocol.js'
import type { MatchRules } from '../rules.js'
import { installMatchState } from '../state.js'
import { aimOf, see, stepsToward } from './clock.js'
import { Link, Room, send, type Delivery } from './link.js'
import { mend } from './mend.js'
import { forgotten, NO_INPUT, played, predict, sampled, type OwnInput } from './own-input.js'
import { Picture } from './picture.js'
import { faded, Places, type Offsets } from './smoothing.js'
import { hear, isSound, stillOpen, undone, type Heard } from './sounds.js'
import { Timeline, type History, type Moment, type Witness } from './timeline.js'

/** A sound that a peer learns of later than this is left out. */
const STALE_SECONDS = 0.75

/** Nothing that it refers to is ever edited, so a shallow copy is a snapshot. */
interface Progress {
  /** The inputs of the confirmed tick. */
  inputs: Inputs
  /** Those that have come and have yet to be played. */
  frames: readonly string[]
  own: OwnInput
  /** What `choose` was given, until it is sent. A seat makes one in a tick. */
  choices: readonly { readonly player: number; readonly choice: number }[]
  heard: readonly Heard[]
  offsets: Offsets
  /** The last tick whose commands have been sent, or were from before this page came. */
  told: number
  /** The match's `Music`, as it was last passed on. */
  music: MusicValues
  /** The tick of the check that failed, until the run is mended, or 0. */
  differsAt: number
  /** Whether a confirmed tick has ended the match. */
  over: boolean
  /** Whether the server has answered, and whether the peer then has still to take its place ahead of it. */
  synced: boolean
  placed: boolean
}

/** A session at one moment. Its fields are private, so that nothing compares or prints the whole of a run. */
export class SessionCopy {
  readonly #parts: readonly [Session, History, Progress, RunSnapshot]

  constructor(session: Session, history: History, progress: Progress) {
    this.#parts = [session, history, { ...progress }, session.run.snapshot(history.copies.at(-1)!.snapshot)]
  }

  restore(): Session {
    const [session, history, progress, snapshot] = this.#parts
    session.run.restore(snapshot)
    session.timeline.history = history
    session.progress = { ...progress }
    return session
  }
}

export class Session {
  readonly round: RoundInfo
  readonly run: MatchRun
  readonly timeline: Timeline
  progress: Progress
  /** How many play it on this device with no server, or 0 if it is online. */
  readonly localPlayers: number
  /** The world that stands for the match in the game's stack. */
  readonly #stage: SceneWorld
  /** The history of a run that has only been set up. */
  readonly #start: History
  /** The tick that the server is known to have reached. */
  #newest = 0
  readonly #places = new Places()

  constructor(stage: SceneWorld, rules: MatchRules, round: RoundInfo, localPlayers = 0) {
    const { runtime } = (this.#stage = stage)
    const { cameAt } = runtime.rawShared(Link)
    this.round = round
    this.localPlayers = localPlayers
    this.run = new MatchRun(runtime.settings, rules, round, (asset) => stage.data(asset))
    this.run.runtime.outer = runtime
    this.timeline = new Timeline(this.run)
    this.#start = this.timeline.history
    this.progress = {
      inputs: this.run.inputs,
      frames: [],
      own: NO_INPUT,
      choices: [],
      heard: [],
      offsets: new Map(),
      told: cameAt,
      music: Music.defaults,
      differsAt: 0,
      over: this.run.ending.over,
      synced: false,
      placed: false,
    }
    if (!localPlayers) this.#ask('any')
  }

  get confirmed(): number {
    return this.timeline.history.confirmed
  }

  /** Whether it has reached the tick at which this page came. Until then, its world is of the past. */
  get caughtUp(): boolean {
    return this.timeline.head >= this.#stage.runtime.rawShared(Link).cameAt
  }

  copy(): SessionCopy {
    return new SessionCopy(this, this.timeline.history, this.progress)
  }

  /** Runs in each of the game's ticks. `local` is the world whose actions are the player's, and which hears commands. */
  update(local: SceneWorld): void {
    const { runtime } = this.#stage
    const { progress, run } = this
    const link = runtime.rawShared(Link)
    if (progress.told < 0) this.#tell(local, 0, run.opening, true)
    for (const delivery of link.inbox) this.#take(delivery, local)
    link.inbox = Link.defaults.inbox
    this.#newest = this.confirmed + progress.frames.length
    if (progress.synced && this.#newest) see(link, this.round.start + this.#newest)

    // The last tick's are its picture's, which may not have been drawn.
    run.world.teleported.clear()
    if (this.localPlayers) this.#playLocally(local)
    else this.#play(local, MAX_CATCH_UP_TICKS, true)
    progress.offsets = faded(progress.offsets, run.world)
    progress.heard = stillOpen(progress.heard, this.confirmed, runtime.ticks)
    progress.music = passOnMusic(run.runtime, runtime, progress.music)
  }

  /** With no server, a tick is confirmed as it is played. A player who is alone has all of the device's controls. */
  #playLocally(local: SceneWorld): void {
    const { progress, run, localPlayers } = this
    const { actions } = run.rules
    progress.inputs = progress.inputs.map((input, seat) =>
      input.present
        ? playing(sample(local, localPlayers > 1 ? actions.of(seat) : actions), this.#takeChoice(seat))
        : input,
    )
    const [{ tick, outputs, over }] = this.timeline.play([progress.inputs], 1, this.#witness())
    progress.over = over
    this.#tell(local, tick, outputs, false)
  }

  #takeChoice(player: number): number | undefined {
    const { choices } = this.progress
    const index = choices.findIndex((each) => each.player === player)
    if (index >= 0) this.progress.choices = choices.toSpliced(index, 1)
    return choices[index]?.choice
  }

  #ask(wanted: Wanted): void {
    send(this.#stage.runtime, ['sync', this.round.id, this.confirmed + this.progress.frames.length, wanted])
  }

  #take(delivery: Delivery, local: SceneWorld): void {
    const { progress } = this
    if (typeof delivery === 'string') {
      if (progress.synced) progress.frames = [...progress.frames, delivery]
    } else if (delivery.type === 'behind') {
      Object.assign(progress, { synced: false, placed: false, own: forgotten(progress.own) })
      this.#ask(progress.differsAt ? 'state' : 'any')
    } else if (delivery.round !== this.round.id) return
    else if (delivery.type === 'state') this.#install(delivery, local)
    else {
      const had = this.confirmed + progress.frames.length - delivery.after
      if (progress.differsAt && !delivery.after) {
        this.#report('The state could not be compared, so the match is being played again from its start.')
        this.run.restore(this.#start.copies[0].snapshot)
        this.#startAgain(this.#start)
        progress.frames = delivery.frames
      } else progress.frames = [...progress.frames, ...delivery.frames.slice(had)]
      progress.synced = true
    }
  }

  #install({ tick, text, commands }: Extract<Delivery, { type: 'state' }>, local: SceneWorld): void {
    const { progress, run } = this
    const level = progress.differsAt && this.confirmed + progress.frames.length === tick
    // Either way a tick has run, so the world knows every component that its systems look for.
    if (level) this.#play(local, Infinity, false)
    else if (!this.timeline.head) run.step(progress.inputs)
    try {
      const difference = level ? mend(run, text) : void installMatchState(run, text)
      if (progress.differsAt) this.#report(difference && `At tick ${tick}, ${difference}.`)
    } catch (error) {
      if (!this.timeline.head) run.restore(this.#start.copies[0].snapshot)
      this.#stage.runtime.warn(
        `Match '${run.rules.name}' has to be played again from its start, because the server's state cannot be opened: ${(error as Error).message}.`,
      )
      progress.synced = false
      return this.#ask('frames')
    }
    this.#startAgain(new Timeline(run).history)
    progress.synced = true
    // The frames that told which of this player's inputs were played may have been skipped.
    if (!level) progress.own = played(progress.own, tick)
    for (const [at, command] of commands) if (at > progress.told) local.command(command)
    progress.told = Math.max(progress.told, tick)
  }

  #startAgain(history: History): void {
    const { inputs, ending } = this.run
    this.timeline.history = history
    Object.assign(this.progress, {
      inputs,
      frames: [],
      offsets: new Map(),
      differsAt: 0,
      over: ending.over,
      placed: false,
    })
    this.progress.heard = undone(this.progress.heard, history.confirmed, this.#stage.runtime.ticks)
  }

  #report(finding = 'They were the same again by the time that they were compared.'): void {
    const { runtime } = this.#stage
    runtime.rawShared(Room).mends++
    runtime.warn(
      `Match '${this.run.rules.name}' differed from the server's at the check of tick ${this.progress.differsAt}, and has been mended. ${finding}`,
    )
  }

  /** Plays up to `most` of the frames that have come, and then predicts, or else stops at the last of them. */
  #play(local: SceneWorld, most: number, predicts: boolean): void {
    const { progress, confirmed } = this
    const { runtime } = this.#stage
    const { seat } = runtime.rawShared(Room)
    const wanted: Inputs[] = []
    const hashes = progress.frames.slice(0, most).map((text, index) => {
      const { inputs, lateBy, hash } = readFrame(text, progress.inputs)
      const tick = confirmed + index + 1
      if (lateBy[seat] !== undefined) progress.own = played(progress.own, tick - lateBy[seat])
      wanted.push((progress.inputs = inputs))
      return hash
    })
    progress.frames = progress.frames.slice(hashes.length)
    const sure = confirmed + hashes.length
    const head = predicts && !progress.frames.length ? this.#aim(sure) : undefined
    if (predicts) this.#sendInput(local, sure, head)
    if (head) wanted.push(...predict(progress.own, seat, progress.inputs, sure, head.tick))
    this.timeline.play(wanted, hashes.length, this.#witness()).forEach((moment, index) => {
      const hash = hashes[index]
      if (hash && hash !== moment.hash && !progress.differsAt) {
        progress.differsAt = moment.tick
        this.#ask('state')
      }
      // What a run that differs takes for the end may be no such thing.
      progress.over = moment.over && !!hash && !progress.differsAt
      this.#tell(local, moment.tick, moment.outputs, false)
    })
  }

  /** The tick that the match is to reach, and the one for this player's input, if there is a new one for it. */
  #aim(confirmed: number): { tick: number; inputTick: number | undefined } {
    const { progress, run } = this
    const { runtime, tickRate } = this.#stage
    const link = runtime.rawShared(Link)
    const { head } = this.timeline
    const moves = progress.synced && !link.held && !progress.over
    const aim = aimOf(link, tickRate, run.rules.maxInputDelayTicks)
    const steps = !moves ? 0 : progress.placed ? stepsToward(aim.tick, head, runtime.ticks) : aim.tick - head
    const limit = confirmed + Math.ceil(MAX_PREDICTED_SECONDS * tickRate)
    const tick = Math.max(Math.min(head + Math.max(steps, 0), limit), confirmed)
    progress.placed = moves
    return { tick, inputTick: moves && tick > head ? Math.max(tick, confirmed + 1) + aim.delay : undefined }
  }

  /** The player's actions are sampled in every tick, so that a tap while the match stands still is not lost. */
  #sendInput(local: SceneWorld, confirmed: number, head?: { inputTick: number | undefined }): void {
    const { progress, run } = this
    const { runtime, tickRate } = this.#stage
    const mine = progress.inputs[runtime.rawShared(Room).seat]
    if (!mine || runtime.rawShared(Link).held) return
    // The server drops what a seat sends while it is away, and nothing is older than this for any other reason.
    const expired = confirmed - 2 * MAX_PREDICTED_SECONDS * tickRate
    const before = mine.present ? played(progress.own, expired) : forgotten(progress.own)
    const [own, toSend] = sampled(
      before,
      sample(local, run.rules.actions),
      mine.codes,
      mine.present ? head?.inputTick : undefined,
      progress.choices[0]?.choice,
    )
    progress.own = own
    if (!toSend) return
    const message = ['input', this.round.id, toSend.tick, toSend.codes] as const
    const choice = this.#takeChoice(0)
    send(runtime, choice === undefined ? message : [...message, choice])
  }

  #witness(): Witness {
    const { progress } = this
    const { world } = this.run
    const { runtime, tickRate } = this.#stage
    const places = this.#places
    return {
      rewinding: (tick) => {
        places.note(world)
        progress.heard = undone(progress.heard, tick, runtime.ticks)
        return world.cached(Picture).unmoved()
      },
      played: ({ tick, outputs }: Moment) => {
        for (const call of outputs.filter(isSound)) {
          const [heard, already] = hear(progress.heard, tick, call)
          progress.heard = heard
          if (!already && tick > Math.max(progress.told, this.#newest - STALE_SECONDS * tickRate))
            runtime.outputs.push(call)
        }
      },
      corrected: () => void (progress.offsets = places.corrected(world, progress.offsets)),
    }
  }

  /** Passes on what a confirmed tick asked for, unless that has been done. Its sounds have mostly been played already. */
  #tell(local: SceneWorld, tick: number, outputs: readonly Output[], withSounds: boolean): void {
    const { runtime } = local
    if (tick <= this.progress.told) return
    this.progress.told = tick
    for (const output of outputs) {
      if (output.type === 'command') local.command(output.command)
      else if (output.type === 'warning') runtime.warn(output.message)
      else if (withSounds || !isSound(output)) runtime.outputs.push(output)
    }
  }
}
