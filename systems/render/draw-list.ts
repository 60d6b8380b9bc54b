import type { DrawList, Pass } from '../../src/draw/draw-list.js'
import type { Runtime, SceneWorld } from '../../src/kernel/runtime.js'
import { renderSystem, WorldRenderer } from './render.js'

/** Renders the worlds in `changed`, and lists the passes of all that are drawn. */
export function drawListOf(runtime: Runtime, changed: readonly SceneWorld[]): DrawList {
  const { changeover } = runtime
  const drawn = runtime.stack.filter((world) => runtime.allows(world, 'draw'))
  for (const world of runtime.worlds()) {
    const view = world.cached(WorldRenderer)
    if (!drawn.includes(world) && !changeover?.before.includes(world)) view.skip()
    else if (changed.includes(world) || view.skipped) renderSystem.run(world)
    else continue
    // The picture has used them. This is the tick's own tidying, and a render changes nothing.
    world.teleported.clear()
  }
  const own = changeover ? runtime.transitionPlayer.draw(runtime, drawn) : { passes: passesOf(drawn) }
  return runtime.stack[0]?.guest?.picture?.(own) ?? own
}

export function passesOf(worlds: readonly SceneWorld[]): Pass[] {
  return worlds.flatMap((world) => world.cached(WorldRenderer).passes)
}

/** For a tick that nobody will see. */
export function skipDrawing(runtime: Runtime): void {
  for (const world of runtime.worlds()) {
    world.cached(WorldRenderer).skip()
    world.teleported.clear()
  }
}
