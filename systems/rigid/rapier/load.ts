// Rapier's WebAssembly as an asset. Its bindings are imported only then, so a missing package is a failed load.
import type * as Bindings from '@dimforge/rapier2d-deterministic/rapier_wasm2d.js'
import { defineAsset, fail } from '../../../src/extend/index.js'

export type Rapier = typeof Bindings

/** Another release would give other results, and lays its joints out in another way. */
export const RAPIER_VERSION = '0.20.0'

const PACKAGE = '@dimforge/rapier2d-deterministic'
const INSTALL = `Run: npm install --save-exact ${PACKAGE}@${RAPIER_VERSION}`

/** A bundler rewrites this. Where none has, it names a file that is not there. */
const BUNDLED = new URL('@dimforge/rapier2d-deterministic/rapier_wasm2d_bg.wasm', import.meta.url).href

function locate(): string | undefined {
  const file = `${PACKAGE}/rapier_wasm2d_bg.wasm`
  if (BUNDLED !== import.meta.url.replace(/[?#].*/s, '').replace(/[^/]*$/, file)) return BUNDLED
  try {
    return import.meta.resolve(file)
  } catch {
    return undefined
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

const url = locate()

export const rapierAsset = defineAsset('rapier', url ?? PACKAGE, {}, async (source) =>
  url ? start(await source.bytes()) : fail(`kata2d/rigid needs Rapier, which is not installed. ${INSTALL}`),
)
