// A world's snapshot as data that a saved state can hold, and back.
import type { AnyComponent, ComponentValue } from '../../src/ecs/component.js'
import type { Entity } from '../../src/ecs/entity.js'
import { copyTable } from '../../src/ecs/table-copy.js'
import { Table } from '../../src/ecs/table.js'
import { fail } from '../../src/errors.js'
import { isDefault } from '../../src/kernel/hash.js'
import { Counters, type SceneWorld } from '../../src/kernel/runtime.js'
import type { WorldSnapshot } from '../../src/kernel/world-snapshot.js'
import type { Resource } from '../../src/world/resource.js'

type Values = ComponentValue['values']

/** A component, and those of its fields that are not at their defaults. */
type Part = readonly [AnyComponent, Values]

export interface PackedWorld {
  readonly locals: readonly Part[]
  /** In spawn order. */
  readonly entities: readonly (readonly [Entity, ...Part[]])[]
  readonly resources: readonly (readonly [Resource, unknown])[]
}

/** Passes a resource's state through a value that exists only for that. */
function byWayOf<T>(resource: Resource, saved: unknown, read: (value: unknown) => T): T {
  const value = resource.create(saved)
  try {
    return read(value)
  } finally {
    resource.dispose?.(value)
  }
}

function partOf(component: AnyComponent, read: (name: string, index: number) => unknown): Part {
  const values = [...component.fields.values()].flatMap(({ name, index, type, initial }) => {
    const value = type === 'boolean' ? !!read(name, index) : read(name, index)
    return isDefault(value, initial) ? [] : [[name, value]]
  })
  return [component, Object.fromEntries(values)]
}

/** Derived from definitions alone, so sharing it between games is not shared state. */
const ranks = /* @__PURE__ */ new Map<object, number>()

/** In an order that no restore changes, so that equal states give equal text. Resources have no names to sort by. */
function ranked<Key extends object, Value>(map: ReadonlyMap<Key, Value>): [Key, Value][] {
  for (const key of map.keys()) if (!ranks.has(key)) ranks.set(key, ranks.size)
  return [...map].toSorted(([a], [b]) => ranks.get(a)! - ranks.get(b)!)
}

export function pack({ state: { world, table, locals, resources } }: WorldSnapshot): PackedWorld {
  return {
    locals: ranked(locals)
      .map(([component, values]) => partOf(component, (name) => values[name]))
      .filter(([, values]) => Object.keys(values).length),
    entities: Array.from(table.kinds).flatMap((kind, row) => {
      if (!kind) return []
      const parts = world.runtime.kinds
        .componentsOf(kind)
        .map((component) => partOf(component, (_, index) => table.stores.get(component)!.data[index][row]))
      return [[table.ids[row] as Entity, ...parts] as const]
    }),
    resources: ranked(resources).map(([each, copy]) => [
      each,
      each.restore
        ? byWayOf(each, undefined, (value) => (each.restore!(value, copy), each.serialize(value)))
        : copy,
    ]),
  }
}

/** Throws at what `pack` could not have written, and drops the fields that this build lacks. */
export function checkPacked({ locals, entities, resources }: PackedWorld): PackedWorld {
  const check = ([component, values]: Part): Part => {
    const kept = Object.entries(values).filter(([name]) => component.fields.has(name))
    for (const [name, value] of kept) {
      const { type, choices, path } = component.fields.get(name)!
      if ((type !== 'any' && typeof value !== type) || (choices && !choices.includes(value)))
        fail(`${path} of a marked moment cannot be ${value}`)
    }
    return partOf(component, (name) => (name in values ? values : (component.defaults as Values))[name])
  }
  for (const [each, saved] of resources) byWayOf(each, saved, () => {})
  return {
    locals: locals.map(check),
    entities: entities.map(([entity, ...parts], index) =>
      Number.isInteger(entity) && entity > (entities[index - 1]?.[0] ?? 0)
        ? [entity, ...parts.map(check)]
        : fail(`entity ${entity} of a marked moment is out of order`),
    ),
    resources,
  }
}

export function unpack(world: SceneWorld, packed: PackedWorld, except: readonly unknown[]): WorldSnapshot {
  const table = new Table(world.runtime.kinds)
  for (const [entity, ...parts] of packed.entities) {
    const row = table.append(entity)
    for (const [component, values] of parts) {
      const store = table.store(component)
      table.toggle(row, store)
      for (const name in values) store.write(component.fields.get(name)!, row, values[name])
    }
  }
  const locals = new Map(
    packed.locals.map(([component, values]) => [component, { ...component.defaults, ...values } as Values]),
  )
  const resources = new Map(
    packed.resources.map(([each, saved]) => [
      each,
      each.snapshot ? byWayOf(each, saved, (value) => each.snapshot!(value)) : saved,
    ]),
  )
  return {
    tick: (locals.get(Counters)?.ticks as number) ?? 0,
    entities: packed.entities.length,
    state: { world, except, table: copyTable(table), locals, resources },
  }
}
