#!/usr/bin/env node
import { parseArgs } from 'node:util'
import { fail } from '../../src/errors.js'
import { create } from './create.js'
import { ownPackage } from './own-package.js'
import { SERVE_USAGE, serveCommand } from './serve.js'
import { DEFAULT_STARTER, STARTERS } from './starters.js'

const TEMPLATES = Object.entries(STARTERS).map(([name, { about }]) => `    ${name.padEnd(12)}${about}`)

const USAGE = `Usage: kata2d create <folder> [--template NAME]

  Writes a small game, with its tests, into a folder that is new or empty. It installs nothing.
  The default template is ${DEFAULT_STARTER}.

${TEMPLATES.join('\n')}

Usage: ${SERVE_USAGE}`

function answer(): string {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      template: { type: 'string', short: 't' },
      help: { type: 'boolean', short: 'h' },
      version: { type: 'boolean', short: 'v' },
    },
  })
  const [command, folder] = positionals
  if (values.version) return ownPackage().manifest.version
  if (values.help) return USAGE
  if (command !== 'create' || !folder || positionals.length > 2) fail(USAGE)
  create(folder, values.template)
  return `Wrote a game to ${folder}. To play it:

  cd ${/^[\w./-]+$/.test(folder) ? folder : `"${folder}"`}
  npm install
  npm run dev`
}

try {
  const [command, ...args] = process.argv.slice(2)
  if (command === 'serve' && !args.some((arg) => /^(-h|--help)$/.test(arg))) await serveCommand(args)
  else console.log(answer())
} catch (error) {
  console.error((error as Error).message)
  // A server that failed as it started may have left things open.
  process.exit(1)
}
