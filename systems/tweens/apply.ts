// Reads and writes the fields that a tween moves.
import type { TweenStep } from '../../components/tweens/steps.js'
import type { Track } from '../../components/tweens/timeline.js'
import type { AnyComponent, Component } from '../../src/ecs/component.js'
import type { Scope } from '../../src/ecs/singletons.js'
import { bitOf } from '../../src/ecs/store.js'
import { fail } from '../../src/errors.js'
import { mixColors } from '../../src/maths/color.js'
import { easings } from '../../src/maths/easings.js'
import { clamp } from '../../src/maths/geometry.js'
import type { SceneWorld } from '../../src/world/scene-world.js'

export type Goal = TweenStep['goals'][number]

type Numbers = Record<string, number>

export function exists(world: SceneWorld, target: TweenStep['target']): boolean {
  return typeof target === 'string' || world.alive(target)
}

export function startingValues(world: SceneWorld, { target, goals }: TweenStep): number[] {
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

/** What a goal's field holds now. Nothing, if its component has been removed. */
export function valueOf(
  world: SceneWorld,
  target: TweenStep['target'],
  { component, name }: Goal,
): number | undefined {
  if (typeof target === 'string') return singleton(world, target, component)[name]
  const { table } = world
  const row = table.rowOf(target)
  const store = table.store(component)
  return store.has[table.kinds[row]] ? (store.read(component.fields.get(name)!, row) as number) : undefined
}

/** Colours do not add up. */
export function adds({ relative }: TweenStep, { component, name }: Goal): boolean {
  return relative && !component.fields.get(name)!.isColor
}

/**
 * `progress` goes from 0 to 1, and on to 2 as a yoyo returns. The values go in `shown` too, if it is given. A component
 * that has been removed is passed over.
 */
export function apply(
  world: SceneWorld,
  tween: TweenStep,
  track: Track,
  progress: number,
  shown?: number[],
): void {
  const { target, goals, ease, relative, yoyo } = tween
  const { table } = world
  const share = progress > 1 ? 2 - progress : progress
  const eased = share === 0 || share === 1 ? share : (typeof ease === 'string' ? easings[ease] : ease)(share)
  if (!Number.isFinite(eased)) fail(`An easing gave ${eased} for ${share}.`)
  for (let i = 0; i < goals.length; i++) {
    const { component, name, value: goal } = goals[i]
    const field = component.fields.get(name)!
    const rest = track.rests?.[i] ?? track.from![i]
    const from = progress > 1 ? rest : track.from![i]
    const to = relative ? rest + goal : goal
    let value = eased === 1 ? to : from + (to - from) * eased
    if (field.isColor) value = mixColors(from, goal, clamp(eased, 0, 1))
    if (track.shifted && progress === (yoyo ? 2 : 1)) value = withoutRoundingError(value)
    shown?.push(value)
    if (typeof target === 'string') singleton(world, target, component)[name] = value
    else {
      const row = table.rowOf(target)
      const store = table.store(component)
      if (!store.has[table.kinds[row]]) continue
      store.write(field, row, value)
      store.touch(row, bitOf(field))
    }
  }
}

/** The errors of a sum must not take a walker off its grid. A value that is not all but a short decimal stays. */
function withoutRoundingError(value: number): number {
  const short = Math.round(value * 1e4) / 1e4 + 0
  return Math.abs(short - value) < 1e-8 ? short : value
}

function singleton(world: SceneWorld, scope: Scope, component: AnyComponent): Numbers {
  return (scope === 'local' ? world.locals : world.runtime.shared).raw(component as Component<Numbers>)
}
