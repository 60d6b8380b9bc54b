import { component } from '../src/ecs/component.js'
import { fail } from '../src/errors.js'
import type { Change, Runtime, SceneWorld } from '../src/kernel/runtime.js'
import { LiveWorld } from '../src/kernel/scene-world.js'
import { MAX_SCENE_CHANGES } from '../src/limits.js'
import { Loading } from '../src/world/display.js'
import { Devices } from '../src/world/input.js'
import type { Transition } from '../src/world/transition.js'
import type { Scene } from '../src/world/types.js'
import { assetsOf } from './click-sound.js'
import { loadingScreen } from './loading-screen.js'

/** How a pushed scene came, which is how it goes. */
export const Entry = /* @__PURE__ */ component('Entry', { transition: null as Transition | null })

/** Carries out the queued changes in order, as far as the first whose assets have not arrived. */
export function changeScenes(runtime: Runtime): void {
  if (runtime.changes.length || runtime.loadingScreen) {
    const worlds = new Set(runtime.worlds())
    applyChanges(runtime, worlds)
    dispose(runtime, worlds)
  }
  while (runtime.calledOff.length) releaseAssets(runtime, runtime.calledOff.pop()!)
  if (runtime.changes.length) return
  // A change that was called off leaves neither its progress nor its failures behind.
  Object.assign(runtime.shared.raw(Loading), Loading.defaults)
  runtime.library.forgetFailures()
}

/** Drops those of the worlds that are no longer shown, and frees the assets that they do not keep. */
export function dispose(runtime: Runtime, worlds: Iterable<SceneWorld>): void {
  const live = runtime.worlds()
  for (const world of worlds) {
    if (live.includes(world)) continue
    world.clear()
    releaseAssets(runtime, world.scene)
  }
}

function releaseAssets(runtime: Runtime, { keepAssets, assets }: Scene<never>): void {
  for (const asset of keepAssets === false ? assets : []) {
    const needed = [...runtime.worlds(), ...runtime.changes].some(({ scene }) =>
      assetsOf(runtime, scene).includes(asset),
    )
    if (!needed) runtime.library.release(asset)
  }
}

/** Adds the worlds that it enters to `worlds`, because a later change may leave them again. */
function applyChanges(runtime: Runtime, worlds: Set<SceneWorld>): void {
  for (let count = 0; runtime.changes.length; count++) {
    const [change] = runtime.changes
    const {
      type,
      scene,
      target,
      transition = type === 'pop' ? target!.locals.raw(Entry).transition : scene.transition,
    } = change
    if (count === MAX_SCENE_CHANGES) {
      fail(
        `Scenes changed ${count} times in one tick, last to '${scene.name}'. Do their setups call go() in a circle?`,
      )
    }
    const load = runtime.library.request(assetsOf(runtime, scene))
    Object.assign(runtime.shared.raw(Loading), load)
    // A scene that lets the game run on beneath it also lets it run while it loads.
    if (load.progress < 1)
      return showLoading(
        runtime,
        scene,
        load.failed || type === 'go' || !scene.below.tick || !underway(runtime),
      )

    runtime.changes = runtime.changes.slice(1)
    if (type === 'pop' && !runtime.stack.includes(target!)) continue
    if (transition) runtime.transitionPlayer.begin(runtime, transition, change)
    leave(runtime, runtime.loadingScreen)
    if (type === 'pop') leave(runtime, target)
    else {
      if (type === 'go') for (const world of runtime.stack.toReversed()) leave(runtime, world)
      const world = enter(runtime, scene, change)
      worlds.add(world)
      if (type === 'push') world.locals.raw(Entry).transition = transition ?? null
    }
  }
  leave(runtime, runtime.loadingScreen)
  if (!runtime.stack.length)
    fail('world.pop() left the game with no scene. Use world.go() to replace the last.')
}

function underway({ stack, loadingScreen: shown }: Runtime): boolean {
  return stack.some((world) => world !== shown)
}

function showLoading(runtime: Runtime, scene: Scene<never>, wanted: boolean): void {
  const chosen = scene.loading ?? runtime.settings.loading
  // A loading screen may have assets of its own. The plain one stands in until they arrive.
  const screen = runtime.library.request(chosen.assets).progress < 1 ? loadingScreen : chosen
  if (wanted && runtime.loadingScreen?.scene === screen) return
  leave(runtime, runtime.loadingScreen)
  if (wanted) enter(runtime, screen)
}

/** With no change that asked for it, the scene is a loading screen. */
function enter(runtime: Runtime, scene: Scene<never>, change?: Change): SceneWorld {
  const { stack, settings } = runtime
  if (scene.gestures) runtime.require('gestures', `Scene '${scene.name}'`)
  const world = new LiveWorld(runtime, scene)
  runtime.stack = stack.toSpliced(stack.indexOf(change?.target as SceneWorld) + 1 || stack.length, 0, world)
  if (!change) runtime.loadingScreen = world
  Object.assign(world.camera, { x: settings.width / 2, y: settings.height / 2 })
  Object.assign(world.stage, {
    background: scene.background ?? null,
    backgroundAlpha: scene.backgroundAlpha ?? 1,
  })
  for (const { onEnter } of runtime.featuresIn(world)) onEnter?.(world)
  scene.setup?.(world, change?.params as never)
  if (!runtime.shared.raw(Devices).active) scene.onDeactivate?.(world)
  return world
}

function leave(runtime: Runtime, world: SceneWorld | undefined): void {
  if (!world || !runtime.stack.includes(world)) return
  world.scene.onLeave?.(world)
  for (const { onLeave } of runtime.featuresIn(world)) onLeave?.(world)
  runtime.stack = runtime.stack.filter((other) => other !== world)
  if (runtime.loadingScreen === world) runtime.loadingScreen = undefined
}
