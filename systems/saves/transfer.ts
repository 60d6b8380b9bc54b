// A save as a file that the player keeps: the stored text, and the name of its game.
import { SaveImport, SaveStatus, Stored, type ImportProblem } from '../../components/saves/status.js'
import { fail } from '../../src/errors.js'
import { MAX_SAVE_LENGTH } from '../../src/limits.js'
import { readSave, type SaveData, type Schema } from '../../components/saves/format.js'
import type { Runtime } from '../../src/kernel/runtime.js'
import { currentSave, setValues, valuesIn } from './fields.js'

export function exportText(runtime: Runtime, schema: Schema, game: string): string {
  const text = runtime.shared.raw(Stored).newer || currentSave(runtime, schema)
  return JSON.stringify({ ...JSON.parse(text), game })
}

export function importText(runtime: Runtime, schema: Schema, game: string, text: string): void {
  const report = runtime.shared.raw(SaveImport)
  const stored = runtime.shared.raw(Stored)
  const data = read(runtime, schema, game, text)
  report.attempts++
  report.problem = typeof data === 'string' ? data : ''
  if (typeof data === 'string') return
  const status = runtime.shared.raw(SaveStatus)
  if (stored.writable || stored.newer) {
    const replaced = stored.newer || currentSave(runtime, schema)
    runtime.outputs.push({ type: 'store', of: 'save', text: replaced, aside: true })
    Object.assign(stored, { writable: true, newer: '' })
  }
  if (status.problem === 'newer' || status.problem === 'corrupt') status.problem = ''
  status.loaded = true
  setValues(runtime, schema, valuesIn(runtime, schema, data))
  // With no values to compare, it is written at the end of this tick.
  Object.assign(stored, { data, values: [] })
}

function read(runtime: Runtime, schema: Schema, game: string, text: string): SaveData | ImportProblem {
  try {
    if (text.length > MAX_SAVE_LENGTH) fail(`it is longer than ${MAX_SAVE_LENGTH} characters`)
    const { game: from = game } = JSON.parse(text.trim()) ?? fail('it is not a save')
    return from === game ? (readSave(text, schema) ?? 'newer') : 'other-game'
  } catch (error) {
    runtime.warn(`That file was not imported: ${(error as Error)?.message}`)
    return 'corrupt'
  }
}
