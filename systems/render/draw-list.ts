import type { DrawList, Pass } from '../../src/draw/draw-list.js'
import type { Runtime } from '../../src/world/runtime.js'
import type { SceneWorld } from '../../src/world/scene-world.js'
import { renderSystem, View } from './render.js'

/** Renders the worlds in `changed`, and lists the passes of all that are drawn. */
export function drawListOf(runtime: Runtime, changed: readonly SceneWorld[]): DrawList {
  const { passage } = runtime
  const drawn = runtime.stack.filter((world) => runtime.allows(world, 'draw'))
  for (const world of runtime.worlds()) {
    const view = world.cached(View)
    if (!drawn.includes(world) && !passage?.before.includes(world)) view.skip()
    else if (changed.includes(world) || view.skipped) renderSystem.run(world)
  }
  return passage ? runtime.passages.draw(runtime, drawn) : { passes: passesOf(drawn) }
}

export function passesOf(worlds: readonly SceneWorld[]): Pass[] {
  return worlds.flatMap((world) => world.cached(View).passes)
}

/** For a tick that nobody will see. */
export function skipDrawing(runtime: Runtime): void {
  for (const world of runtime.worlds()) world.cached(View).skip()
}
