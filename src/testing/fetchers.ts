import type { Fetchers, HeldFile } from '../assets/loader.js'
import { fail } from '../errors.js'
import { ServiceRunner } from '../hosts/service-runner.js'
import type { AnyService } from '../world/service.js'
import { readUrl } from './files.js'
import { openBakedFont, openWebFont } from './fonts.js'
import { readImage, storedImageOf, type StoredImage } from './images.js'

type Opener = (url: string, options: never, bytes: (url: string) => Promise<Buffer>) => Promise<HeldFile>

/** By kind of font. */
const OPENERS: Record<string, Opener> = {
  webFont: openWebFont,
  bakedFont: openBakedFont,
}

/** `folder` stands for the site's root. */
export function fetchersOf(folder: string, services: ServiceRunner): Fetchers<StoredImage> {
  const bytes = (url: string) => readUrl(url, folder)
  return {
    bytes,
    image: (url, content) => (content ? storedImageOf(content) : readImage(url, folder)),
    async open(kind, url, options) {
      if (typeof kind === 'string') return OPENERS[kind](url, options as never, bytes)
      const code = await services.load(kind as AnyService)
      return (code?.open ?? fail('its service has no code that opens files in Node'))(
        url,
        options as never,
        bytes,
      )
    },
  }
}
