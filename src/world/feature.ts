import type { Asset } from '../assets/asset.js'
import type { AnyComponent, Component } from '../ecs/component.js'
import { checkOptions, checkSynchronous, fail } from '../errors.js'
import { clamp } from '../maths/geometry.js'
import type { ArrangerClass } from './arranging.js'
import type { FeatureDrawing } from './drawable.js'
import type { GameInput } from './input.js'
import type { BasicSettings, RawGame } from './raw-world.js'
import type { AnyService } from './service.js'
import { checkSystems } from './system.js'
import type { System, World } from './types.js'

/** What a `feature` adds to a game. */
export interface FeatureOptions {
  /** Features run in ascending order, and in the order of `use` when they tie. The default is 0. */
  readonly order?: number
  /** The names of features that this one runs before, or after, whatever their `order`. They need not be in use. */
  readonly before?: readonly string[]
  readonly after?: readonly string[]
  /** Features that come with this one, so that a game need not list them. */
  readonly uses?: readonly Feature[]
  /** After the hit test, in every scene from the top down, covered ones too. */
  readonly afterInput?: readonly System[]
  /** Before the scene's own systems. */
  readonly beforeSystems?: readonly System[]
  /** After the scene's own systems, and before scene changes. */
  readonly afterSystems?: readonly System[]
  /** Last, in every scene: covered ones too, and one that has just been entered. */
  readonly beforeRender?: readonly System[]
  /**
   * Its components, handlers, scenes and resources, as `game({ definitions })` takes them, so that a state can name
   * them. As `() => import('./definitions.js')`, they are fetched only by a game that resumes.
   */
  readonly definitions?: readonly object[] | (() => Promise<{ readonly default: readonly object[] }>)
  /** Goes before each of those names in a state, so that none can meet a game's. kata2d's own use `@`. */
  readonly prefix?: string
  /** Loaded with every scene. A feature that has any does not run in a loading screen. */
  readonly assets?: readonly Asset[]
  /** Their own code is installed in the host before the first scene. */
  readonly services?: readonly AnyService[]
  readonly draws?: readonly FeatureDrawing[]
  readonly arrangers?: readonly ArrangerClass[]
  /** It belongs to one player's device, as saves do, and does not run in a match's world. */
  readonly local?: boolean
  /**
   * Its `beforeRender` systems read the screen, and write only the camera and these components. A match runs them for the game's
   * logical size. Then it runs them again for the player's own screen, draws, and undoes that.
   */
  readonly presents?: readonly AnyComponent[]
  /** Before a scene's `setup`, and after its `onLeave`. */
  readonly onEnter?: (world: World) => void
  readonly onLeave?: (world: World) => void
  /** Told of every event before any scene is, those that the game opens with included. */
  readonly onInput?: (game: RawGame, event: GameInput) => void
  /** A saved state has replaced the game's. `before` gives what a shared component held until then. */
  readonly onResume?: (game: RawGame, before: <T extends object>(component: Component<T>) => T) => void
}

/** An optional part of the engine, to list in `game({ use })`. */
export interface Feature extends FeatureOptions {
  readonly name: string
}

/** What `game` is given, with the defaults filled in. */
export interface GameSettings extends BasicSettings {
  /** The optional features that the game uses. */
  readonly use: readonly Feature[]
}

/** Defines an optional part of the engine: systems that run in every scene of a game that lists it in `use`. */
/* @__NO_SIDE_EFFECTS__ */
export function feature(name: string, options: FeatureOptions): Feature {
  const owner = `Feature '${name}'`
  checkOptions(
    owner,
    options,
    'order before after uses afterInput beforeSystems afterSystems beforeRender definitions prefix assets services draws arrangers local presents onEnter onLeave onInput onResume',
  )
  const { afterInput, beforeSystems, afterSystems, beforeRender, before = [], after = [] } = options
  for (const systems of [afterInput, beforeSystems, afterSystems, beforeRender])
    checkSystems(owner, systems ?? [])
  for (const hook of ['onEnter', 'onLeave', 'onInput', 'onResume'] as const)
    checkSynchronous(`${owner}: ${hook}`, options[hook])
  if (
    ![before, after].every((names) => Array.isArray(names) && names.every((each) => typeof each === 'string'))
  )
    fail(`${owner} takes lists of names as before and after, such as ['physics'].`)
  return Object.freeze({ ...options, name })
}

/** A game's features with those that they bring, in the order in which they run. */
export function inRunningOrder(listed: readonly Feature[]): Feature[] {
  const withUses = (used: Feature): Feature[] => [...(used.uses ?? []).flatMap(withUses), used]
  const waiting = [...new Set(listed.flatMap(withUses))]
  // oxlint-disable-next-line no-array-sort -- A browser without toSorted must get as far as mount(), which tells the player.
  waiting.sort((a, b) => (a.order ?? 0) - (b.order ?? 0))
  // Only the feature that makes a demand is moved, so that no plugin changes the order of two others.
  const placed = waiting.filter(({ before, after }) => !before && !after)
  const precedes = (a: Feature, b: Feature) => a.before?.includes(b.name) || b.after?.includes(a.name)
  const leadsTo = (a: Feature, b: Feature, path = [a]): boolean =>
    waiting.some(
      (next) =>
        precedes(a, next) && (next === b || (!path.includes(next) && leadsTo(next, b, [...path, next]))),
    )
  const twin = listed
    .concat(waiting)
    .find((used) => waiting.some((other) => other !== used && other.name === used.name))
  if (twin)
    fail(`game({ use }) has two features named '${twin.name}'. List one, or give each a name of its own.`)
  for (const used of waiting) {
    if (placed.includes(used)) continue
    const first = (test: (other: Feature) => unknown) =>
      [...placed, used].findIndex((other) => other === used || test(other))
    const earliest = placed.reduce((at, other, index) => (leadsTo(other, used) ? index + 1 : at), 0)
    const latest = first((other) => leadsTo(used, other))
    if (earliest > latest || leadsTo(used, used))
      fail(`Feature '${used.name}' has no place that suits its before and after.`)
    placed.splice(
      clamp(
        first((other) => waiting.indexOf(other) > waiting.indexOf(used)),
        earliest,
        latest,
      ),
      0,
      used,
    )
  }
  return placed
}
