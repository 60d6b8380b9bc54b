// The copy of kata2d that is running: a checkout, an installed package, or one in npx's cache.
import { readdirSync, readFileSync, statSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { gzipSync } from 'node:zlib'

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

const BLOCK = 512

/** A file in the ustar format. Node has no tar, and this is too little to ask every game to install one for. */
function tarEntry(path: string, content: Buffer): Buffer[] {
  const header = Buffer.alloc(BLOCK)
  const cut = path.lastIndexOf('/')
  const numbers = { 100: 0o644, 124: content.length, 136: 0 }
  header.write(path.slice(cut + 1), 0, 100)
  for (const [at, value] of Object.entries(numbers))
    header.write(value.toString(8).padStart(at === '100' ? 7 : 11, '0'), +at)
  // The checksum counts its own field as spaces. The 0 after it means a plain file.
  header.write('        0', 148)
  header.write('ustar\u000000', 257)
  header.write(path.slice(0, cut), 345, 155)
  const checksum = header.reduce((sum, byte) => sum + byte, 0)
  header.write(`${checksum.toString(8).padStart(6, '0')}\0`, 148)
  return [header, content, Buffer.alloc(-content.length & (BLOCK - 1))]
}

/** What `npm pack` would make of it, with no build and no npm to run. */
export function tarballOf({ root, manifest }: OwnPackage): Buffer {
  const filesAt = (path: string): string[] =>
    statSync(join(root, path)).isDirectory()
      ? readdirSync(join(root, path)).flatMap((name) => filesAt(`${path}/${name}`))
      : [path]
  const paths = ['README.md', 'LICENSE', ...manifest.files].flatMap(filesAt).toSorted()
  const entries = paths.flatMap((path) => tarEntry(`package/${path}`, readFileSync(join(root, path))))
  // npm would warn of the `prepare` script, which only a git URL needs.
  const described = Buffer.from(JSON.stringify({ ...manifest, scripts: undefined }, null, 2))
  return gzipSync(
    Buffer.concat([...tarEntry('package/package.json', described), ...entries, Buffer.alloc(BLOCK * 2)]),
  )
}
