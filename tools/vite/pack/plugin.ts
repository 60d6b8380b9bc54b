import { createHash } from 'node:crypto'
import { statSync } from 'node:fs'
import { basename, dirname, join, relative, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import type { Plugin, ResolvedConfig, ViteDevServer } from 'vite'
import { afterQuiet, announce, slashed } from '../file-news.js'
import type { FolderPack, Packed } from './folder-pack.js'

const PREFIX = '\0kata2d-pack:'

/** An id must not end as a file that vite compiles does, and a folder's name might. */
const SUFFIX = '.pack'

interface Imported {
  readonly pack: FolderPack
  /** The names and pages that the module was made with. There is none if it could not be made. */
  code?: string
}

/** Makes `import art from './art.pack'` the sheet of the folder `./art`. With `inPlace`, a save does not reload the page. */
export function packs(inPlace: boolean): Plugin {
  const imported = new Map<string, Imported>()
  let config: ResolvedConfig
  let watch: ((folder: string) => void) | undefined

  async function repack(server: ViteDevServer, id: string, { pack, code }: Imported): Promise<void> {
    try {
      const packed = await pack.refresh()
      if (codeOf(packed, config) === code && inPlace) return announce(server, { files: packed.written })
      if (codeOf(packed, config) === code && !packed.written.length) return
      for (const { moduleGraph } of Object.values(server.environments)) {
        const module = moduleGraph.getModuleById(id)
        if (module) moduleGraph.invalidateModule(module)
      }
      server.environments.client.hot.send({ type: 'full-reload' })
    } catch (error) {
      config.logger.warn((error as Error).message)
      announce(server, { files: [], problem: (error as Error).message })
    }
  }

  return {
    name: 'kata2d-packs',
    enforce: 'pre',
    configResolved: (resolved) => void (config = resolved),
    resolveId(source, importer) {
      const [, path] = /^(\.\.?\/.*)\.pack(?:\.js)?$/.exec(source) ?? []
      const folder = path && importer && resolve(dirname(importer.replace(/\?.*/s, '')), path)
      return folder && statSync(folder, { throwIfNoEntry: false })?.isDirectory()
        ? PREFIX + slashed(folder) + SUFFIX
        : undefined
    },
    async load(id) {
      if (!id.startsWith(PREFIX)) return undefined
      const { FolderPack } = await import('./folder-pack.js')
      const folder = id.slice(PREFIX.length, -SUFFIX.length)
      if (!imported.has(id)) {
        const label = slashed(relative(config.root, folder))
        const key = createHash('sha256').update(`${config.command} ${label}`).digest('hex').slice(0, 12)
        imported.set(id, { pack: new FolderPack(folder, label, join(config.cacheDir, 'kata2d', key)) })
        watch?.(folder)
      }
      const entry = imported.get(id)!
      const packed = await entry.pack.refresh()
      // These rerun a watched build or test. A page is told by `repack`.
      if (config.command === 'build') this.addWatchFile(folder)
      if (config.command === 'build' || config.mode === 'test')
        for (const source of packed.sources) this.addWatchFile(source)
      return (entry.code = codeOf(packed, config))
    },
    configureServer(server) {
      watch = (folder) => void server.watcher.add(folder)
      const changed = afterQuiet<string>((ids) => ids.forEach((id) => repack(server, id, imported.get(id)!)))
      server.watcher.on('all', (_, path) => {
        for (const [id, { pack }] of imported) if (slashed(path).startsWith(`${pack.folder}/`)) changed(id)
      })
    },
  }
}

/** A build imports the atlas, so that it is hashed or inlined as other files are. Vitest imports nothing from the cache. */
function codeOf({ outputs, names }: Packed, { command, base, server }: ResolvedConfig): string {
  const urls = outputs.map((path, at) =>
    command === 'build'
      ? `import file${at} from ${JSON.stringify(`${slashed(path)}?url`)}`
      : `const file${at} = ${JSON.stringify(`${server.origin ?? ''}${base}@fs${pathToFileURL(path).pathname}`)}`,
  )
  const files = outputs.map((path, at) => `${JSON.stringify(basename(path))}: file${at}`)
  return `import { packedFolder } from 'kata2d'
${urls.join('\n')}
export default packedFolder({ url: file0, files: { ${files.join(', ')} }, ...${JSON.stringify(names)} })
`
}
