import type { Rect } from '../maths/geometry.js'

/**
 * How the logical size meets a screen of another shape. `fit` adds bars, `fill` crops, `expand` shows more
 * of the world, and `pixel` is `fit` at a whole number of device pixels to each logical one.
 */
export type Scaling = 'fit' | 'fill' | 'expand' | 'pixel'

export interface Framing {
  readonly width: number
  readonly height: number
  readonly scaling: Scaling
}

/** Where a game goes on a canvas. A logical point lands on pixel (x + scale · px, y + scale · py). */
export interface Viewport {
  /** The canvas, in its own pixels. */
  readonly width: number
  readonly height: number
  readonly scale: number
  readonly x: number
  readonly y: number
  /** The pixels that the game may draw on. The rest are bars. */
  readonly clip: Rect
}

export function viewportOf(game: Framing, width: number, height: number): Viewport {
  const { scaling } = game
  let scale = (scaling === 'fill' ? Math.max : Math.min)(width / game.width, height / game.height)
  // A screen smaller than the game has no whole number to offer.
  if (scaling === 'pixel' && scale > 1) scale = Math.floor(scale)
  const x = (width - game.width * scale) / 2
  const y = (height - game.height * scale) / 2
  if (scaling === 'fill' || scaling === 'expand') {
    return { width, height, scale, x, y, clip: { x: 0, y: 0, width, height } }
  }
  // Starting on a whole pixel keeps pixel art even.
  const clip = {
    x: Math.round(x),
    y: Math.round(y),
    width: Math.round(game.width * scale),
    height: Math.round(game.height * scale),
  }
  return { width, height, scale, x: clip.x, y: clip.y, clip }
}

/** The same view on a canvas with a share of the pixels on each side. */
export function shrunken({ width, height, scale, x, y, clip }: Viewport, share: number): Viewport {
  const less = (pixels: number) => Math.round(pixels * share)
  const [across, down] = [less(width) || 1, less(height) || 1]
  const [left, top] = [less(clip.x), less(clip.y)]
  const inside = {
    x: left,
    y: top,
    width: Math.min(less(clip.width), across - left),
    height: Math.min(less(clip.height), down - top),
  }
  return { width: across, height: down, scale: scale * share, x: less(x), y: less(y), clip: inside }
}
