import type { AnyComponent, Field } from '../../src/ecs/component.js'
import type { Singletons } from '../../src/ecs/singletons.js'
import { fail } from '../../src/errors.js'
import { isDefault } from '../../src/kernel/hash.js'
import type { Runtime, SceneWorld } from '../../src/kernel/runtime.js'
import { MAX_STATE_LENGTH } from '../../src/limits.js'
import { startingValues } from '../../src/world/raw-world.js'
import type { Catalogue } from './catalogue.js'
import { FORMAT, VERSION } from './format.js'
import { ValueWriter } from './values.js'

/** The text of a game's whole state. Throws, saying where, at anything that could not be read back. */
export function writeState(runtime: Runtime, catalogue: Catalogue, gameVersion: number): string {
  const values = new ValueWriter(catalogue)
  const { stack, changes, changeover, loadingScreen, library, settings } = runtime
  const worlds = runtime.worlds()
  const indexOf = (world?: SceneWorld) => (worlds.includes(world!) ? worlds.indexOf(world!) : undefined)
  const { assets, states } = library.snapshot()
  const text = JSON.stringify({
    format: FORMAT,
    version: VERSION,
    gameVersion,
    worlds: worlds.map((world) => writeWorld(values, world)),
    stack: stack.length,
    loadingScreen: indexOf(loadingScreen),
    shared: blaming('The shared data', () =>
      writeSingletons(values, runtime.shared, (component) => startingValues(settings, component)),
    ),
    changes: changes.map(({ type, scene, params, target, transition }) =>
      blaming(`The change to scene '${scene.name}'`, () => ({
        type,
        scene: values.nameOf(scene),
        params: params === undefined ? undefined : values.write(params),
        target: indexOf(target),
        transition: transition && values.nameOf(transition),
      })),
    ),
    transition:
      changeover &&
      blaming('The transition', () => ({
        ...changeover,
        transition: values.nameOf(changeover.transition),
        before: changeover.before.map(indexOf),
      })),
    assets: blaming('The list of loads', () => assets.map((asset, id) => [values.nameOf(asset), states[id]])),
    values: values.table,
  })
  if (text.length > MAX_STATE_LENGTH)
    fail(
      `The game cannot be saved: its state has ${text.length} characters, and the limit is ${MAX_STATE_LENGTH}.`,
    )
  return text
}

function writeWorld(values: ValueWriter, { scene, table, locals, resources }: SceneWorld): object {
  const name = blaming('The scene stack', () => values.nameOf(scene))
  const entities: Record<number, object> = {}
  for (const row of table.rows(table.matching([]))) {
    const entity = table.ids[row]
    const components = table.componentsOf(row)
    const who = `Entity ${entity} of scene '${scene.name}' (${components.map((each) => each.name).join(', ')})`
    const write = (component: AnyComponent) => [
      values.nameOf(component),
      writeFields(values, component, component.defaults, (field) => table.store(component).read(field, row)),
    ]
    entities[entity] = blaming(who, () => Object.fromEntries(components.map(write)), { entity })
  }
  return {
    scene: name,
    locals: blaming(`The local data of scene '${scene.name}'`, () =>
      writeSingletons(values, locals, (component) => component.defaults),
    ),
    entities,
    resources: blaming(`A resource of scene '${scene.name}'`, () =>
      Object.fromEntries(
        inOrderOf([...resources], (each) => values.nameOf(each)).map(([each, value]) => [
          values.nameOf(each),
          values.write(each.serialize(value)),
        ]),
      ),
    ),
  }
}

/** A map is in the order in which things were first looked at, which a host or a restore can change. */
function inOrderOf<Key, Value>(entries: [Key, Value][], nameOf: (key: Key) => string): [Key, Value][] {
  return entries.toSorted(([a], [b]) => +(nameOf(a) > nameOf(b)) - +(nameOf(a) < nameOf(b)))
}

function writeSingletons(
  values: ValueWriter,
  singletons: Singletons,
  startOf: (component: AnyComponent) => object,
) {
  return Object.fromEntries(
    inOrderOf([...singletons.snapshot()], ({ name }) => name).flatMap(([component, held]) => {
      const fields = writeFields(values, component, startOf(component), ({ name }) => held[name])
      return Object.keys(fields).length ? [[values.nameOf(component), fields]] : []
    }),
  )
}

function writeFields(
  values: ValueWriter,
  { fields }: AnyComponent,
  start: object,
  read: (field: Field) => unknown,
) {
  const json: Record<string, unknown> = {}
  for (const field of fields.values()) {
    const value = read(field)
    if (isDefault(value, start[field.name as keyof object])) continue
    try {
      json[field.name] = values.write(value)
    } catch (error) {
      throw Object.assign(error as Error, { holder: field.path })
    }
  }
  return json
}

function blaming<T>(who: string, work: () => T, facts?: object): T {
  try {
    return work()
  } catch (error) {
    const { holder = 'it', message } = error as Error & { holder?: string }
    throw Object.assign(new Error(`${who} cannot be saved: ${holder} holds ${message}`), facts)
  }
}
