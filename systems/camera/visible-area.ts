import { cos, sin, type Point, type Rect, type Size, type World } from '../../core.js'

/** The upright rectangle round what the camera shows of the world, or would show from a point. Shake is left out. */
export function visibleArea(world: World, from?: Point): Rect {
  const camera = world.camera
  // The screen is centred on the camera, whatever its size.
  const screen = world.screen
  const { x, y } = from ?? camera
  const along = Math.abs(cos(camera.rotation) / camera.zoom)
  const across = Math.abs(sin(camera.rotation) / camera.zoom)
  const width = screen.width * along + screen.height * across
  const height = screen.width * across + screen.height * along
  return { x: x - width / 2, y: y - height / 2, width, height }
}

/** An upright box in the world, round the camera, made small enough for all of it to show. */
export function withinScreen(world: World, box: Size): Size {
  const camera = world.camera
  const screen = world.screen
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
