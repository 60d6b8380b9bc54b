import type { Source } from '../../../core.js'
import { fail, parseJson, decodeText } from '../../../src/extend/index.js'
import type { TiledProperties } from '../tiles/types.js'
import { Entry } from './entry.js'
import { checkDepth, valueOf, type Classes } from './properties.js'

/** The custom classes of a `.tiled-project`, or of the list that Tiled's editor of types exports. */
export async function classesOf(source: Source, path: string | undefined): Promise<Classes> {
  if (path === undefined) return new Map()
  return source.include(path, (_, bytes) => {
    const root = parseJson(decodeText(bytes))
    const types = Array.isArray(root.value) ? root : root.get('propertyTypes')
    if (!types.exists && !root.get('folders').exists) fail('it is not a Tiled project')
    const listed = types.list().filter((type) => type.get('type').value === 'class')
    const members = new Map(listed.map((type) => [type.get('name').string(), type.get('members')]))
    const defaults = new Map<string, TiledProperties | undefined>()
    let depth = 0
    const classes: Classes = {
      get(name) {
        if (defaults.has(name) || !members.has(name)) return defaults.get(name)
        // A class that holds itself finds this, and so has no defaults for that member.
        defaults.set(name, undefined)
        checkDepth(++depth)
        const values = members
          .get(name)!
          .list()
          .map((member) => [member.get('name').string(), valueOf(new Entry(member), classes, 0)])
        depth--
        return defaults.set(name, Object.freeze(Object.fromEntries(values))).get(name)
      },
    }
    // All are read now, so that a fault is laid to this file and not to a map.
    for (const name of members.keys()) classes.get(name)
    return classes
  })
}
