import { readFileSync } from 'node:fs'
import { join } from 'node:path'

/** A folder of real exported files with an `expected.json`. Without one, the tests that need it are skipped. */
export const corpus = process.env.KATA2D_CORPUS

/** `[name, expected]` for each case of a format. */
export function casesOf(format) {
  if (!corpus) return []
  const cases = Object.entries(JSON.parse(readFileSync(join(corpus, 'expected.json'), 'utf8')))
  return cases.filter(([, expected]) => expected.format === format)
}
