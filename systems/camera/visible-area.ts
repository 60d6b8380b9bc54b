import type { Point, Rect } from '../../src/maths/geometry.js'
import { cos, sin } from '../../src/maths/trigonometry.js'
import { Camera, Screen } from '../../src/world/display.js'
import { inner } from '../../src/world/scene-world.js'
import type { World } from '../../src/world/types.js'

/** The upright rectangle round what the camera shows of the world, or would show from a point. Shake is left out. */
export function visibleArea(world: World, from?: Point): Rect {
  const camera = inner(world).locals.raw(Camera)
  // The screen is centred on the camera, whatever its size.
  const screen = inner(world).runtime.shared.raw(Screen)
  const { x, y } = from ?? camera
  const along = Math.abs(cos(camera.rotation) / camera.zoom)
  const across = Math.abs(sin(camera.rotation) / camera.zoom)
  const width = screen.width * along + screen.height * across
  const height = screen.width * across + screen.height * along
  return { x: x - width / 2, y: y - height / 2, width, height }
}
