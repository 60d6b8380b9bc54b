import { DEFINITION } from '../ecs/freeze.js'
import { checkOptions, checkPositive, fail } from '../errors.js'
import { MAX_FRAMES } from '../limits.js'
import type { Rect } from '../maths/geometry.js'
import type { Files, Texture } from './asset.js'
import { withClips, type ClipOptions } from './clips.js'
import type { Frame, Sheet, SheetData } from './frames.js'
import { shortUrl } from './load-error.js'

/** A frame's place in its image, and optionally its default anchor as shares of its size. */
export interface FrameRect extends Rect {
  readonly pivotX?: number
  readonly pivotY?: number
}

/** Sizes and places are in logical pixels, which are the image's own unless `resolution` is set. */
export interface SheetOptions {
  /** Cuts the image into a grid, numbered left to right and then downward. Each defaults to the image's. */
  readonly frameWidth?: number
  readonly frameHeight?: number
  /** Space around the grid, and between its cells. */
  readonly margin?: number
  readonly spacing?: number
  /** In place of a grid: rectangles of any size, in a list or by name. */
  readonly frames?: readonly FrameRect[] | Readonly<Record<string, FrameRect>>
  /** Named animations, for `AnimationFrames({ clip })`. */
  readonly clips?: ClipOptions
  /** Image pixels to each logical pixel: 2 for art drawn at twice the size, or named as in `hero@2x.png`. */
  readonly resolution?: number
  /** False keeps pixel art crisp. The default is the game's setting. */
  readonly smooth?: boolean
}

/** Defines an image, whole or cut into frames. List it in a scene's `assets`. */
/* @__NO_SIDE_EFFECTS__ */
export function sheet(url: string, options: SheetOptions = {}): Sheet {
  if (typeof url !== 'string' || !url) fail(`sheet() takes the URL of an image, not '${url}'.`)
  checkOptions('sheet()', options, 'frameWidth frameHeight margin spacing frames clips resolution smooth')
  for (const key of ['frameWidth', 'frameHeight', 'resolution'] as const) {
    checkPositive(`The ${key} of '${url}'`, options[key] ?? 1)
  }
  const { resolution = resolutionIn(url) } = options
  const self: Sheet = Object.freeze({
    [DEFINITION]: 'sheet',
    url,
    load: async (files: Files) =>
      cut(self, await files.image(url, options.smooth), { ...options, resolution }),
  })
  return self
}

/** 2 for `hero@2x.png`, even with a bundler's hash in its name. */
export function resolutionIn(url: string): number {
  return Number(/^(?!data:)[^?#]*(?:@|%40)(\d+(?:\.\d+)?)x[-.][^/?#]*(?:[?#]|$)/.exec(url)?.[1]) || 1
}

function cut(self: Sheet, texture: Texture, options: SheetOptions): SheetData {
  const { frames = gridOf(texture, options), clips, resolution = 1 } = options
  const names = Array.isArray(frames) ? [] : Object.keys(frames)
  const data = {
    frames: Object.entries(frames)
      .map(([name, rect]) => frameAt(texture, name, rect, resolution))
      .map((frame, index) => (names[index] ? { ...frame, name: names[index] } : frame)),
    names: new Map(names.map((name, index) => [name, index])),
    clips: new Map(),
  }
  if (!data.frames.length)
    fail(`'${shortUrl(self.url)}' is ${texture.width}×${texture.height}, and holds no whole frame.`)
  return withClips(self, data, clips)
}

function gridOf(
  texture: Texture,
  { resolution = 1, margin = 0, spacing = 0, ...size }: SheetOptions,
): FrameRect[] {
  const across = texture.width / resolution - 2 * margin
  const down = texture.height / resolution - 2 * margin
  const { frameWidth: width = across, frameHeight: height = down } = size
  // 500 divided by a fifteenth of itself falls just short of 15.
  const fit = (room: number, side: number) => Math.floor((room + spacing) / (side + spacing) + 1e-9)
  const columns = fit(across, width)
  const count = columns * fit(down, height)
  if (count > MAX_FRAMES)
    fail(`'${shortUrl(texture.url)}' would have ${count} frames. The limit is ${MAX_FRAMES}.`)
  return Array.from({ length: count }, (_, index) => ({
    x: margin + (index % columns) * (width + spacing),
    y: margin + Math.floor(index / columns) * (height + spacing),
    width,
    height,
  }))
}

function frameAt(texture: Texture, name: string, rect: FrameRect, resolution: number): Frame {
  const { width, height, pivotX = 0.5, pivotY = 0.5 } = rect
  const [x, y, right, bottom] = [rect.x, rect.y, rect.x + width, rect.y + height].map((edge) =>
    Math.round(edge * resolution),
  )
  if (!(x >= 0 && y >= 0 && right > x && bottom > y && right <= texture.width && bottom <= texture.height)) {
    fail(
      `Frame '${name}' is not inside '${shortUrl(texture.url)}', which is ${texture.width}×${texture.height}.`,
    )
  }
  const source = { x, y, width: right - x, height: bottom - y }
  return { texture, source, width, height, inner: { x: 0, y: 0, width, height }, pivotX, pivotY }
}
