export const WIDTH = 480
export const HEIGHT = 800

/** The same numbers, from 0 up to 1, for every contender. */
export function seeded(state = 1) {
  return () => (state = (state * 48271) % 2147483647) / 2147483647
}

/** A PNG, as a data URL. */
export function paint(width, height, draw) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height })
  draw(canvas.getContext('2d'))
  return canvas.toDataURL()
}
