import type { Texture } from '../assets/asset.js'
import { shortUrl } from '../assets/load-error.js'
import { Canvas2dPresenter } from '../draw/canvas-2d.js'
import { allPasses, type DrawList } from '../draw/draw-list.js'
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
  { width, height, blend, text }: { width: number; height: number; blend: number; text: boolean },
): Promise<Screenshot> {
  const { createCanvas, loadImage } = await loadCanvas()
  for (const picture of allPasses(list).flatMap(({ quads }) => quads.pictures)) {
    if ('text' in picture) continue
    const stored = imageOf(picture)
    if (!stored || decoded.has(stored)) continue
    const image = await loadImage(stored.bytes).catch(() =>
      fail(`Could not draw '${shortUrl(picture.url)}': it is damaged, or not an image.`),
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
  const pixelsOf = (texture: Texture) => decoded.get(imageOf(texture)!) as CanvasImageSource
  new Canvas2dPresenter(context, game.background, pixelsOf, createContext).draw(
    list,
    { blend },
    viewportOf(game, width, height),
  )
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
