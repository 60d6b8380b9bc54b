// The copy of kata2d that is running: a checkout, an installed package, or one in npx's cache.
import { readdirSync, readFileSync, statSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { createTar } from 'nanotar'

export interface OwnPackage {
  readonly root: string
  readonly manifest: {
    readonly version: string
    readonly files: readonly string[]
    readonly devDependencies: Readonly<Record<string, string>>
  }
}

export function ownPackage(): OwnPackage {
  const file = createRequire(import.meta.url).resolve('kata2d/package.json')
  return { root: dirname(file), manifest: JSON.parse(readFileSync(file, 'utf8')) }
}

/** What `npm pack` would make of it, with no build and no npm to run. */
export function tarballOf({ root, manifest }: OwnPackage): Buffer {
  const filesAt = (path: string): string[] =>
    statSync(join(root, path)).isDirectory()
      ? readdirSync(join(root, path)).flatMap((name) => filesAt(`${path}/${name}`))
      : [path]
  const paths = ['README.md', 'LICENSE', ...manifest.files].flatMap(filesAt).toSorted()
  const files = paths.map((path) => ({ name: `package/${path}`, data: readFileSync(join(root, path)) }))
  // npm would warn of the `prepare` script, which only a git URL needs.
  const data = JSON.stringify({ ...manifest, scripts: undefined }, null, 2)
  return gzipSync(createTar([{ name: 'package/package.json', data }, ...files], { attrs: { mtime: 0 } }))
}
