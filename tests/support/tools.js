// For the tests that use the package as a project would: from a folder of its own, through its tools.
import { execFile } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { promisify } from 'node:util'
import { onTestFinished } from 'vitest'

/** An empty folder outside the checkout, which goes when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'kata2d-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  return folder
}

/** Resolves with what a command prints. It gets none of this run's settings, such as `NODE_ENV`. */
export async function run(cwd, command, ...args) {
  const env = { PATH: process.env.PATH, HOME: process.env.HOME, NO_COLOR: '1' }
  const { stdout } = await promisify(execFile)(command, args, { cwd, env }).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`)
  })
  return stdout
}

export const tsc = (cwd, ...args) => run(cwd, resolve('node_modules/.bin/tsc'), ...args)
