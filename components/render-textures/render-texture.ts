import type { Sheet, SheetData, Size } from '../../core.js'
import { checkOptions, checkPositive, DEFINITION, fail } from '../../src/extend/index.js'

/** The size of a `renderTexture`, and what it keeps. */
export interface RenderTextureOptions extends Size {
  /** Image pixels to each logical pixel. The default is 1. */
  readonly resolution?: number
  /** False keeps it crisp when it is enlarged. */
  readonly smooth?: boolean
  /** Whether what is drawn on it outlives scenes. By default each world has its own picture, which starts clear. */
  readonly shared?: boolean
  /** For decals: once it has more stamps than this, the oldest vanish. */
  readonly keep?: number
}

/** A sheet of one frame that a game can draw on. */
export interface RenderTexture extends Sheet {
  readonly name: string
  readonly options: RenderTextureOptions
}

/** Every GPU with WebGL2 that a game is likely to meet takes this. */
const MAX_SIDE = 4096

/** Defines a sheet that starts clear, and that `drawTo` draws on. List it in a scene's `assets`. */
/* @__NO_SIDE_EFFECTS__ */
export function renderTexture(name: string, options: RenderTextureOptions): RenderTexture {
  if (typeof name !== 'string' || !name)
    fail(`A render texture needs a name first: renderTexture('paper', { width, height }).`)
  checkOptions(`Render texture '${name}'`, options, 'width height resolution smooth shared keep')
  const { width, height, resolution = 1, smooth = true, keep = 1 } = options
  for (const [key, value] of Object.entries({ width, height, resolution, keep }))
    checkPositive(`The ${key} of render texture '${name}'`, value)
  const source = { x: 0, y: 0, width: Math.ceil(width * resolution), height: Math.ceil(height * resolution) }
  if (Math.max(source.width, source.height) > MAX_SIDE)
    fail(
      `Render texture '${name}' is ${source.width}×${source.height} pixels, and the limit is ${MAX_SIDE} a side.`,
    )
  const url = `render texture ${name}`
  const texture = { url, width: source.width, height: source.height, smooth, blank: true }
  const frame = {
    texture,
    source,
    width,
    height,
    inner: { x: 0, y: 0, width, height },
    pivotX: 0.5,
    pivotY: 0.5,
  }
  const data: SheetData = { frames: [frame], names: new Map(), clips: new Map() }
  return Object.freeze({
    [DEFINITION]: 'renderTexture',
    url,
    name,
    options: { ...options },
    load: async () => data,
  })
}

export function isRenderTexture(value: unknown): value is RenderTexture {
  return (value as Sheet | undefined)?.[DEFINITION] === 'renderTexture'
}
