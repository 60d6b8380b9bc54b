// What the readers of packed sheets share: their options, and the step from a file's regions to frames.
import { checkOptions, checkPositive, fail } from '../errors.js'
import { MAX_FRAMES } from '../limits.js'
import type { Point, Rect } from '../maths/geometry.js'
import type { Texture } from './asset.js'
import type { Clip, Frame } from './frames.js'
import { allInOrder } from './in-order.js'
import { resolutionIn, type SheetOptions } from './sheet.js'
import { nameIn, type FileOptions, type Source } from './source.js'

/** For `atlas` and `aseprite`. They override what the file says. */
export interface AtlasOptions extends FileOptions, Pick<SheetOptions, 'clips' | 'resolution' | 'smooth'> {
  /** The URL of the image, in place of the one that the file names. For several pages, one for each. */
  readonly image?: string | readonly string[]
}

/** A frame as a file describes it, in image pixels. */
export interface Region {
  readonly name: string
  /** As it is stored. */
  readonly source: Rect
  readonly rotated: boolean
  /** Its size before it was trimmed, and where in that the pixels go. */
  readonly width: number
  readonly height: number
  readonly offset: Point
  /** As shares of the size. */
  readonly pivot?: Point
  readonly borders?: Frame['borders']
}

export interface AtlasPage {
  /** The file that describes it, to which its image is relative. */
  readonly file: Source
  readonly image: string
  readonly regions: readonly Region[]
}

/** Checks the options, and returns the resolution. `more` names other options, each after a space. */
export function checkPacked(kind: string, url: string, options: AtlasOptions, more = ''): number {
  checkOptions(`${kind}()`, options, `image files resolution smooth clips${more}`)
  if (![options.image ?? []].flat().every((image) => image && typeof image === 'string'))
    fail(`The image of ${kind}() is a URL, or a list of them.`)
  const { resolution = resolutionIn(nameIn(options.files, url) ?? url) } = options
  checkPositive(`The resolution of ${kind}()`, resolution)
  return resolution
}

export function checkFrameCount(count: number): void {
  if (count > MAX_FRAMES) fail(`it has ${count} frames, and the limit is ${MAX_FRAMES}`)
}

/** Loads the pages' images, and cuts the frames from them. */
export async function unpack(
  pages: readonly AtlasPage[],
  options: AtlasOptions,
  resolution: number,
): Promise<{ frames: Frame[]; names: Map<string, number> }> {
  const textures = await texturesOf(pages, options)
  const frames = pages.flatMap(({ regions }, page) =>
    regions.map((region) => frameFrom(region, textures[page], resolution)),
  )
  return { frames, names: indicesOf(frames) }
}

export function texturesOf(
  pages: readonly (Omit<AtlasPage, 'regions'> & { readonly regions: readonly unknown[] })[],
  { image, smooth }: AtlasOptions,
): Promise<Texture[]> {
  const count = pages.reduce((sum, { regions }) => sum + regions.length, 0)
  checkFrameCount(count || fail('it has no frames'))
  const urls = image === undefined ? undefined : [image].flat()
  if (urls && urls.length !== pages.length)
    fail(`the option image needs a URL for each page: ${pages.length}, not ${urls.length}`)
  return allInOrder(
    pages.map(({ file, image: path }, index) => {
      if (urls) return file.files.image(urls[index], smooth)
      const only = pages.filter((other) => other.file === file).length === 1
      return file.image(path, { smooth, only, page: true })
    }),
  )
}

/** Of several frames with one name, the first has it. */
export function indicesOf(frames: readonly Frame[]): Map<string, number> {
  const names = new Map<string, number>()
  frames.forEach(({ name }, index) => names.has(name!) || names.set(name!, index))
  return names
}

export function frameFrom(region: Region, texture: Texture, resolution: number): Frame {
  const { name, rotated, offset, pivot, borders } = region
  // Packers that scale a sheet can leave fractions, and a quad names whole texels.
  const [x, y] = [Math.round(region.source.x), Math.round(region.source.y)]
  const [width, height] = [Math.round(region.source.width), Math.round(region.source.height)]
  if (Math.min(x, y, width, height) < 0 || x + width > texture.width || y + height > texture.height) {
    fail(
      `frame '${name}' (${width}×${height} at ${x}, ${y}) is not inside its image, which is ` +
        `${texture.width}×${texture.height}. Export the two together again`,
    )
  }
  if (Math.min(region.width, region.height) < 0) fail(`frame '${name}' has a size below 0`)
  return {
    // A Mac writes the accents in file names apart from their letters, and a keyboard does not.
    name: name.normalize(),
    texture,
    source: { x, y, width, height },
    rotated,
    width: region.width / resolution,
    height: region.height / resolution,
    inner: {
      x: offset.x / resolution,
      y: offset.y / resolution,
      width: (rotated ? height : width) / resolution,
      height: (rotated ? width : height) / resolution,
    },
    pivotX: pivot?.x ?? 0.5,
    pivotY: pivot?.y ?? 0.5,
    borders: borders?.map((edge) => edge / resolution) as Frame['borders'],
  }
}

/** The edges that are left around a nine-slice's centre. */
export function bordersAround(centre: Rect, width: number, height: number): Frame['borders'] {
  const edges = [centre.y, width - centre.x - centre.width, height - centre.y - centre.height, centre.x]
  return edges.map((edge) => Math.max(edge, 0)) as unknown as Frame['borders']
}

/** Splits a name such as `walk_03.png` around its last number. */
export function numbered(name: string): { stem: string; number: number } {
  const bare = name.replace(/\.[a-z][a-z\d]{1,7}$/i, '')
  let start = bare.length
  while (/\d/.test(bare.charAt(start - 1))) start--
  let end = start
  while (/[\s_\-:./#]/.test(bare.charAt(end - 1))) end--
  return { stem: bare.slice(0, end), number: start < bare.length ? Number(bare.slice(start)) : NaN }
}

/** Most of these formats cannot list animations, and number their frames instead: `walk_01`, `walk_02`. */
export function seriesIn(names: Iterable<string>): Map<string, Clip> {
  const series = new Map<string, [number, string][]>()
  for (const name of names) {
    const { stem, number } = numbered(name)
    if (!stem || !(number >= 0)) continue
    if (!series.has(stem)) series.set(stem, [])
    series.get(stem)!.push([number, name])
  }
  return new Map(
    [...series].map(([stem, members]) => [
      stem,
      { frames: members.toSorted(([a], [b]) => a - b).map(([, name]) => name) },
    ]),
  )
}
