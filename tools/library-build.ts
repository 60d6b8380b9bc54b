// How the package is cut into files, so that a game's bundler makes little of it.
import { chmodSync } from 'node:fs'
import { relative } from 'node:path'
import type { Plugin, Rolldown } from 'vite'

/** What every game in a page starts from. */
const ROOTS = /^(systems\/game|src\/browser\/app|src\/assets\/sheet)$/

export function pathOf(id: string): string {
  return relative(`${import.meta.dirname}/..`, id)
    .replaceAll('\\', '/')
    .replace(/\.ts$/, '')
}

/**
 * Whatever those import is one file, so that a game's build has it in one chunk, however the parts that a host
 * fetches on demand share it. Any other module has a file of its own, which a bundler can drop whole.
 */
export function fileOf(id: string, graph: Rolldown.ChunkingContext): string {
  const users = new Set([id])
  for (const user of users) for (const above of graph.getModuleInfo(user)?.importers ?? []) users.add(above)
  return [...users].some((user) => ROOTS.test(pathOf(user))) ? 'core' : pathOf(id)
}

/** No minifier touches a string, so this takes the comments, the indents and the spaces around operators out of the shaders. */
export const stripShaderComments: Plugin = {
  name: 'strip-shader-comments',
  transform: {
    filter: { id: /(quad-shaders|pose-shader)\.ts$/ },
    handler: (code) =>
      code.replace(/(?<=`(#version 300 es)?\n)[^`]*/g, (source) =>
        source.replace(/\/\/.*|^ +/gm, '').replace(/ ?([-+*/,=?:<>&|]+) (?![-+])/g, '$1'),
      ),
  },
}

/** npm does this only as it links the command, so after a new build `npx kata2d` would fail in a checkout. */
export const executableCommand: Plugin = {
  name: 'executable-command',
  writeBundle: ({ dir }) => chmodSync(`${dir}/tools/cli/main.js`, 0o755),
}

/** A library build would inline Rapier's WebAssembly. This leaves its `new URL` for the game's own bundler to follow. */
export const keepPackageUrls: Plugin = {
  name: 'keep-package-urls',
  apply: 'build',
  enforce: 'pre',
  transform: {
    filter: { id: /rapier\/load\.ts$/ },
    handler: (code) => code.replaceAll('import.meta.url', 'IMPORT_META_URL'),
  },
  renderChunk: (code) => code.replaceAll('IMPORT_META_URL', 'import.meta.url'),
}
