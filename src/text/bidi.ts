import factory, { type Bidi as Library } from 'bidi-js'
import type { Bidi } from './direction.js'

/** Its declarations describe an ES module, but its package says that it is CommonJS. Both give the function. */
const createLibrary = factory as unknown as () => Library

/** It holds only tables, which are slow to unpack. */
let library: Library | undefined

/** The library reads UTF-16 units, and would take an emoji for two Latin letters. These have the same classes. */
const STAND_INS: Readonly<Record<string, string>> = {
  L: 'a',
  R: '\u05d0',
  AL: '\u0627',
  EN: '0',
  AN: '\u0660',
  ET: '#',
  NSM: '\u0300',
  BN: '\u200b',
}

export const bidi: Bidi = {
  levelsOf(text) {
    const { getBidiCharTypeName, getEmbeddingLevels } = (library ??= createLibrary())
    const { levels, paragraphs } = getEmbeddingLevels(
      text.replace(/[^\0-\uffff]/gu, (astral) => (STAND_INS[getBidiCharTypeName(astral)] ?? '!').repeat(2)),
    )
    const paragraph = new Uint8Array(text.length)
    for (const { start, end, level } of paragraphs) paragraph.fill(level, start, end + 1)
    return { own: levels, paragraph }
  },
  mirrorOf: (character) => (library ??= createLibrary()).getMirroredCharacter(character),
}
