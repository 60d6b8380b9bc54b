// The long runs that CI has no time for. docs/reliability.md says what they check.
import { runInNode } from '../support/in-node.js'

const RUNS = ['chaos', 'hours', 'panning']

const [only] = process.argv.slice(2)
if (only && !RUNS.includes(only))
  throw new Error('Usage: npm run soak -- [chaos [first seed] [seeds] | hours [game] | panning]')
for (const name of only ? [only] : RUNS) await runInNode(`tests/soak/${name}.js`)
