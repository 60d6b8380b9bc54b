// For the tests that use the package as a project would: from a folder of its own, through its tools.
import { execFile } from 'node:child_process'
import { resolve } from 'node:path'
import { promisify } from 'node:util'

const OURS = /^(NODE_ENV|FORCE_COLOR|VITEST.*|TEST|MODE|DEV|PROD|SSR|BASE_URL|npm_.*)$/

/** Resolves with what a command prints. It gets none of this run's settings, such as `NODE_ENV`. */
export async function run(cwd, command, ...args) {
  const env = {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !OURS.test(name))),
    NO_COLOR: '1',
  }
  const { stdout } = await promisify(execFile)(command, args, { cwd, env }).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`)
  })
  return stdout
}

export const tsc = (cwd, ...args) => run(cwd, resolve('node_modules/.bin/tsc'), ...args)
