import { checkFile, WEB_PAGE } from '../assets/check-file.js'
import { NOT_AN_IMAGE } from '../assets/check-image.js'
import { imageFileOf } from '../assets/image-file.js'
import type { Fetchers } from '../assets/loader.js'
import { fail } from '../errors.js'
import { LOAD_TIMEOUT_MS } from '../limits.js'
import type { AnyService } from '../world/service.js'
import type { Opener } from './opener.js'
import type { PageHost } from './page-host.js'

/** By kind of font. Each is fetched only by a game that has such an asset. */
const OPENERS: Record<string, () => Promise<{ open: Opener }>> = {
  webFont: () => import('./web-font.js'),
  bakedFont: () => import('./baked-font.js'),
}

export function fetchersOf(host: PageHost): Fetchers<HTMLImageElement> {
  const inTime = <T>(load: Promise<T>) =>
    new Promise<T>((resolve, reject) => {
      const timer = setTimeout(
        reject,
        LOAD_TIMEOUT_MS,
        new Error(`it had not arrived after ${LOAD_TIMEOUT_MS / 1000} seconds`),
      )
      const stop = () => clearTimeout(timer)
      host.signal.addEventListener('abort', stop)
      load.then(resolve, reject).finally(() => (stop(), host.signal.removeEventListener('abort', stop)))
    })

  const read = async (url: string, isImage = false) => {
    const response = await fetch(url, { signal: host.signal }).catch(() =>
      fail('the request failed, or CORS forbids it'),
    )
    // An app's own scheme may give no status, as Capacitor's on iOS does for sounds.
    if (!response.ok && response.status) fail(`the server answered ${response.status}`)
    if (isImage && response.headers.get('content-type')?.includes('html')) fail(WEB_PAGE)
    checkFile(Number(response.headers.get('content-length')))
    const content = new Uint8Array(
      await response.arrayBuffer().catch(() => fail('the download was cut short')),
    )
    checkFile(content.length, content)
    return content
  }
  const bytes = (url: string) => inTime(read(url))

  return {
    bytes,
    async open(kind, url, options) {
      if (typeof kind === 'string') return (await OPENERS[kind]()).open(url, options as never, bytes)
      const code = await host.services.load(kind as AnyService)
      return (code?.open ?? fail('its service has no code that opens files in a page'))(
        url,
        options as never,
        bytes,
      )
    },
    async image(url, content) {
      // An image element alone never says why it failed, and takes half a file for a whole one.
      content ??= await inTime(read(url, true))
      const { width, height, vector, parts } = await imageFileOf(content)
      const image = Object.assign(new Image(), vector && { vector })
      image.src = URL.createObjectURL(new Blob(parts, { type: vector ? 'image/svg+xml' : '' }))
      await inTime(image.decode().catch(() => fail(NOT_AN_IMAGE))).finally(() =>
        URL.revokeObjectURL(image.src),
      )
      if (image.width !== width || image.height !== height)
        fail(
          `its header says ${width}×${height}, and this browser reads ${image.width}×${image.height}. Save it as a PNG`,
        )
      return image
    },
  }
}
