import { isAsepriteName } from './aseprite-types.js'
import type { Texture } from './asset.js'
import type { Source } from './source.js'

/** For `loadPicture`. */
export interface PictureOptions {
  /** The default is the game's setting. */
  readonly smooth?: boolean
  /** Whether the file names no other image, so that one with the file's own name may stand in for it. */
  readonly only?: boolean
  /** Of an `.aseprite` file: the frame, counted from 0, and the layers, as `aseprite` takes them. */
  readonly frame?: number
  readonly layers?: readonly string[]
}

/** As `source.image`, but the path may also name an `.aseprite` file, which gives the whole canvas of one frame. */
export function loadPicture(source: Source, path: string, options: PictureOptions = {}): Promise<Texture> {
  if (!isAsepriteName(path)) return source.image(path, options)
  return source.include(path, async (file, bytes) =>
    (await import('./ase/load.js')).frameTexture(file, bytes, options),
  )
}
