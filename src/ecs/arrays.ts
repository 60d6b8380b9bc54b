type Numbers = Float64Array | Float32Array | Int32Array | Uint32Array | Uint8Array

/** Room for `count` items and some to come. Growing by a quarter keeps the slack small at 500,000. */
export function roomFor(count: number): number {
  return count + (count >> 2) + 64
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
export function gather(array: Numbers | unknown[], sources: Int32Array, width = 1): void {
  if (Array.isArray(array)) {
    for (let to = 0; to < sources.length && sources[to] < array.length; to++) array[to] = array[sources[to]]
    return
  }
  // A loop over items would meet every type of array and be slow, so this moves each unbroken run whole.
  for (let to = 0, end = 0; to < sources.length; to = end) {
    const gap = sources[to] - to
    while (end < sources.length && sources[end] - end === gap) end++
    array.copyWithin(to * width, (to + gap) * width, (end + gap) * width)
  }
}
