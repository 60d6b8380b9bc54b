import type { Asset } from '../assets/asset.js'
import type { Sheet } from '../assets/frames.js'
import { DEFINITION, type Definition } from '../ecs/freeze.js'
import { checkOptions, checkSynchronous, fail } from '../errors.js'
import type { Gestures } from './gestures.js'
import { checkSystems, type System } from './system.js'
import type { Transition } from './transition.js'
import type { World } from './types.js'

/** What a `scene` loads, runs and responds to. */
export interface SceneOptions<P> {
  /** Loaded before the scene is entered, once for the whole game. */
  readonly assets?: readonly Asset[]
  /** Run every tick, in this order. */
  readonly systems?: readonly System[]
  /** Where `world.stage` starts. A background image is loaded with the assets. */
  readonly background?: number | Sheet
  readonly backgroundAlpha?: number
  /** What the scenes under this one still get. By default they are drawn and nothing else. */
  readonly below?: { readonly draw?: boolean; readonly tick?: boolean; readonly input?: boolean }
  /** Shown while this scene's assets load, in place of the game's loading screen. */
  readonly loading?: Scene
  /** False frees its assets when it is left, apart from those that another scene on the stack lists. */
  readonly keepAssets?: boolean
  /** How it is entered, unless `go` or `push` says otherwise. It needs the `transitions` feature. */
  readonly transition?: Transition
  /** It needs the `gestures` feature. */
  readonly gestures?: Gestures
  /**
   * Whether the arrow keys and the pad pick up its controls without Tab being pressed first. By default a
   * scene is a menu if it has no systems, which might want those keys for themselves. One that has none and
   * lets input through, as a HUD does, leaves the matter to the scene below.
   */
  readonly menu?: boolean
  /** Runs on every entry, on a new world. Its second parameter gives the scene's parameters their type. */
  readonly setup?: (world: World, params: P) => void
  /** Runs while the scene's entities still exist. */
  readonly onLeave?: (world: World) => void
  /** The player switched to another app or tab. This runs for covered scenes too. */
  readonly onDeactivate?: (world: World) => void
  readonly onActivate?: (world: World) => void
  /** A button of this scene was clicked, or `world.command` was called. */
  readonly onCommand?: (world: World, command: string) => void
}

/** A screen or a level, to enter with `world.go` or `world.push`. `P` is the type of its parameters. */
export interface Scene<P = undefined> extends Definition, SceneOptions<P> {
  readonly name: string
  readonly assets: readonly Asset[]
  readonly systems: readonly System[]
  readonly below: { readonly draw: boolean; readonly tick: boolean; readonly input: boolean }
}

/** Defines a scene. */
/* @__NO_SIDE_EFFECTS__ */
export function scene<P = undefined>(name: string, options: SceneOptions<P> = {}): Scene<P> {
  if (typeof name !== 'string') fail(`A scene needs a name first: scene('menu', { setup(world) {} }).`)
  const owner = `Scene '${name}'`
  checkOptions(
    owner,
    options,
    'assets systems background backgroundAlpha below loading keepAssets transition gestures menu setup onLeave onDeactivate onActivate onCommand',
  )
  const { assets = [], systems = [], background, below = {} } = options
  checkOptions(`${owner}: below`, below, 'draw tick input')
  checkOptions(`${owner}: gestures`, options.gestures ?? {}, 'tap doubleTap hold pan swipe pinch rotate')
  checkSystems(owner, systems)
  for (const [hook, run] of Object.entries({ ...options, ...options.gestures }))
    checkSynchronous(`${owner}: ${hook}`, run)
  if (!assets.every((asset) => asset?.load)) fail(`${owner} lists an asset that is not one. Use sheet(url).`)
  const { draw = true, tick = false, input = false } = below
  return Object.freeze({
    ...options,
    menu: options.menu ?? (!systems.length && (input ? undefined : true)),
    [DEFINITION]: name,
    name,
    assets: [...new Set(background && typeof background === 'object' ? [...assets, background] : assets)],
    systems: [...systems],
    below: { draw, tick, input },
  })
}

export function checkScene(caller: string, value: Scene<never>): void {
  if (!value?.below) fail(`${caller} takes a scene made by scene(), not ${value}.`)
}
