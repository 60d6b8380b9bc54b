import type { Pass } from '../../src/draw/draw-list.js'
import { inner, Runtime } from '../../src/kernel/runtime.js'
import { LiveWorld } from '../../src/kernel/scene-world.js'
import { scene } from '../../src/world/scene.js'
import type { Part, World } from '../../src/world/types.js'
import { WorldRenderer } from './render.js'

/**
 * The passes of some entities that are in no world of the game, with their positions in pixels of the screen. It
 * changes nothing in the game, so a drawer may call it.
 */
export function sketchPasses(world: World, entities: readonly Part[]): readonly Pass[] {
  const { settings, library, shared } = inner(world).runtime
  const runtime = Object.assign(new Runtime(settings, 0), { library, shared })
  const apart = new LiveWorld(runtime, scene('sketch'))
  runtime.stack = [apart]
  Object.assign(apart.camera, { x: settings.width / 2, y: settings.height / 2 })
  for (const parts of entities) apart.spawn(parts)
  const renderer = new WorldRenderer(apart)
  renderer.render()
  return renderer.passes
}
