import type { Asset } from '../../src/assets/asset.js'
import type { LibrarySnapshot } from '../../src/assets/library.js'
import type { AnyComponent, ComponentValue } from '../../src/ecs/component.js'
import type { Entity } from '../../src/ecs/entity.js'
import { fail } from '../../src/errors.js'
import type { Change, Changeover } from '../../src/kernel/runtime.js'
import { MAX_SCENE_CHANGES, MAX_STATE_LENGTH } from '../../src/limits.js'
import type { Resource } from '../../src/world/resource.js'
import type { Transition } from '../../src/world/transition.js'
import type { Scene } from '../../src/world/types.js'
import type { Catalogue } from './catalogue.js'
import { FORMAT, isPlain, refuse, VERSION } from './format.js'
import { ValueReader } from './values.js'
import { upgrade } from './version-1.js'

export interface SavedWorld {
  readonly scene: Scene<never>
  readonly locals: readonly ComponentValue[]
  readonly resources: readonly (readonly [Resource, unknown])[]
  /** In spawn order. */
  readonly entities: readonly { readonly entity: Entity; readonly parts: readonly ComponentValue[] }[]
}

/** A state, opened. It never changes, and a number in place of a world is an index into `worlds`. */
export interface SavedState {
  readonly worlds: readonly SavedWorld[]
  /** How many of the worlds are on the stack. A transition is still showing the rest. */
  readonly stack: number
  readonly loadingScreen: number | undefined
  readonly shared: readonly ComponentValue[]
  readonly changes: readonly (Omit<Change, 'target'> & { readonly target: number | undefined })[]
  readonly changeover: (Omit<Changeover, 'before'> & { readonly before: readonly number[] }) | undefined
  readonly library: LibrarySnapshot
}

const list = (json: unknown, what: string): unknown[] =>
  Array.isArray(json) ? json : fail(`${what} is not a list`)
const object = (json: unknown, what: string) => (isPlain(json) ? json : fail(`${what} is not an object`))

function whole(json: unknown, what: string, min: number, max = Number.MAX_SAFE_INTEGER): number {
  const fits = Number.isInteger(json) && (json as number) >= min && (json as number) <= max
  return fits ? (json as number) : fail(`${what} cannot be ${JSON.stringify(json)}`)
}

function oneOf<const T>(json: unknown, what: string, choices: readonly T[]): T {
  return choices.includes(json as T) ? (json as T) : fail(`${what} cannot be ${JSON.stringify(json)}`)
}

/** Throws, with the cause, at anything that this game could not have written. */
export function readState(text: string, catalogue: Catalogue, gameVersion: number): SavedState {
  const json = parse(text, gameVersion)
  const values = new ValueReader(catalogue, list(json.values, 'its table of values'))
  const partsOf = (given: unknown, what: string) =>
    Object.entries(object(given, what)).map(([name, fields]) =>
      readFields(values, catalogue.find('component', name), fields),
    )
  const transitionOf = (name: unknown) => catalogue.find<Transition>('transition', name)

  const worlds = list(json.worlds, 'its list of worlds').map((given): SavedWorld => {
    const { scene, locals, entities, resources = {} } = object(given, 'a world')
    return {
      scene: catalogue.find('scene', scene),
      locals: partsOf(locals, `the local data of '${scene}'`),
      resources: Object.entries(object(resources, `the resources of '${scene}'`)).map(([name, saved]) => [
        catalogue.find<Resource>('constant', name),
        values.read(saved),
      ]),
      entities: Object.entries(object(entities, `the table of '${scene}'`)).map(([id, parts]) => ({
        entity: whole(Number(id), 'an entity', 1) as Entity,
        parts: partsOf(parts, `entity ${id}`),
      })),
    }
  })
  const indexOf = (index: unknown) => whole(index, 'the index of a world', 0, worlds.length - 1)
  const optional = <T>(given: unknown, read: (given: unknown) => T) =>
    given === undefined ? undefined : read(given)

  const changes = list(json.changes, 'its list of changes').map((given) => {
    const { type, scene, params, target, transition } = object(given, 'a change')
    return {
      type: oneOf(type, 'the type of a change', ['go', 'push', 'pop']),
      scene: catalogue.find<Scene<never>>('scene', scene),
      params: values.read(params),
      target: optional(target, indexOf),
      transition: transition === null ? null : optional(transition, transitionOf),
    }
  })
  whole(changes.length, 'the number of changes', 0, MAX_SCENE_CHANGES)

  const loads = list(json.assets, 'its list of assets').map((given) => list(given, 'a load'))
  const assets = loads.map(([name]) => catalogue.find<Asset>('constant', name))
  assets.forEach((asset, id) => {
    if (!asset.load || assets.indexOf(asset) < id)
      refuse('outdated', `'${loads[id][0]}' is no longer an asset of its own`)
  })

  return {
    worlds,
    stack: whole(json.stack, 'the height of the stack', 1, worlds.length),
    loadingScreen: optional(json.loadingScreen, indexOf),
    shared: partsOf(json.shared, 'its shared data'),
    changes,
    changeover: optional(json.transition, (given) => {
      const { transition, backward, before, ticks } = object(given, 'its transition')
      // The hash goes by the order of these.
      return {
        transition: transitionOf(transition),
        backward: !!backward,
        before: list(before, 'what its transition shows').map(indexOf),
        ticks: whole(ticks, 'the age of its transition', 0),
      }
    }),
    library: {
      assets,
      states: loads.map(([, state]) =>
        oneOf(state, 'the state of a load', ['loading', 'ready', 'failed', 'released']),
      ),
    },
  }
}

function parse(text: string, gameVersion: number): Record<string, unknown> {
  if (text.length > MAX_STATE_LENGTH) fail(`it is longer than the limit of ${MAX_STATE_LENGTH} characters`)
  let json: Record<string, unknown> | null
  try {
    json = JSON.parse(text.trim())
  } catch (error) {
    return fail(`it is cut short, or is not JSON (${(error as Error).message})`)
  }
  if (json?.format !== FORMAT) return fail('it is not a kata2d state')
  if (whole(json.version, 'its version', 1) > VERSION)
    refuse('newer', `it is of version ${json.version}, and this release of kata2d reads version ${VERSION}`)
  const saved = whole(json.gameVersion, `its game's version`, 1)
  if (saved !== gameVersion)
    refuse(
      saved > gameVersion ? 'newer' : 'outdated',
      `version ${saved} of the game saved it, and this is version ${gameVersion}`,
    )
  if (json.version === 1) upgrade(json)
  return json
}

/** A field that the component no longer has is dropped. */
function readFields(reader: ValueReader, component: AnyComponent, json: unknown): ComponentValue {
  const values: Record<string, unknown> = {}
  for (const [name, given] of Object.entries(object(json, component.name))) {
    const field = component.fields.get(name)
    if (!field) continue
    const { type, choices, path } = field
    const value = (values[name] = reader.read(given))
    // A write to a column is not checked, so a game can hold a number that `checkedValue` would refuse.
    if ((type !== 'any' && typeof value !== type) || (choices && !choices.includes(value)))
      fail(`${path} cannot be ${JSON.stringify(given).slice(0, 80)}`)
  }
  return { component, values }
}
