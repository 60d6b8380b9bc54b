import { readSave, type SaveData, type Schema } from '../../components/saves/format.js'
import { MAX_SAVE_LENGTH } from '../../components/saves/limits.js'
import { SaveImport, SaveStatus, Stored, type ImportProblem } from '../../components/saves/status.js'
import { fail, type RawGame } from '../../src/extend/index.js'
import { currentSave, setValues, valuesIn } from './fields.js'
import { savesService } from './service.js'

export function importText(game: RawGame, schema: Schema, name: string, text: string): void {
  const report = game.rawShared(SaveImport)
  const stored = game.rawShared(Stored)
  const data = read(game, schema, name, text)
  report.attempts++
  report.problem = typeof data === 'string' ? data : ''
  if (typeof data === 'string') return
  const status = game.rawShared(SaveStatus)
  if (stored.writable || stored.newer) {
    const replaced = stored.newer || currentSave(game, schema)
    game.tell(savesService, { type: 'store', text: replaced, aside: true })
    Object.assign(stored, { writable: true, newer: '' })
  }
  if (status.problem === 'newer' || status.problem === 'corrupt') status.problem = ''
  status.loaded = true
  setValues(game, schema, valuesIn(game, schema, data))
  // With no values to compare, it is written at the end of this tick.
  Object.assign(stored, { data, values: [] })
}

function read(game: RawGame, schema: Schema, name: string, text: string): SaveData | ImportProblem {
  try {
    if (text.length > MAX_SAVE_LENGTH) fail(`it is longer than ${MAX_SAVE_LENGTH} characters`)
    const { game: from = name } = JSON.parse(text.trim()) ?? fail('it is not a save')
    return from === name ? (readSave(text, schema) ?? 'newer') : 'other-game'
  } catch (error) {
    game.warn(`That file was not imported: ${(error as Error)?.message}`)
    return 'corrupt'
  }
}
