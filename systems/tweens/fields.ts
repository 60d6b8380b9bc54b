// Reads and writes the fields that a tween moves.
import type { TweenStep } from '../../components/tweens/steps.js'
import { clamp, easings, mixColors, type AnyComponent, type Component } from '../../core.js'
import { bitOf, fail, type RawWorld, type Scope } from '../../src/extend/index.js'

export type Goal = TweenStep['goals'][number]

type Numbers = Record<string, number>

export function exists(world: RawWorld, target: TweenStep['target']): boolean {
  return typeof target === 'string' || world.alive(target)
}

export function startingValues(world: RawWorld, { target, goals }: TweenStep): number[] {
  return goals.map(({ component, name }) => {
    const value = (
      typeof target === 'string'
        ? singleton(world, target, component)
        : world.get(target, component as Component<Numbers>)
    )[name]
    if (!Number.isFinite(value))
      fail(`A tween cannot start from ${component.name}.${name} = ${value}. Set it first.`)
    return value
  })
}

/** Nothing, if its component has been removed. */
export function readField(
  world: RawWorld,
  target: TweenStep['target'],
  { component, name }: Goal,
): number | undefined {
  if (typeof target === 'string') return singleton(world, target, component)[name]
  const { table } = world
  const row = table.rowOf(target)
  const store = table.store(component)
  return store.has[table.kinds[row]] ? (store.read(component.fields.get(name)!, row) as number) : undefined
}

export function writeField(
  world: RawWorld,
  target: TweenStep['target'],
  { component, name }: Goal,
  value: number,
): void {
  if (typeof target === 'string') return void (singleton(world, target, component)[name] = value)
  const field = component.fields.get(name)!
  const row = world.table.rowOf(target)
  const store = world.table.store(component)
  store.write(field, row, value)
  store.touch(row, bitOf(field))
}

export function isColor({ component, name }: Goal): boolean {
  return component.fields.get(name)!.isColor
}

/** `progress` goes from 0 to 1, and on to 2 as a yoyo returns. */
export function easedAt({ ease }: TweenStep, progress: number): number {
  const share = progress > 1 ? 2 - progress : progress
  const eased = share === 0 || share === 1 ? share : (typeof ease === 'string' ? easings[ease] : ease)(share)
  return Number.isFinite(eased) ? eased : fail(`An easing gave ${eased} for ${share}.`)
}

export function between(goal: Goal, from: number, to: number, eased: number): number {
  if (isColor(goal)) return mixColors(from, goal.value, clamp(eased, 0, 1))
  return eased === 1 ? to : from + (to - from) * eased
}

/** As engine 1 played a tween: from where it began, whatever else was moving its fields. */
export function playAlone(
  world: RawWorld,
  tween: TweenStep,
  from: readonly number[],
  progress: number,
): void {
  const eased = easedAt(tween, progress)
  tween.goals.forEach((goal, i) => {
    const to = tween.relative ? from[i] + goal.value : goal.value
    if (readField(world, tween.target, goal) !== undefined)
      writeField(world, tween.target, goal, between(goal, from[i], to, eased))
  })
}

function singleton(world: RawWorld, scope: Scope, component: AnyComponent): Numbers {
  return scope === 'local'
    ? world.rawLocal(component as Component<Numbers>)
    : world.game.rawShared(component as Component<Numbers>)
}
