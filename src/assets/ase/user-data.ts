import { fail } from '../../errors.js'
import { MAX_DEPTH } from '../../limits.js'
import type { UserData } from '../aseprite-types.js'
import { unknown, type Reader } from './reader.js'

const [HAS_TEXT, HAS_COLOR, HAS_PROPERTIES] = [1, 2, 4]
const [LIST, MAP] = [0x11, 0x12]
const HIGH_WORD = 0x1_0000_0000

const SIMPLE_VALUES: Record<number, (chunk: Reader) => unknown> = {
  0x01: (chunk) => chunk.u8() > 0,
  0x02: (chunk) => (chunk.u8() << 24) >> 24,
  0x03: (chunk) => chunk.u8(),
  0x04: (chunk) => chunk.i16(),
  0x05: (chunk) => chunk.u16(),
  0x06: (chunk) => chunk.i32(),
  0x07: (chunk) => chunk.u32(),
  0x08: (chunk) => chunk.u32() + chunk.i32() * HIGH_WORD,
  0x09: (chunk) => chunk.u32() + chunk.u32() * HIGH_WORD,
  0x0a: (chunk) => chunk.i32() / 0x1_0000,
  0x0b: (chunk) => chunk.f32(),
  0x0c: (chunk) => chunk.f64(),
  0x0d: (chunk) => chunk.text(),
  0x0e: (chunk) => chunk.point(),
  0x0f: (chunk) => chunk.size(),
  0x10: (chunk) => chunk.rect(),
  0x13: (chunk) =>
    Array.from(chunk.bytes(16), (byte) => byte.toString(16).padStart(2, '0'))
      .join('')
      .replace(/(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-'),
}

/** Nothing, for an empty chunk. `extensions` has names by id, and `spend` is told of each list before it is read. */
export function readUserData(
  chunk: Reader,
  extensions: ReadonlyMap<number, string>,
  spend: (items: number) => void,
): UserData | undefined {
  function several<T>(count: number, read: () => T): T[] {
    spend(count)
    return Array.from({ length: count }, read)
  }
  function fields(depth: number): [string, unknown][] {
    return several(chunk.u32(), () => [chunk.text(), value(chunk.u16(), depth)])
  }
  function value(type: number, depth: number): unknown {
    if (depth > MAX_DEPTH) fail(`its user data is nested more than ${MAX_DEPTH} deep, which is the limit`)
    if (type === MAP) return Object.fromEntries(fields(depth + 1))
    if (type !== LIST) return (SIMPLE_VALUES[type] ?? unknown('a property', type))(chunk)
    const [count, shared] = [chunk.u32(), chunk.u16()]
    return several(count, () => value(shared || chunk.u16(), depth + 1))
  }
  function properties(): [string, unknown][] {
    chunk.skip(4)
    return several(chunk.u32(), (): [string, unknown][] => {
      const owner = chunk.u32()
      return owner ? [[extensions.get(owner) ?? `${owner}`, value(MAP, 0)]] : fields(1)
    }).flat()
  }

  const flags = chunk.u32()
  if (!flags) return undefined
  const text = flags & HAS_TEXT ? chunk.text() : ''
  const [red, green, blue, alpha] = flags & HAS_COLOR ? chunk.bytes(4) : []
  return {
    text,
    color: alpha ? (red << 16) | (green << 8) | blue : undefined,
    properties: Object.fromEntries(flags & HAS_PROPERTIES ? properties() : []),
  }
}
