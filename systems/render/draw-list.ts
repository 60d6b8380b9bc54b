import type { DrawList } from '../../src/draw/draw-list.js'
import { Screen } from '../../src/world/display.js'
import type { Runtime } from '../../src/world/runtime.js'
import type { SceneWorld } from '../../src/world/scene-world.js'
import { lengthOf } from '../scene-changes.js'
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
  const passesOf = (worlds: readonly SceneWorld[]) => worlds.flatMap((world) => world.cached(View).passes)
  if (!passage) return { passes: passesOf(drawn) }

  // What is underneath both before and after stays put, so that an overlay moves alone.
  const { before, backward, ticks, transition } = passage
  let common = 0
  while (common < drawn.length && drawn[common] === before[common]) common++
  const sides = [before, drawn].map((worlds) => passesOf(worlds.slice(common)))
  const screen = { ...runtime.shared.raw(Screen) }
  const faces = (blend: number) => {
    const progress = Math.max(ticks - 1 + blend, 0) / lengthOf(runtime, passage)
    return transition.faces(backward ? 1 - progress : progress, screen)
  }
  return {
    passes: passesOf(drawn.slice(0, common)),
    composite: { from: sides[+backward], to: sides[+!backward], opaque: !common, screen, faces },
  }
}

/** For a tick that nobody will see. */
export function skipDrawing(runtime: Runtime): void {
  for (const world of runtime.worlds()) world.cached(View).skip()
}
