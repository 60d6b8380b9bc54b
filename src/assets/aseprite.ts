import { fail, listOf } from '../errors.js'
import { MAX_FRAMES, MAX_TAGGED_FRAMES } from '../limits.js'
import type { Rect } from '../maths/geometry.js'
import { framesOfTags } from './aseprite-tags.js'
import type { Asset } from './asset.js'
import { withClips } from './clips.js'
import { parseJson, type Datum } from './datum.js'
import { cropped, type Clip, type Frame, type SheetData, type SheetSlice, type SliceKey } from './frames.js'
import { framesIn, pointIn, rectIn, regionIn } from './packed-json.js'
import { bordersAround, checkPacked, unpack, type AtlasOptions } from './packed.js'
import { defineAsset, textOf } from './source.js'

const DIRECTIONS = ['forward', 'reverse', 'pingpong', 'pingpong_reverse']

/** What Aseprite gives a new frame. */
const DEFAULT_MS = 100

/** Defines a sheet from the JSON that Aseprite exports. Its tags become clips. */
/* @__NO_SIDE_EFFECTS__ */
export function aseprite(
  url: string,
  options: AtlasOptions = {},
): Asset<SheetData & Required<Pick<SheetData, 'slices'>>> {
  const resolution = checkPacked('aseprite', url, options)
  return defineAsset('aseprite', url, options, async (file) => {
    const bytes = await file.bytes()
    if (bytes[4] === 0xe0 && bytes[5] === 0xa5)
      fail("it is Aseprite's own file. Use File > Export Sprite Sheet with JSON Data, and load the JSON")
    const text = textOf(bytes)
    const root = parseJson(text)
    const meta = root.get('meta')
    const entries = framesIn(root.get('frames'), text)
    const durationsMs = entries.map(([, frame]) => Math.max(frame.get('duration').number(DEFAULT_MS), 1))
    const page = { file, image: meta.get('image').string(''), regions: entries.map(regionIn) }
    const { frames, names } = await unpack([page], options, resolution)
    const clips = clipsIn(meta.get('frameTags').list(), frames, durationsMs)
    const slices = byName(
      meta
        .get('slices')
        .list()
        .map((slice) => sliceIn(slice, frames, resolution)),
    )
    const whole = { frames: [], durationsMs }
    return withClips(
      { url },
      { frames: bordered(frames, slices), names, clips, slices, whole },
      options.clips,
    )
  })
}

/** Aseprite lets names repeat. The first keeps its name, and the next is `name#2`. */
function byName<T>(items: readonly (readonly [string, T])[]): Map<string, T> {
  const counts = new Map<string, number>()
  return new Map(
    items.map(([name, item]) => {
      const count = (counts.get(name) ?? 0) + 1
      counts.set(name, count)
      return [count > 1 ? `${name}#${count}` : name, item]
    }),
  )
}

function clipsIn(list: Datum[], frames: readonly Frame[], durations: readonly number[]): Map<string, Clip> {
  if (list.length > MAX_FRAMES) fail(`it has ${list.length} tags, and the limit is ${MAX_FRAMES}`)
  const tags = list.map((tag) => {
    const [from, to] = [tag.get('from').count(MAX_FRAMES), tag.get('to').count(MAX_FRAMES)]
    if (to < from) tag.get('to').refuse(`at least ${from}`)
    return { name: tag.get('name').string(), from, to }
  })
  const total = tags.reduce((sum, { from, to }) => sum + to - from + 1, 0)
  if (total > MAX_TAGGED_FRAMES) fail(`its tags hold ${total} frames, and the limit is ${MAX_TAGGED_FRAMES}`)
  const clips = framesOfTags(
    tags,
    frames.map(({ name }) => name!),
  ).map((indices, at): [string, Clip] => {
    const direction = list[at].get('direction').string('forward')
    if (!DIRECTIONS.includes(direction)) list[at].get('direction').refuse(`one of ${listOf(DIRECTIONS)}`)
    const order = direction.endsWith('reverse') ? indices.toReversed() : indices
    return [
      tags[at].name,
      {
        frames: order,
        durationsMs: order.map((index) => durations[index]),
        // Otherwise the entity's mode holds, so that a tag can be played once.
        mode: direction.startsWith('pingpong') ? 'pingpong' : undefined,
        repeat: list[at].get('repeat').count(0xffff, 0),
      },
    ]
  })
  return byName(clips.filter(([, clip]) => clip.frames.length))
}

function sliceIn(slice: Datum, frames: readonly Frame[], resolution: number): [string, SheetSlice] {
  const logical = <T extends object>(pixels: T) =>
    Object.fromEntries(Object.entries(pixels).map(([key, value]) => [key, value / resolution])) as T
  const keys = slice
    .get('keys')
    .list()
    .map((key): SliceKey => ({
      frame: key.get('frame').count(MAX_FRAMES),
      bounds: logical(rectIn(key.get('bounds'))),
      center: key.get('center').exists ? logical(rectIn(key.get('center'))) : undefined,
      pivot: key.get('pivot').exists ? logical(pointIn(key.get('pivot'))) : undefined,
    }))
    .toSorted((a, b) => a.frame - b.frame)
  const name = slice.get('name').string()
  // A key with no area hides the slice.
  const first = keys.find(({ frame, bounds }) => frames[frame] && bounds.width > 0 && bounds.height > 0)
  const frame = first && { ...cutOut(frames[first.frame], first), name }
  return [name, { data: slice.get('data').string(''), keys, frame }]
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
