// The course of a transition. The core reaches this through the `transitions` feature.
import type { DrawList } from '../../src/draw/draw-list.js'
import { fail } from '../../src/errors.js'
import type { Change, Changeover, Runtime, SceneWorld } from '../../src/kernel/runtime.js'
import { Screen } from '../../src/world/display.js'
import type { Transition } from '../../src/world/transition.js'
import { animate } from '../animation-index.js'
import { passesOf } from '../render/draw-list.js'
import { dispose } from '../scene-changes.js'

export function begin(runtime: Runtime, transition: Transition, { type, target }: Change): void {
  if (!transition.faces) fail('A transition is made by a call, such as slide().')
  const { stack, changeover, loadingScreen: screen } = runtime
  // What a scene pushes as it arrives comes with it.
  if (type === 'push' && changeover?.ticks === 0 && !changeover.backward) return
  // Several changes in one tick start from the same picture.
  const before =
    changeover?.ticks === 0 ? changeover.before : stack.filter((world) => runtime.allows(world, 'draw'))
  // The first scene has nothing to come from.
  if (stack.every((world) => world === screen)) return
  const backward = type === 'pop'
  runtime.changeover = { transition, backward, before, ticks: 0 }
  for (const world of stack)
    if (before.includes(world) && (type === 'go' || (backward && world === target))) finish(world)
}

/** A world that is leaving misses the end of the tick, which makes the picture that it is frozen in. */
function finish(world: SceneWorld): void {
  animate(world, 0)
  for (const { beforeRender = [] } of world.runtime.settings.use)
    for (const { run } of beforeRender) run(world)
}

export function advance(runtime: Runtime): void {
  const changeover = runtime.changeover!
  const ticks = changeover.ticks + 1
  runtime.changeover = ticks > lengthOf(runtime, changeover) ? undefined : { ...changeover, ticks }
  dispose(runtime, changeover.before)
}

function lengthOf(runtime: Runtime, { transition }: Changeover): number {
  return Math.round((transition.durationMs * runtime.settings.tickRate) / 1000) || 1
}

export function draw(runtime: Runtime, drawn: readonly SceneWorld[]): DrawList {
  const changeover = runtime.changeover!
  // What is underneath both before and after stays put, so that an overlay moves alone.
  const { before, backward, ticks, transition } = changeover
  let common = 0
  while (common < drawn.length && drawn[common] === before[common]) common++
  const sides = [before, drawn].map((worlds) => passesOf(worlds.slice(common)))
  const screen = { ...runtime.shared.raw(Screen) }
  const faces = (blend: number) => {
    const progress = Math.max(ticks - 1 + blend, 0) / lengthOf(runtime, changeover)
    return transition.faces(backward ? 1 - progress : progress, screen)
  }
  return {
    passes: passesOf(drawn.slice(0, common)),
    composite: { from: sides[+backward], to: sides[+!backward], opaque: !common, screen, faces },
  }
}
