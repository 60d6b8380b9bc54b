import type { Texture } from '../assets/asset.js'

/** A texture's pixels after any `develop`. It resizes the context's canvas and draws on it. */
export function developed(
  context: CanvasRenderingContext2D,
  texture: Texture,
  image: CanvasImageSource,
): ImageData {
  const { width, height } = texture
  Object.assign(context.canvas, { width, height })
  context.drawImage(image, 0, 0)
  const pixels = context.getImageData(0, 0, width, height)
  texture.develop?.(pixels.data)
  return pixels
}
