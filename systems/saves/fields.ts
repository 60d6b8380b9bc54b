// The saved fields of a running game, as one list in the schema's order.
import { isPlain, writeSave, type SaveData, type Schema } from '../../components/saves/format.js'
import { Stored } from '../../components/saves/status.js'
import type { AnyComponent, Component } from '../../core.js'
import { startingValues, type RawGame } from '../../src/extend/index.js'

function fieldsOf(game: RawGame, component: AnyComponent): Record<string, unknown> {
  return game.rawShared(component as Component<Record<string, unknown>>)
}

export function valuesOf(game: RawGame, { components }: Schema): unknown[] {
  return components.flatMap((component) => Object.values(fieldsOf(game, component)))
}

export function setValues(game: RawGame, { components }: Schema, values: readonly unknown[]): void {
  let index = 0
  for (const component of components) {
    const fields = fieldsOf(game, component)
    for (const name in fields) fields[name] = values[index++]
  }
}

/** The values that a game has when it opens with this data. */
export function valuesIn(game: RawGame, { components }: Schema, data: SaveData | null): unknown[] {
  return components.flatMap((component) => {
    const start = startingValues(game.settings, component)
    return Object.values({ ...start, ...storedFields(component, data?.[component.name]) })
  })
}

/** Takes the values that the data has, and leaves the rest as they are. */
export function adopt(game: RawGame, { components }: Schema, data: SaveData): void {
  for (const component of components)
    Object.assign(fieldsOf(game, component), storedFields(component, data[component.name]))
}

function storedFields({ fields }: AnyComponent, stored?: Record<string, unknown>): Record<string, unknown> {
  const values: Record<string, unknown> = {}
  for (const { name, initial } of stored ? fields.values() : []) {
    if (stored![name] !== undefined) values[name] = stored![name]
    // A default that JSON lacks is saved by leaving the field out.
    else if (!isPlain(initial)) values[name] = initial
  }
  return values
}

/** Fields hold only what cannot change, so a change is always a new value. */
export function differs(game: RawGame, { components }: Schema, values: readonly unknown[]): boolean {
  let index = 0
  for (const component of components) {
    const fields = fieldsOf(game, component)
    for (const name in fields) if (!Object.is(fields[name], values[index++])) return true
  }
  return false
}

/** The text of a save of the game as it is now. */
export function currentSave(game: RawGame, schema: Schema): string {
  return writeSave(schema, (component) => fieldsOf(game, component), game.rawShared(Stored).data)
}
