import { Datum, fail } from '../../../src/extend/index.js'
import { MAX_NESTING } from '../tiles/limits.js'
import type { TiledProperties, TiledProperty } from '../tiles/types.js'
import { Entry } from './entry.js'

export function propertiesOf(owner: Entry, depth = 0): TiledProperties {
  const listed = owner.get('properties')
  // Before Tiled 1.2, JSON held them as one object.
  if (!owner.tag && listed.exists && !Array.isArray(listed.value)) return membersOf(listed, depth)
  const entries = owner.all('properties', 'property', true)
  return Object.freeze(
    Object.fromEntries(entries.map((entry) => [entry.get('name').string(), valueOf(entry, depth)])),
  )
}

/** JSON gives the members of a class as bare values. */
export function membersOf(datum: Datum, depth = 0): TiledProperties {
  checkDepth(depth)
  const bare = (member: Datum): TiledProperty =>
    Array.isArray(member.value)
      ? Object.freeze(member.list().map((item) => valueOf(new Entry(item), depth + 1)))
      : typeof member.value === 'object'
        ? membersOf(member, depth + 1)
        : (member.value as TiledProperty)
  return Object.freeze(Object.fromEntries(datum.entries().map(([name, member]) => [name, bare(member)])))
}

function valueOf(entry: Entry, depth: number): TiledProperty {
  checkDepth(depth)
  const { tag } = entry
  const written = entry.get('value')
  // Text of several lines is the element's content.
  const value = tag && !written.exists ? new Datum(tag.text, written.place) : written
  const type = entry.get('type').string('')
  if (type === 'class') return tag ? propertiesOf(entry, depth + 1) : membersOf(value, depth + 1)
  if (type === 'list')
    return Object.freeze(entry.all('value', 'item').map((item) => valueOf(item, depth + 1)))
  if (type === 'bool' || typeof value.value === 'boolean') return value.boolean()
  if (/^(int|float|object)$/.test(type) || (!type && typeof value.value === 'number')) return value.number(0)
  return value.string('')
}

function checkDepth(depth: number): void {
  if (depth > MAX_NESTING) fail(`its properties are nested more than ${MAX_NESTING} deep`)
}
