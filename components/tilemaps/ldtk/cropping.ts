import type { Frame, Rect } from '../../../core.js'
import type { Brush } from '../../../src/extend/index.js'

/** A frame of the same size, with only the pixels that are in a part of it. There may be none. */
export function cropped(frame: Frame, part: Rect): Frame {
  const { inner, source } = frame
  const [x, y] = [Math.max(inner.x, part.x), Math.max(inner.y, part.y)]
  const width = Math.max(Math.min(inner.x + inner.width, part.x + part.width) - x, 0)
  const height = Math.max(Math.min(inner.y + inner.height, part.y + part.height) - y, 0)
  if (width === inner.width && height === inner.height) return frame
  if (!width || !height)
    return {
      ...frame,
      inner: { x: 0, y: 0, width: 0, height: 0 },
      source: { x: 0, y: 0, width: 1, height: 1 },
    }
  const [across, down] = [source.width / inner.width, source.height / inner.height]
  // A quad names whole pixels of its image.
  const left = Math.floor((x - inner.x) * across + 1e-6)
  const top = Math.floor((y - inner.y) * down + 1e-6)
  return {
    ...frame,
    inner: { x, y, width, height },
    source: {
      x: source.x + left,
      y: source.y + top,
      width: Math.max(Math.round((x + width - inner.x) * across) - left, 1),
      height: Math.max(Math.round((y + height - inner.y) * down) - top, 1),
    },
  }
}

/** Paints a frame in a box, whose sides are negative if it is flipped, and leaves out what is beyond `bounds`. */
export function paintWithin(
  brush: Brush,
  frame: Frame,
  x: number,
  y: number,
  width: number,
  height: number,
  bounds: Rect,
): void {
  const scaleX = width / frame.width
  const scaleY = height / frame.height
  const right = bounds.x + bounds.width
  const bottom = bounds.y + bounds.height
  const inside =
    Math.min(x, x + width) >= bounds.x &&
    Math.max(x, x + width) <= right &&
    Math.min(y, y + height) >= bounds.y &&
    Math.max(y, y + height) <= bottom
  const shown = inside
    ? frame
    : cropped(frame, {
        x: ((width < 0 ? right : bounds.x) - x) / scaleX,
        y: ((height < 0 ? bottom : bounds.y) - y) / scaleY,
        width: bounds.width / Math.abs(scaleX),
        height: bounds.height / Math.abs(scaleY),
      })
  if (shown.inner.width) brush.image(shown, x, y, scaleX, scaleY)
}
