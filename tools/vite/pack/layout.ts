import { MaxRectsPacker } from 'maxrects-packer/dist/maxrects-packer.mjs'
import { blankBitmap, originalsOf, paste, type Bitmap } from '../../../src/assets/bitmap.js'
import { frameNamesOf, type FolderEntry } from '../../../src/assets/folder-sheet.js'
import { checkFrameCount } from '../../../src/assets/packed.js'
import { fail } from '../../../src/errors.js'
import { MAX_ATLAS_PAGES } from '../../../src/limits.js'
import type { Artwork } from './artwork.js'

/** The side that every WebGL2 device takes. A larger picture has a page to itself. */
const PAGE_SIZE = 2048

/** Packs the frames into pages. Equal pictures share one place. They need no padding, as sampling stays inside a frame. */
export function layOut(artworks: readonly Artwork[]): { pages: Bitmap[]; entries: FolderEntry[] } {
  const patches = artworks.flatMap(({ frames }) => frames.map(({ patch }) => patch))
  checkFrameCount(patches.length || fail('it has no images or .aseprite files'))
  checkNames(artworks)
  const originals = originalsOf(patches)
  const packer = new MaxRectsPacker<{ width: number; height: number; index: number }>(
    PAGE_SIZE,
    PAGE_SIZE,
    0,
    {
      smart: true,
      pot: false,
      square: false,
    },
  )
  packer.addArray(
    [...new Set(originals)].map((index) => ({
      index,
      width: patches[index].width || 1,
      height: patches[index].height || 1,
    })),
  )
  if (packer.bins.length > MAX_ATLAS_PAGES)
    fail(`it needs ${packer.bins.length} pages, and the limit is ${MAX_ATLAS_PAGES}`)

  const places = new Map<number, { page: number; x: number; y: number }>()
  const pages = packer.bins.map(({ rects }, page) => {
    const bitmap = blankBitmap(
      rects.reduce((most, { x = 0, width }) => Math.max(most, x + width), 0),
      rects.reduce((most, { y = 0, height }) => Math.max(most, y + height), 0),
    )
    for (const { index, x = 0, y = 0 } of rects) {
      paste(bitmap, patches[index], x, y)
      places.set(index, { page, x, y })
    }
    return bitmap
  })
  let next = 0
  const entries = artworks.map(({ name, resolution, timeline, frames }) => {
    const regions = frames.map(({ width, height, patch }) => {
      const { page, x, y } = places.get(originals[next++])!
      const source = { x, y, width: patch.width || 1, height: patch.height || 1 }
      return { page, source, width, height, offset: { x: patch.x, y: patch.y } }
    })
    return { name, resolution, regions, timeline }
  })
  return { pages, entries }
}

function checkNames(artworks: readonly Artwork[]): void {
  const owners = new Map<string, string>()
  for (const { name, path, frames } of artworks) {
    for (const own of new Set([name, ...frameNamesOf(name, frames.length)])) {
      if (owners.has(own))
        fail(`'${owners.get(own)}' and '${path}' would both be the frame '${own}'. Rename or remove one`)
      owners.set(own, path)
    }
  }
}
