import { DEFINITION, freeze } from '../ecs/freeze.js'
import { checkOptions, fail } from '../errors.js'
import { MAX_PREFETCHES } from '../limits.js'
import type { Asset, Files, Texture } from './asset.js'
import { LoadError, shortUrl } from './load-error.js'

/** For an asset whose file names other files, which a bundler may have renamed. */
export interface FileOptions {
  /**
   * URLs for the files that this one names, by their base names or their paths. A bundler renames the files that
   * it imports, and an inlined file has no folder, so their references need this.
   */
  readonly files?: Readonly<Record<string, string>>
}

/** The last part of a path, written with either kind of slash. */
export function baseName(path: string): string {
  return path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1)
}

/** The byte-order mark is dropped. With `fatal`, bytes that are no character throw. */
export function decodeText(bytes: Uint8Array, fatal = false): string {
  const encoding = { 0xfffe: 'utf-16le', 0xfeff: 'utf-16be' }[(bytes[0] << 8) | bytes[1]]
  return new TextDecoder(encoding, { fatal }).decode(bytes)
}

/** A file's name before a bundler changed it, if `files` has that. */
export function nameIn(files: FileOptions['files'] = {}, url: string): string | undefined {
  return Object.keys(files).find((name) => files[name] === url)
}

/** A file that is being loaded. Whatever fails, the error names it. */
export class Source {
  readonly url: string
  /** @internal */
  readonly files: Files
  readonly #renamed: Readonly<Record<string, string>>
  /** Its name before a bundler changed it, where that is known. */
  readonly #name: string
  /** By URL, the files that were asked for early. All the sources of one asset share it. */
  readonly #early: Map<string, Promise<Uint8Array>>

  /** @internal */
  constructor(
    url: string,
    files: Files,
    renamed: FileOptions['files'] = {},
    early = new Map<string, Promise<Uint8Array>>(),
  ) {
    this.#early = early
    this.url = url
    this.files = files
    this.#renamed = renamed
    this.#name = nameIn(renamed, url) ?? ''
  }

  bytes(): Promise<Uint8Array> {
    return this.files.bytes(this.url)
  }

  /** As UTF-8, or as UTF-16 if it begins with that byte-order mark. */
  async text(): Promise<string> {
    return decodeText(await this.bytes())
  }

