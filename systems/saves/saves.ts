import { SaveStatus, Stored } from '../../components/saves/status.js'
import { checkComponent, type AnyComponent } from '../../src/ecs/component.js'
import { checkOptions, checkSynchronous, fail } from '../../src/errors.js'
import { readSave, type Migration, type SaveData, type Schema } from '../../components/saves/format.js'
import { feature, type Feature } from '../../src/world/feature.js'
import type { StorageInput } from '../../src/world/input.js'
import type { Runtime } from '../../src/kernel/runtime.js'
import { inner } from '../../src/kernel/scene-world.js'
import { system } from '../../src/world/system.js'
import type { World } from '../../src/world/types.js'
import { adopt, currentSave, differs, setValues, valuesIn, valuesOf } from './fields.js'
import { merge } from './merge.js'
import { exportText, importText } from './transfer.js'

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
  for (const migration of schema.migrations) checkSynchronous('A migration', migration)
  const self = feature('saves', {
    order: Infinity,
    host: 'saves',
    saveName: name,
    exportSave: (runtime) => exportText(runtime, schema, name),
    hear: (runtime, event) => {
      if (event.type === 'storage') hear(runtime, schema, event)
      else if (event.type === 'importSave') importText(runtime, schema, name, event.text)
    },
    beforeRender: [system('saves', (world) => storeChanges(inner(world).runtime, schema))],
  })
  return Object.freeze<SavesFeature>({ ...self, schema })
}

/** The saved data of the game that a world is in, as the text of a file that `importSave` takes. */
export function exportSave(world: World | undefined): string {
  const { runtime } = world?.spawn ? inner(world) : fail('exportSave() takes a world, such as app.world.')
  return runtime.require('saves', 'exportSave()').exportSave!(runtime)
}

function hear(runtime: Runtime, schema: Schema, { text, base, problem }: StorageInput): void {
  const status = runtime.shared.raw(SaveStatus)
  const stored = runtime.shared.raw(Stored)
  status.problem = problem ?? ''
  if (text === undefined) return
  const mine = valuesOf(runtime, schema)
  const data = text === null ? null : read(runtime, schema, text)
  if (data === undefined) status.problem = 'newer'
  stored.writable = data !== undefined
  stored.newer = stored.writable ? '' : text!
  if (data) {
    adopt(runtime, schema, data)
    status.loaded = true
    stored.data = data
  }
  stored.values = valuesOf(runtime, schema)
  if (base === undefined) return
  // This page has changes that storage lacks. Whatever then differs from `values` is written as the tick ends.
  if (!data) return void (stored.values = [])
  const before = valuesIn(runtime, schema, readable(schema, base))
  setValues(runtime, schema, merge(before, mine, valuesIn(runtime, schema, data)))
}

/** Null if it is damaged, and nothing if a later build wrote it. */
function read(runtime: Runtime, schema: Schema, text: string): SaveData | null | undefined {
  try {
    return readSave(text, schema)
  } catch (error) {
    runtime.shared.raw(SaveStatus).problem = 'corrupt'
    runtime.outputs.push({ type: 'store', of: 'save', text, aside: true })
    runtime.warn(`The saved data could not be read, and was kept aside: ${(error as Error)?.message}`)
    return null
  }
}

/** A save that could not be read gave the game nothing. */
function readable(schema: Schema, text: string | null): SaveData | null {
  try {
    return (text && readSave(text, schema)) || null
  } catch {
    return null
  }
}

function storeChanges(runtime: Runtime, schema: Schema): void {
  const stored = runtime.shared.raw(Stored)
  if (!stored.writable || !differs(runtime, schema, stored.values)) return
  const text = currentSave(runtime, schema)
  stored.values = valuesOf(runtime, schema)
  runtime.outputs.push({ type: 'store', of: 'save', text })
}
