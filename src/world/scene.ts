import { DEFINITION } from '../ecs/freeze.js'
import { checkOptions, checkSynchronous, fail } from '../errors.js'
import { checkSystems } from './system.js'
import type { Scene, SceneOptions } from './types.js'

/** Defines a scene. */
/* @__NO_SIDE_EFFECTS__ */
export function scene<P = undefined>(name: string, options: SceneOptions<P> = {}): Scene<P> {
  if (typeof name !== 'string') fail(`A scene needs a name first: scene('menu', { setup(world) {} }).`)
  const owner = `Scene '${name}'`
  checkOptions(
    owner,
    options,
    'assets systems background backgroundAlpha below loading keepAssets transition gestures menu setup onLeave onDeactivate onActivate onCommand onMessage',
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
