import { component } from '../../src/ecs/component.js'
import { fail, listOf } from '../../src/errors.js'
import { AXES } from '../../src/world/axes.js'
import { Input } from '../../src/world/input.js'
import { isKeyCode } from '../../src/world/key-codes.js'
import { inner } from '../../src/kernel/scene-world.js'
import type { World } from '../../src/world/types.js'
import { Sources } from './holding.js'

/** The player's own bindings, by `map.action`. It is shared, so it is what to save. */
export const Bindings = /* @__PURE__ */ component('Bindings', {
  changed: {} as Readonly<Record<string, readonly string[]>>,
})

/** Reads and rebinds the actions that `actionMap` has named. */
export interface ActionMap<Action extends string> {
  held(world: World, action: Action): boolean
  /** Whether it went down in this tick, even if it has come up again. A second source does not press it twice. */
  pressed(world: World, action: Action): boolean
  released(world: World, action: Action): boolean
  /** From 0 to 1. A key gives 0 or 1; a stick, a trigger or tilt gives everything between. */
  value(world: World, action: Action): number
  /** From -1 to 1: one action's value less another's. */
  axis(world: World, negative: Action, positive: Action): number
  bindings(world: World, action: Action): readonly string[]
  /** Changes an action's bindings for the whole game. With none given, restores its defaults. */
  rebind(world: World, action: Action, codes?: readonly string[]): void
}

/**
 * Defines named actions, each bound to keys (`Space`), pad buttons (`PadA`) and axes' directions
 * (`LeftStickLeft`, `TiltLeft`). An on-screen control is bound by naming the action.
 */
/* @__NO_SIDE_EFFECTS__ */
export function actionMap<const Action extends string>(
  name: string,
  defaults: Readonly<Record<Action, readonly string[]>>,
): ActionMap<Action> {
  const keys = Object.fromEntries(Object.keys(defaults).map((action) => [action, `${name}.${action}`]))
  const user = `Action map '${name}'`
  for (const code of Object.values<readonly string[]>(defaults).flat()) {
    if (!isKeyCode(code)) fail(`${user} binds codes, such as 'KeyA' or 'ArrowLeft', not '${code}'.`)
  }
  const bindings = (world: World, action: Action) => {
    inner(world).runtime.require('actions', user)
    if (!Object.hasOwn(defaults, action)) {
      fail(`${user} has no action '${action}'. It has ${listOf(Object.keys(defaults))}.`)
    }
    return inner(world).runtime.shared.raw(Bindings).changed[keys[action]] ?? defaults[action]
  }
  const boundTo = (world: World, action: Action) => {
    const codes = bindings(world, action)
    return (source: string) => codes.includes(source) || isControlFor(action, source)
  }
  const down = (world: World, action: Action) =>
    [...world.input.held, ...Object.keys(inner(world).locals.raw(Sources).touched)].filter(
      boundTo(world, action),
    )

  /** Undoes this tick's changes one by one, looking for the moment when the first went down or the last up. */
  const crossed = (world: World, action: Action, goingDown: boolean) => {
    const bound = boundTo(world, action)
    const { changes } = inner(world).locals.raw(Sources)
    if (!changes.length) return false
    const sources = new Set(down(world, action))
    return changes.toReversed().some((change) => {
      if (!bound(change.source)) return false
      sources.delete(change.source)
      const alone = !sources.size
      if (!change.down) sources.add(change.source)
      return alone && change.down === goingDown
    })
  }

  const value = (world: World, action: Action) => {
    const { touched } = inner(world).locals.raw(Sources)
    const { axes, held } = inner(world).locals.raw(Input)
    const fromKey = (code: string) => {
      for (const axis in axes) {
        const side = AXES[axis]?.indexOf(code) ?? -1
        if (side >= 0) return side ? axes[axis] : -axes[axis]
      }
      return +held.includes(code)
    }
    let most = 0
    for (const code of bindings(world, action)) most = Math.max(most, fromKey(code))
    for (const source in touched) if (isControlFor(action, source)) most = Math.max(most, touched[source])
    return most
  }

  return Object.freeze({
    held: (world, action) => down(world, action).length > 0,
    pressed: (world, action) => crossed(world, action, true),
    released: (world, action) => crossed(world, action, false),
    value,
    axis: (world, negative, positive) => value(world, positive) - value(world, negative),
    bindings,
    rebind(world, action, codes = defaults[action]) {
      bindings(world, action)
      if (!Array.isArray(codes)) fail(`rebind() takes a list of codes, such as ['KeyJ'], not '${codes}'.`)
      const own = world.shared(Bindings)
      own.changed = { ...own.changed, [keys[action]]: [...codes] }
    },
  } satisfies ActionMap<Action>)
}

/** An on-screen control's source is its entity, a colon and the action. */
function isControlFor(action: string, source: string): boolean {
  return (
    source.endsWith(action) && source.indexOf(':') === source.length - action.length - 1 && source !== action
  )
}
