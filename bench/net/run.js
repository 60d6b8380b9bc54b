// Measures online play in the built package. docs/performance.md has the method.
import { writeFileSync } from 'node:fs'
import { cpus, loadavg } from 'node:os'
import { resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { measureAgreed } from './agreed.js'
import { makeProject } from './project.js'
import { measureRollback } from './rollback.js'
import { measureSockets } from './sockets.js'

const text = { type: 'string' }
const { values } = parseArgs({
  options: { json: text, only: text, profile: text, matches: { ...text, default: '1000' } },
})
const matches = Number(values.matches)
if (!(Number.isInteger(matches) && matches > 0))
  throw new Error(`--matches takes a whole number from 1, not ${values.matches}.`)
const wants = (...keys) => keys.some((key) => new RegExp(values.only ?? '').test(key))
const options = { matches, profile: values.profile && resolve(values.profile), log: console.log }

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}, load ${loadavg()[0].toFixed(1)}`)
const project = await makeProject()
// It goes first, while the engine's code has seen only one game, as a page's has.
const rollback = wants('rollback') ? await measureRollback(options) : undefined
const agreed = wants('agreed') ? await measureAgreed(project, options) : undefined
const sockets = wants('bytesPerSecond', 'roomsPerCore') ? await measureSockets(project, options) : {}
const figures = JSON.stringify({ agreed, rollback, ...sockets }, null, 2)
console.log(figures)
if (values.json) writeFileSync(values.json, `${figures}\n`)
if (agreed < 1) process.exitCode = 1
