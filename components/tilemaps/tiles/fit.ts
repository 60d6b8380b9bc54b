import type { Point, Size } from '../../../core.js'
import type { Tileset } from './types.js'

/** The scales at which a tile's picture is drawn in a box, at whose centre it goes. */
export function scaleToFit({ keepsAspect }: Tileset, picture: Size, box: Size): Point {
  const x = box.width / picture.width
  const y = box.height / picture.height
  return keepsAspect ? { x: Math.min(x, y), y: Math.min(x, y) } : { x, y }
}
