// Rapier's WebAssembly as an asset. Its bindings are imported once that has come, so a missing package is a failed load,
// and a lost connection fails at the fetch, which unlike an import can be tried again.
import type * as Bindings from '@dimforge/rapier2d-deterministic/rapier_wasm2d.js'
import { defineAsset, fail } from '../../../src/extend/index.js'

export type Rapier = typeof Bindings

/** Another release would give other results, and lays its joints out in another way. */
export const RAPIER_VERSION = '0.20.0'

const PACKAGE = '@dimforge/rapier2d-deterministic'
const INSTALL = `Run: npm install --save-exact ${PACKAGE}@${RAPIER_VERSION}`

const FILE = `${PACKAGE}/rapier_wasm2d_bg.wasm`

/** The file's URL, and whether that is only where it would be if the package were installed. */
function locate(): [url: string, guessed?: boolean] {
  const { href } = new URL('@dimforge/rapier2d-deterministic/rapier_wasm2d_bg.wasm', import.meta.url)
  // A bundler has copied it.
  if (!href.endsWith(FILE)) return [href]
  try {
    return [import.meta.resolve(FILE)]
  } catch {
    // Vite's dev server takes the name for a path inside kata2d. A peer lies beside the package that needs it.
    return [href.replace(/(.*\/node_modules\/).*/, `$1${FILE}`), true]
  }
}

/** The bindings keep one instance for the page or the process, and throw until they have it. */
function versionOf(rapier: Rapier): string | undefined {
  try {
    return rapier.version()
  } catch {
    return undefined
  }
}

async function start(bytes: Uint8Array): Promise<Rapier> {
  // @ts-expect-error -- This is the file behind those types, without the import that only some bundlers follow.
  const rapier = await import('@dimforge/rapier2d-deterministic/rapier_wasm2d_bg.js')
  if (!versionOf(rapier)) {
    // It reads the clock for a profiler that is never used, and `checkDeterminism` would blame that.
    const clock = Object.keys(rapier).find((name) => name.startsWith('__wbg_now_'))!
    const imports = { './rapier_wasm2d_bg.js': { ...rapier, [clock]: () => 0 } }
    const { instance } = await WebAssembly.instantiate(bytes as BufferSource, imports)
    // Another game may have got there first.
    if (!versionOf(rapier)) rapier['__wbg_set_wasm'](instance.exports)
  }
  if (versionOf(rapier) !== RAPIER_VERSION) fail(`it is Rapier ${versionOf(rapier)}. ${INSTALL}`)
  return rapier
}

const [url, guessed] = locate()

export const rapierAsset = defineAsset('rapier', url, {}, async (source) => {
  const bytes = await source.bytes().catch((error: Error) => {
    if (guessed) error.message += ` kata2d/rigid needs Rapier. ${INSTALL}`
    throw error
  })
  return start(bytes)
})
