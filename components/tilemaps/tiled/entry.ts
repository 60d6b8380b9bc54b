import {
  fail,
  listOf,
  parseJson,
  parseXml,
  XmlTag,
  decodeText,
  type Datum,
} from '../../../src/extend/index.js'

/** An element of Tiled's XML or an object of its JSON. The two mostly share their names, so one reader does. */
export class Entry {
  readonly node: XmlTag | Datum

  constructor(node: XmlTag | Datum) {
    this.node = node
  }

  get tag(): XmlTag | undefined {
    return this.node instanceof XmlTag ? this.node : undefined
  }

  get(name: string): Datum {
    return this.node.get(name)
  }

  /** The items of a JSON list, or the elements of a name, which may be wrapped in one named as the list is. */
  all(field: string, element: string, wrapped = false): Entry[] {
    const { tag } = this
    const nodes = tag
      ? ((wrapped ? tag.children(field)[0] : tag)?.children(element) ?? [])
      : this.get(field).list()
    return nodes.map((node) => new Entry(node))
  }

  one(name: string): Entry | undefined {
    const { tag } = this
    const node = tag ? tag.children(name)[0] : this.get(name).exists && this.get(name)
    return node ? new Entry(node) : undefined
  }

  /** Tiled 1.9 wrote `class` where the versions before and after it write `type`. */
  get class(): string {
    return this.get('class').string('') || this.get('type').string('')
  }

  /** The path of its image, or nothing. XML can hold the image itself. */
  get image(): string {
    if (!this.tag) return this.get('image').string('')
    const image = this.one('image')
    const data = image?.one('data')?.tag!.text.replace(/\s/g, '')
    return data ? `data:image/png;base64,${data}` : (image?.get('source').string('') ?? '')
  }
}

/** Goes by the content, because any of Tiled's files can have any extension. */
export function parseEntry(bytes: Uint8Array, kind: 'map' | 'tileset' | 'template'): Entry {
  const text = decodeText(bytes)
  if (/^\s*[^\s<{[]/.test(text)) fail(`it is not a Tiled ${kind}, which is XML or JSON`)
  const entry = new Entry(/^\s*</.test(text) ? parseXml(text) : parseJson(text))
  // Old JSON does not say what it is.
  const needed = { map: 'layers', tileset: 'tilewidth', template: 'object' }[kind]
  const found = entry.tag?.name ?? (entry.get('type').string('') || (entry.get(needed).exists ? kind : ''))
  if (kind === 'map' && found === 'world') fail('it is a Tiled world. Load it with tiledWorld()')
  if (kind === 'map' && !found && entry.get('defs').exists) fail('it is an LDtk project. Load it with ldtk()')
  if (found !== kind) fail(`it is not a Tiled ${kind}${found && `, but a '${found.slice(0, 40)}'`}`)
  return entry
}

/** The first choice is the default. */
export function choice<const T extends string>(datum: Datum, choices: readonly T[]): T {
  const value = (datum.string('') || choices[0]) as T
  return choices.includes(value) ? value : datum.refuse(`one of ${listOf(choices)}`)
}

/** From `#AARRGGBB` or `#RRGGBB`. */
export function colorOf(datum: Datum, fallback: number): { color: number; alpha: number } {
  const text = datum.string('')
  if (!text) return { color: fallback, alpha: 1 }
  const [, alpha = 'ff', color] = /^#?([\da-f]{2})?([\da-f]{6})$/i.exec(text) ?? datum.refuse('a colour')
  return { color: parseInt(color, 16), alpha: parseInt(alpha, 16) / 255 }
}
