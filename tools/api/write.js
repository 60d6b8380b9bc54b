// `npm run api`: writes api-report.txt and docs/api.
import { mkdirSync, writeFileSync } from 'node:fs'
import { apiPages } from './pages.js'

const { files, undocumented } = await apiPages('dist/types')
mkdirSync('docs/api', { recursive: true })
for (const [file, text] of Object.entries(files)) writeFileSync(file, text)
if (undocumented.length) {
  console.error(`These exports need a doc comment: ${undocumented.join(', ')}.`)
  process.exitCode = 1
}
