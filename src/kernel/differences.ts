// Says in words how two states differ. They may come from two runs of a game, so nothing goes by identity.
import type { AnyComponent, Field } from '../ecs/component.js'
import { DEFINITION, ORIGIN } from '../ecs/freeze.js'
import type { SingletonsSnapshot } from '../ecs/singletons.js'
import type { Store } from '../ecs/store.js'
import type { TableSnapshot } from '../ecs/table-snapshot.js'
import type { Output } from './output.js'
import type { Snapshot } from './snapshot.js'

/** A game's state after some work, and what the work asked of the host. */
export interface Result {
  readonly snapshot: Snapshot
  readonly outputs: readonly Output[]
}

const MAX_SHOWN_LENGTH = 80

/** The likeliest causes come first. */
export function* differences(a: Result, b: Result): Generator<string> {
  const [one, other] = [a.snapshot.state, b.snapshot.state]
  const names = ({ worlds }: typeof one) => worlds.map(({ world }) => world.scene.name)
  if (!same(names(one), names(other))) yield `the scenes are ${versus(names(one), names(other))}`
  else {
    for (const [index, { world, table, locals, resources }] of one.worlds.entries()) {
      const where = `in scene '${world.scene.name}'`
      yield* inTables(table, other.worlds[index].table, where)
      yield* inSingletons(locals, other.worlds[index].locals, (path) => `local ${path} ${where}`)
      for (const [resource, copy] of resources) {
        const others = other.worlds[index].resources
        if (others.has(resource)) yield* inValues(`a resource ${where}`, copy, others.get(resource))
      }
    }
  }
  yield* inSingletons(one.shared, other.shared, (path) => `shared ${path}`)
  const rests = [a, b].map(restOf)
  for (const [name, value] of Object.entries(rests[0])) yield* inValues(name, value, rests[1][name])
}

function restOf({ snapshot: { state }, outputs }: Result): Record<string, unknown> {
  const { changes, changeover, library } = state
  return {
    'the queue of scene changes': changes.map(({ type, scene, params }) => ({ type, scene, params })),
    'the transition': changeover && { ...changeover, before: changeover.before.length },
    'the list of assets': library.assets.map(({ url }, id) => `${library.states[id]} ${url}`),
    // A warning is given only once, and a restore asks for loads of its own.
    'the list of outputs': outputs
      .filter(({ type }) => type !== 'warning' && type !== 'load')
      // A request may name a world, and each run has its own.
      .map((output) =>
        'request' in output && Object(output.request).world
          ? { ...output, request: { ...Object(output.request), world: undefined } }
          : output,
      ),
  }
}

function* inSingletons(a: SingletonsSnapshot, b: SingletonsSnapshot, name: (path: string) => string) {
  for (const [one, other] of paired([...a.keys()], [...b.keys()], (component) => component)) {
    const { fields, defaults } = (one ?? other)!
    const [first, second] = [a.get(one!) ?? defaults, b.get(other!) ?? defaults] as Record<string, unknown>[]
    for (const field of fields.values())
      if (!same(first[field.name], second[field.name]))
        yield* inValues(name(field.path), first[field.name], second[field.name])
  }
}

function* inTables(a: TableSnapshot, b: TableSnapshot, where: string) {
  const [rowsA, rowsB] = [a, b].map(rowsOf)
  const entity = (table: TableSnapshot, row: number) => {
    const stores = [...table.stores.keys()].filter(({ has }) => has[table.kinds[row]])
    return `entity ${table.ids[row]} (${stores.map(({ component }) => component.name).join(', ')}) ${where}`
  }
  const rows: [number, number][] = []
  for (const [id, row] of rowsA) {
    if (rowsB.has(id)) rows.push([row, rowsB.get(id)!])
    else yield `${entity(a, row)} is only in the first run`
  }
  for (const [id, row] of rowsB) if (!rowsA.has(id)) yield `${entity(b, row)} is only in the second run`

  for (const [one, other] of paired([...a.stores.keys()], [...b.stores.keys()], (store) => store.component)) {
    const { component, fields } = (one ?? other) as Store
    const [first, second] = [a.stores.get(one!)?.data, b.stores.get(other!)?.data]
    for (const [rowA, rowB] of rows) {
      const [inA, inB] = [!!one?.has[a.kinds[rowA]], !!other?.has[b.kinds[rowB]]]
      if (inA !== inB)
        yield `${entity(a, rowA)} has ${component.name} only in the ${inA ? 'first' : 'second'} run`
      if (!inA || !inB) continue
      for (const field of fields) {
        const [x, y] = [first![field.index][rowA], second![field.index][rowB]]
        if (!same(x, y))
          yield* inValues(`${field.path} of ${entity(a, rowA)}`, read(field, x), read(field, y))
      }
    }
  }
}

