import type { Texture } from '../assets/asset.js'
import { shortUrl } from '../assets/load-error.js'
import { CanvasDevice } from '../draw/canvas-2d.js'
import type { DrawList } from '../draw/draw-list.js'
import { viewportOf } from '../draw/viewport.js'
import { fail } from '../errors.js'
import type { GameSettings } from '../world/feature.js'
import type { StoredImage } from './images.js'

/** The picture that `player.screenshot` has drawn. */
export interface Screenshot {
  readonly width: number
  readonly height: number
  /** RGBA bytes, row by row. */
  readonly data: Uint8ClampedArray
  /** The same picture as a PNG file. */
  readonly png: Uint8Array
}

const decoded = /* @__PURE__ */ new WeakMap<StoredImage, unknown>()

/** Its type would make the optional package a needed one. @internal */
export function loadCanvas() {
  return import('@napi-rs/canvas').catch((cause) => {
    throw new Error('Screenshots need @napi-rs/canvas. Run: npm install --save-dev @napi-rs/canvas', {
      cause,
    })
  })
}

/** Draws a list with the browser's own Canvas2D back end. */
export async function takeScreenshot(
  game: GameSettings,
  list: DrawList,
  imageOf: (texture: Texture) => StoredImage | undefined,
  warn: (message: string) => void,
  { width, height, blend, text }: { width: number; height: number; blend: number; text: boolean },
): Promise<Screenshot> {
  const { createCanvas, loadImage } = await loadCanvas()
  async function decode(texture: Texture) {
    const stored = imageOf(texture)
    if (!stored || decoded.has(stored)) return
    const image = await loadImage(stored.bytes).catch(() =>
      fail(`Could not draw '${shortUrl(texture.url)}': it is damaged, or not an image.`),
    )
    decoded.set(stored, image)
  }
  const contextOf = (surface: { getContext(kind: '2d'): unknown }) =>
    Object.assign(
      surface.getContext('2d') as CanvasRenderingContext2D,
      !text && { fillText() {}, strokeText() {} },
    )
  const createContext = (across: number, down: number) => contextOf(createCanvas(across, down))
  const canvas = createCanvas(width, height)
  const context = contextOf(canvas)
  // Decoding takes time and drawing cannot wait, so it draws again if it met an image for the first time.
  const missing = new Set<Texture>()
  const pixelsOf = (texture: Texture) => {
    if (imageOf(texture) && !decoded.has(imageOf(texture)!)) missing.add(texture)
    return decoded.get(imageOf(texture)!) as CanvasImageSource | undefined
  }
  do {
    for (const texture of missing) await decode(texture)
    missing.clear()
    const device = new CanvasDevice(context, game.background, { imageOf: pixelsOf, createContext, warn })
    device.present(list, { blend }, viewportOf(game, width, height))
  } while (missing.size)
  let png: Uint8Array | undefined
  return {
    width,
    height,
    data: context.getImageData(0, 0, width, height).data,
    // Encoding takes longer than drawing, and most tests only look at pixels.
    get png() {
      return (png ??= canvas.encodeSync('png'))
    },
  }
}
