import type { Asset } from '../assets/asset.js'
import type { Sheet } from '../assets/frames.js'
import { DEFINITION, type Definition } from '../ecs/freeze.js'
import { checkOptions, fail } from '../errors.js'
import { checkSystems, type System } from './system.js'
import type { World } from './types.js'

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
    'assets systems background backgroundAlpha below loading setup onLeave onDeactivate onActivate onCommand',
  )
  const { assets = [], systems = [], background, below = {} } = options
  checkOptions(`${owner}: below`, below, 'draw tick input')
  checkSystems(owner, systems)
  if (!assets.every((asset) => asset?.load)) fail(`${owner} lists an asset that is not one. Use sheet(url).`)
  return Object.freeze({
    ...options,
    [DEFINITION]: name,
    name,
    assets: [...new Set(typeof background === 'object' ? [...assets, background] : assets)],
    systems: [...systems],
    below: { draw: true, tick: false, input: false, ...below },
  })
}

export function checkScene(caller: string, value: Scene<never>): void {
  if (!value?.below) fail(`${caller} takes a scene made by scene(), not ${value}.`)
}
