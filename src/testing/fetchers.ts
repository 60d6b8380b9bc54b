import type { Fetchers, HeldFile } from '../assets/loader.js'
import { readUrl } from './files.js'
import { openBakedFont, openWebFont } from './fonts.js'
import { readImage, type StoredImage } from './images.js'
import { openSound } from '../../systems/sound/node.js'

type Opener = (url: string, options: never, bytes: (url: string) => Promise<Buffer>) => Promise<HeldFile>

/** By kind of resource. */
const OPENERS: Record<string, Opener> = {
  webFont: openWebFont,
  bakedFont: openBakedFont,
  sound: openSound,
}

/** `folder` stands for the site's root. */
export function fetchersOf(folder: string): Fetchers<StoredImage> {
  const bytes = (url: string) => readUrl(url, folder)
  return {
    bytes,
    image: (url) => readImage(url, folder),
    open: (kind, url, options) => OPENERS[kind](url, options as never, bytes),
  }
}
