import type { Framing, Viewport } from '../draw/viewport.js'
import type { ResizeInput } from './input.js'

/** What the game is told of a viewport. The insets are in the canvas's pixels, from the top clockwise. */
export function screenOf(game: Framing, viewport: Viewport, insets: readonly number[]): ResizeInput {
  const { scale, clip } = viewport
  const barred = game.scaling === 'fit' || game.scaling === 'pixel'
  // A notch that lies on a bar does not reach the game.
  const [top, right, bottom, left] = insets.map(
    (inset, side) => Math.max(inset - (side % 2 ? clip.x : clip.y), 0) / scale,
  )
  return {
    type: 'resize',
    width: barred ? game.width : viewport.width / scale,
    height: barred ? game.height : viewport.height / scale,
    insets: [top, right, bottom, left],
  }
}
