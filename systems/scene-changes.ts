import { fail } from '../src/errors.js'
import { MAX_SCENE_CHANGES } from '../src/limits.js'
import { Loading } from '../src/world/display.js'
import type { Runtime } from '../src/world/runtime.js'
import { SceneWorld } from '../src/world/scene-world.js'
import type { Scene } from '../src/world/scene.js'
import { loadingScreen } from './loading-screen.js'

/** Carries out the queued changes in order, as far as the first whose assets have not arrived. */
export function changeScenes(runtime: Runtime): void {
  for (let count = 0; runtime.changes.length; count++) {
    const { type, scene, params, target } = runtime.changes[0]
    if (count === MAX_SCENE_CHANGES) {
      fail(
        `Scenes changed ${count} times in one tick, last to '${scene.name}'. Do their setups call go() in a circle?`,
      )
    }
    const load = runtime.library.request(scene.assets)
    Object.assign(runtime.shared.raw(Loading), load)
    // A scene that lets the game run on beneath it also lets it run while it loads.
    if (load.progress < 1)
      return showLoading(runtime, scene, load.failed || type === 'go' || !scene.below.tick)

    runtime.changes = runtime.changes.slice(1)
    leave(runtime, runtime.loadingScreen)
    if (type === 'pop') leave(runtime, target)
    else {
      if (type === 'go') for (const world of runtime.stack.toReversed()) leave(runtime, world)
      enter(runtime, scene, params, target)
    }
  }
  leave(runtime, runtime.loadingScreen)
  if (!runtime.stack.length)
    fail('world.pop() left the game with no scene. Use world.go() to replace the last.')
}

function showLoading(runtime: Runtime, scene: Scene<never>, wanted: boolean): void {
  const chosen = scene.loading ?? runtime.settings.loading
  // A loading screen may have assets of its own. The plain one stands in until they arrive.
  const screen = runtime.library.request(chosen.assets).progress < 1 ? loadingScreen : chosen
  if (wanted && runtime.loadingScreen?.scene === screen) return
  leave(runtime, runtime.loadingScreen)
  if (wanted) runtime.loadingScreen = enter(runtime, screen)
}

function enter(runtime: Runtime, scene: Scene<never>, params?: unknown, above?: SceneWorld): SceneWorld {
  const { stack, settings } = runtime
  const world = new SceneWorld(runtime, scene)
  runtime.stack = stack.toSpliced(stack.indexOf(above!) + 1 || stack.length, 0, world)
  Object.assign(world.camera, { x: settings.width / 2, y: settings.height / 2 })
  Object.assign(world.stage, {
    background: scene.background ?? null,
    backgroundAlpha: scene.backgroundAlpha ?? 1,
  })
  scene.setup?.(world, params as never)
  return world
}

function leave(runtime: Runtime, world: SceneWorld | undefined): void {
  if (!world || !runtime.stack.includes(world)) return
  world.scene.onLeave?.(world)
  world.clear()
  runtime.stack = runtime.stack.filter((other) => other !== world)
  if (runtime.loadingScreen === world) runtime.loadingScreen = undefined
}
