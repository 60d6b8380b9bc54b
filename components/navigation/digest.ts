// A grid's digest is a sum over its cells, so an edit updates it at once, and the same cells give the same digest
// however they came about.
const MODULUS = 0x10000000000000
const bytes = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(8))

function mixed(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x7feb352d)
  word = Math.imul(word ^ (word >>> 15), 0x846ca68b)
  return word ^ (word >>> 16)
}

function termOf(index: number, value: number): number {
  if (!value) return 0
  bytes.setFloat64(0, value)
  const low = mixed(mixed(mixed(index + 1) ^ bytes.getInt32(0)) + bytes.getInt32(4))
  return (mixed(low ^ mixed(~index)) >>> 12) * 0x100000000 + (low >>> 0)
}

/** The digest once a cell has gone from one value to another. Cells that are all 0 have the digest 0. */
export function digestAfter(digest: number, index: number, from: number, to: number): number {
  const sum = digest - termOf(index, from) + termOf(index, to)
  return sum < 0 ? sum + MODULUS : sum >= MODULUS ? sum - MODULUS : sum
}
