import type { Plugin } from 'vite'
import { checkOptions, fail } from '../../src/errors.js'
import { devtools } from './devtools.js'
import { fileNews } from './file-news.js'
import { gameServer } from './game-server.js'
import { licenses } from './licenses.js'
import { packs } from './pack/plugin.js'
import { singleFile } from './single-file.js'
import { sourceStamps } from './source-stamps.js'
import { spineRuntime } from './spine-runtime.js'
import { tilesets } from './tilesets.js'

/** What the `kata2d` plugin does beside writing the licence notices. */
export interface PluginOptions {
  /** With `false`, `vite dev` serves the game as a build has it: with no inspector, and no hot reload. */
  readonly inspector?: boolean
  /** Builds one HTML file that holds the code, the `public` folder and the notices, and plays from a disk. */
  readonly singleFile?: boolean
  /** The file that exports the game, or several. `vite dev` and `vite preview` then run its [server](../server.md) too. */
  readonly serve?: string | readonly string[]
}

const needsVite8: Plugin = {
  name: 'kata2d',
  config() {
    // Before Vite 7, this hook had no context.
    if (!(parseInt(this?.meta.viteVersion) >= 8)) fail('The kata2d plugin needs Vite 8 or later.')
  },
}

/**
 * The plugin for Vite 8. It packs a folder of art that is imported as `./folder.pack`, in a test too. Under
 * `vite dev`, it gives every `mount` the inspector, keeps the run when code or files are edited, and serves Tiled's
 * `.tsx` files as they are. In a build, it writes the dependencies' licence notices to `licenses.md`.
 */
export function kata2d(options: PluginOptions = {}): Plugin[] {
  checkOptions('kata2d()', options, 'inspector singleFile serve')
  const { inspector = true } = options
  return [
    needsVite8,
    spineRuntime(),
    tilesets(),
    packs(inspector),
    inspector ? [devtools(), fileNews()] : [],
    licenses(),
    sourceStamps(),
    options.serve ? gameServer([options.serve].flat()) : [],
    options.singleFile ? singleFile() : [],
  ].flat()
}
