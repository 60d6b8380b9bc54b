import { SaveStatus, Stored } from '../components/saves.js'
import { checkComponent, type AnyComponent, type Component } from '../src/ecs/component.js'
import { checkOptions, fail } from '../src/errors.js'
import {
  isPlain,
  readSave,
  writeSave,
  type Migration,
  type SaveData,
  type Schema,
} from '../src/saves/format.js'
import { feature, type Feature } from '../src/world/feature.js'
import type { StorageInput } from '../src/world/input.js'
import type { Runtime } from '../src/world/runtime.js'
import { inner } from '../src/world/scene-world.js'
import { system } from '../src/world/system.js'

/** What `saves` keeps, and how it reads what older versions of the game kept. */
export interface SavesOptions {
  /** Shared components, whose names and fields' names are what is stored. */
  readonly components: readonly AnyComponent[]
  /** The first takes version 1 to 2, and so on. Only ever add to the end. */
  readonly migrations?: readonly Migration[]
}

/** A resumed state must not bring back older values of what this keeps. */
export interface SavesFeature extends Feature {
  readonly schema?: Schema
}

/** The feature that keeps shared components between visits. `name` tells the game from others on its site. */
/* @__NO_SIDE_EFFECTS__ */
export function saves(name: string, options: SavesOptions): Feature {
  if (typeof name !== 'string' || !name || !Array.isArray(options?.components))
    fail(`Write saves('my-game', { components: [Progress] }).`)
  checkOptions('saves()', options, 'components migrations')
  const schema = { components: [...options.components], migrations: [...(options.migrations ?? [])] }
  for (const component of schema.components) {
    checkComponent(component)
    if (schema.components.some((other) => other !== component && other.name === component.name))
      fail(`saves() lists two components named '${component.name}'.`)
  }
  const self = feature('saves', {
    order: Infinity,
    host: 'saves',
    saveName: name,
    hear: (runtime, event) => {
      if (event.type === 'storage') hear(runtime, schema, event)
    },
    beforeRender: [system('saves', (world) => storeChanges(inner(world).runtime, schema))],
  })
  return Object.freeze<SavesFeature>({ ...self, schema })
}

function hear(runtime: Runtime, schema: Schema, { text, problem }: StorageInput): void {
  if (runtime.settings.use.filter((used) => used.saveName).length > 1)
    fail('A game uses one saves(). List all of its components there.')
  const status = runtime.shared.raw(SaveStatus)
  const stored = runtime.shared.raw(Stored)
  status.problem = problem ?? ''
  if (text === undefined) return
  stored.writable = true
  try {
    const data = text === null ? null : readSave(text, schema)
    if (data === undefined) {
      status.problem = 'newer'
      stored.writable = false
    } else if (data) {
      adopt(runtime, schema, data)
      status.loaded = true
      stored.data = data
    }
  } catch (error) {
    status.problem = 'corrupt'
    runtime.effects.push({ type: 'store', of: 'save', text: text!, aside: true })
    runtime.warn(`The saved data could not be read, and was kept aside: ${(error as Error)?.message}`)
  }
  stored.values = valuesOf(runtime, schema)
}

function adopt(runtime: Runtime, { components }: Schema, data: SaveData): void {
  for (const component of components) {
    const values = data[component.name]
    if (!values) continue
    for (const { name, initial } of component.fields.values()) {
      if (values[name] !== undefined) fieldsOf(runtime, component)[name] = values[name]
      // A default that JSON lacks is saved by leaving the field out.
      else if (!isPlain(initial)) fieldsOf(runtime, component)[name] = initial
    }
  }
}

function storeChanges(runtime: Runtime, schema: Schema): void {
  const stored = runtime.shared.raw(Stored)
  if (!stored.writable || !differs(runtime, schema, stored.values)) return
  const text = writeSave(schema, (component) => fieldsOf(runtime, component), stored.data)
  stored.values = valuesOf(runtime, schema)
  runtime.effects.push({ type: 'store', of: 'save', text })
}

/** Fields hold only what cannot change, so a change is always a new value. */
function differs(runtime: Runtime, { components }: Schema, values: readonly unknown[]): boolean {
  let index = 0
  for (const component of components) {
    const fields = fieldsOf(runtime, component)
    for (const name in fields) if (!Object.is(fields[name], values[index++])) return true
  }
  return false
}

function valuesOf(runtime: Runtime, { components }: Schema): unknown[] {
  return components.flatMap((component) => Object.values(fieldsOf(runtime, component)))
}

function fieldsOf(runtime: Runtime, component: AnyComponent): Record<string, unknown> {
  return runtime.shared.raw(component as Component<Record<string, unknown>>)
}
