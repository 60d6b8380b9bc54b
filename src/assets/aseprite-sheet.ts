// Turns Aseprite's tags and slices into a sheet's, whichever kind of file they came from.
import type { Rect } from '../maths/geometry.js'
import type { AsepriteData, AsepriteSlice, AsepriteTag } from './aseprite-types.js'
import { cropped, type Clip, type Frame, type SheetSlice, type SliceKey } from './frames.js'
import { bordersAround, indicesOf } from './packed.js'

export interface AsepriteTimeline {
  readonly durationsMs: readonly number[]
  readonly tags: readonly AsepriteTag[]
  readonly slices: readonly AsepriteSlice[]
}

export function asepriteSheet(frames: Frame[], timeline: AsepriteTimeline, resolution: number): AsepriteData {
  const { durationsMs } = timeline
  const tags = timeline.tags.filter((tag) => tag.frames.length)
  const slices = byName(timeline.slices.map((slice) => [slice.name, sliceOf(slice, frames, resolution)]))
  return {
    frames: bordered(frames, slices),
    names: indicesOf(frames),
    clips: byName(tags.map((tag) => [tag.name, clipOfTag(tag, durationsMs)])),
    slices,
    whole: { frames: [], durationsMs },
  }
}

/** Aseprite lets names repeat. The first keeps its name, and the next is `name#2`. */
export function byName<T>(items: readonly (readonly [string, T])[]): Map<string, T> {
  const counts = new Map<string, number>()
  return new Map(
    items.map(([name, item]) => {
      const count = (counts.get(name) ?? 0) + 1
      counts.set(name, count)
      return [count > 1 ? `${name}#${count}` : name, item]
    }),
  )
}

function clipOfTag({ frames, direction, repeat }: AsepriteTag, durationsMs: readonly number[]): Clip {
  const order = direction.endsWith('reverse') ? frames.toReversed() : frames
  return {
    frames: order,
    durationsMs: order.map((index) => durationsMs[index]),
    // Otherwise the entity's mode holds, so that a tag can be played once.
    mode: direction.startsWith('pingpong') ? 'pingpong' : undefined,
    repeat,
  }
}

function sliceOf(slice: AsepriteSlice, frames: readonly Frame[], resolution: number): SheetSlice {
  const logical = <T extends object>(pixels: T) =>
    Object.fromEntries(Object.entries(pixels).map(([key, value]) => [key, value / resolution])) as T
  const keys = slice.keys
    .map(({ frame, bounds, center, pivot }) => ({
      frame,
      bounds: logical(bounds),
      center: center && logical(center),
      pivot: pivot && logical(pivot),
    }))
    .toSorted((a, b) => a.frame - b.frame)
  // A key with no area hides the slice.
  const first = keys.find(({ frame, bounds }) => frames[frame] && bounds.width > 0 && bounds.height > 0)
  return {
    data: slice.data ?? '',
    keys,
    frame: first && { ...cutOut(frames[first.frame], first), name: slice.name },
  }
}

function cutOut(frame: Frame, { bounds, center, pivot }: SliceKey): Frame {
  return {
    ...cropped(frame, bounds),
    pivotX: pivot ? pivot.x / bounds.width : 0.5,
    pivotY: pivot ? pivot.y / bounds.height : 0.5,
    borders: center && bordersAround(center, bounds.width, bounds.height),
  }
}

/** A sprite with just one nine-slice is a panel, so each of its frames takes borders from that. */
function bordered(frames: Frame[], slices: ReadonlyMap<string, SheetSlice>): Frame[] {
  const nines = [...slices.values()].filter(({ keys }) => keys.some(({ center }) => center))
  if (nines.length !== 1) return frames
  const starts = new Map(nines[0].keys.map((key) => [key.frame, key]))
  let key: SliceKey | undefined
  return frames.map((frame, index) => {
    key = starts.get(index) ?? key
    if (!key?.center) return frame
    const centre: Rect = { ...key.center, x: key.bounds.x + key.center.x, y: key.bounds.y + key.center.y }
    return { ...frame, borders: bordersAround(centre, frame.width, frame.height) }
  })
}