  /** A file that this one names, by a path as its tool wrote it. */
  sibling(path: string): Source {
    const url = this.#candidates(path)[0] ?? this.#unreachable(path)
    return new Source(url, this.files, this.#renamed)
  }

  /**
   * Runs `read` on a file that this one names. Paths go stale, so if that file is not there, it tries its base
   * name beside this one.
   */
  async include<T>(path: string, read: (source: Source, bytes: Uint8Array) => T | Promise<T>): Promise<T> {
    const [url, bytes] = await this.#first(
      path,
      this.#candidates(path),
      async (at) => [at, await (this.#early.get(at) ?? this.files.bytes(at))] as const,
    )
    const source = new Source(url, this.files, this.#renamed, this.#early)
    return source.reading(() => read(source, bytes))
  }

  /** Begins to fetch a file that `include` will want, and leaves any failure for that to report. */
  prefetch(path: string): void {
    const early = this.#early
    const fetch = (url: string) => early.get(url) ?? early.set(url, this.files.bytes(url)).get(url)!
    if (early.size < MAX_PREFETCHES) this.#first(path, this.#candidates(path), fetch).catch(() => {})
  }

  /**
   * An image that this file names. It tries the path, and then its base name beside this file. The two may have
   * been renamed together, so it then tries this file's own name: with the image's number if that is a `page`,
   * and without if it is the `only` one.
   */
  image(path: string, options: { smooth?: boolean; only?: boolean; page?: boolean } = {}): Promise<Texture> {
    const [, number, type = '.png'] = /([-_]\d{1,3})?(\.(?:png|jpe?g|webp))?$/i.exec(path)!
    const endings = [
      ...(options.page && number ? [number + type] : []),
      ...(options.only ? [type, '.png'] : []),
    ]
    const stem = (name: string) => name.replace(/\.[^./]*$/, '')
    const own = (close: boolean) =>
      endings.flatMap((ending) => {
        if (this.#name) return this.#candidates(stem(baseName(this.#name)) + ending, close)
        return this.#folder === undefined || close ? [] : [stem(this.url.replace(/[?#].*/s, '')) + ending]
      })
    // A namesake in some other folder of `files` is a worse guess than a renamed image beside this file.
    const urls = [...this.#candidates(path, true), ...own(true), ...this.#candidates(path), ...own(false)]
    return this.#first(path, urls, (url) => this.files.image(url, options.smooth))
  }

  /** Names this file in whatever `work` throws. */
  async reading<T>(work: () => T | Promise<T>): Promise<T> {
    try {
      return await work()
    } catch (error) {
      if (!(error instanceof LoadError)) throw new LoadError(this.#name || this.url, error)
      let { message } = error
      const known = nameIn(this.#renamed, error.url)
      if (known) message = message.replace(`'${shortUrl(error.url)}'`, () => `'${known}'`)
      const name = `'${this.#name || shortUrl(this.url)}'`
      if (!message.includes(name) && !message.includes('It is needed by'))
        message += ` It is needed by ${name}.`
      // Every file that waits for one image is given the same error, so each tells of it in a copy.
      throw Object.assign(new LoadError(error.url, error.cause), { message })
    }
  }

  get #folder(): string | undefined {
    return /^(data|blob):/.test(this.url) ? undefined : this.url.replace(/[?#].*/s, '').replace(/[^/]*$/, '')
  }

  #candidates(path: string, onlyClose = false): string[] {
    if (path.startsWith('data:')) return [path]
    const name = baseName(path)
    const [key, close] = nearest(Object.keys(this.#renamed), this.#name, path)
    if (key) return close || !onlyClose ? [this.#renamed[key]] : []
    const folder = this.#folder
    if (folder === undefined || !name) return []
    // A path from the root of its author's disk, or to a server, means nothing here.
    const paths = /^([a-z]+:|[\\/])/i.test(path) ? [name] : [path, name]
    // A Mac writes accents apart from their letters, and git or a server may have joined them in the file's name.
    const spellings = paths.flatMap((each) => [each, each.normalize('NFC'), each.normalize('NFD')])
    return [...new Set(spellings.map((each) => join(folder, each)))]
  }

  async #first<T>(path: string, urls: readonly string[], open: (url: string) => Promise<T>): Promise<T> {
    let failure: unknown
    for (const url of new Set(urls)) {
      try {
        return await open(url)
      } catch (error) {
        failure ??= error
      }
    }
    if (failure) throw failure
    return this.#unreachable(path)
  }

  #unreachable(path: string): never {
    const name = baseName(path)
    return fail(
      name
        ? `it needs '${name}'. Give its URL in the option files: { '${name}': url }`
        : 'it names no file where it should',
    )
  }
}

/**
 * Of the keys with the base name of `path`, the one that it leads to from the key `from`. If it is stale, the one
 * that ends most like it, and then the one closest to `from`. Also, whether the path leads there or it is beside `from`.
 */
function nearest(keys: readonly string[], from: string, path: string): [key?: string, close?: boolean] {
  const fold = (text: string) => text.normalize().toLowerCase()
  const partsOf = (text: string) => join('', fold(text)).split('/')
  const shared = (a: string[], b: string[]) => [...a, null].findIndex((part, at) => part !== b[at])
  const folder = from.slice(0, from.length - baseName(from).length)
  const isAt = (key: string, place: string) => join('', fold(key)) === join('', fold(folder + place))
  const name = fold(baseName(path))
  const [home, tail] = [partsOf(from), partsOf(path).toReversed()]
  const merit = (key: string) =>
    shared(partsOf(key).toReversed(), tail) + shared(partsOf(key), home) / (home.length + 1)
  const namesakes = keys.filter((key) => fold(baseName(key)) === name)
  const exact = namesakes.find((key) => isAt(key, path))
  const [best] = namesakes.toSorted((a, b) => merit(b) - merit(a) || a.length - b.length)
  return exact ? [exact, true] : [best, !!best && isAt(best, name)]
}

/** A path is not a URL: `#`, `?` and `%` are parts of a name. */
function join(folder: string, path: string): string {
  const parts = folder.split('/').slice(0, -1)
  for (const part of path.split(/[\\/]+/)) {
    if (part === '..' && /^(?!\.\.?$)[^]/.test(parts.at(-1) ?? '') && !parts.at(-3)?.endsWith(':'))
      parts.pop()
    else if (part !== '.') parts.push(part.replace(/[%#?]/g, encodeURIComponent))
  }
  return parts.join('/')
}

/** Defines an asset of some kind, which `read` makes from its file. */
export function defineAsset<Data>(
  kind: string,
  url: string,
  { files }: FileOptions,
  read: (source: Source) => Promise<Data>,
): Asset<Data> {
  if (typeof url !== 'string' || !url) fail(`${kind}() takes the URL of a file, not '${url}'.`)
  return Object.freeze({
    [DEFINITION]: kind,
    url,
    load(host: Files) {
      const source = new Source(url, host, files)
      return source.reading(() => read(source))
    },
  })
}

/** Defines an asset of your own kind. `read` must give plain data, which `world.data(asset)` then returns. */
/* @__NO_SIDE_EFFECTS__ */
export function asset<Data>(
  url: string,
  read: (source: Source) => Data | Promise<Data>,
  options: FileOptions = {},
): Asset<Data> {
  checkOptions('asset()', options, 'files')
  return defineAsset('asset', url, options, async (source) => {
    const data = await read(source)
    return data === undefined ? fail('its reader returned nothing') : freeze(data, 'its data')
  })
}

/**
 * Defines an asset whose data is not frozen or checked, such as typed arrays or a compiled WebAssembly module. By
 * default it is the file's bytes. All runs of a game may share the data, so never write to it.
 */
/* @__NO_SIDE_EFFECTS__ */
export function binaryAsset<Data = Uint8Array>(
  url: string,
  read: (bytes: Uint8Array, source: Source) => Data | Promise<Data> = (bytes) => bytes as Data,
  options: FileOptions = {},
): Asset<Data> {
  checkOptions('binaryAsset()', options, 'files')
  return defineAsset(
    'binaryAsset',
    url,
    options,
    async (source) => (await read(await source.bytes(), source)) ?? fail('its reader returned nothing'),
  )
}
