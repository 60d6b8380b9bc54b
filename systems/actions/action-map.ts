import { checkSeat } from '../../components/actions/holding.js'
import { component, type World, type WorldInput } from '../../core.js'
import {
  AXES,
  fail,
  isKeyCode,
  isPadCode,
  listOf,
  rawWorld,
  type SeatActions,
} from '../../src/extend/index.js'
import { Sources, type Change } from './holding.js'
import { padOf, seatOfKey, wasHeld } from './seats.js'

/** The player's own bindings, by `map.action`. It is shared, so it is what to save. */
export const Bindings = /* @__PURE__ */ component(
  'Bindings',
  {
    changed: {} as Readonly<Record<string, readonly string[]>>,
  },
  { prefix: '@' },
)

/** Reads and rebinds the actions that `actionMap` has named. */
export interface ActionMap<Action extends string> {
  readonly name: string
  /** The names of its actions. */
  readonly actions: readonly Action[]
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
  /** The same actions for one of several players: their own pad, half of the keyboard and on-screen controls. */
  of(seat: number): ActionMap<Action>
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
  for (const code of Object.values<readonly string[]>(defaults).flat()) {
    if (!isKeyCode(code))
      fail(`Action map '${name}' binds codes, such as 'KeyA' or 'ArrowLeft', not '${code}'.`)
  }
  const seated: ActionMap<Action>[] = []
  const of = (seat: number): ActionMap<Action> =>
    (seated[checkSeat(seat)] ??= mapFor(name, defaults, of, seat))
  return mapFor(name, defaults, of)
}

/** With no seat, it reads every device. */
function mapFor<Action extends string>(
  name: string,
  defaults: Readonly<Record<Action, readonly string[]>>,
  of: ActionMap<Action>['of'],
  seat?: number,
): ActionMap<Action> {
  const user = `Action map '${name}'`
  const keyOf = (action: Action) => `${name}.${action}${seat === undefined ? '' : `#${seat}`}`
  const bindings = (world: World, action: Action) => {
    const { game } = rawWorld(world)
    game.require('actions', user)
    if (!Object.hasOwn(defaults, action))
      fail(`${user} has no action '${action}'. It has ${listOf(Object.keys(defaults))}.`)
    const { changed } = game.rawShared(Bindings)
    const common = changed[`${name}.${action}`] ?? defaults[action]
    if (seat === undefined) return common
    return changed[keyOf(action)] ?? common.filter((code) => isPadCode(code) || seatOfKey(code) === seat)
  }
  const boundTo = (world: World, action: Action) => {
    const codes = bindings(world, action)
    return (source: string) => codes.includes(source) || isControlFor(action, source, seat)
  }

  /** The keys, buttons and axes that this map reads. A seat's pad counts only as far as the scene has been given it. */
  const devicesOf = (world: World) => {
    const { input, game } = rawWorld(world)
    const { changes } = rawWorld(world).rawLocal(Sources)
    if (seat === undefined) return { held: input.held, axes: input.axes, changes }
    const pad = padOf(game, seat)
    const given = (code: string) => input.held.includes(code) || input.released.includes(code)
    const own = input.active ? pad.changes.filter(({ source }) => given(source)) : []
    // A scene that is covered has its buttons released, though the pad still holds them.
    const taken = ({ source, down }: Change) =>
      !down && wasHeld(world, seat, source) && !own.some((change) => change.source === source)
    const tilts = Object.entries(input.axes).filter(([axis]) => axis.startsWith('Tilt'))
    return {
      held: input.held.filter((code) => !isPadCode(code) || pad.held.includes(code)),
      axes: input.active ? { ...Object.fromEntries(tilts), ...pad.axes } : {},
      changes: [...changes.filter((change) => !isPadCode(change.source) || taken(change)), ...own],
    }
  }
  const down = (world: World, action: Action) =>
    [...devicesOf(world).held, ...Object.keys(rawWorld(world).rawLocal(Sources).touched)].filter(
      boundTo(world, action),
    )

  /** Undoes this tick's changes one by one, looking for the moment when the first went down or the last up. */
  const crossed = (world: World, action: Action, goingDown: boolean) => {
    const bound = boundTo(world, action)
    const { changes } = devicesOf(world)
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

  /** In a match, what its players have sent takes the place of the devices. */
  const sent = (what: Parameters<SeatActions['read']>[0], world: World, action: Action) =>
    rawWorld(world).game.seats?.read(what, name, action, seat)

  const value = (world: World, action: Action) => sent('value', world, action) ?? strongest(world, action)

  const strongest = (world: World, action: Action) => {
    const { touched } = rawWorld(world).rawLocal(Sources)
    const { axes, held }: Pick<WorldInput, 'axes' | 'held'> = devicesOf(world)
    const fromKey = (code: string) => {
      for (const axis in axes) {
        const side = AXES[axis]?.indexOf(code) ?? -1
        if (side >= 0) return side ? axes[axis] : -axes[axis]
      }
      return +held.includes(code)
    }
    let most = 0
    for (const code of bindings(world, action)) most = Math.max(most, fromKey(code))
    for (const source in touched)
      if (isControlFor(action, source, seat)) most = Math.max(most, touched[source])
    return most
  }

  return Object.freeze({
    name,
    actions: Object.keys(defaults) as Action[],
    held: (world, action) => !!(sent('held', world, action) ?? down(world, action).length),
    pressed: (world, action) => !!(sent('pressed', world, action) ?? crossed(world, action, true)),
    released: (world, action) => !!(sent('released', world, action) ?? crossed(world, action, false)),
    value,
    axis: (world, negative, positive) => value(world, positive) - value(world, negative),
    bindings,
    of,
    rebind(world, action, codes) {
      bindings(world, action)
      if (codes !== undefined && !Array.isArray(codes))
        fail(`rebind() takes a list of codes, such as ['KeyJ'], not '${codes}'.`)
      const own = world.shared(Bindings)
      const { [keyOf(action)]: _, ...others } = own.changed
      own.changed = codes ? { ...own.changed, [keyOf(action)]: [...codes] } : others
    },
  } satisfies ActionMap<Action>)
}

/** An on-screen control's source is its entity, a colon, the action and perhaps its seat. */
function isControlFor(action: string, source: string, seat: number | undefined): boolean {
  const [, held, owner = 0] = /^\d+:(.*?)(?:#(\d+))?$/s.exec(source) ?? []
  return held === action && (seat === undefined || seat === +owner)
}
