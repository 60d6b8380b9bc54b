// The names by which a saved state knows a game's code, files and constants.
import type { Asset } from '../../src/assets/asset.js'
import type { AnyComponent } from '../../src/ecs/component.js'
import { DEFINITION, type Definition } from '../../src/ecs/freeze.js'
import { fail } from '../../src/errors.js'
import type { Transition } from '../../src/world/transition.js'
import type { Scene } from '../../src/world/types.js'
import { isPlain, refuse } from './format.js'

/** The first four carry their own names. A constant is anything else, and goes by where it is listed. */
export type Kind = 'component' | 'scene' | 'handler' | 'transition' | 'constant'

/** Levels of objects and lists inside a listed one whose members get names. */
const NAMED_DEPTH = 4

/** Begins each of kata2d's own names, so that none can meet a game's, in this release or a later one. */
const OWN = '@'

/** Comes between the name of an asset and the name of one of its parts. */
const PART = ' § '

export function kindOf(value: object): Kind {
  if (!(DEFINITION in value)) return 'constant'
  if (typeof value === 'function') return 'fields' in value ? 'component' : 'handler'
  return 'below' in value ? 'scene' : 'faces' in value ? 'transition' : 'constant'
}

const isAsset = (value: object): value is Asset => DEFINITION in value && 'load' in value

export class Catalogue {
  /** By kind and name. `null` is a name that two things have. */
  readonly #values = new Map<string, object | null>()
  /** Each thing's names, best first. */
  readonly #names = new Map<object, string[]>()
  readonly #rebuild: (name: string) => Transition | undefined

  /** `rebuild` makes a built-in transition from its name. */
  constructor(
    known: readonly (readonly [prefix: string, definitions: readonly object[]])[],
    listed: readonly object[],
    rebuild: (name: string) => Transition | undefined,
  ) {
    this.#rebuild = rebuild
    for (const [prefix, definitions] of known) this.#list(definitions, prefix)
    this.#list(listed, '')
    // A place in a list is the name most likely to change, so it comes last.
    for (const value of Array.from(this.#names.keys())) {
      if (kindOf(value) === 'scene') this.#number((value as Scene).assets, `${(value as Scene).name}: `)
    }
    this.#number(listed.flat(Infinity).filter(isAsset), '')
  }

  /** Nothing if it is not listed, or shares every name that it has. */
  nameOf(value: object): string | undefined {
    const kind = kindOf(value)
    // A transition is often made where it is used, and any of the same name will do.
    if (kind === 'transition') {
      const name = (value as Definition)[DEFINITION]
      return this.#values.has(`${kind} ${name}`) ? name : this.#rebuild(name) && OWN + name
    }
    const { partOf } = value as Asset
    const whole = isAsset(value) && partOf && this.nameOf(partOf.whole)
    if (whole) return whole + PART + partOf.name
    return this.#names.get(value)?.find((name) => this.#values.get(`${kind} ${name}`) === value)
  }

  /** Its name, if something else has that too. */
  clashOf(value: object): string | undefined {
    return this.#names.get(value)?.[0]
  }

  find<T>(kind: Kind, name: unknown): T {
    if (typeof name !== 'string') fail(`it has a ${kind} with no name`)
    const rebuilt = kind === 'transition' && name.startsWith(OWN) && this.#rebuild(name.slice(1))
    const found =
      rebuilt || this.#values.get(`${kind} ${name}`) || (kind === 'constant' && this.#partNamed(name))
    if (found) return found as T
    const what = `${kind === 'constant' ? 'asset, function or constant' : kind} '${name}'`
    if (name.startsWith(OWN))
      refuse(
        'newer',
        `it needs the ${what}, which this release of kata2d lacks, or a feature that the game does not use`,
      )
    return refuse(
      'outdated',
      `it needs the ${what}, and game({ definitions }) has ${found === null ? 'two' : 'none'}`,
    )
  }

  #partNamed(name: string): Asset | undefined {
    const [whole, ...part] = name.split(PART)
    const asset = this.#values.get(`constant ${whole}`)
    return asset && isAsset(asset) && part.length ? asset.part?.(part.join(PART)) : undefined
  }

  /** Level by level, so that the shortest path to a thing is its first name. */
  #list(items: readonly object[], prefix: string): void {
    let level: [path: string, value: unknown][] = []
    for (const item of items.flat(Infinity)) {
      if (Object(item) === item && DEFINITION in item) this.#define(item, prefix)
      else if (isPlain(item)) level.push(...Object.entries(item))
      else {
        fail(
          'game({ definitions }) takes scenes, components, assets, handlers, modules and objects. ' +
            'A plain function is named by its key, as in [{ fire }]',
        )
      }
    }
    const opened = new Set<object>()
    for (let depth = 0; depth <= NAMED_DEPTH; depth++) {
      level = level.flatMap(([path, member]): typeof level => {
        if (Object(member) !== member) return []
        const value = member as object
        if (kindOf(value) === 'constant') this.#name(value, prefix + path)
        else this.#define(value, prefix)
        if (DEFINITION in value || opened.has(value)) return []
        opened.add(value)
        // With the length in the name, a list that has grown is refused, and not misread.
        if (Array.isArray(value))
          return value.map((item, index) => [`${path}[${index + 1} of ${value.length}]`, item])
        return isPlain(value) ? Object.entries(value).map(([key, item]) => [`${path}.${key}`, item]) : []
      })
    }
  }

  /** Enters something that has a name of its own, and what it leads to. */
  #define(value: object, prefix: string): void {
    const kind = kindOf(value)
    if (kind === 'constant' || this.#names.has(value)) return
    const name = (value as Definition)[DEFINITION]
    // A built-in transition is made again from its name, so a state outlives an edit to its options.
    if (kind === 'transition') return void (this.#rebuild(name) || this.#values.set(`${kind} ${name}`, value))
    this.#name(value, prefix + name)
    const { requires = [], loading, transition } = value as Partial<AnyComponent & Scene>
    for (const other of [...requires, loading, transition]) if (other) this.#define(other, prefix)
  }

  #number(assets: readonly Asset[], prefix: string): void {
    for (const asset of assets) {
      const like = assets.filter((other) => other[DEFINITION] === asset[DEFINITION])
      this.#name(asset, `${prefix}${asset[DEFINITION]} ${like.indexOf(asset) + 1} of ${like.length}`)
    }
  }

  #name(value: object, name: string): void {
    const key = `${kindOf(value)} ${name}`
    this.#values.set(key, this.#values.has(key) && this.#values.get(key) !== value ? null : value)
    this.#names.set(value, [...(this.#names.get(value) ?? []), name])
  }
}
