// Reads and writes the fields that a tween moves.
import type { TweenStep } from '../../components/tweens/steps.js'
import type { AnyComponent, Component } from '../../src/ecs/component.js'
import type { Scope } from '../../src/ecs/singletons.js'
import { bitOf } from '../../src/ecs/store.js'
import { fail } from '../../src/errors.js'
import { mixColors } from '../../src/maths/color.js'
import { easings } from '../../src/maths/easings.js'
import { clamp } from '../../src/maths/geometry.js'
import type { SceneWorld } from '../../src/world/scene-world.js'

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

/** `share` is of the time for one way. A component that has been removed is passed over. */
export function apply(world: SceneWorld, tween: TweenStep, from: readonly number[], share: number): void {
  const { target, goals, ease, relative } = tween
  const { table } = world
  const eased = share === 0 || share === 1 ? share : (typeof ease === 'string' ? easings[ease] : ease)(share)
  if (!Number.isFinite(eased)) fail(`An easing gave ${eased} for ${share}.`)
  for (let i = 0; i < goals.length; i++) {
    const { component, name, value: goal } = goals[i]
    const field = component.fields.get(name)!
    const to = relative ? from[i] + goal : goal
    let value = eased === 1 ? to : from[i] + (to - from[i]) * eased
    if (field.isColor) value = mixColors(from[i], goal, clamp(eased, 0, 1))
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

function singleton(world: SceneWorld, scope: Scope, component: AnyComponent): Numbers {
  return (scope === 'local' ? world.locals : world.runtime.shared).raw(component as Component<Numbers>)
}
