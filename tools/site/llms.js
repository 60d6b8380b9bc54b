// The manual for language models, in the form that llmstxt.org proposes.
import { contents, read } from './contents.js'

/** The first paragraph of prose, on one line and without its links. */
function summaryOf(file) {
  const prose = read(file).replace(/^```[^]*?^```/gm, '')
  const paragraph = prose.split(/\n\n+/).find((text) => /^[^#|<\n]/.test(text)) ?? ''
  return paragraph
    .replace(/\[([^\]]*)\]\([^)]*\)/g, '$1')
    .replace(/\s+/g, ' ')
    .trim()
}

/** Files by their paths in the site: an index, the whole manual in one file, and each page's Markdown. */
export function filesForModels() {
  const parts = contents()
  const pages = parts.flatMap((part) => part.pages.map(({ file }) => file))
  const line = ({ file, title }) => `- [${title}](manual/${file}): ${summaryOf(file).split(/(?<=\.) /)[0]}`
  const index = [
    '# kata2d',
    `> ${summaryOf('README.md')}`,
    'The whole manual, without the API reference, is also in [one file](llms-full.txt).',
    ...parts.flatMap((part) => [`## ${part.title}`, part.pages.map(line).join('\n')]),
  ]
  const guides = pages.filter((file) => !file.startsWith('docs/api/'))
  return {
    'llms.txt': `${index.join('\n\n')}\n`,
    'llms-full.txt': guides.map((file) => `<!-- ${file} -->\n\n${read(file)}`).join('\n'),
    ...Object.fromEntries(pages.map((file) => [`manual/${file}`, read(file)])),
  }
}
