// A page and a server whose code differs cannot play together, even where their systems have the same names. So in a build, and
// on the server, each `match` and `leaderboard` is given a digest of its module and of all that the module imports from the project.
import { createHash } from 'node:crypto'
import { readFile } from 'node:fs/promises'
import type { Plugin, Rolldown } from 'vite'

const SCRIPT = /\.[cm]?[jt]sx?$/
const STAMPED = ['match', 'leaderboard']

export function sourceStamps(): Plugin {
  return {
    name: 'kata2d:source-stamps',
    apply: ({ plugins = [] }, { command }) =>
      command === 'build' || plugins.some((each) => Object(each).name === 'kata2d:server'),
    transform: {
      filter: { id: { include: SCRIPT, exclude: /node_modules/ }, code: 'kata2d/net' },
      async handler(code, id) {
        const names = this.parse(code, { lang: languageOf(id) })
          .body.flatMap((node) =>
            node.type === 'ImportDeclaration' && node.source.value === 'kata2d/net' ? node.specifiers : [],
          )
          .filter(
            (each) => each.type === 'ImportSpecifier' && STAMPED.includes(Object(each.imported).name),
          ) as { start: number; end: number; imported: { name: string }; local: { name: string } }[]
        if (!names.length) return undefined
        const sources = await digestOf(this, id)
        // Each import gets another name, and a function at the end takes its own. No line moves.
        for (const { start, end, imported, local } of names.toReversed()) {
          const plain = `${local.name}$unstamped`
          code = `${code.slice(0, start)}${imported.name} as ${plain}${code.slice(end)}
/* @__NO_SIDE_EFFECTS__ */ function ${local.name}(name, options) { return ${plain}(name, { ...options, sources: '${sources}' }) }`
        }
        return { code, map: null }
      },
    },
  }
}

function languageOf(file: string): 'ts' | 'tsx' {
  return file.endsWith('x') ? 'tsx' : 'ts'
}

/** It goes by the files as they are written, so that no setting of a build and no kind of line ending changes it. */
async function digestOf(context: Rolldown.PluginContext, first: string): Promise<string> {
  const digest = createHash('sha256')
  const files = new Set([first])
  for (const file of files) {
    const text = (await readFile(file, 'utf8')).replaceAll('\r\n', '\n').trim()
    digest.update(text)
    for (const node of context.parse(text, { lang: languageOf(file) }).body) {
      const path = 'source' in node && node.source?.value
      const found = path && path.startsWith('.') && (await context.resolve(path, file))
      if (found && SCRIPT.test(found.id) && !found.id.startsWith('\0')) files.add(found.id)
    }
  }
  return digest.digest('hex').slice(0, 16)
}
