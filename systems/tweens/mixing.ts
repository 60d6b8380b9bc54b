// Plays a tween's part in the motions of its fields.
import type { TweenStep } from '../../components/tweens/steps.js'
import type { Track } from '../../components/tweens/timeline.js'
import type { Entity } from '../../core.js'
import type { RawWorld } from '../../src/extend/index.js'
import { between, easedAt, isColor, readField, writeField, type Goal } from './fields.js'
import { Motions, type Motion } from './motions.js'

const SWEEP_TICKS = 60

/** Colours do not add up. */
const adds = (tween: TweenStep, goal: Goal) => tween.relative && !isColor(goal)

/** Joins a tween that is beginning to its fields' motions. Returns where its bases start. */
export function join(
  world: RawWorld,
  timeline: Entity,
  tween: TweenStep,
  values: readonly number[],
): number[] {
  return tween.goals.map((goal, index) => {
    const motion = motionFor(world, tween, goal, values[index])
    enter(motion, timeline, !adds(tween, goal))
    if (!adds(tween, goal) && !tween.yoyo) {
      motion.base += motion.added
      motion.added = 0
    }
    return motion.base
  })
}

/** `progress` goes from 0 to 1, and on to 2 as a yoyo returns. Returns what a relative tween has added so far. */
export function mix(world: RawWorld, timeline: Entity, tween: TweenStep, track: Track, progress: number) {
  const { target, goals, yoyo } = tween
  const eased = easedAt(tween, progress)
  const ends = progress === (yoyo ? 2 : 1)
  const added = tween.relative ? goals.map(({ value }) => value * eased) : undefined
  for (let i = 0; i < goals.length; i++) {
    const goal = goals[i]
    const absolute = !adds(tween, goal)
    const now = readField(world, target, goal)
    let motion = find(world, target, goal)
    if (!motion?.shares.has(timeline)) {
      // It began in a state of version 1, which has no motions.
      motion = motionFor(world, tween, goal, track.from![i])
      motion.shown = now ?? motion.shown
      enter(motion, timeline, absolute)
    }
    const share = motion.shares.get(timeline)!
    if (!absolute) {
      if (now !== motion.shown && Number.isFinite(now) && !isPinned(world, motion))
        motion.added += now! - motion.shown
      const step = added![i] - (track.added?.[i] ?? 0)
      motion[yoyo ? 'swing' : 'added'] += step
      if (yoyo) share.swing += step
    } else if (yoyo)
      motion.base = between(
        goal,
        progress > 1 ? motion.rest : track.from![i],
        goal.value - motion.added,
        eased,
      )
    else motion.base = between(goal, track.from![i], (motion.rest = goal.value), eased)
    const sum = motion.base + motion.added + motion.swing
    motion.shown = ends && sum !== motion.base ? withoutRoundingError(sum) : sum
    if (now !== undefined) writeField(world, target, goal, motion.shown)
    if (ends) leave(world, target, motion, timeline, absolute)
  }
  return added
}

/** Now and then, forgets the motions whose timelines or targets have all gone. */
export function sweep(world: RawWorld): void {
  if (world.tick % SWEEP_TICKS) return
  const motions = world.resource(Motions)
  for (const [target, list] of motions) {
    const gone = typeof target === 'number' && !world.alive(target)
    if (gone || list.every((motion) => !dropStopped(world, motion))) motions.delete(target)
  }
}

function find(world: RawWorld, target: TweenStep['target'], { component, name }: Goal): Motion | undefined {
  return world
    .resource(Motions)
    .get(target)
    ?.find((each) => each.component === component && each.name === name)
}

/** The field's motion, made to agree with the value that it holds. */
function motionFor(world: RawWorld, { target }: TweenStep, goal: Goal, value: number): Motion {
  let motion = find(world, target, goal)
  const still = { base: value, rest: value, added: 0, swing: 0, shown: value }
  if (!motion) {
    const motions = world.resource(Motions)
    motion = { component: goal.component, name: goal.name, ...still, shares: new Map() }
    motions.set(target, [...(motions.get(target) ?? []), motion])
  } else if (!dropStopped(world, motion)) Object.assign(motion, still)
  else if (value !== motion.shown) {
    motion[isPinned(world, motion) ? 'base' : 'added'] += value - motion.shown
    motion.shown = value
  }
  return motion
}

/** A timeline that was stopped leaves the field where it was. Returns how many are left. */
function dropStopped(world: RawWorld, motion: Motion): number {
  for (const [timeline, { swing }] of motion.shares) {
    if (world.alive(timeline)) continue
    motion.shares.delete(timeline)
    motion.swing -= swing
    motion.added += swing
  }
  return motion.shares.size
}

/** Whether an absolute tween is setting the field, and so writes over whatever the game does to it. */
function isPinned(world: RawWorld, { shares }: Motion): boolean {
  return [...shares].some(([timeline, { absolutes }]) => absolutes && world.alive(timeline))
}

function enter({ shares }: Motion, timeline: Entity, absolute: boolean): void {
  if (!shares.has(timeline)) shares.set(timeline, { tweens: 0, absolutes: 0, swing: 0 })
  shares.get(timeline)!.tweens++
  shares.get(timeline)!.absolutes += +absolute
}

function leave(
  world: RawWorld,
  target: TweenStep['target'],
  motion: Motion,
  timeline: Entity,
  absolute: boolean,
): void {
  const share = motion.shares.get(timeline)!
  share.absolutes -= +absolute
  if (!--share.tweens) motion.shares.delete(timeline)
  if (motion.shares.size) return
  const motions = world.resource(Motions)
  const others = motions.get(target)!.filter((other) => other !== motion)
  if (others.length) motions.set(target, others)
  else motions.delete(target)
}

/** The errors of a sum must not take a walker off its grid. A value that is not all but a short decimal stays. */
function withoutRoundingError(value: number): number {
  const short = Math.round(value * 1e4) / 1e4 + 0
  return Math.abs(short - value) < 1e-8 ? short : value
}
