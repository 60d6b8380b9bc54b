import { checkOptions, checkPositive, didYouMean, fail } from '../errors.js'
import { withClips } from './clips.js'
import { parseJson } from './datum.js'
import { folderSheet, type FolderManifest } from './folder-sheet.js'
import type { Sheet } from './frames.js'
import { allInOrder } from './in-order.js'
import type { SheetOptions } from './sheet.js'
import { defineAsset, type FileOptions } from './source.js'

/** The sheet of a folder that the vite plugin has packed. Each name is a constant, so a misspelt one does not compile. */
export interface PackedFolder<
  FrameName extends string = string,
  ClipName extends string = string,
> extends Sheet {
  readonly frames: { readonly [Name in FrameName]: Name }
  readonly clips: { readonly [Name in ClipName]: Name }
  /** Defines the same sheet with options. `resolution` is for the files that have no `@2x` in their names. */
  with<Added extends string = never>(
    options: Pick<SheetOptions, 'resolution' | 'smooth'> & {
      readonly clips?: Readonly<Record<Added, NonNullable<SheetOptions['clips']>[string]>>
    },
  ): PackedFolder<FrameName, ClipName | Added>
}

/** What the vite plugin knows of a folder that it has packed. */
export interface PackedFiles extends FileOptions {
  readonly url: string
  readonly frames: readonly string[]
  readonly clips: readonly string[]
}

/** The vite plugin writes the call to this, for an import such as `./art.pack`. A game has no need to. */
/* @__NO_SIDE_EFFECTS__ */
export function packedFolder(
  packed: PackedFiles,
  options: Pick<SheetOptions, 'clips' | 'resolution' | 'smooth'> = {},
): PackedFolder {
  checkOptions('A packed folder', options, 'resolution smooth clips')
  const { resolution = 1, smooth, clips = {} } = options
  checkPositive('The resolution of a packed folder', resolution)
  const sheet = defineAsset('packedFolder', packed.url, packed, async (file) => {
    const manifest = parseJson(await file.text()).value as FolderManifest
    const textures = await allInOrder(manifest.pages.map((page) => file.image(page, { smooth })))
    return withClips(packed, folderSheet(manifest, textures, resolution), clips)
  })
  return Object.freeze({
    ...sheet,
    frames: constantsOf('frame', packed.frames),
    clips: constantsOf('clip', [...packed.clips, ...Object.keys(clips)]),
    with: (more: typeof options) =>
      packedFolder(packed, { ...options, ...more, clips: { ...clips, ...more.clips } }),
  }) as PackedFolder
}

/** What promises, JSON and test runners look for on any object. */
const PROBED = /^(then|toJSON|asymmetricMatch|nodeType|tagName|hasAttribute|[$@_].*)$/

/** Vite does not check types, and a name that came out as `undefined` would quietly show the first frame. */
function constantsOf(kind: string, names: readonly string[]): Readonly<Record<string, string>> {
  return new Proxy(Object.freeze(Object.fromEntries(names.map((name) => [name, name]))), {
    get: (known, name: string) =>
      name in known || typeof name !== 'string' || PROBED.test(name)
        ? known[name]
        : fail(`The packed folder has no ${kind} '${name}'.${didYouMean(name, names)}`),
  })
}
