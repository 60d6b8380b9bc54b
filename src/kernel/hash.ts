// A 64-bit digest of a game's state. It is a sum of one digest per field, so the order in which components
// were first used does not matter. Fields at their defaults add nothing, so a component can gain a field
// without changing the hash of a game that does not use it.
import type { Asset } from '../assets/asset.js'
import type { Field } from '../ecs/component.js'
import type { Column } from '../ecs/store.js'
import type { SingletonsSnapshot } from '../ecs/singletons.js'
import type { Table } from '../ecs/table.js'
import { DEFINITION, ORIGIN } from '../ecs/freeze.js'
import { MAX_CHECKED_ENTITIES } from '../limits.js'
import type { Resource } from '../world/resource.js'
import type { Resources } from './resources.js'
import type { Runtime } from './runtime.js'

class Hasher {
  readonly #runtime: Runtime
  readonly #number = new DataView(new ArrayBuffer(8))
  readonly #total = new Uint32Array(2)
  #a = 0
  #b = 0

  constructor(runtime: Runtime) {
    this.#runtime = runtime
  }

  word(word: number): void {
    const a = Math.imul(this.#a ^ word, 0x9e3779b1)
    const b = Math.imul(this.#b + word, 0x85ebca6b)
    this.#a = ((a ^ (a >>> 15)) + b) | 0
    this.#b = ((b ^ (b >>> 13)) + 1) | 0
  }

  number(value: number): void {
    // Engines give NaN different bits.
    if (value !== value) return this.word(-1)
    this.#number.setFloat64(0, value)
    this.word(this.#number.getInt32(0))
    this.word(this.#number.getInt32(4))
  }

  value(value: unknown): void {
    if (typeof value === 'number') return this.number(value)
    const type = typeof value
    this.word(type.charCodeAt(0))
    if (!value || (type !== 'object' && type !== 'function')) this.text(String(value))
    else if (Array.isArray(value)) {
      for (let i = 0; i < value.length; i++) this.value(value[i])
      this.word(value.length)
    } else if (ArrayBuffer.isView(value)) {
      const items = value as unknown as ArrayLike<number | bigint>
      for (let i = 0; i < items.length; i++) this.value(items[i])
      this.word(items.length)
    } else if (ORIGIN in (value as object)) this.value((value as { [ORIGIN]: unknown })[ORIGIN])
    else if (DEFINITION in (value as object)) {
      this.text((value as Asset)[DEFINITION])
      // An asset goes by the order in which it was asked for, because a bundler changes its URL.
      this.word(this.#runtime.library.idOf(value as Asset))
    } else if (type === 'object') {
      for (const key in value) {
        this.text(key)
        this.value((value as Record<string, unknown>)[key])
      }
      this.word(-1)
    }
  }

  /** Adds what has been fed in to the total, under a world's number and a name, and starts afresh. */
  commit(owner: number, name = ''): void {
    this.word(owner)
    this.text(name)
    this.#total[0] += this.#a
    this.#total[1] += this.#b
    this.#a = this.#b = 0
  }

  result(): string {
    return Array.from(this.#total, (half) => half.toString(16).padStart(8, '0')).join('')
  }

  text(text: string): void {
    for (let i = 1; i < text.length; i += 2) this.word(text.charCodeAt(i - 1) | (text.charCodeAt(i) << 16))
    if (text.length & 1) this.word(text.charCodeAt(text.length - 1))
    this.word(text.length)
  }
}

function addSingletons(hasher: Hasher, singletons: SingletonsSnapshot, owner: number): void {
  for (const [{ fields }, values] of singletons) {
    for (const { name, path, initial } of fields.values()) {
      if (isDefault(values[name], initial)) continue
      hasher.value(values[name])
      hasher.commit(owner, path)
    }
  }
}

function addTable(hasher: Hasher, table: Table, owner: number, turn?: number): void {
  const { ids, kinds } = table
  const live = table.rows(table.matching([]))
  const turns = turn === undefined ? 1 : Math.ceil(live.length / MAX_CHECKED_ENTITIES) || 1
  const length = Math.ceil(live.length / turns)
  const covered = live.subarray(((turn ?? 0) % turns) * length).subarray(0, length)
  hasher.word(live.length)
  for (const row of covered) hasher.number(ids[row])
  hasher.commit(owner)
  for (const store of table.stores.values()) {
    const rows: number[] = []
    const { has, capacity } = store
    for (let i = 0; i < covered.length && covered[i] < capacity; i++) {
      if (!has[kinds[covered[i]]]) continue
      rows.push(covered[i])
      hasher.word(i)
    }
    if (!rows.length) continue
    hasher.commit(owner, store.component.name)
    for (const field of store.fields) {
      const column = store.data[field.index]
      let used = false
      for (let at = 0; (at = nextSet(column, field, rows, at)) < rows.length; at++) {
        hasher.word(at)
        if (field.type === 'number') hasher.number(column[rows[at]] as number)
        else hasher.value(column[rows[at]])
        used = true
      }
      if (used) hasher.commit(owner, field.path)
    }
  }
}

/** The first place from `at` on whose row is not at the field's default. Each type of array has its own loop. */
function nextSet(column: Column, { type, initial }: Field, rows: readonly number[], at: number): number {
  if (type === 'number') while (at < rows.length && Object.is(column[rows[at]], initial)) at++
  else if (type === 'boolean') while (at < rows.length && !column[rows[at]] === !initial) at++
  else while (at < rows.length && isDefault(column[rows[at]], initial)) at++
  return at
}

/** One empty list is as good as another. */
export function isDefault(value: unknown, initial: unknown): boolean {
  return (
    Object.is(value, initial) ||
    (Array.isArray(value) && Array.isArray(initial) && !value.length && !initial.length)
  )
}

function digestOf(runtime: Runtime, resource: Resource, value: unknown): string {
  const hasher = new Hasher(runtime)
  hasher.value(resource[resource.hash ? 'hash' : 'serialize']!(value))
  hasher.commit(0)
  return hasher.result()
}

/** Derived from a definition alone, so sharing it between games is not shared state. */
const newDigests = /* @__PURE__ */ new WeakMap<Resource, string>()

/** A value that is as it was made adds nothing, so that to look at one changes no hash. */
function newDigestOf(runtime: Runtime, resource: Resource): string {
  if (!newDigests.has(resource)) {
    const value = resource.create()
    newDigests.set(resource, digestOf(runtime, resource, value))
    resource.dispose?.(value)
  }
  return newDigests.get(resource)!
}

function addResources(hasher: Hasher, runtime: Runtime, resources: Resources, owner: number): void {
  for (const [each, value] of resources) {
    const digest = digestOf(runtime, each, value)
    if (digest === newDigestOf(runtime, each)) continue
    hasher.text(digest)
    hasher.commit(owner)
  }
}

/** With a `turn`, it covers only that turn's share of a big world. */
export function hashOf(runtime: Runtime, turn?: number): string {
  const hasher = new Hasher(runtime)
  const { stack, changes, library, loadingScreen, changeover } = runtime
  const worlds = runtime.worlds()
  hasher.value([
    changes.map(({ type, scene, params, target, transition }) => [
      type,
      scene,
      params,
      stack.indexOf(target!),
      transition,
    ]),
    library.snapshot().states,
    stack.indexOf(loadingScreen!),
    changeover && [
      { ...changeover, before: changeover.before.map((world) => worlds.indexOf(world)) },
      stack.length,
    ],
  ])
  hasher.commit(-1)
  addSingletons(hasher, runtime.shared.snapshot(), -1)
  worlds.forEach(({ scene, locals, table, resources }, owner) => {
    hasher.commit(owner, scene.name)
    addSingletons(hasher, locals.snapshot(), owner)
    addTable(hasher, table, owner, turn)
    addResources(hasher, runtime, resources, owner)
  })
  return hasher.result()
}

/** The hash of some of one world's state, whatever its place in the stack. */
export function hashOfParts(
  runtime: Runtime,
  table: Table,
  locals: SingletonsSnapshot,
  resources: Resources,
): string {
  const hasher = new Hasher(runtime)
  addSingletons(hasher, locals, 0)
  addTable(hasher, table, 0)
  addResources(hasher, runtime, resources, 0)
  return hasher.result()
}
