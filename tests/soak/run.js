// The long runs that CI has no time for. docs/reliability.md says what they check.
import { runInNode } from '../support/in-node.js'

const [only] = process.argv.slice(2)
if (only && only !== 'chaos' && only !== 'hours')
  throw new Error('Usage: npm run soak -- [chaos [first seed] [seeds] | hours [game]]')
for (const name of only ? [only] : ['chaos', 'hours']) await runInNode(`tests/soak/${name}.js`)
