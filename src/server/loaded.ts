import type { ServedModule } from './options.js'

/** A project's game files, as `tools/server/load.js` gives them. */
export interface Loaded {
  readonly modules: readonly ServedModule[]
  /** The folder that asset URLs are relative to. */
  readonly assets: string
  /** The script and the arguments that start a replay worker on the same files. */
  readonly worker: readonly [script: string, ...args: string[]]
}
