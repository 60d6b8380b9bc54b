import { Datum, fail } from '../../../src/extend/index.js'
import { MAX_NESTING } from '../tiles/limits.js'
import type { TiledProperties, TiledProperty } from '../tiles/types.js'
import { Entry } from './entry.js'

/** The default values of a project's custom classes, by the name of the class. */
export type Classes = Pick<ReadonlyMap<string, TiledProperties>, 'get'>

const isClass = (value: unknown): value is TiledProperties =>
  !!value && typeof value === 'object' && !Array.isArray(value)

/** For a value of a class, the defaults of that class. JSON does not name the class of a member. */
const defaultsOf = /* @__PURE__ */ new WeakMap<TiledProperties, TiledProperties>()

/** A file holds only the members that were set. As in Tiled, a member that is a class takes the rest from its own. */
export function overDefaults(defaults: TiledProperties | undefined, given: TiledProperties): TiledProperties {
  if (!defaults) return given
  const members = Object.entries(given).map(([name, value]) => {
    const usual = Object.hasOwn(defaults, name) && defaults[name]
    // One that is whole already may share its members with many others, and is not walked again.
    const isPartial = isClass(usual) && isClass(value) && !defaultsOf.has(value)
    return [name, isPartial ? overDefaults(defaultsOf.get(usual), value) : value]
  })
  const whole = Object.freeze({ ...defaults, ...Object.fromEntries(members) })
  defaultsOf.set(whole, defaults)
  return whole
}

/** The class and the properties of a map, a layer or a tileset, whose `type` is no class. */
export function describe(owner: Entry, classes: Classes): { class: string; properties: TiledProperties } {
  const name = owner.get('class').string('')
  return { class: name, properties: overDefaults(classes.get(name), propertiesOf(owner, classes)) }
}

/** Those that are written on it, without the defaults of its own class. */
export function propertiesOf(owner: Entry, classes: Classes, depth = 0): TiledProperties {
  const listed = owner.get('properties')
  // Before Tiled 1.2, JSON held them as one object.
  if (!owner.tag && listed.exists && !Array.isArray(listed.value)) return membersOf(listed, classes, depth)
  const entries = owner.all('properties', 'property', true)
  return Object.freeze(
    Object.fromEntries(entries.map((entry) => [entry.get('name').string(), valueOf(entry, classes, depth)])),
  )
}

/** JSON gives the members of a class as bare values. */
export function membersOf(datum: Datum, classes: Classes, depth = 0): TiledProperties {
  checkDepth(depth)
  const bare = (member: Datum): TiledProperty =>
    Array.isArray(member.value)
      ? Object.freeze(member.list().map((item) => valueOf(new Entry(item), classes, depth + 1)))
      : typeof member.value === 'object'
        ? membersOf(member, classes, depth + 1)
        : (member.value as TiledProperty)
  return Object.freeze(Object.fromEntries(datum.entries().map(([name, member]) => [name, bare(member)])))
}

export function valueOf(entry: Entry, classes: Classes, depth: number): TiledProperty {
  checkDepth(depth)
  const { tag } = entry
  const written = entry.get('value')
  // Text of several lines is the element's content.
  const value = tag && !written.exists ? new Datum(tag.text, written.place) : written
  const type = entry.get('type').string('')
  if (type === 'class') {
    const given = tag ? propertiesOf(entry, classes, depth + 1) : membersOf(value, classes, depth + 1)
    // A project file spells it with a capital.
    const name = entry.get('propertytype').string('') || entry.get('propertyType').string('')
    return overDefaults(classes.get(name), given)
  }
  if (type === 'list')
    return Object.freeze(entry.all('value', 'item').map((item) => valueOf(item, classes, depth + 1)))
  if (type === 'bool' || typeof value.value === 'boolean') return value.boolean()
  if (/^(int|float|object)$/.test(type) || (!type && typeof value.value === 'number')) return value.number(0)
  return value.string('')
}

export function checkDepth(depth: number): void {
  if (depth > MAX_NESTING) fail(`its properties are nested more than ${MAX_NESTING} deep`)
}
