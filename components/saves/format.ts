// The text of a save. docs/saves.md describes it, and every later release must read it.
import type { AnyComponent } from '../../core.js'
import { checkedValue, DEFINITION, fail, freeze } from '../../src/extend/index.js'
import { MAX_SAVE_LENGTH } from './limits.js'

const FORMAT = 'kata2d-save'
const VERSION = 1

/** Fields by component name, and values by field name. */
export type SaveData = Record<string, Record<string, unknown>>

/** Takes a save from one version to the next. It edits the data, or returns new data. */
export type Migration = (data: SaveData) => SaveData | void

export interface Schema {
  readonly components: readonly AnyComponent[]
  /** The first takes version 1 to 2, and so on. */
  readonly migrations: readonly Migration[]
}

/** The data at the schema's version, or nothing if a later build wrote it. Throws if it is damaged. */
export function readSave(text: string, { components, migrations }: Schema): SaveData | undefined {
  if (text.length > MAX_SAVE_LENGTH) fail(`it is longer than ${MAX_SAVE_LENGTH} characters`)
  const save = JSON.parse(text.trim(), (key, value) =>
    value === Infinity || value === -Infinity ? fail(`${key} is too large a number`) : value,
  )
  const { format, version, gameVersion } = save ?? {}
  if (format === FORMAT && (version > VERSION || gameVersion > migrations.length + 1)) return undefined
  const known = format === FORMAT && version === VERSION && Number.isInteger(gameVersion) && gameVersion > 0
  if (!known || shapeOf(save.data) !== 'object') fail('it is not a save')
  let data: SaveData = save.data
  for (let from = gameVersion; from <= migrations.length; from++) {
    const result = migrations[from - 1](data)
    // An arrow function with no braces returns whatever it assigned, and to take that for the data would lose it all.
    if (shapeOf(result) !== 'object') continue
    if (holds(data, result)) fail(`migration ${from} returned a part of the data. Put braces round its body`)
    data = result!
  }
  for (const { name, fields } of components) {
    const { [name]: values = {} } = data
    if (shapeOf(values) !== 'object') fail(`${name} is not an object`)
    for (const field of fields.values()) {
      const value = values[field.name]
      if (value === undefined) continue
      checkedValue(field, value)
      const shape = shapeOf(field.initial)
      if (/list|object/.test(shape) && value !== null && shapeOf(value) !== shape)
        fail(`${field.path} is no ${shape}`)
    }
  }
  return freeze(data, 'A save')
}

/** Lays the components' values over `kept`. Throws at a value that would not come back the same. */
export function writeSave(
  { components, migrations }: Schema,
  valuesOf: (component: AnyComponent) => Record<string, unknown>,
  kept: SaveData | null,
): string {
  const data = { ...kept }
  for (const component of components) {
    const values = (data[component.name] = { ...data[component.name], ...valuesOf(component) })
    for (const { name, path, initial } of component.fields.values()) {
      // A field that is left out is read as its default, which may be one that JSON lacks, such as Infinity.
      if (isPlain(values[name])) continue
      if (Object.is(values[name], initial)) delete values[name]
      else
        fail(`${path} cannot be saved. A save holds text, finite numbers, booleans, lists and plain objects.`)
    }
  }
  const text = JSON.stringify({ format: FORMAT, version: VERSION, gameVersion: migrations.length + 1, data })
  if (text.length > MAX_SAVE_LENGTH) fail(`A save holds at most ${MAX_SAVE_LENGTH} characters.`)
  return text
}

function holds(whole: unknown, part: unknown): boolean {
  return (
    typeof whole === 'object' && Object.values(whole ?? {}).some((item) => item === part || holds(item, part))
  )
}

function shapeOf(value: unknown): string {
  return Array.isArray(value) ? 'list' : value === null ? 'null' : typeof value
}

/** Whether JSON would bring it back the same. */
export function isPlain(value: unknown): boolean {
  const shape = shapeOf(value)
  if (shape === 'list') return Array.from(value as unknown[]).every(isPlain)
  if (shape !== 'object') return Number.isFinite(value) || /string|boolean|null/.test(shape)
  return (
    !(DEFINITION in (value as object)) &&
    Object.values(value as object).every((item) => item === undefined || isPlain(item))
  )
}
