import { imageMeta } from 'image-meta'
import { checkWhole, NOT_AN_IMAGE, sizedSvg } from '../assets/check-image.js'
import { fail } from '../errors.js'
import { readUrl } from './files.js'

/** A game's logic needs only an image's size, so its pixels are decoded only for a screenshot. */
export interface StoredImage {
  readonly width: number
  readonly height: number
  readonly bytes: Buffer
}

export async function readImage(url: string, folder: string): Promise<StoredImage> {
  const content = await readUrl(url, folder)
  checkWhole(content)
  const svg = sizedSvg(content)
  const bytes = svg ? Buffer.from(svg) : content
  try {
    const { width, height, orientation = 1 } = imageMeta(bytes)
    // A browser turns a photo the way that its camera noted.
    return orientation > 4 ? { width: height, height: width, bytes } : { width, height, bytes }
  } catch {
    return fail(NOT_AN_IMAGE)
  }
}
