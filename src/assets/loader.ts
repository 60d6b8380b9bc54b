// Host code that both hosts share: it answers a simulation's load effects, and keeps the pixels.
import { fail } from '../errors.js'
import { MAX_IMAGE_SIZE } from '../limits.js'
import type { Asset, Files, Texture } from './asset.js'

interface Sized {
  readonly width: number
  readonly height: number
}

/** A data URL can be megabytes long. */
export function shortUrl(url: string): string {
  return url.length > 200 ? `${url.slice(0, 60)}…` : url
}

export class Loader<Image extends Sized> {
  readonly #images = new Map<string, Image>()
  readonly #imageLoads = new Map<string, Promise<Image>>()
  readonly #assetLoads = new Map<Asset, Promise<unknown>>()
  /** The images that each loaded asset uses. */
  readonly #urls = new Map<Asset, string[]>()
  readonly #filesFor: (urls: string[]) => Files

  /** `decode` rejects with the cause alone; the URL is added here. */
  constructor(decode: (url: string) => Promise<Image>, defaultSmooth: boolean) {
    const fetchImage = async (url: string): Promise<Image> => {
      try {
        const image = await decode(url)
        const side = Math.max(image.width, image.height)
        if (side > MAX_IMAGE_SIZE) fail(`it is ${side} pixels long, and the limit is ${MAX_IMAGE_SIZE}`)
        this.#images.set(url, image)
        return image
      } catch (cause) {
        throw new Error(`Could not load '${shortUrl(url)}': ${(cause as Error).message}.`, { cause })
      }
    }
    this.#filesFor = (urls) => ({
      image: async (url, smooth = defaultSmooth) => {
        urls.push(url)
        const { width, height } = await once(this.#imageLoads, url, fetchImage)
        return { url, width, height, smooth }
      },
    })
  }

  /** An asset's data. Each file is fetched once, unless it fails or is released. */
  load(asset: Asset): Promise<unknown> {
    return once(this.#assetLoads, asset, () =>
      asset.load(this.#filesFor(this.#urls.set(asset, []).get(asset)!)),
    )
  }

  /** Frees the images that no other asset uses. */
  release(asset: Asset): void {
    this.#assetLoads.delete(asset)
    this.#urls.delete(asset)
    const used = [...this.#urls.values()].flat()
    for (const url of this.#images.keys()) {
      if (!used.includes(url) && this.#images.delete(url)) this.#imageLoads.delete(url)
    }
  }

  /** Nothing, for an image that was released and is on its way back after a restore. */
  imageOf = (texture: Texture): Image | undefined => this.#images.get(texture.url)

  clear(): void {
    this.#images.clear()
    this.#imageLoads.clear()
    this.#assetLoads.clear()
    this.#urls.clear()
  }
}

function once<Key, Value>(loads: Map<Key, Promise<Value>>, key: Key, start: (key: Key) => Promise<Value>) {
  let load = loads.get(key)
  if (!load) {
    loads.set(key, (load = start(key)))
    load.catch(() => loads.delete(key))
  }
  return load
}
