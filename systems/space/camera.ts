import type { Through } from '../../components/placing.js'
import { lensMatrix, type Lens } from '../../src/draw/lens.js'
import { apply, unapply, type Matrix, type Point } from '../../src/maths/geometry.js'
import { Viewing } from '../../src/world/arranging.js'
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

/** The further camera that shows at a point of the screen, if there is one. */
export function viewAt(world: World, point: Point): { row: number; matrix: Matrix } | undefined {
  for (const find of rawWorld(world).table.valuesOf(Viewing)) {
    const view = find(rawWorld(world), point)
    if (view) return view
  }
  return undefined
}

export function viewMatrix(world: World, fixed: boolean, through?: Through): Matrix {
  const given = fixed ? undefined : through
  const view = given && !('zoom' in given) && viewAt(world, given)
  if (view) return view.matrix
  const lens = given && 'zoom' in given ? (given as Lens) : lensOf(world, fixed)
  return lensMatrix(lens, lens, { blend: 1 })
}

/** The point in the world that shows at a point of the screen, through the camera or the `View` that is there. */
export function toWorld(world: World, point: Point): Point {
  return unapply(viewMatrix(world, false, { x: point.x, y: point.y }), point)
}

/** The point of the screen where the camera shows a point in the world. */
export function toScreen(world: World, point: Point): Point {
  return apply(viewMatrix(world, false), point)
}
