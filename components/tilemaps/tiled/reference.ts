import type { Source } from '../../../core.js'
import { baseName, fail } from '../../../src/extend/index.js'
import { MAX_NESTING } from '../tiles/limits.js'
import type { Classes } from './properties.js'
import { parseEntry, type Entry } from './entry.js'

/** The file that is being read, as one of the files of a map. */
export interface Context {
  readonly source: Source
  readonly smooth: boolean | undefined
  readonly classes: Classes
  /** The URLs that led here, this file's included. */
  readonly trail: readonly string[]
  /** Images, tilesets and templates that have been read to their end, so that a cycle never waits for itself. */
  readonly known: Map<string, unknown>
}

/** Reads a file that another names. Every path to one file gives the same object. */
export async function follow<T>(
  context: Context,
  path: string,
  kind: 'tileset' | 'template',
  read: (entry: Entry, context: Context) => Promise<T>,
): Promise<T> {
  const { trail, known } = context
  const asked = kind + context.source.sibling(path).url
  if (!known.has(asked)) {
    const result = await context.source.include(path, async (source, bytes) => {
      const { url } = source
      if (trail.includes(url))
        fail(`it refers to itself, by way of '${baseName(context.source.url).slice(0, 80)}'`)
      if (trail.length > MAX_NESTING) fail(`it is at the end of a chain of more than ${MAX_NESTING} files`)
      const found = kind + url
      const value =
        known.get(found) ??
        (await read(parseEntry(bytes, kind), { ...context, source, trail: [...trail, url] }))
      if (!known.has(found)) known.set(found, value)
      return known.get(found)
    })
    known.set(asked, result)
  }
  return known.get(asked) as T
}
