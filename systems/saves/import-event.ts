import { fail } from '../../src/errors.js'
import { MAX_SAVE_LENGTH } from '../../src/limits.js'
import type { GameSettings } from '../../src/kernel/simulation.js'
import type { GameInput } from '../../src/world/input.js'

/** Events are recorded, so it keeps only enough of a text that is too long for the game to refuse it. */
export function importEvent({ use }: GameSettings, text: string): GameInput {
  if (!use.some(({ saveName }) => saveName)) fail('importSave() needs a game that uses saves().')
  if (typeof text !== 'string') fail('importSave() takes the text that exportSave() returned.')
  return { type: 'importSave', text: text.slice(0, MAX_SAVE_LENGTH + 1) }
}
