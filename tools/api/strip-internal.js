// `stripInternal` passes over the members of an inferred type, such as a component's fields, so this removes them.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

const MEMBER = /^ +\/\*\* @internal.*\*\/\n.*;\n/gm

export function stripInternal(folder) {
  for (const name of readdirSync(folder, { recursive: true })) {
    if (!name.endsWith('.d.ts')) continue
    const file = join(folder, name)
    const text = readFileSync(file, 'utf8').replace(MEMBER, '')
    if (text.includes('@internal')) throw new Error(`${file} has an internal member of several lines.`)
    writeFileSync(file, text)
  }
}

if (process.argv[1] === import.meta.filename) stripInternal('dist/types')
