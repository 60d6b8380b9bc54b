// The manual's contents, read from the README's table, so that there is one list of its pages.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

export const ROOT = join(import.meta.dirname, '../..')

export const read = (file) => readFileSync(join(ROOT, file), 'utf8')

/** A heading's anchor, as GitHub makes it. VitePress's own differ at punctuation. */
export const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-')

const pageOf = (file, title = /^# (.*)/m.exec(read(file))[1]) => ({ file, title: title.replaceAll('`', '') })

/** Each part of the manual, with its pages in reading order. */
export function contents() {
  const table = /^## Docs\n([^]*?)^## /m.exec(read('README.md'))[1]
  const parts = [...table.matchAll(/^\| (.*?) *\|(.*docs\/.*)/gm)].map(([, title, links]) => ({
    title,
    pages: [...links.matchAll(/\((docs\/[\w-]+\.md|CHANGELOG\.md)\)/g)].map(([, file]) => pageOf(file)),
  }))
  parts[0].pages.unshift(pageOf('README.md', 'What kata2d is'))
  const api = readdirSync(join(ROOT, 'docs/api')).map((name) => pageOf(`docs/api/${name}`))
  return [
    ...parts,
    { title: 'API', pages: api.toSorted((a, b) => (a.title.toLowerCase() < b.title.toLowerCase() ? -1 : 1)) },
  ]
}
