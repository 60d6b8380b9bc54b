// A field's value as JSON, and back. What JSON lacks is written `{ "$": [kind, ...] }`.
import { DEFINITION, ORIGIN, type Definition } from '../../src/ecs/freeze.js'
import { fail } from '../../src/errors.js'
import { MAX_DEPTH, MAX_STATE_VALUES } from '../../src/limits.js'
import { kindOf, type Catalogue } from './catalogue.js'
import { isPlain } from './format.js'
import { readTypedArray, writeTypedArray } from './typed-arrays.js'

/** Handlers' arguments nest inside a field's own levels. */
const MAX_LEVELS = MAX_DEPTH * 4

const tagged = (...parts: unknown[]) => ({ $: parts })

export class ValueWriter {
  /** What is used in more than one place. It is written once, and is one object again when it is read. */
  readonly table: unknown[] = []
  readonly #catalogue: Catalogue
  readonly #seen = new Map<object, { json: unknown; index?: number; toJSON(): unknown }>()

  constructor(catalogue: Catalogue) {
    this.#catalogue = catalogue
  }

  /** Gives something for `JSON.stringify`, once everything has been written. Throws at what has no name. */
  write(value: unknown, depth = 0): unknown {
    if (depth > MAX_LEVELS) fail(`a value that is nested more than ${MAX_LEVELS} deep.`)
    if (value === undefined) return tagged('undefined')
    if (typeof value === 'bigint') return tagged('bigint', `${value}`)
    if (typeof value === 'symbol') fail('a symbol. Use a string.')
    if (Object.is(value, -0)) return tagged('number', '-0')
    if (typeof value === 'number' && !Number.isFinite(value)) return tagged('number', `${value}`)
    if (Object(value) !== value) return value
    const object = value as object
    const name = this.#catalogue.nameOf(object)
    if (name !== undefined) return tagged(kindOf(object), name)
    let node = this.#seen.get(object)
    if (node) node.index ??= this.table.push(node.json) - 1
    else {
      node = {
        json: this.#open(object, depth + 1),
        toJSON() {
          return this.index === undefined ? this.json : tagged('value', this.index)
        },
      }
      this.#seen.set(object, node)
    }
    return node
  }

  nameOf(value: object): string {
    return this.#catalogue.nameOf(value) ?? this.#refuse(value)
  }

  #open(value: object, depth: number): unknown {
    const write = (item: unknown) => this.write(item, depth)
    if (ORIGIN in value) {
      const [handler, args] = value[ORIGIN] as [object, unknown[]]
      return tagged('call', this.nameOf(handler), ...args.map(write))
    }
    if (Array.isArray(value)) return Array.from(value, write)
    if (ArrayBuffer.isView(value)) return tagged('bytes', ...writeTypedArray(value))
    if (DEFINITION in value || !isPlain(value)) return this.#refuse(value)
    const json = Object.fromEntries(Object.entries(value).map(([key, item]) => [key, write(item)]))
    return Object.hasOwn(json, '$') ? tagged('object', json) : json
  }

  #refuse(value: object): never {
    const clash = this.#catalogue.clashOf(value)
    const kind = 'load' in value ? 'asset' : kindOf(value)
    if (clash !== undefined) fail(`one of two things named '${clash}' in game({ definitions }). Rename one.`)
    if (DEFINITION in value) {
      const name = 'url' in value ? value.url : (value as Definition)[DEFINITION]
      fail(`the ${kind} '${`${name}`.slice(0, 80)}', which is not listed. Add it to game({ definitions }).`)
    }
    if (typeof value !== 'function') fail(`a ${value.constructor?.name}. Use plain objects and arrays.`)
    const code = `${value}`.replace(/\s+/g, ' ').replace(/^(.{80}).+/, '$1…')
    return fail(
      `an anonymous function, \`${code}\`. Make it with handler(name, make), and list that in game({ definitions }).`,
    )
  }
}

export class ValueReader {
  readonly #catalogue: Catalogue
  readonly #table: readonly unknown[]
  readonly #shared = new Map<number, { value: unknown; count: number }>()
  /** A few shared values that hold each other can stand for more than the game could ever walk. */
  #count = 0

  constructor(catalogue: Catalogue, table: readonly unknown[]) {
    this.#catalogue = catalogue
    this.#table = table
  }

  /** Gives a frozen value. */
  read(json: unknown, depth = 0): unknown {
    if (depth > MAX_LEVELS * 2) fail('a value contains itself, or is nested too deep')
    this.#add(1)
    if (typeof json !== 'object' || !json) return json
    if (Array.isArray(json)) return Object.freeze(json.map((item) => this.read(item, depth + 1)))
    if (!('$' in json)) return this.#object(json, depth)
    const [kind, first, ...rest] = Array.isArray(json.$) ? json.$ : []
    switch (kind) {
      case 'undefined':
        return undefined
      case 'number':
        return Number(first)
      case 'bigint':
        return BigInt(first)
      case 'bytes':
        return readTypedArray(first, rest[0])
      case 'object':
        return this.#object(first, depth)
      case 'value':
        return this.#share(first, depth)
      case 'call':
        return this.#catalogue.find<(...args: unknown[]) => unknown>(
          'handler',
          first,
        )(...rest.map((item) => this.read(item, depth + 1)))
      case 'component':
      case 'scene':
      case 'handler':
      case 'transition':
      case 'constant':
        return this.#catalogue.find(kind, first)
      default:
        return fail(`it has a value of the unknown kind '${kind}'`)
    }
  }

  #object(json: object, depth: number): unknown {
    const entries = Object.entries(json).map(([key, item]) => [key, this.read(item, depth + 1)])
    return Object.freeze(Object.fromEntries(entries))
  }

  #share(index: number, depth: number): unknown {
    if (!Number.isInteger(index) || !(index in this.#table)) fail(`it lacks shared value ${index}`)
    let known = this.#shared.get(index)
    if (known) this.#add(known.count)
    else {
      const before = this.#count
      const value = this.read(this.#table[index], depth + 1)
      this.#shared.set(index, (known = { value, count: this.#count - before }))
    }
    return known.value
  }

  #add(count: number): void {
    if ((this.#count += count) > MAX_STATE_VALUES) fail(`it stands for more than ${MAX_STATE_VALUES} values`)
  }
}
