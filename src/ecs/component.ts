import { checkColor, checkOptions, fail, listOf } from '../errors.js'
import { DEFINITION, freeze, type Definition } from './freeze.js'
import type { AnyTrait, Trait, TraitValue } from './trait.js'

/** A component with some of its values, ready for `spawn` or `add`. */
export interface ComponentValue {
  readonly component: AnyComponent
  readonly values: Readonly<Record<string, unknown>>
}

/** What a component knows of one of its fields. */
export interface Field {
  readonly name: string
  /** `Component.field`, for messages and the hash. */
  readonly path: string
  readonly index: number
  readonly initial: unknown
  /** The `typeof` that every value must have, or `any`. Numbers and booleans are kept in typed arrays. */
  readonly type: 'number' | 'boolean' | 'string' | 'any'
  readonly choices?: readonly unknown[]
  readonly maxLength: number
  readonly readOnly: boolean
  readonly isColor: boolean
}

/** The third argument of `component`: rules for its fields, and what it depends on. */
export interface ComponentOptions<T> {
  /** Components that an entity gains with this one, at their defaults, if it lacks them. */
  requires?: readonly AnyComponent[]
  /** The feature that gives this component its behaviour. Using it in a game without that feature throws. */
  feature?: string
  /** Fields whose values are of more than one type, such as an index or a name. */
  mixed?: readonly (keyof T)[]
  /** The only values that a field accepts. */
  choices?: { readonly [K in keyof T]?: readonly T[K][] }
  /** Fields that hold a colour, as `0xRRGGBB`. */
  colors?: readonly (keyof T)[]
  /** Fields that change only when the whole component is added again. */
  readOnly?: readonly (keyof T)[]
  /** The most characters that a field of text holds. */
  maxLengths?: { readonly [K in keyof T]?: number }
  /** For a plugin's component that has no feature: a saved state knows it by this and its name, with no listing in `definitions`. */
  prefix?: string
  /** Code that it brings to systems that do not import it. */
  traits?: readonly TraitValue[]
}

/** A component, whatever its fields. */
export interface AnyComponent extends Definition {
  (): ComponentValue
  readonly name: string
  readonly defaults: object
  readonly fields: ReadonlyMap<string, Field>
  readonly requires: readonly AnyComponent[]
  /** @internal */
  readonly feature?: string
  /** @internal */
  readonly traits: ReadonlyMap<AnyTrait, unknown>
  /** @internal */
  readonly options: object
}

/** Call it with values to get a part for `spawn`; pass it as it is to `get`, `has` and `each`. */
export interface Component<T extends object> extends AnyComponent {
  (values?: Partial<T>): ComponentValue
  readonly defaults: Readonly<T>
}

/**
 * The components that have a `prefix`. A list of them would put them all in any game that resumes. This holds only
 * those that the bundler has kept, and is the same for every game in a page.
 */
export const prefixed = /* @__PURE__ */ new Map<string, [prefix: string, component: AnyComponent]>()

/** Defines a component. The default values are its schema and its type. */
/* @__NO_SIDE_EFFECTS__ */
export function component<T extends object = Record<never, never>>(
  name: string,
  defaults: T = {} as T,
  options: ComponentOptions<NoInfer<T>> = {},
): Component<T> {
  const { requires = [], feature, mixed, choices, colors, readOnly, maxLengths, traits = [] } = options
  if (typeof name !== 'string') fail(`A component needs a name first: component('Velocity', { x: 0 }).`)
  checkOptions(
    `Component '${name}'`,
    options,
    'requires feature mixed choices colors readOnly maxLengths prefix traits',
  )
  const fields = new Map<string, Field>()
  for (const key in freeze(defaults, name)) {
    const type = typeof defaults[key]
    const typed = type === 'number' || type === 'boolean' || type === 'string'
    fields.set(key, {
      name: key,
      path: `${name}.${key}`,
      index: fields.size,
      initial: defaults[key],
      type: typed && !mixed?.includes(key) ? type : 'any',
      choices: choices?.[key],
      isColor: !!colors?.includes(key),
      maxLength: maxLengths?.[key] ?? Infinity,
      readOnly: !!readOnly?.includes(key),
    })
  }
  const define = (given: Record<string, unknown>): ComponentValue => {
    if (typeof given !== 'object') fail(`${name}() takes an object of fields, not ${given}.`)
    // A copy in one step is several times faster than one field at a time.
    const values = given && Object.getPrototypeOf(given) === Object.prototype ? { ...given } : copyOf(given)
    for (const key in values) {
      const field = fieldOf(self, key)
      if (values[key] === undefined) delete values[key]
      else checkedValue(field, values[key])
    }
    return { component: self, values }
  }
  const self = Object.freeze(
    // A key names the function. Redefining `name` would turn it into a dictionary, whose fields are slow to read.
    Object.assign({ [name]: (given = {}) => define(given) }[name], {
      [DEFINITION]: name,
      defaults,
      fields,
      requires,
      feature,
      traits: new Map(traits.map(({ trait, value }) => [trait, value])),
      options,
    }),
  ) as Component<T>
  if (options.prefix) prefixed.set(options.prefix + name, [options.prefix, self])
  return self
}

/** The fields of a loop's cursor are its prototype's. */
function copyOf(given: Record<string, unknown>): Record<string, unknown> {
  const values: Record<string, unknown> = {}
  for (const key in given) values[key] = given[key]
  return values
}

/** Throws unless it is a component. */
export function checkComponent(value: AnyComponent): void {
  if (typeof value !== 'function' || !(DEFINITION in value)) {
    fail('Expected a component such as Transform, with no call after it.')
  }
}

/** A field by its name. It throws if the component has none such. */
export function fieldOf(owner: AnyComponent, name: string): Field {
  return (
    owner.fields.get(name) ??
    fail(`${owner.name} has no field '${name}'. It has ${listOf(owner.fields.keys())}.`)
  )
}

/** Returns a value that is fit to store in the field, or throws. */
export function checkedValue(field: Field, value: unknown): unknown {
  const { type, choices, path } = field
  if (choices && !choices.includes(value)) fail(`${path} is one of ${listOf(choices)}, not '${value}'.`)
  if (field.isColor && typeof value !== 'object') checkColor(path, value)
  if (type === 'any') return freeze(value, path)
  // NaN is let in only where it is the default, and so stands for "not set".
  if (typeof value !== type || (value !== value && field.initial === field.initial)) {
    fail(`${path} must be a ${type}, not ${typeof value === 'string' ? `'${value}'` : value}.`)
  }
  if (typeof value === 'string' && value.length > field.maxLength)
    fail(`${path} holds at most ${field.maxLength} characters, not ${value.length}.`)
  return value
}

/** As `checkedValue`, for a write to a component that is already in place. */
export function checkedWrite(field: Field, value: unknown): unknown {
  if (field.readOnly) fail(`${field.path} is read-only. Add the component again with world.add().`)
  return checkedValue(field, value)
}

/** As `checkedWrite`. What a field already holds has been checked, and a deep value is slow to check again. */
export function checkedRewrite(field: Field, value: unknown, held: unknown): unknown {
  return value === held && !field.readOnly ? value : checkedWrite(field, value)
}

/** A component's value of a trait, if it has that. */
export function traitOf<Value>(owner: AnyComponent, trait: Trait<Value>): Value | undefined {
  return owner.traits.get(trait) as Value | undefined
}
