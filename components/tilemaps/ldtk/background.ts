import type { Frame, Point, Rect } from '../../../core.js'
import type { Datum } from '../../../src/extend/index.js'
import { multiplied } from '../tiles/blend.js'
import { pictureOf } from '../tiles/frame-list.js'
import { MAX_DRAWN_TILES } from '../tiles/limits.js'
import type { TiledLayer } from '../tiles/types.js'
import { paintWithin } from './cropping.js'
import type { Project } from './types.js'
import { pairOf, pixelsOf } from './values.js'

interface Backdrop extends Rect {
  readonly frame: Frame
  readonly repeats: boolean
}

/** Paints a level's colour, and its image over that. */
export async function backgroundOf(
  level: Datum,
  color: number,
  bounds: Rect,
  project: Project,
): Promise<TiledLayer['paint']> {
  const white = pictureOf(project.white, { x: 0, y: 0, width: 1, height: 1 })
  const image = await backdropOf(level, bounds, project)
  return (brush, { area, tint, alpha }) => {
    brush.color(multiplied(tint, color), alpha)
    if (bounds.width && bounds.height) brush.image(white, 0, 0, bounds.width, bounds.height)
    if (!image) return
    brush.color(tint, alpha)
    const { frame, x, y, width, height, repeats } = image
    const copies = (from: number, to: number, size: number) =>
      repeats ? [Math.floor(from / size), Math.ceil(to / size)] : [0, 1]
    const [left, right] = copies(
      Math.max(area.x, 0) - x,
      Math.min(area.x + area.width, bounds.width) - x,
      width,
    )
    const [top, bottom] = copies(
      Math.max(area.y, 0) - y,
      Math.min(area.y + area.height, bounds.height) - y,
      height,
    )
    if (left >= right) return
    for (let row = top; row < bottom && brush.at < MAX_DRAWN_TILES; row++)
      for (let column = left; column < right && brush.at < MAX_DRAWN_TILES; column++)
        paintWithin(brush, frame, x + column * width, y + row * height, width, height, bounds)
  }
}

/** Where the whole image goes. The level's edges then crop it as the editor does. */
async function backdropOf(level: Datum, bounds: Rect, project: Project): Promise<Backdrop | undefined> {
  const [path, place] = [level.get('bgRelPath').string(''), level.get('__bgPos')]
  if (!path || !place.exists) return undefined
  const texture = await project.picture(path)
  const frame = pictureOf(texture, { x: 0, y: 0, width: texture.width, height: texture.height })
  const scale = pairOf(place.get('scale'))
  if (!(scale.x > 0 && scale.y > 0)) place.get('scale').refuse('two numbers above 0')
  const [cropX = 0, cropY = 0] = place
    .get('cropRect')
    .list()
    .map((item) => pixelsOf(item))
  const repeats = level.get('bgPos').value === 'Repeat'
  const corner: Point = pairOf(place.get('topLeftPx'))
  if (repeats) {
    const [x, y] = [bounds.width - frame.width, bounds.height - frame.height]
    const [pivotX, pivotY] = ['bgPivotX', 'bgPivotY'].map((key) => pixelsOf(level.get(key), 0.5))
    return {
      frame,
      repeats,
      x: Math.round(x * pivotX),
      y: Math.round(y * pivotY),
      width: frame.width,
      height: frame.height,
    }
  }
  return {
    frame,
    repeats,
    x: corner.x - cropX * scale.x,
    y: corner.y - cropY * scale.y,
    width: frame.width * scale.x,
    height: frame.height * scale.y,
  }
}
