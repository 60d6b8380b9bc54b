import { imageMeta } from 'image-meta'
import { fail } from '../errors.js'
import { readUrl } from './files.js'

/** A game's logic needs only an image's size, so its pixels are decoded only for a screenshot. */
export interface StoredImage {
  readonly width: number
  readonly height: number
  readonly bytes: Buffer
}

export async function readImage(url: string, folder: string): Promise<StoredImage> {
  const bytes = await readUrl(url, folder)
  try {
    const { width, height, orientation = 1 } = imageMeta(bytes)
    // A browser turns a photo the way that its camera noted.
    return orientation > 4 ? { width: height, height: width, bytes } : { width, height, bytes }
  } catch {
    return fail('it is damaged, or not an image')
  }
}
