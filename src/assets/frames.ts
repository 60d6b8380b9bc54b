// What every kind of sprite sheet is turned into.
import { didYouMean, fail, listOf } from '../errors.js'
import { clamp, type Point, type Rect } from '../maths/geometry.js'
import type { Asset, Texture } from './asset.js'
import { shortUrl } from './load-error.js'

/** One picture of a sheet: where its pixels are, its size and its pivot. */
export interface Frame {
  readonly name?: string
  /** The image that it is in. */
  readonly texture: Texture
  /** Its pixels in the texture, as they are stored. */
  readonly source: Rect
  /** Whether they are stored a quarter turn clockwise. */
  readonly rotated?: boolean
  /** Its logical size, with any margin that a packer trimmed away. */
  readonly width: number
  readonly height: number
  /** Where in that size the pixels go. For those stored a further half turn round, it runs back from the far corner. */
  readonly inner: Rect
  /** The default anchor, as shares of the size. */
  readonly pivotX: number
  readonly pivotY: number
  /** For cutting it in nine: the edges' widths, from the top clockwise. */
  readonly borders?: readonly [number, number, number, number]
}

/** What an animation does at its last frame: start again, stop, or run back. */
export type PlayMode = 'loop' | 'once' | 'pingpong'

/** A named animation. What it leaves out comes from the entity's `AnimationFrames`. */
export interface Clip {
  readonly frames: readonly (number | string)[]
  readonly ticksPerFrame?: number
  readonly durationsTicks?: readonly number[]
  /** In place of `durationsTicks`, for timing that is the same at any tick rate. */
  readonly durationsMs?: readonly number[]
  readonly mode?: PlayMode
  /** It finishes after this many passes. Each direction of a ping-pong is one. With 0 it never does. */
  readonly repeat?: number
}

/** Where a slice is, from one frame until its next key. It is in logical pixels, before any trimming. */
export interface SliceKey {
  readonly frame: number
  readonly bounds: Rect
  /** These two are relative to the bounds. */
  readonly center?: Rect
  readonly pivot?: Point
}

/** A named rectangle that an artist has marked on a sprite. */
export interface SheetSlice {
  readonly data: string
  readonly keys: readonly SliceKey[]
  /** What its first key holds, which is drawn where its name is given as a frame. */
  readonly frame?: Frame
}

/** What `world.data(sheet)` gives. */
export interface SheetData {
  readonly frames: readonly Frame[]
  readonly names: ReadonlyMap<string, number>
  readonly clips: ReadonlyMap<string, Clip>
  readonly slices?: ReadonlyMap<string, SheetSlice>
  /** Every frame with its own duration, if the file has them. @internal */
  readonly whole?: Clip
}

/** An asset that has frames. */
export type Sheet = Asset<SheetData>

/** A frame by its index or its name. It throws if the sheet has none such. */
export function frameOf(sheet: Pick<Sheet, 'url'>, data: SheetData, key: number | string): Frame {
  return data.frames[typeof key === 'number' ? key : data.names.get(key)!] ?? otherFrame(sheet, data, key)
}

function otherFrame({ url }: Pick<Sheet, 'url'>, { frames, names, slices }: SheetData, key: unknown): Frame {
  const name = typeof key === 'string' ? key : ''
  const found = frames[names.get(name.normalize())!] ?? slices?.get(name)?.frame
  if (found && name) return found
  const known = [...names.keys(), ...(slices?.keys() ?? [])]
  return fail(
    `'${shortUrl(url)}' has no frame '${key}'.${name && didYouMean(name, known)} ` +
      `Its frames are 0 to ${frames.length - 1}${known.length ? `, named ${listOf(known)}` : ''}.`,
  )
}

export function clipOf({ url }: Pick<Sheet, 'url'>, { clips }: SheetData, name: string): Clip {
  return (
    clips.get(name) ??
    fail(
      `'${shortUrl(url)}' has no clip '${name}'.${didYouMean(name, clips.keys())} It has ${listOf(clips.keys())}.`,
    )
  )
}

/** Whether two frames differ only in where their pixels are in one texture, as those of a grid do. */
export function alike(a: Frame, b: Frame): boolean {
  return (
    (['texture', 'width', 'height', 'pivotX', 'pivotY', 'rotated'] as const).every(
      (key) => a[key] === b[key],
    ) && (['x', 'y', 'width', 'height'] as const).every((key) => a.inner[key] === b.inner[key])
  )
}

/** A part of a frame, given in its logical pixels, as a frame of its own. */
export function cropped(frame: Frame, { x, y, width, height }: Rect): Frame {
  const { inner, source } = frame
  // Sources are whole texels, so the drawn rectangle follows the rounded source and nothing stretches.
  const density = (frame.rotated ? source.height : source.width) / inner.width || 1
  // The density is below 0 for a frame that runs backward.
  const span = (from: number, length: number, size: number) =>
    (density < 0 ? [from + length, from] : [from, from + length]).map((edge) =>
      Math.round(clamp(edge * density, 0, size * density)),
    )
  const [u0, u1] = span(x - inner.x, Math.max(width, 0), inner.width)
  const [v0, v1] = span(y - inner.y, Math.max(height, 0), inner.height)
  return {
    ...frame,
    width,
    height,
    source: frame.rotated
      ? { x: source.x + source.width - v1, y: source.y + u0, width: v1 - v0, height: u1 - u0 }
      : { x: source.x + u0, y: source.y + v0, width: u1 - u0, height: v1 - v0 },
    inner: {
      x: inner.x + u0 / density - x,
      y: inner.y + v0 / density - y,
      width: (u1 - u0) / density,
      height: (v1 - v0) / density,
    },
  }
}

/** The same rectangle, from its far corner. What is drawn in it is turned half round. */
export function backward({ x, y, width, height }: Rect): Rect {
  return { x: x + width, y: y + height, width: -width, height: -height }
}
