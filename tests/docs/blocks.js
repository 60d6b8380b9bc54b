// Turns the code in the docs into modules. Each line keeps its number, so an error in one points into its page.
import { readdirSync, readFileSync } from 'node:fs'
import { basename } from 'node:path'
import { parseAst } from 'vite'

export const PAGES = [
  'README.md',
  ...readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
]

const NEEDS_MORE_THAN_NODE =
  /\b(mount|document|app|import\.meta|expectScreenshot)\b|from '(\.\/|kata2d\/(vite|browser))/

const namesIn = (file) =>
  readFileSync(file, 'utf8')
    .replace(/\/\/.*|\/\*.*|'.*'/g, '')
    .match(/\b(?!export\b|type\b|from\b)\w+/g)

/** What a fragment may use without importing it. */
const IMPLIED = {
  kata2d: [...namesIn('core.ts'), ...namesIn('index.ts')],
  'kata2d/testing': namesIn('src/testing/index.ts'),
  'kata2d/browser': ['mount'],
  vitest: ['expect'],
}

export function blocksOf(page, text = readFileSync(page, 'utf8')) {
  return [...text.matchAll(/^```tsx?\n([^]*?)^```/gm)].map(({ 1: code, index }) => {
    const line = text.slice(0, index).split('\n').length + 1
    return {
      page,
      line,
      code: '\n'.repeat(line - 1) + code,
      file: /^\/\/ ([\w./-]+\.tsx?)\b/.exec(code)?.[1],
    }
  })
}

/** A page's whole files, as folders. A file that comes again begins the next one, as a step of a tutorial does. */
export function projectsOf(blocks) {
  const projects = []
  for (const { file, code } of blocks.filter((block) => block.file)) {
    const last = projects.at(-1)
    if (!last || file in last) projects.push({ ...last, [file]: code })
    else last[file] = code
  }
  return projects
}

/** A fragment as a function of the names that its page is given. It returns the constants that it defines. */
export function moduleOf({ page, code }, givenNames) {
  const { body } = parseAst(code, { lang: 'ts' })
  const imports = body.filter(({ type }) => type === 'ImportDeclaration')
  const imported = imports.flatMap(({ specifiers }) => specifiers.map(({ local }) => local.name))
  const words = [...new Set(code.match(/\w+/g))].filter((word) => !imported.includes(word))
  const given = words.filter((word) => givenNames.includes(word))
  const implied = Object.entries(IMPLIED).map(([entry, names]) => {
    const used = words.filter((word) => names.includes(word) && !given.includes(word))
    return used.length ? `import { ${used} } from '${entry}';` : ''
  })
  const defined = body
    .flatMap((node) => (node.declaration ?? node).declarations ?? [])
    .flatMap(({ id }) => id.name ?? [])
  const statements = imports
    .reduce(
      (rest, { start, end }) => rest.replace(code.slice(start, end), (text) => text.replace(/.+/g, '')),
      code,
    )
    .replace(/^export default /m, 'const exported = ')
    .replace(/^export /gm, '')
  if (/^export default /m.test(code)) defined.push('exported')
  const type = `import('../given.js').Given<'${basename(page, '.md')}'>`
  return {
    runs: !NEEDS_MORE_THAN_NODE.test(code),
    source: [
      `export default async ({ ${given} }: ${type}) => { { ${statements}return [${defined}] } }`,
      ...implied,
      ...imports.map(({ start, end }) => code.slice(start, end)),
    ].join('\n'),
  }
}
