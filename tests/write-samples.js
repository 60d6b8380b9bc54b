// `npm run samples`.
import { runInNode } from './support/in-node.js'

await import('./samples/write.js')
await runInNode('tests/support/store-definitions.js')
