// The saved fields of a running game, as one list in the schema's order.
import { Stored } from '../../components/saves/status.js'
import type { AnyComponent, Component } from '../../src/ecs/component.js'
import { startingValues } from '../resume/format.js'
import { isPlain, writeSave, type SaveData, type Schema } from '../../components/saves/format.js'
import type { Runtime } from '../../src/kernel/runtime.js'

function fieldsOf(runtime: Runtime, component: AnyComponent): Record<string, unknown> {
  return runtime.shared.raw(component as Component<Record<string, unknown>>)
}

export function valuesOf(runtime: Runtime, { components }: Schema): unknown[] {
  return components.flatMap((component) => Object.values(fieldsOf(runtime, component)))
}

export function setValues(runtime: Runtime, { components }: Schema, values: readonly unknown[]): void {
  let index = 0
  for (const component of components) {
    const fields = fieldsOf(runtime, component)
    for (const name in fields) fields[name] = values[index++]
  }
}

/** The values that a game has when it opens with this data. */
export function valuesIn(runtime: Runtime, { components }: Schema, data: SaveData | null): unknown[] {
  return components.flatMap((component) => {
    const start = startingValues(runtime.settings, component)
    return Object.values({ ...start, ...storedFields(component, data?.[component.name]) })
  })
}

/** Takes the values that the data has, and leaves the rest as they are. */
export function adopt(runtime: Runtime, { components }: Schema, data: SaveData): void {
  for (const component of components)
    Object.assign(fieldsOf(runtime, component), storedFields(component, data[component.name]))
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
export function differs(runtime: Runtime, { components }: Schema, values: readonly unknown[]): boolean {
  let index = 0
  for (const component of components) {
    const fields = fieldsOf(runtime, component)
    for (const name in fields) if (!Object.is(fields[name], values[index++])) return true
  }
  return false
}

/** The text of a save of the game as it is now. */
export function currentSave(runtime: Runtime, schema: Schema): string {
  return writeSave(schema, (component) => fieldsOf(runtime, component), runtime.shared.raw(Stored).data)
}
