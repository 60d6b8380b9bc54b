// The text atlas of libGDX and Spine, in the syntax from before Spine 4.0 and in that since.
import { fail } from '../errors.js'
import { MAX_ATLAS_PAGES, MAX_FRAMES, MAX_IMAGE_SIZE } from '../limits.js'

/** A picture in a libGDX or Spine atlas, in image pixels, as the file gives it. */
export interface GdxRegion {
  readonly name: string
  /** Its place in an animation, or -1. */
  readonly index: number
  /** The top left corner of its pixels in the page. */
  readonly x: number
  readonly y: number
  /** The size of those pixels once they are upright. */
  readonly width: number
  readonly height: number
  /** How far anticlockwise they are turned in the page. */
  readonly degrees: 0 | 90 | 180 | 270
  /** The margins that were trimmed from the left and from the bottom. */
  readonly offsetX: number
  readonly offsetY: number
  readonly originalWidth: number
  readonly originalHeight: number
  /** For a nine-patch, the edges' widths: left, right, top, bottom. */
  readonly split?: readonly number[]
  /** Every field as it is written, those that a game has added too. */
  readonly fields: ReadonlyMap<string, string>
}

/** An image of a libGDX or Spine atlas, and what is packed in it. */
export interface GdxPage {
  /** The image's path, from the atlas. */
  readonly image: string
  /** 0 in the oldest files, which do not say. */
  readonly width: number
  readonly height: number
  /** Whether the image's colours are already multiplied by their alpha. */
  readonly premultiplied: boolean
  /** Every field as it is written, such as `filter` and `scale`. */
  readonly fields: ReadonlyMap<string, string>
  readonly regions: readonly GdxRegion[]
}

const MAX_LINES = 1 << 20

/** A name, and the `key: value` lines under it. */
interface Block {
  readonly name: string
  readonly line: number
  readonly fields: Map<string, string>
}

/** Reads the text of a libGDX or Spine atlas. It throws the cause if that is wrong. */
export function parseGdxAtlas(text: string): GdxPage[] {
  return blocksIn(text).map(([page, ...regions]) => {
    const [width, height] = numbersIn(page, 'size', 2) ?? [0, 0]
    return {
      image: page.name,
      width,
      height,
      premultiplied: choiceIn(page, 'pma', { true: true, false: false }),
      fields: page.fields,
      regions: regions.map(regionOf),
    }
  })
}

/** For each page, its own block and then those of its regions. */
function blocksIn(text: string): Block[][] {
  const lines = text.split(/\r\n?|\n/, MAX_LINES + 1)
  if (lines.length > MAX_LINES) fail(`it has more than ${MAX_LINES} lines, which is the limit`)
  const pages: Block[][] = []
  let page: Block[] | undefined
  let regions = 0
  for (const [at, untrimmed] of lines.entries()) {
    const line = untrimmed.trim()
    const colon = line.indexOf(':')
    if (!line) page = undefined
    else if (colon >= 0 && (page || !/\.[a-z]+$/i.test(line))) {
      // Fields before the first page are a header, which says nothing that is needed.
      if (!page && pages.length) fail(`line ${at + 1} is a field, and follows a blank line and not a name`)
      page?.at(-1)!.fields.set(line.slice(0, colon).trim(), line.slice(colon + 1).trim())
    } else {
      if (page && ++regions > MAX_FRAMES) fail(`it has more than ${MAX_FRAMES} frames, which is the limit`)
      if (!page && pages.push((page = [])) > MAX_ATLAS_PAGES)
        fail(`it has more than ${MAX_ATLAS_PAGES} pages, which is the limit`)
      page.push({ name: line, line: at + 1, fields: new Map() })
    }
  }
  const stray = pages.find(([{ fields }]) => fields.has('bounds') || fields.has('xy'))
  if (stray)
    fail(`${placeOf(stray[0])} is a region, where a page should begin. Is there a blank line too many?`)
  return pages
}

function regionOf(block: Block): GdxRegion {
  const pair = (key: string) =>
    numbersIn(block, key, 2) ??
    fail(`${placeOf(block)} has no bounds, so the file is cut short, or is not a libGDX or Spine atlas`)
  const [x, y, width, height] = numbersIn(block, 'bounds', 4) ?? [...pair('xy'), ...pair('size')]
  const [offsetX, offsetY, across = 0, down = 0] = numbersIn(block, 'offsets', 4) ?? [
    ...(numbersIn(block, 'offset', 2) ?? [0, 0]),
    ...(numbersIn(block, 'orig', 2) ?? []),
  ]
  const split = numbersIn(block, 'split', 4)
  if (Math.max(width, height) > MAX_IMAGE_SIZE)
    fail(`${placeOf(block)} is ${width}×${height}, and the limit is ${MAX_IMAGE_SIZE} a side`)
  return {
    name: block.name,
    index: numbersIn(block, 'index', 1)?.[0] ?? -1,
    x,
    y,
    width,
    height,
    degrees: choiceIn(block, 'rotate', { false: 0, true: 90, 0: 0, 90: 90, 180: 180, 270: 270 } as const),
    offsetX,
    offsetY,
    originalWidth: across || down ? across : width,
    originalHeight: across || down ? down : height,
    split,
    fields: block.fields,
  }
}

const placeOf = ({ name, line }: Block) => `'${name.slice(0, 80)}' on line ${line}`

function refuse(block: Block, key: string, wanted: string): never {
  return fail(
    `the ${key} of ${placeOf(block)} should be ${wanted}, but is '${block.fields.get(key)!.slice(0, 40)}'`,
  )
}

function numbersIn(block: Block, key: string, count: number): number[] | undefined {
  const parts = block.fields.get(key)?.split(',', count + 1)
  if (parts && (parts.length !== count || !parts.every((part) => /^-?\d{1,9}$/.test(part.trim()))))
    refuse(block, key, count > 1 ? `${count} whole numbers` : 'a whole number')
  return parts?.map(Number)
}

/** A field that is left out is `false`. */
function choiceIn<T>(block: Block, key: string, choices: Readonly<Record<string, T>>): T {
  const value = block.fields.get(key)?.toLowerCase() ?? 'false'
  return Object.hasOwn(choices, value)
    ? choices[value]
    : refuse(block, key, `one of ${Object.keys(choices).join(', ')}`)
}
