// What `saves()` has read from storage may be newer than a state: the game has been played in another tab.
import { writeSave, type SaveData, type Schema } from '../../components/saves/format.js'
import { SaveStatus, Stored } from '../../components/saves/status.js'
import type { AnyComponent, Component } from '../../core.js'
import type { RawGame } from '../../src/extend/index.js'

type Source = (component: AnyComponent) => Record<string, unknown>

/** Call it once a state is installed, with the shared data from just before. */
export function keepSavedData(
  game: RawGame,
  schema: Schema,
  before: (component: Component<object>) => object,
): void {
  const read = before as Source
  const resumed: Source = (component) => game.rawShared(component as never)
  const textOf = (source: Source) => writeSave(schema, source, source(Stored).data as SaveData | null)
  // Where the two agree, the state's account stands, so that its hash does.
  if (read(SaveStatus).loaded && textOf(read) !== textOf(resumed)) {
    for (const component of [...schema.components, Stored, SaveStatus])
      Object.assign(resumed(component), read(component))
  }
  for (const field of ['writable', 'newer']) resumed(Stored)[field] = read(Stored)[field]
  resumed(SaveStatus).problem = read(SaveStatus).problem
}
