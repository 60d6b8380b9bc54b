import { lensMatrix } from '../../src/draw/draw-list.js'
import { boundsOf, cornersOf, unapply, type Point, type Rect } from '../../src/maths/geometry.js'
import { inner } from '../../src/world/scene-world.js'
import type { World } from '../../src/world/types.js'

/** The upright rectangle round what the camera shows of the world, or would show from a point. Shake is left out. */
export function visibleArea(world: World, { x, y }: Point = world.camera): Rect {
  const { width, height } = inner(world).runtime.settings
  const { zoom, rotation } = world.camera
  const lens = { x, y, zoom, rotation, screenX: width / 2, screenY: height / 2 }
  const matrix = lensMatrix(lens, lens, 1)
  return boundsOf(cornersOf(world.screen).map((corner) => unapply(matrix, corner)))
}