const read = ({ type }: Field, value: unknown) => (type === 'boolean' ? value === 1 : value)

/** The live rows, by handle. */
function rowsOf({ ids, kinds }: TableSnapshot): Map<number, number> {
  const rows = new Map<number, number>()
  for (let row = 1; row < ids.length; row++) if (kinds[row]) rows.set(ids[row], row)
  return rows
}

/** By component, or by name for one that is defined anew in each run. */
function paired<T>(a: T[], b: T[], componentOf: (item: T) => AnyComponent): [T | undefined, T | undefined][] {
  const [own, left] = [new Set(a.map(componentOf)), new Map(b.map((item) => [componentOf(item), item]))]
  const pairs = a.map((item): [T, T | undefined] => {
    const component = componentOf(item)
    const key = left.has(component)
      ? component
      : [...left.keys()].findLast((other) => other.name === component.name && !own.has(other))!
    const match = left.get(key)
    left.delete(key)
    return [item, match]
  })
  return [...pairs, ...[...left.values()].map((item): [undefined, T] => [undefined, item])]
}

/** Goes down to the first part that differs. */
function* inValues(name: string, a: unknown, b: unknown): Generator<string> {
  if (same(a, b)) return
  let path = ''
  while (isData(a) && isData(b) && same(Object.keys(a), Object.keys(b))) {
    const [one, other] = [a, b]
    const key = Object.keys(one).find((each) => !same(one[each], other[each]))
    if (key === undefined) break
    path += Array.isArray(one) ? `[${key}]` : `.${key}`
    a = one[key]
    b = other[key]
  }
  yield `${name}${path && `, at ${path},`} is ${versus(a, b)}`
}

function isData(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && !!value && !(DEFINITION in value)
}

function same(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true
  if (Object(a) !== a || Object(b) !== b) return false
  if (!isData(a) || !isData(b)) return !isData(a) && !isData(b) && same(identityOf(a), identityOf(b))
  if (ArrayBuffer.isView(a) && ArrayBuffer.isView(b)) {
    const [one, other] = [a, b] as unknown as Uint8Array[]
    return one.length === other.length && one.every((item, at) => Object.is(item, other[at]))
  }
  const [keys, others] = [Object.keys(a), Object.keys(b)]
  return keys.length === others.length && keys.every((key, at) => key === others[at] && same(a[key], b[key]))
}

/** What stands for a definition or a handler. */
function identityOf(value: unknown): unknown {
  const marked = value as { [ORIGIN]?: unknown; [DEFINITION]?: string; url?: string }
  return marked[ORIGIN] ?? marked.url ?? marked[DEFINITION] ?? String(value)
}

function versus(a: unknown, b: unknown): string {
  return `${show(a)} in the first run and ${show(b)} in the second`
}

function show(value: unknown): string {
  if (typeof value === 'number') return Object.is(value, -0) ? '-0' : String(value)
  const plain = (_: string, part: unknown) =>
    typeof part === 'bigint' ? `${part}` : Object(part) === part && !isData(part) ? identityOf(part) : part
  const text = JSON.stringify(value, plain) ?? 'undefined'
  return text.length > MAX_SHOWN_LENGTH ? `${text.slice(0, MAX_SHOWN_LENGTH)}…` : text
}
