// Host code that both hosts share: it answers a simulation's load outputs, and keeps what they bring.
import type { Definition } from '../ecs/freeze.js'
import { fail } from '../errors.js'
import { MAX_IMAGE_SIZE } from '../limits.js'
import type { Asset, Files, Texture } from './asset.js'
import { LoadError } from './load-error.js'

/** Something that a host holds for an asset. */
export interface HeldFile {
  readonly value: unknown
  /** Plain data, for the simulation. */
  readonly facts?: unknown
  readonly free?: () => void
}

/** A host's ways to fetch. Each rejects with the cause alone, and the loader adds the URL. */
export interface Fetchers<Image> {
  image(url: string, content?: Uint8Array): Promise<Image>
  bytes(url: string): Promise<Uint8Array>
  open(kind: string | Definition, url: string, options: unknown): Promise<HeldFile>
}

export class Loader<Image extends { readonly width: number; readonly height: number }> {
  readonly #fetchers: Fetchers<Image>
  readonly #smooth: boolean
  readonly #resources = new Map<string, HeldFile>()
  readonly #resourceLoads = new Map<string, Promise<HeldFile>>()
  readonly #assetLoads = new Map<Asset, Promise<unknown>>()
  /** The resources that each loaded asset uses. */
  readonly #urls = new Map<Asset, string[]>()

  constructor(fetchers: Fetchers<Image>, defaultSmooth: boolean) {
    this.#fetchers = fetchers
    this.#smooth = defaultSmooth
  }

  /** An asset's data. Each is fetched once, unless it fails or is released. `known` is a recording's facts. */
  load(asset: Asset, known?: unknown): Promise<unknown> {
    return once(this.#assetLoads, asset, () => asset.load(this.#filesFor(asset, known)))
  }

  /** What a loaded asset learnt from this host, and would not from another. */
  factsOf(asset: Asset): unknown {
    return this.#urls
      .get(asset)
      ?.map((url) => this.#resources.get(url)?.facts)
      .find(Boolean)
  }

  /** Frees the resources that no other asset uses. With no asset, frees everything. Returns its URLs. */
  release(asset?: Asset): string[] | undefined {
    const urls = this.#urls.get(asset!)
    for (const loads of [this.#assetLoads, this.#urls]) {
      if (asset) loads.delete(asset)
      else loads.clear()
    }
    this.#sweep()
    return urls
  }

  /** Nothing, for one that was released and is on its way back after a restore. */
  valueAt(url: string): unknown {
    return this.#resources.get(url)?.value
  }

  imageOf = (texture: Texture): Image | undefined => this.valueAt(texture.url) as Image | undefined

  #sweep(): void {
    const used = new Set([...this.#urls.values()].flat())
    for (const [url, { free }] of this.#resources) {
      if (used.has(url)) continue
      this.#resources.delete(url)
      this.#resourceLoads.delete(url)
      free?.()
    }
  }

  #filesFor(asset: Asset, known: unknown): Files {
    const fetchers = this.#fetchers
    const urls: string[] = []
    this.#urls.set(asset, urls)
    const named = <T>(url: string, load: Promise<T>) =>
      load.catch((cause) => Promise.reject(new LoadError(url, cause)))
    const keep = (url: string, open: () => Promise<HeldFile>) => {
      urls.push(url)
      return once(this.#resourceLoads, url, async () => {
        const resource = await named(url, open())
        this.#resources.set(url, resource)
        // Its asset may have been released meanwhile.
        if (this.#urls.get(asset) !== urls) this.#sweep()
        return resource
      })
    }
    return {
      bytes: (url) => named(url, fetchers.bytes(url)),
      open: async (kind, url, options) =>
        (await keep(url, () => fetchers.open(kind, url, known ? { ...(options as object), known } : options)))
          .facts as never,
      image: async (url, smooth = this.#smooth, content) => {
        const { value } = await keep(url, async () => {
          const image = await fetchers.image(url, content)
          const side = Math.max(image.width, image.height)
          if (side > MAX_IMAGE_SIZE) fail(`it is ${side} pixels long, and the limit is ${MAX_IMAGE_SIZE}`)
          return { value: image }
        })
        const { width, height } = value as Image
        return { url, width, height, smooth }
      },
    }
  }
}

function once<Key, Value>(loads: Map<Key, Promise<Value>>, key: Key, start: () => Promise<Value>) {
  let load = loads.get(key)
  if (!load) {
    loads.set(key, (load = start()))
    load.catch(() => loads.delete(key))
  }
  return load
}
