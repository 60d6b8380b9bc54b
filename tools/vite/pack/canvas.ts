import { NOT_AN_IMAGE } from '../../../src/assets/check-image.js'
import type { Bitmap } from '../../../src/assets/bitmap.js'
import { imageFileOf } from '../../../src/assets/image-file.js'
import { fail } from '../../../src/errors.js'
import { MAX_IMAGE_SIZE } from '../../../src/limits.js'

const loadCanvas = () =>
  import('@napi-rs/canvas').catch(() =>
    fail('packing a folder needs @napi-rs/canvas. Run: npm install --save-dev @napi-rs/canvas'),
  )

/** An image's pixels, as `sheet` would show them. */
export async function decodeImage(bytes: Uint8Array): Promise<Bitmap> {
  const { createCanvas, loadImage } = await loadCanvas()
  const { width, height, parts } = await imageFileOf(bytes)
  const side = Math.max(width, height)
  if (side > MAX_IMAGE_SIZE) fail(`it is ${side} pixels long, and the limit is ${MAX_IMAGE_SIZE}`)
  const image = await loadImage(Buffer.concat(parts.map((part) => Buffer.from(part)))).catch(() =>
    fail(NOT_AN_IMAGE),
  )
  const context = createCanvas(width, height).getContext('2d')
  context.drawImage(image, 0, 0)
  return { width, height, pixels: new Uint32Array(context.getImageData(0, 0, width, height).data.buffer) }
}

export async function encodePng({ width, height, pixels }: Bitmap): Promise<Buffer> {
  const { createCanvas, ImageData } = await loadCanvas()
  const canvas = createCanvas(width, height)
  canvas
    .getContext('2d')
    .putImageData(new ImageData(new Uint8ClampedArray(pixels.buffer), width, height), 0, 0)
  return canvas.encode('png')
}
