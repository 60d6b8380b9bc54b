// What `saves()` has read from storage may be newer than a state: the game has been played in another tab.
import { SaveStatus, Stored } from '../../components/saves/status.js'
import type { AnyComponent } from '../../src/ecs/component.js'
import type { SingletonsSnapshot } from '../../src/ecs/singletons.js'
import { writeSave, type SaveData, type Schema } from '../../components/saves/format.js'
import type { GameSettings } from '../../src/kernel/simulation.js'
import type { Runtime } from '../../src/kernel/runtime.js'
import type { SavesFeature } from '../saves/saves.js'

export function schemaOf({ use }: GameSettings): Schema | undefined {
  return (use as SavesFeature[]).find((used) => used.schema)?.schema
}

/** Call it once a state is installed, with the shared data from just before. */
export function keepSavedData({ shared, settings }: Runtime, before: SingletonsSnapshot): void {
  const schema = schemaOf(settings)
  if (!schema) return
  const read = (component: AnyComponent) => before.get(component) ?? { ...component.defaults }
  const resumed = (component: AnyComponent): Record<string, unknown> => shared.raw(component as never)
  const textOf = (source: typeof read) => writeSave(schema, source, source(Stored).data as SaveData | null)
  // Where the two agree, the state's account stands, so that its hash does.
  if (read(SaveStatus).loaded && textOf(read) !== textOf(resumed)) {
    for (const component of [...schema.components, Stored, SaveStatus])
      Object.assign(resumed(component), read(component))
  }
  for (const field of ['writable', 'newer']) resumed(Stored)[field] = read(Stored)[field]
  resumed(SaveStatus).problem = read(SaveStatus).problem
}
