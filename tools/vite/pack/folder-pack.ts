import { randomUUID } from 'node:crypto'
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { folderSheet, type FolderManifest } from '../../../src/assets/folder-sheet.js'
import { artFilesIn, readArtwork, type Artwork } from './artwork.js'
import { encodePng } from './canvas.js'
import { layOut } from './layout.js'

export interface Packed {
  /** The paths of the art. */
  readonly sources: readonly string[]
  /** The paths of the manifest, and then of the pages. */
  readonly outputs: readonly string[]
  /** Those of the outputs that this packing wrote. */
  readonly written: readonly string[]
  readonly names: { readonly frames: readonly string[]; readonly clips: readonly string[] }
}

/** Keeps a folder's atlas, and the declarations of its names, up to date. */
export class FolderPack {
  readonly folder: string
  /** Its path from the project's root. */
  readonly #label: string
  readonly #output: string
  /** By stamp, so that a save reads only its own file again. */
  #artworks = new Map<string, Artwork>()
  #latest: Promise<Packed | undefined> = Promise.resolve(undefined)

  constructor(folder: string, label: string, output: string) {
    this.folder = folder
    this.#label = label
    this.#output = output
  }

  /** Packs it, unless nothing has changed. If a file is bad, it rejects, and leaves the last atlas as it is. */
  refresh(): Promise<Packed> {
    const packing = this.#latest.then((last) => this.#pack(last))
    this.#latest = packing.catch(() => undefined)
    return packing
  }

  async #pack(last: Packed | undefined): Promise<Packed> {
    const files = await this.#naming('', () => artFilesIn(this.folder))
    if (last && files.length === this.#artworks.size && files.every(({ stamp }) => this.#artworks.has(stamp)))
      return { ...last, written: [] }
    const artworks = new Map<string, Artwork>()
    for (const file of files) {
      const read = () => this.#artworks.get(file.stamp) ?? readArtwork(this.folder, file)
      artworks.set(file.stamp, await this.#naming(`/${file.path}`, read))
    }
    this.#artworks = artworks
    const { pages, entries } = await this.#naming('', () => layOut([...artworks.values()]))

    const stem = basename(this.folder).replace(/[^\w-]/g, '_')
    const manifest: FolderManifest = { pages: pages.map((_, index) => `${stem}-${index}.png`), entries }
    const outputs = [`${stem}.json`, ...manifest.pages].map((name) => join(this.#output, name))
    const contents = [JSON.stringify(manifest), ...(await Promise.all(pages.map(encodePng)))]
    const changed = await Promise.all(outputs.map((path, at) => save(path, contents[at])))

    const textures = pages.map(({ width, height }) => ({ url: '', width, height, smooth: true }))
    const { names: frames, slices, clips } = folderSheet(manifest, textures, 1)
    const drawn = [...slices!].flatMap(([name, { frame }]) => (frame ? name : []))
    const names = {
      frames: [...new Set([...frames.keys(), ...drawn])].toSorted(),
      clips: [...clips.keys()].toSorted(),
    }
    await save(`${this.folder}.pack.d.ts`, declarationsOf(names))
    const sources = files.map(({ path }) => join(this.folder, path))
    return { sources, outputs, written: outputs.filter((_, at) => changed[at]), names }
  }

  async #naming<T>(path: string, work: () => T | Promise<T>): Promise<T> {
    try {
      return await work()
    } catch (cause) {
      throw new Error(`Could not pack '${this.#label}${path}': ${(cause as Error).message}.`, { cause })
    }
  }
}

function declarationsOf({ frames, clips }: Packed['names']): string {
  const union = (names: readonly string[]) =>
    names.map((name) => `\n  | ${JSON.stringify(name)}`).join('') || ' never'
  return `// kata2d's vite plugin writes this file from the folder beside it. Commit it, and do not edit it.
import type { PackedFolder } from 'kata2d'

// prettier-ignore
export type FrameName =${union(frames)}

// prettier-ignore
export type ClipName =${union(clips)}

declare const sheet: PackedFolder<FrameName, ClipName>
export default sheet
`
}

/** Returns whether the file was different. Nobody can read half of it, not even another process that packs the folder. */
async function save(path: string, content: string | Buffer): Promise<boolean> {
  const old = await readFile(path).catch(() => undefined)
  if (old?.equals(Buffer.from(content))) return false
  await mkdir(dirname(path), { recursive: true })
  const draft = join(dirname(path), `.${randomUUID()}.tmp`)
  await writeFile(draft, content)
  await rename(draft, path)
  return true
}
