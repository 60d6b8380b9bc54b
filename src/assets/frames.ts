// What every kind of sprite sheet is turned into.
import { fail, listOf } from '../errors.js'
import { clamp, type Rect } from '../maths/geometry.js'
import type { Asset, Texture } from './asset.js'

export interface Frame {
  readonly texture: Texture
  /** Its pixels in the texture, as they are stored. */
  readonly source: Rect
  /** Whether they are stored a quarter turn clockwise. */
  readonly rotated?: boolean
  /** Its logical size, with any margin that a packer trimmed away. */
  readonly width: number
  readonly height: number
  /** Where in that size the pixels go. */
  readonly inner: Rect
  /** The default anchor, as shares of the size. */
  readonly pivotX: number
  readonly pivotY: number
  /** For cutting it in nine: the edges' widths, from the top clockwise. */
  readonly borders?: readonly [number, number, number, number]
}

export type PlayMode = 'loop' | 'once' | 'pingpong'

/** A named animation. What it leaves out comes from the entity's `AnimationFrames`. */
export interface Clip {
  readonly frames: readonly (number | string)[]
  readonly ticksPerFrame?: number
  readonly durationsTicks?: readonly number[]
  readonly mode?: PlayMode
}

export interface SheetData {
  readonly frames: readonly Frame[]
  readonly names: ReadonlyMap<string, number>
  readonly clips: ReadonlyMap<string, Clip>
}

/** An asset that has frames. */
export type Sheet = Asset<SheetData>

export function frameOf({ url }: Sheet, { frames, names }: SheetData, key: number | string): Frame {
  return (
    frames[typeof key === 'number' ? key : names.get(key)!] ??
    fail(
      `'${url}' has no frame '${key}'. Its frames are 0 to ${frames.length - 1}` +
        (names.size ? `, named ${listOf(names.keys())}.` : '.'),
    )
  )
}

export function clipOf({ url }: Sheet, { clips }: SheetData, name: string): Clip {
  return clips.get(name) ?? fail(`'${url}' has no clip '${name}'. It has ${listOf(clips.keys())}.`)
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
  const left = clamp(x - inner.x, 0, inner.width)
  const top = clamp(y - inner.y, 0, inner.height)
  const right = clamp(x + width - inner.x, left, inner.width)
  const bottom = clamp(y + height - inner.y, top, inner.height)
  // Sources are whole texels, so the drawn rectangle follows the rounded source and nothing stretches.
  const density = (frame.rotated ? source.height : source.width) / inner.width
  const [u0, v0, u1, v1] = [left, top, right, bottom].map((edge) => Math.round(edge * density))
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
