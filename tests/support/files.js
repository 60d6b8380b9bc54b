import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { onTestFinished } from 'vitest'
import { dice } from './games.js'

/** Writes `{ path: content }` to a folder that lasts for the test, and returns the folder. */
export function folderOf(files) {
  const folder = mkdtempSync(join(tmpdir(), 'kata2d-files-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true })
    writeFileSync(join(folder, path), content)
  }
  return folder
}

const ODD_VALUES = ['', '-1', '0', '0.5', '1e9', '4294967296', 'null', 'true', '[]', '{}', '"x"', '__proto__']

/** A damaged copy of a file: cut short, with a byte changed or a stretch missing, or with one value swapped. */
export function mutated(content, seed) {
  const roll = dice(seed * 7919 + 1)
  const bytes = Buffer.from(content)
  const at = roll(bytes.length)
  const way = roll(8)
  if (way === 0) return bytes.subarray(0, at)
  if (way === 1) return Buffer.concat([bytes.subarray(0, at), bytes.subarray(at + 1 + roll(30))])
  const text = bytes.toString('latin1')
  const values = [...text.matchAll(way % 2 ? /-?[\d.]+|\w+/g : /-?[\d.]+|"[^"]*"|\[[^[\]]*\]|\{[^{}]*\}/g)]
  if (way === 2 || !values.length) return bytes.fill(roll(256), at, at + 1)
  const { index, 0: value } = values[roll(values.length)]
  return Buffer.from(
    text.slice(0, index) + ODD_VALUES[roll(ODD_VALUES.length)] + text.slice(index + value.length),
    'latin1',
  )
}

/** Whether a load failed in the way it should: naming a file, and not by tripping over its own code. */
export function isClearError(error) {
  let cause = error
  while (cause.cause) cause = cause.cause
  return error.message.startsWith("Could not load '") && cause.constructor === Error
}
