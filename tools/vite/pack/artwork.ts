// Finds a folder's art, and reads each file into trimmed pictures.
import { readdir, readFile, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { compose } from '../../../src/assets/ase/compose.js'
import { timelineOf } from '../../../src/assets/ase/load.js'
import { parseAseprite } from '../../../src/assets/ase/parse.js'
import { isAsepriteName } from '../../../src/assets/aseprite-types.js'
import { trimmed, type Bitmap, type Patch } from '../../../src/assets/bitmap.js'
import { checkFile } from '../../../src/assets/check-file.js'
import type { FolderEntry } from '../../../src/assets/folder-sheet.js'
import type { Size } from '../../../src/maths/geometry.js'
import { decodeImage } from './canvas.js'

const ENDING = /(?:@(\d+(?:\.\d+)?)x)?\.(?:png|jpe?g|webp|svg|ase|aseprite)$/i

export interface ArtFile {
  /** From the folder, with forward slashes. */
  readonly path: string
  readonly bytes: number
  /** It differs once the file has been saved again. */
  readonly stamp: string
}

export interface Artwork extends Omit<FolderEntry, 'regions'> {
  readonly path: string
  readonly frames: readonly (Size & { readonly patch: Patch })[]
}

/** In an order that is the same on every machine. Hidden files and folders are left out. */
export async function artFilesIn(folder: string): Promise<ArtFile[]> {
  const paths = (await readdir(folder, { recursive: true }))
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => ENDING.test(path) && !/(^|\/)\./.test(path))
  const files: ArtFile[] = []
  for (const path of paths.toSorted()) {
    const found = await stat(join(folder, path))
    if (found.isFile())
      files.push({ path, bytes: found.size, stamp: `${path} ${found.size} ${found.ctimeMs}` })
  }
  return files
}

export async function readArtwork(folder: string, { path, bytes }: ArtFile): Promise<Artwork> {
  checkFile(bytes)
  const content = await readFile(join(folder, path))
  const named = {
    path,
    name: path.replace(ENDING, '').normalize(),
    resolution: Number(ENDING.exec(path)![1]) || undefined,
  }
  const frameOf = (bitmap: Bitmap) => ({ width: bitmap.width, height: bitmap.height, patch: trimmed(bitmap) })
  if (!isAsepriteName(path)) return { ...named, frames: [frameOf(await decodeImage(content))] }
  const document = parseAseprite(content)
  return {
    ...named,
    frames: Array.from(compose(document, document.frames), frameOf),
    timeline: timelineOf(document),
  }
}
