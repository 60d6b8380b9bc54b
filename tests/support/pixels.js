export function colorAt({ data, width }, x, y) {
  const at = (y * width + x) * 4
  return (data[at] << 16) | (data[at + 1] << 8) | data[at + 2]
}

/** The rectangle around the pixels of one colour, or `undefined` if there are none. */
export function extentOf(shot, color) {
  let [left, top, right, bottom] = [Infinity, Infinity, -1, -1]
  for (let y = 0; y < shot.height; y++) {
    for (let x = 0; x < shot.width; x++) {
      if (colorAt(shot, x, y) !== color) continue
      ;[left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), y]
    }
  }
  return right < 0 ? undefined : { x: left, y: top, width: right - left + 1, height: bottom - top + 1 }
}

export function colorsIn(shot) {
  const colors = new Set()
  for (let y = 0; y < shot.height; y++) for (let x = 0; x < shot.width; x++) colors.add(colorAt(shot, x, y))
  return colors
}

/** How many pixels differ. */
export function differences(a, b) {
  const [first, second] = [a, b].map(
    ({ data }) => new Uint32Array(data.buffer, data.byteOffset, data.length / 4),
  )
  return first.reduce((count, pixel, index) => count + (pixel !== second[index]), 0)
}

/** The most that any channel of any pixel differs by. */
export function largestDifference(a, b) {
  return a.data.reduce((most, level, at) => Math.max(most, Math.abs(level - b.data[at])), 0)
}
