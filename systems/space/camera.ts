import { lensMatrix, type Lens } from '../../src/draw/draw-list.js'
import { apply, unapply, type Matrix, type Point } from '../../src/maths/geometry.js'
import { rawWorld } from '../../src/world/raw-world.js'
import type { World } from '../../src/world/types.js'

/** The way to the screen for a world's entities, or for those of them that are fixed to the screen. */
export function lensOf(world: World, fixed: boolean): Lens {
  const { x: screenX, y: screenY } = world.stage
  if (fixed) return { x: 0, y: 0, zoom: 1, rotation: 0, screenX, screenY }
  const { width, height } = rawWorld(world).game.settings
  const { x, y, zoom, rotation, shakeX, shakeY } = world.camera
  return {
    x,
    y,
    zoom,
    rotation,
    screenX: screenX + width / 2 + shakeX,
    screenY: screenY + height / 2 + shakeY,
  }
}

export function viewMatrix(world: World, fixed: boolean): Matrix {
  const lens = lensOf(world, fixed)
  return lensMatrix(lens, lens, { blend: 1 })
}

/** The point in the world that the camera shows at a point of the screen. */
export function toWorld(world: World, point: Point): Point {
  return unapply(viewMatrix(world, false), point)
}

/** The point of the screen where the camera shows a point in the world. */
export function toScreen(world: World, point: Point): Point {
  return apply(viewMatrix(world, false), point)
}
