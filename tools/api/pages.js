// The two views of the public API: a report of signatures alone, to compare, and a reference, to read.
import { readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { format, resolveConfig } from 'prettier'
import { readApi } from './declarations.js'

const root = join(import.meta.dirname, '../..')
const read = (file) => readFileSync(join(root, file), 'utf8')
const style = { ...(await resolveConfig(join(root, 'index.ts'))), parser: 'typescript' }

const NOTICE = 'Written by `npm run api`, from the declarations that the package ships.'
const SUPPORTING = 'supporting-types.md'

const byName = (a, b) => a.name.localeCompare(b.name, 'en')
const pageOf = (entry) => `${entry.split('/').at(-1)}.md`
const joined = async (blocks) => `${(await Promise.all(blocks)).filter(Boolean).join('\n\n')}\n`

async function codeOf({ parts }, view) {
  const declared = parts.map((part) => `declare ${part[view]}`).join('\n')
  const code = await format(declared.replace(/\n\s*\n/g, '\n'), style)
  return code.replace(/^declare /gm, '').trimEnd()
}

function reportOf({ entries, unexported }) {
  const names = (items) => items.toSorted(byName).map(({ name }) => name)
  return joined([
    `// The public API. ${NOTICE}\n// A line that changes or goes can break a game that is already written.`,
    ...entries.flatMap(({ entry, exports }) => [
      `// ======== ${entry}: ${exports.length} exports`,
      ...exports
        .toSorted(byName)
        .map(async ({ name, item }) =>
          [name === item.name ? [] : `// Exported as ${name}`, await codeOf(item, 'signature')]
            .flat()
            .join('\n'),
        ),
    ]),
    `// ======== Exported by no entry, yet part of the signatures above: ${unexported.length}`,
    ...unexported
      .toSorted(byName)
      .map(async (item) => `// Through ${names(item.usedBy).join(', ')}\n${await codeOf(item, 'signature')}`),
  ])
}

/** An entry's source, with that of a file which it passes on whole. */
const sourceOf = (file) =>
  read(file).replace(/^export \* from '(.*)\.js'$/gm, (_, other) => read(join(dirname(file), `${other}.ts`)))

/** An entry's exports under the `//` headings of its source file. */
function sectionsOf(exports, source) {
  const [first, ...rest] = source.split(/^\/\/ (.*)$/m)
  const parts = ['Exports', first, ...rest]
  return parts.flatMap((title, index) => {
    if (index % 2) return []
    const listed = parts[index + 1].replace(/'.*'/g, '').match(/\w+/g) ?? []
    const members = exports.filter(({ name }) => listed.includes(name)).toSorted(byName)
    return members.length ? { title, members } : []
  })
}

function referenceOf({ entries, unexported }, sources) {
  const pages = [
    ...entries.map(({ entry, exports }) => ({
      file: pageOf(entry),
      title: `\`${entry}\``,
      sections: sectionsOf(exports, sourceOf(sources[entry])),
    })),
    {
      file: SUPPORTING,
      title: 'Supporting types',
      lead: 'No entry exports these, and a game has no need to name them. Each is a part of a type that is exported, or helps TypeScript to infer one.',
      sections: [
        { title: 'Types', members: unexported.toSorted(byName).map((item) => ({ name: item.name, item })) },
      ],
    },
  ]

  // GitHub's anchors ignore case and number the repeats, as for `Toggle` and `toggle`.
  const addresses = new Map()
  for (const { file, sections } of pages) {
    const taken = []
    const anchor = (heading) => {
      const slug = heading.toLowerCase()
      const before = taken.filter((other) => other === slug).length
      taken.push(slug)
      return before ? `#${slug}-${before}` : `#${slug}`
    }
    anchor(file === 'kata2d.md' ? 'kata2d' : '')
    for (const { title, members } of sections) {
      anchor(title)
      for (const member of members) {
        member.anchor = anchor(member.name)
        if (!addresses.has(member.item)) addresses.set(member.item, file + member.anchor)
      }
    }
  }

  const describe = async ({ name, item }) => {
    const links = item.uses.toSorted(byName).map((other) => `[${other.name}](${addresses.get(other)})`)
    const page = await joined([
      `### ${name}`,
      ...item.parts.map(({ doc }) => doc),
      `\`\`\`ts\n${await codeOf(item, 'code')}\n\`\`\``,
      links.length && `See ${links.join(', ')}.`,
    ])
    return page.trimEnd()
  }
  const contents = ({ title, members }) =>
    `- **${title}:** ${members.map(({ name, anchor }) => `[${name}](${anchor})`).join(', ')}`
  const menu = pages.map(({ file, title }) => `[${title}](${file})`).join(' · ')
  return pages.map(({ file, title, lead, sections }) => [
    `docs/api/${file}`,
    joined([
      `<!-- ${NOTICE} -->`,
      `# ${title}`,
      menu,
      lead,
      sections.map(contents).join('\n'),
      ...sections.flatMap((section) => [`## ${section.title}`, ...section.members.map(describe)]),
    ]),
  ])
}

/** From a folder of emitted declarations: each generated file's text by its path, and the exports with no comment. */
export async function apiPages(folder) {
  const { name, exports } = JSON.parse(read('package.json'))
  const paths = Object.entries(exports).flatMap(([path, { types }]) =>
    types ? [[name + path.slice(1), types.replace('./dist/types/', '')]] : [],
  )
  const mapped = (change) => Object.fromEntries(paths.map(([entry, file]) => [entry, change(file)]))
  const api = readApi(mapped((file) => join(folder, file)))
  const sources = mapped((file) => file.replace('.d.ts', '.ts'))
  const files = {}
  for (const [file, text] of [['api-report.txt', reportOf(api)], ...referenceOf(api, sources)])
    files[file] = await text
  const undocumented = api.entries.flatMap((entry) =>
    entry.exports.filter(({ item }) => !item.parts.some(({ doc }) => doc)).map((member) => member.name),
  )
  return { files, undocumented }
}
