import { imageFileOf } from '../assets/image-file.js'
import { readUrl } from './files.js'

/** A game's logic needs only an image's size, so its pixels are decoded only for a screenshot. */
export interface StoredImage {
  readonly width: number
  readonly height: number
  readonly bytes: Buffer
}

export async function readImage(url: string, folder: string): Promise<StoredImage> {
  return storedImageOf(await readUrl(url, folder))
}

export async function storedImageOf(content: Uint8Array): Promise<StoredImage> {
  const { width, height, parts } = await imageFileOf(content)
  return { width, height, bytes: Buffer.concat(parts.map((part) => Buffer.from(part))) }
}
