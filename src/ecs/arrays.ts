type Numbers = Float64Array | Float32Array | Int32Array | Uint32Array | Uint8Array

/** Room for `count` items and some to come. Growing by a quarter keeps the slack small at 500,000. */
export function roomFor(count: number): number {
  return count + (count >> 2) + 16
}

/** A copy of a typed array at another length. */
export function resized<T extends Numbers>(array: T, length: number): T {
  const next = new (array.constructor as new (length: number) => T)(length)
  next.set(array.length > length ? array.subarray(0, length) : array)
  return next
}

/** The same array if it holds `length` items, or else a longer copy. */
export function grown<T extends Numbers>(array: T, length: number): T {
  return array.length < length ? resized(array, roomFor(length)) : array
}

/** Closes gaps: record `to` becomes what record `sources[to]` was. The sources must ascend. */
export function gather(
  array: { [index: number]: unknown; length: number },
  sources: Int32Array,
  width = 1,
): void {
  for (let to = 0; to < sources.length; to++) {
    const from = sources[to] * width
    if (from >= array.length) break
    for (let i = 0; i < width; i++) array[to * width + i] = array[from + i]
  }
}
