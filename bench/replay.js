// Times replays of the demo games, and a snapshot, in Node.
import { runInNode } from '../tests/support/in-node.js'

await runInNode('bench/replay-games.js')
