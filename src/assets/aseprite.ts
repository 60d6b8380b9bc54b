import { fail, listOf } from '../errors.js'
import { MAX_FRAMES, MAX_TAGGED_FRAMES } from '../limits.js'
import { asepriteSheet } from './aseprite-sheet.js'
import { framesOfTags } from './aseprite-tags.js'
import {
  DIRECTIONS,
  isAsepriteFile,
  isAsepriteName,
  type AsepriteData,
  type AsepriteSlice,
  type AsepriteTag,
} from './aseprite-types.js'
import type { Asset } from './asset.js'
import { withClips } from './clips.js'
import { parseJson, type Datum } from './datum.js'
import type { Frame } from './frames.js'
import { framesIn, pointIn, rectIn, regionIn } from './packed-json.js'
import { checkPacked, unpack, type AtlasOptions } from './packed.js'
import { defineAsset, nameIn, decodeText, type Source } from './source.js'

/** What Aseprite gives a new frame. */
const DEFAULT_MS = 100

/** For `aseprite`. */
export interface AsepriteOptions extends AtlasOptions {
  /**
   * Draws only these layers and groups of an `.aseprite` file, even if they are hidden. Each is a name, or a path
   * such as `body/arm`. By default, it draws those that are visible.
   */
  readonly layers?: readonly string[]
}

/** Defines a sheet from an `.aseprite` file, or from the JSON that Aseprite exports. Its tags become clips. */
/* @__NO_SIDE_EFFECTS__ */
export function aseprite(url: string, options: AsepriteOptions = {}): Asset<AsepriteData> {
  const resolution = checkPacked('aseprite', url, options, ' layers')
  const { layers, image } = options
  if (
    layers !== undefined &&
    !(Array.isArray(layers) && layers.length && layers.every((name) => typeof name === 'string'))
  )
    fail(`The layers of aseprite() are a list of names, such as ['body', 'hat'].`)
  return defineAsset('aseprite', url, options, async (file) => {
    const bytes = await file.bytes()
    // A damaged file is known only by its name, and an inlined one only by its content.
    const isNative =
      isAsepriteFile(bytes) || (isAsepriteName(nameIn(options.files, url) ?? url) && bytes[0] !== 0x7b)
    if (isNative && image) fail('it holds its own pixels, so it takes no option image')
    if (!isNative && layers) fail('the option layers needs the .aseprite file, and this is an export')
    const data = isNative
      ? (await import('./ase/load.js')).loadSheet(file, bytes, options, resolution)
      : loadExport(file, decodeText(bytes), options, resolution)
    return withClips({ url }, await data, options.clips)
  })
}

async function loadExport(
  file: Source,
  text: string,
  options: AtlasOptions,
  resolution: number,
): Promise<AsepriteData> {
  const root = parseJson(text)
  const meta = root.get('meta')
  const entries = framesIn(root.get('frames'), text)
  const durationsMs = entries.map(([, frame]) => Math.max(frame.get('duration').number(DEFAULT_MS), 1))
  const page = { file, image: meta.get('image').string(''), regions: entries.map(regionIn) }
  const { frames } = await unpack([page], options, resolution)
  const tags = tagsIn(meta.get('frameTags').list(), frames)
  return asepriteSheet(
    frames,
    { durationsMs, tags, slices: meta.get('slices').list().map(sliceIn) },
    resolution,
  )
}

function tagsIn(list: Datum[], frames: readonly Frame[]): AsepriteTag[] {
  if (list.length > MAX_FRAMES) fail(`it has ${list.length} tags, and the limit is ${MAX_FRAMES}`)
  const tags = list.map((tag) => {
    const [from, to] = [tag.get('from').count(MAX_FRAMES), tag.get('to').count(MAX_FRAMES)]
    if (to < from) tag.get('to').refuse(`at least ${from}`)
    return { name: tag.get('name').string(), from, to }
  })
  const total = tags.reduce((sum, { from, to }) => sum + to - from + 1, 0)
  if (total > MAX_TAGGED_FRAMES) fail(`its tags hold ${total} frames, and the limit is ${MAX_TAGGED_FRAMES}`)
  return framesOfTags(
    tags,
    frames.map(({ name }) => name!),
  ).map((indices, at) => {
    const direction = list[at].get('direction').string('forward')
    if (!DIRECTIONS.includes(direction)) list[at].get('direction').refuse(`one of ${listOf(DIRECTIONS)}`)
    return {
      name: tags[at].name,
      frames: indices,
      direction,
      repeat: list[at].get('repeat').count(0xffff, 0),
    }
  })
}

function sliceIn(slice: Datum): AsepriteSlice {
  const keys = slice
    .get('keys')
    .list()
    .map((key) => ({
      frame: key.get('frame').count(MAX_FRAMES),
      bounds: rectIn(key.get('bounds')),
      center: key.get('center').exists ? rectIn(key.get('center')) : undefined,
      pivot: key.get('pivot').exists ? pointIn(key.get('pivot')) : undefined,
    }))
  return { name: slice.get('name').string(), data: slice.get('data').string(''), keys }
}
