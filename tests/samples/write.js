import { runInNode } from '../support/in-node.js'

await runInNode('tests/samples/play.js')
