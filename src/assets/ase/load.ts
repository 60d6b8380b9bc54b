// Makes a sheet or a texture of an .aseprite file. A game with only Aseprite's JSON never fetches this folder.
import { fail } from '../../errors.js'
import { MAX_ATLAS_PAGES } from '../../limits.js'
import type { Rect } from '../../maths/geometry.js'
import { asepriteSheet, byName } from '../aseprite-sheet.js'
import type { AsepriteData, AsepriteUserData, UserData } from '../aseprite-types.js'
import type { Texture } from '../asset.js'
import { blankBitmap, originalsOf, paste, trimmed, type Bitmap, type Patch } from '../bitmap.js'
import { allInOrder } from '../in-order.js'
import { frameFrom } from '../packed.js'
import type { Source } from '../source.js'
import { compose } from './compose.js'
import type { Annotated, AsepriteDocument } from './document.js'
import { checkLimit } from './limits.js'
import { parseAseprite } from './parse.js'
import { pngOf } from './png.js'

/** The side that nearly every GPU takes. A larger frame has a page to itself. */
const PAGE_SIZE = 4096

interface Options {
  readonly layers?: readonly string[]
  readonly smooth?: boolean
}

/** One frame's whole canvas. */
export function frameTexture(
  file: Source,
  bytes: Uint8Array,
  options: Options & { readonly frame?: number },
): Promise<Texture> {
  const { frame: index = 0 } = options
  const document = parseAseprite(bytes)
  const { frames } = document
  const frame = frames[index] ?? fail(`it has no frame ${index}. Its frames are 0 to ${frames.length - 1}`)
  const [bitmap] = compose(document, [frame], options.layers)
  return textureOf(file, `frame ${index}`, bitmap, options)
}

/** The frames are trimmed alike and set in a grid, so that stepping through them takes the renderer's quick path. */
export async function loadSheet(
  file: Source,
  bytes: Uint8Array,
  options: Options,
  resolution: number,
): Promise<AsepriteData> {
  const document = parseAseprite(bytes)
  const patches = Array.from(compose(document, document.frames, options.layers), trimmed)
  const cell = around(patches)
  const originals = originalsOf(patches, ({ x, y }) => `${x} ${y}`)
  const distinct = [...new Set(originals)]

  const [columns, rows] = [cell.width, cell.height].map((side) => Math.floor(PAGE_SIZE / side) || 1)
  checkLimit(Math.ceil(distinct.length / (columns * rows)), MAX_ATLAS_PAGES, 'pages')
  const places = new Map<number, { page: number; source: Rect }>()
  const loads: Promise<Texture>[] = []
  for (let page = 0; distinct.length; page++) {
    const members = distinct.splice(0, columns * rows)
    const down = Math.ceil(members.length / columns)
    const across = Math.ceil(members.length / down)
    const bitmap = blankBitmap(across * cell.width, down * cell.height)
    members.forEach((index, at) => {
      const source = { ...cell, x: (at % across) * cell.width, y: Math.floor(at / across) * cell.height }
      const patch = patches[index]
      paste(bitmap, patch, source.x + patch.x - cell.x, source.y + patch.y - cell.y)
      places.set(index, { page, source })
    })
    loads.push(textureOf(file, `page ${page}`, bitmap, options))
  }
  const textures = await allInOrder(loads)

  const { width, height } = document
  const frames = originals.map((original, index) => {
    const { page, source } = places.get(original)!
    const region = { name: `${index}`, source, rotated: false, width, height, offset: cell }
    return frameFrom(region, textures[page], resolution)
  })
  return { ...asepriteSheet(frames, timelineOf(document), resolution), userData: userDataOf(document) }
}

/** What a document says of its frames, beside their pixels. */
export function timelineOf({ frames, tags, slices }: AsepriteDocument) {
  return {
    durationsMs: frames.map(({ durationMs }) => durationMs),
    tags: tags.map(({ name, frames: own, direction, repeat }) => ({ name, frames: own, direction, repeat })),
    slices: slices.map(({ name, keys, userData }) => ({ name, keys, data: userData?.text })),
  }
}

/** A host keeps an image by its URL, so each picture of a file needs one of its own. */
function textureOf(
  file: Source,
  name: string,
  bitmap: Bitmap,
  { layers, smooth }: Options,
): Promise<Texture> {
  return file.files.image(
    `${file.url}#${name}${layers ? ` of ${JSON.stringify(layers)}` : ''}`,
    smooth,
    pngOf(bitmap),
  )
}

/** The rectangle that holds them all, or one pixel if all are empty. */
function around(patches: readonly Patch[]): Rect {
  let [left, top, right, bottom] = [Infinity, Infinity, 0, 0]
  for (const { x, y, width, height } of patches) {
    if (!width) continue
    left = Math.min(left, x)
    top = Math.min(top, y)
    right = Math.max(right, x + width)
    bottom = Math.max(bottom, y + height)
  }
  return right
    ? { x: left, y: top, width: right - left, height: bottom - top }
    : { x: 0, y: 0, width: 1, height: 1 }
}

function userDataOf({ userData: sprite, layers, tags, slices, frames }: AsepriteDocument): AsepriteUserData {
  const annotated = (parts: Iterable<readonly [string, Annotated]>): Map<string, UserData> =>
    new Map([...parts].flatMap(([name, { userData }]) => (userData ? [[name, userData]] : [])))
  const named = (parts: readonly (Annotated & { name: string })[]) =>
    annotated(byName(parts.map((part) => [part.name, part])))
  return {
    sprite,
    layers: annotated(layers.map((layer) => [layer.path, layer])),
    tags: named(tags.filter((tag) => tag.frames.length)),
    slices: named(slices),
    cels: frames.map(({ cels }) => annotated([...cels].map(([{ path }, cel]) => [path, cel]))),
  }
}
