import type { Inserter, Painter } from './drawable.js'
import { checkOptions } from '../errors.js'
import type { GameInput } from './input.js'
import type { TransitionPlayer, Runtime } from '../kernel/runtime.js'
import { checkSystems, type System } from './system.js'
import type { World } from './types.js'

/** The systems that a `feature` adds to each slot of the tick. */
export interface FeatureOptions {
  /** Features run in ascending order, and in the order of `use` when they tie. The default is 0. */
  readonly order?: number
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
  /** Host code for `mount` to fetch: at the start, or when `hostWhen` first says so. @internal */
  readonly host?: 'gestures' | 'resume' | 'saves' | 'screenEffects' | 'textFields' | 'tilt' | 'transitions'
  /** @internal */
  readonly hostWhen?: (worlds: readonly World[]) => boolean
  /** Told of every event, those that come before the first scene included. @internal */
  readonly hear?: (runtime: Runtime, event: GameInput) => void
  /** @internal */
  readonly saveName?: string
  /** @internal */
  readonly exportSave?: (runtime: Runtime) => string
  /** @internal */
  readonly painters?: readonly Painter[]
  /** @internal */
  readonly inserter?: Inserter
  /** @internal */
  readonly transitionPlayer?: TransitionPlayer
}

/** An optional part of the engine, to list in `game({ use })`. */
export interface Feature extends FeatureOptions {
  readonly name: string
}

/** Defines an optional part of the engine: systems that run in every scene of a game that lists it in `use`. */
/* @__NO_SIDE_EFFECTS__ */
export function feature(name: string, options: FeatureOptions): Feature {
  const owner = `Feature '${name}'`
  checkOptions(
    owner,
    options,
    'order uses afterInput beforeSystems afterSystems beforeRender',
    'painters inserter host hostWhen hear saveName exportSave transitionPlayer',
  )
  const { afterInput, beforeSystems, afterSystems, beforeRender } = options
  for (const systems of [afterInput, beforeSystems, afterSystems, beforeRender])
    checkSystems(owner, systems ?? [])
  return Object.freeze({ ...options, name })
}
