import type { FileOptions, Source } from '../../../core.js'
import {
  baseName,
  checkOptions,
  defineAsset,
  fail,
  loadGdxAtlas,
  decodeText,
} from '../../../src/extend/index.js'
import { Rig, type SkeletonAsset } from '../rig.js'
import { openSkeleton } from './read.js'
import { checkRuntime } from './version.js'

/** For `skeleton`. */
export interface SkeletonOptions extends FileOptions {
  /** The atlas's URL. By default it is beside the skeleton, and has its name. */
  readonly atlas?: string
  /** The URL of the atlas's image, or one for each page, in place of those that it names. */
  readonly image?: string | readonly string[]
  /** The default is the game's setting. */
  readonly smooth?: boolean
}

/** A file's name before a bundler changed it. A URL that is its own content has none. */
function nameOf(url: string, files: Readonly<Record<string, string>>): string | undefined {
  const known = Object.keys(files).find((name) => files[name] === url)
  if (known || /^(data|blob):/.test(url)) return known
  const name = baseName(url.replace(/[?#].*/s, ''))
  try {
    return decodeURIComponent(name)
  } catch {
    return name
  }
}

/** Unity's users add `.txt` and `.bytes`, and Spine's examples share one atlas between `-ess` and `-pro`. */
function atlasesFor(name: string): string[] {
  const stem = baseName(name).replace(/(\.(json|skel))?(\.(txt|bytes))?$/i, '')
  return [...new Set([`${stem}.atlas`, `${stem.replace(/-(ess|pro)$/, '')}.atlas`, `${stem}.atlas.txt`])]
}

async function loadPages(source: Source, paths: readonly string[], options: SkeletonOptions) {
  let missing: unknown
  for (const path of paths) {
    let found = false
    try {
      return await source.include(path, (file, bytes) => {
        found = true
        return loadGdxAtlas(file, decodeText(bytes), options)
      })
    } catch (error) {
      if (found) throw error
      missing ??= error
    }
  }
  if (missing) throw missing
  return fail('it has no name to find its atlas by. Give the URL of that in the option atlas')
}

/** Defines a skeleton that Spine 4.2 exported, as JSON or binary, with its atlas. */
/* @__NO_SIDE_EFFECTS__ */
export function skeleton(url: string, options: SkeletonOptions = {}): SkeletonAsset {
  checkOptions('skeleton()', options, 'atlas image smooth files')
  const { atlas } = options
  const files = { ...options.files }
  const atlasName = atlas && (nameOf(atlas, files) ?? 'skeleton.atlas')
  if (atlasName) files[atlasName] = atlas
  return defineAsset('skeleton', url, { files }, async (source) => {
    checkRuntime()
    const read = openSkeleton(await source.bytes())
    const name = nameOf(url, files)
    const paths = atlasName ? [atlasName] : name ? atlasesFor(name) : []
    return new Rig(read(await loadPages(source, paths, options)), name ?? url)
  })
}
