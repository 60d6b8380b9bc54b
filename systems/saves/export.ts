import { Stored } from '../../components/saves/status.js'
import type { RawGame } from '../../src/extend/index.js'
import { currentSave } from './fields.js'
import type { SavesFeature } from './protocol.js'

/** A save as a file that the player keeps: the stored text, and the name of its game. */
export function exportText(game: RawGame, { schema, gameName: name }: SavesFeature): string {
  const text = game.rawShared(Stored).newer || currentSave(game, schema)
  return JSON.stringify({ ...JSON.parse(text), game: name })
}
