import type { Point, Rect } from '../../src/maths/geometry.js'
import { cos, sin } from '../../src/maths/trigonometry.js'
import { Camera, Screen } from '../../src/world/display.js'
import { inner } from '../../src/kernel/scene-world.js'
import type { Size } from '../../src/world/transition.js'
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

/** An upright box in the world, round the camera, made small enough for all of it to show. */
export function withinScreen(world: World, box: Size): Size {
  const camera = inner(world).locals.raw(Camera)
  const screen = inner(world).runtime.shared.raw(Screen)
  const along = Math.abs(cos(camera.rotation) * camera.zoom)
  const across = Math.abs(sin(camera.rotation) * camera.zoom)
  if (!(along + across > 0 && along + across < Infinity)) return box
  const width = Math.min(box.width, screen.width / along, screen.height / across)
  const height = Math.min(box.height, screen.height / along, screen.width / across)
  // On a turned screen its corners leave first.
  const share = Math.min(
    1,
    screen.width / (width * along + height * across),
    screen.height / (width * across + height * along),
  )
  return { width: width * share, height: height * share }
}
