// Tweens that move one field at the same time. Relative ones add up, and a yoyo returns to where the rest are going.
import type { TweenStep } from '../../components/tweens/steps.js'
import { Playhead, Timeline, type Track } from '../../components/tweens/timeline.js'
import type { Entity } from '../../src/ecs/entity.js'
import type { SceneWorld } from '../../src/world/scene-world.js'
import { adds, valueOf, type Goal } from './apply.js'

/** Ten waits of a tenth of a tick must end on the tick, though their sum falls just past it. */
export const SLACK = 1e-9

const SWEEP_TICKS = 60

/** A tween that has begun. */
interface Motion {
  readonly timeline: Entity
  readonly tween: TweenStep
  readonly track: Track
}

/** What another tween is doing to a field. */
interface Claim {
  readonly relative: boolean
  readonly yoyo: boolean
  readonly destination: number
}

export function endOf({ delayTicks, durationTicks, yoyo }: TweenStep, { start }: Track): number {
  return start + delayTicks + durationTicks * (yoyo ? 2 : 1)
}

export class Overlaps {
  readonly staleAfterRestore = true
  readonly #world: SceneWorld
  /** By target. Those that have ended stay until the next sweep. */
  readonly #motions = new Map<TweenStep['target'], Motion[]>()
  #untilSweep = 0

  constructor(world: SceneWorld) {
    this.#world = world
    const find = (timeline: Entity, track: Track) => {
      if (track.from) this.#note(timeline, track)
      for (const branch of track.branches ?? []) find(timeline, branch)
    }
    for (const timeline of world.find([Playhead])) find(timeline, world.get(timeline, Playhead).track!)
  }

  /** Takes a track whose tween is beginning. Returns it with the places where others will leave its fields. */
  begin(timeline: Entity, track: Track): Track {
    const tween = track.steps[0] as TweenStep
    if ((tween.yoyo || tween.relative) && this.#motions.has(tween.target)) {
      const rests = tween.goals.map((goal) => {
        const claims = this.#claims(timeline, track, goal)
        const sums = adds(tween, goal) && claims.every(({ relative }) => relative)
        return sums ? null : (claims.at(-1)?.destination ?? null)
      })
      if (rests.some((rest) => rest !== null)) track = { ...track, rests }
    }
    return this.#note(timeline, track)
  }

  /** Returns a running tween's track, having allowed for whatever has changed its fields since it last wrote them. */
  follow(timeline: Entity, track: Track): Track {
    const tween = track.steps[0] as TweenStep
    const given = track
    for (let i = 0; given.shown && i < tween.goals.length; i++) {
      const goal = tween.goals[i]
      const moved = (valueOf(this.#world, tween.target, goal) ?? given.shown[i]) - given.shown[i]
      if (!moved || !Number.isFinite(moved)) continue
      const { from = [], rests = from.map(() => null) } = track
      const claims = this.#claims(timeline, track, goal)
      const summing = adds(tween, goal)
      const other = claims.findLast(({ relative, yoyo }) => (summing ? !relative : !yoyo))
      if (other)
        track = { ...track, rests: rests.with(i, other.yoyo ? (rests[i] ?? from[i]) : other.destination) }
      else if (summing && rests[i] === null)
        track = { ...track, from: from.with(i, from[i] + moved), shifted: true }
    }
    return track === given ? track : this.#note(timeline, track)
  }

  /** Of the other tweens that are moving a field, in the order of their timelines and then of their starts. */
  #claims(own: Entity, ownTrack: Track, { component, name }: Goal): Claim[] {
    return (this.#motions.get((ownTrack.steps[0] as TweenStep).target) ?? [])
      .filter((motion) => !isOf(motion, own, ownTrack) && this.#speedOf(motion))
      .toSorted((a, b) => a.timeline - b.timeline || a.track.start - b.track.start)
      .flatMap(({ tween, track }) => {
        const index = tween.goals.findIndex((goal) => goal.component === component && goal.name === name)
        if (index < 0) return []
        const { yoyo, goals } = tween
        const relative = adds(tween, goals[index])
        const rest = track.rests?.[index] ?? track.from![index]
        return { relative, yoyo, destination: yoyo ? rest : goals[index].value + (relative ? rest : 0) }
      })
  }

  /** Nothing, for one that has ended. */
  #speedOf({ timeline, tween, track }: Motion): number | undefined {
    const { table } = this.#world
    const row = table.rowOf(timeline)
    const { elapsedTicks, speed } = table.store(Timeline).columns
    return row && endOf(tween, track) > elapsedTicks[row] + SLACK ? speed[row] : undefined
  }

  #note(timeline: Entity, track: Track): Track {
    const tween = track.steps[0] as TweenStep
    const motions =
      this.#motions.get(tween.target)?.filter((motion) => this.#speedOf(motion) !== undefined) ?? []
    const known = motions.findIndex((motion) => isOf(motion, timeline, track))
    motions[known < 0 ? motions.length : known] = { timeline, tween, track }
    this.#motions.set(tween.target, motions)
    return track
  }

  /** Call it once a tick, before any timeline plays. */
  sweep(): void {
    if (this.#untilSweep-- > 0) return
    this.#untilSweep = SWEEP_TICKS
    for (const [target, motions] of this.#motions)
      if (motions.every((motion) => this.#speedOf(motion) === undefined)) this.#motions.delete(target)
  }
}

function isOf(motion: Motion, timeline: Entity, { steps, start }: Track): boolean {
  return motion.timeline === timeline && motion.track.steps === steps && motion.track.start === start
}
