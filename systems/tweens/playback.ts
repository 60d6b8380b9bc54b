// Moves a track up to a time. A step starts exactly when the one before it ended, even inside a tick.
import { MAX_TIMELINE_STEPS } from '../../components/tweens/limits.js'
import { flatten, isStep, type Action, type StepCall, type TweenStep } from '../../components/tweens/steps.js'
import { Timeline, type Track } from '../../components/tweens/timeline.js'
import type { Entity } from '../../core.js'
import { checkSynchronous, fail, followsEngine1, type RawWorld } from '../../src/extend/index.js'
import { exists, playAlone, startingValues } from './fields.js'
import { join, mix } from './mixing.js'

/** Ten waits of a tenth of a tick must end on the tick, though their sum falls just past it. */
const SLACK = 1e-9

/** One timeline in one tick. */
export class Playback {
  readonly #world: RawWorld
  readonly #timeline: Entity
  readonly #owner: Entity
  readonly #now: number
  #steps = 0

  constructor(world: RawWorld, timeline: Entity, owner: Entity, now: number) {
    this.#world = world
    this.#timeline = timeline
    this.#owner = owner
    this.#now = now
  }

  /** False once a handler has despawned the timeline or its owner. */
  get alive(): boolean {
    return this.#world.alive(this.#timeline) && (!this.#owner || this.#world.alive(this.#owner))
  }

  /** False as well while it is paused, which one of its own steps may do. */
  get #playing(): boolean {
    const { table } = this.#world
    return this.alive && table.store(Timeline).columns.speed[table.rowOf(this.#timeline)] > 0
  }

  /** Returns the same track if it has nothing new to keep. */
  advance(track: Track): Track {
    while (track.steps.length && this.#reached(track.start) && this.#playing) {
      const next = this.#play(track, track.steps[0])
      if (next.steps === track.steps) return next
      if (++this.#steps > MAX_TIMELINE_STEPS)
        fail(`A timeline played ${MAX_TIMELINE_STEPS} steps in one tick. Does a loop lack a wait()?`)
      track = next
    }
    return track
  }

  #play(track: Track, step: Action | StepCall): Track {
    const { start } = track
    if (typeof step === 'function') {
      checkSynchronous('A step', step)
      return after(track, start, flatten(step(this.#world, this.#owner)).filter(isStep))
    }
    switch (step.step) {
      case 'wait':
        return this.#reached(start + step.ticks) ? after(track, start + step.ticks) : track
      case 'tween':
        return this.#tween(track, step)
      case 'repeat': {
        const { times, lap, targets } = step
        const gone = targets.length && !targets.some((target) => exists(this.#world, target))
        return after(track, start, times && !gone ? [...lap, { ...step, times: times - 1 }] : [])
      }
      case 'together':
        return this.#together(track, step)
    }
  }

  #together(track: Track, step: Extract<Action, { step: 'together' }>): Track {
    const { steps, start } = track
    const before =
      track.branches ??
      step.branches.map((branch, index) => ({ steps: branch, start: start + index * step.staggerTicks }))
    let branches = before
    for (let i = 0; i < before.length; i++) {
      const branch = this.advance(before[i])
      if (branch === before[i]) continue
      if (branches === before) branches = [...before]
      ;(branches as Track[])[i] = branch
    }
    if (branches === track.branches) return track
    const open = branches.filter((branch) => branch.steps.length)
    const end = branches.reduce(
      (latest, branch) => (branch.steps.length ? latest : Math.max(latest, branch.start)),
      start,
    )
    if (!open.length) return after(track, end)
    // The last branch takes the group's place, or a function that returns itself in one would nest without end.
    if (open.length === 1 && this.#reached(end))
      return { ...open[0], steps: [...open[0].steps, ...steps.slice(1)] }
    return { steps, start, branches }
  }

  #tween(track: Track, tween: TweenStep): Track {
    const { durationTicks, delayTicks, yoyo, target } = tween
    // One that never began takes no time.
    if (!exists(this.#world, target)) return after(track, track.from || delayTicks ? this.#now : track.start)
    const start = track.start + delayTicks
    if (!this.#reached(start)) return track
    const world = this.#world
    const alone = followsEngine1(world)
    if (!track.from) {
      const values = startingValues(world, tween)
      track = {
        steps: track.steps,
        start: track.start,
        from: alone ? values : join(world, this.#timeline, tween, values),
      }
    }
    const length = yoyo ? 2 : 1
    const end = start + durationTicks * length
    const progress = this.#reached(end) ? length : Math.max(this.#now - start, 0) / durationTicks
    if (alone) playAlone(world, tween, track.from!, progress)
    const added = !alone && mix(world, this.#timeline, tween, track, progress)
    if (progress === length) return after(track, end)
    return added ? { ...track, added } : track
  }

  #reached(time: number): boolean {
    return time <= this.#now + SLACK
  }
}

/** The track once its first step has ended, with others in that step's place. */
function after({ steps }: Track, start: number, inserted?: Track['steps']): Track {
  return { steps: inserted?.length ? [...inserted, ...steps.slice(1)] : steps.slice(1), start }
}
