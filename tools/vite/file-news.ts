// Tells the games of a dev server's pages that files have been saved.
import type { Plugin, ViteDevServer } from 'vite'
import { FILES_SAVED, FILE_USED, type FileNews } from '../devtools/file-events.js'

/** Editors save in steps, and the watcher drops a change that comes within 50 ms of the one before. */
const QUIET_MS = 100

export const slashed = (path: string) => path.replaceAll('\\', '/')

/** Gathers what it is given, and hands it over once nothing has come for a moment. */
export function afterQuiet<T>(take: (items: T[]) => void): (item: T) => void {
  const items = new Set<T>()
  let timer: NodeJS.Timeout | undefined
  return (item) => {
    items.add(item)
    clearTimeout(timer)
    timer = setTimeout(() => {
      const taken = [...items]
      items.clear()
      take(taken)
    }, QUIET_MS).unref()
  }
}

/** The paths at which a file is served, without escapes. */
function addressesOf({ config: { base, root, publicDir } }: ViteDevServer, file: string): string[] {
  const path = slashed(file)
  const inside = [publicDir, root].filter((folder) => folder && path.startsWith(`${slashed(folder)}/`))
  return [...inside.map((folder) => path.slice(folder.length + 1)), `@fs/${path.replace(/^\//, '')}`].map(
    (rest) => base + rest,
  )
}

export function announce(
  server: ViteDevServer,
  { files, problem }: { files: readonly string[]; problem?: string },
): void {
  const news: FileNews = { paths: files.flatMap((file) => addressesOf(server, file)), problem }
  server.environments.client.hot.send(FILES_SAVED, news)
}

/** A game says which files it has asked for. A save of one of those is left to it, and does not reload the page. */
export function fileNews(): Plugin {
  const used = new Set<string>()
  let saved: (file: string) => void
  return {
    name: 'kata2d-file-news',
    apply: (_, { command, mode }) => command === 'serve' && mode !== 'test',
    configureServer(server) {
      saved = afterQuiet((files) => announce(server, { files }))
      server.environments.client.hot.on(FILE_USED, (path: string) => used.add(path))
    },
    hotUpdate({ file, modules, server }) {
      if (this.environment.name !== 'client' || !addressesOf(server, file).some((path) => used.has(path)))
        return undefined
      saved(file)
      // What a module of its URL holds has not changed. One of its content, or a style sheet that shows it, is vite's to update.
      return modules.filter(({ id, importers }) => {
        const isUrl =
          !!id && (/[?&]url\b/.test(id) || (!id.includes('?') && server.config.assetsInclude(file)))
        return !isUrl || [...importers].some(({ url }) => /\.(css|s[ac]ss|less)\b/.test(url))
      })
    },
  }
}
