// A loader whose assets can be loaded again while the game shows the old ones.
import type { Asset, Files } from '../../src/assets/asset.js'
import type { SheetData } from '../../src/assets/frames.js'
import { Loader, type Fetchers } from '../../src/assets/loader.js'

interface Sized {
  readonly width: number
  readonly height: number
}

/** One load of an asset. */
interface Edition<Image extends Sized> {
  readonly loader: Loader<Image>
  /** What the loader knows the asset as. */
  readonly key: Asset
  /** The paths that it has asked for, even in vain. */
  readonly paths: Set<string>
  /** Of those, the ones that it has read as more than an image. */
  readonly parsed: Set<string>
  /** The sizes of its images. */
  readonly sizes: Set<string>
  /** The paths that have been saved since. */
  readonly saved: Set<string>
  data?: unknown
}

/** New editions, which are loaded and not yet shown. */
export interface Revision {
  /** The paths that they have read afresh. */
  readonly paths: readonly string[]
  /** Why some assets have none. */
  readonly problem?: Error
  /** Whether the game could tell them from the old ones, which it cannot if only pixels differ. */
  readonly changesData: boolean
  /** Puts them in the old ones' place. Releasing what it returns makes the back end forget the old pictures. */
  commit(): Asset
}

export class LiveLoader<Image extends Sized> extends Loader<Image> {
  readonly #makeLoader: () => Loader<Image>
  readonly #onUse: (path: string) => void
  readonly #editions = new Map<Asset, Edition<Image>>()
  /** Those that `revise` has begun, and that have not been committed. */
  readonly #drafts = new Set<Edition<Image>>()
  /** The URLs of old pictures, by the stand-in whose release drops them. */
  readonly #outdated = new Map<Asset, string[]>()
  /** For new loads. It holds no file from before the latest save. */
  #current: Loader<Image>
  /** All that hold something, newest first. */
  #loaders: Loader<Image>[] = []

  constructor(fetchers: Fetchers<Image>, smooth: boolean, onUse: (path: string) => void) {
    super(fetchers, smooth)
    this.#makeLoader = () => new Loader(fetchers, smooth)
    this.#current = this.#makeLoader()
    this.#onUse = onUse
  }

  override load(asset: Asset, known?: unknown): Promise<unknown> {
    // One that had failed starts afresh.
    const old = this.#editions.get(asset)
    if (old?.data === undefined && old?.saved.size) this.release(asset)
    if (!this.#editions.has(asset)) this.#adopt(asset, this.#editionOf(asset, this.#current))
    const { loader, key } = this.#editions.get(asset)!
    return loader.load(key, known)
  }

  override factsOf(asset: Asset): unknown {
    const edition = this.#editions.get(asset)
    return edition?.loader.factsOf(edition.key)
  }

  override release(asset?: Asset): string[] | undefined {
    if (!asset) {
      for (const { loader } of [...this.#editions.values(), ...this.#drafts]) loader.release()
      this.#editions.clear()
      return undefined
    }
    const outdated = this.#outdated.get(asset)
    if (this.#outdated.delete(asset)) return outdated
    const edition = this.#editions.get(asset)
    this.#editions.delete(asset)
    return edition?.loader.release(edition.key)
  }

  override valueAt(url: string): unknown {
    for (const loader of this.#loaders) {
      const value = loader.valueAt(url)
      if (value) return value
    }
    return undefined
  }

  noteSaved(paths: readonly string[]): void {
    this.#current = this.#makeLoader()
    for (const edition of [...this.#editions.values(), ...this.#drafts])
      for (const path of paths) if (edition.paths.has(path)) edition.saved.add(path)
  }

  /** Loads again each asset that has a saved file. One that fails keeps what it has, and is tried at the next save. */
  async revise(): Promise<Revision | undefined> {
    const stale = [...this.#editions].filter(([, { saved }]) => saved.size)
    if (!stale.length) return undefined
    const loader = this.#makeLoader()
    let problem: Error | undefined
    const tries = stale.map(async ([asset, old]) => {
      const draft = this.#editionOf(asset, loader)
      this.#drafts.add(draft)
      try {
        await loader.load(draft.key)
        return [{ asset, old, draft }]
      } catch (error) {
        problem ??= error as Error
        // It may now name a file that is yet to be saved.
        for (const path of draft.paths) old.paths.add(path)
        this.#drafts.delete(draft)
        loader.release(draft.key)
        return []
      }
    })
    const loaded = (await Promise.all(tries)).flat()
    return {
      paths: [...new Set(loaded.flatMap(({ old }) => [...old.saved]))],
      problem,
      changesData: loaded.some(({ old, draft }) => !differInPixelsOnly(old, draft)),
      commit: () => {
        const urls = loaded.flatMap(({ asset, draft }) => {
          this.#drafts.delete(draft)
          // The game may have released it meanwhile.
          if (!this.#editions.has(asset)) return loader.release(draft.key) ?? []
          const held = this.release(asset) ?? []
          this.#adopt(asset, draft)
          return held
        })
        const standIn = { url: '' } as Asset
        this.#outdated.set(standIn, urls)
        return standIn
      },
    }
  }

  #adopt(asset: Asset, edition: Edition<Image>): void {
    this.#editions.set(asset, edition)
    this.#loaders = [...new Set([...this.#editions.values()].map(({ loader }) => loader).toReversed())]
  }

  #editionOf(asset: Asset, loader: Loader<Image>): Edition<Image> {
    const use = (url: string | undefined, isParsed: boolean) => {
      const path = url && pathOf(url)
      if (!path) return
      edition.paths.add(path)
      if (isParsed) edition.parsed.add(path)
      this.#onUse(path)
    }
    const watched = (files: Files): Files => ({
      bytes: (url) => (use(url, true), files.bytes(url)),
      // A web font has its file's URL in its options.
      open: (by, url, options) => (
        use((options as { url?: string })?.url, true),
        files.open(by, url, options)
      ),
      async image(url, smooth, content) {
        if (!content) use(url, false)
        const texture = await files.image(url, smooth, content)
        edition.sizes.add(`${url} ${texture.width} ${texture.height}`)
        return texture
      },
    })
    const key = { ...asset, load: async (files: Files) => (edition.data = await asset.load(watched(files))) }
    const edition: Edition<Image> = {
      loader,
      key,
      paths: new Set(),
      parsed: new Set(),
      sizes: new Set(),
      saved: new Set(),
    }
    return edition
  }
}

/** Nothing, for a file that this page's server does not hold. */
function pathOf(url: string): string | undefined {
  try {
    const { origin, protocol, pathname } = new URL(url, document.baseURI)
    return origin === location.origin && protocol !== 'blob:' ? decodeURIComponent(pathname) : undefined
  } catch {
    return undefined
  }
}

function differInPixelsOnly<Image extends Sized>(old: Edition<Image>, draft: Edition<Image>): boolean {
  if (old.data === undefined || `${[...old.sizes].toSorted()}` !== `${[...draft.sizes].toSorted()}`)
    return false
  if (![...old.saved].some((path) => old.parsed.has(path))) return true
  // An .aseprite file holds both pixels and data.
  const isAseprite = (data: unknown) => !!(data as SheetData).whole
  const textOf = (data: unknown) =>
    JSON.stringify(data, (_, value) => (value instanceof Map ? [...value] : value))
  return isAseprite(old.data) && textOf(old.data) === textOf(draft.data)
}
