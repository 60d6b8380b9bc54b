// The work that every contender does: small sprites that drift, wrap at the edges and cycle four frames.
export const WIDTH = 480
export const HEIGHT = 800
export const SIZE = 8
export const FRAMES = 4
export const STEPS_PER_FRAME = 3

/** The same starting places, speeds and frames for everyone. */
export function startingStates(count) {
  let state = 1
  const random = () => (state = (state * 48271) % 2147483647) / 2147483647
  return Array.from({ length: count }, () => ({
    x: random() * WIDTH,
    y: random() * HEIGHT,
    vx: random() * 4 - 2,
    vy: random() * 4 - 2,
    frame: Math.floor(random() * FRAMES),
    age: Math.floor(random() * STEPS_PER_FRAME),
  }))
}

export function wrap(value, size) {
  return value < 0 ? value + size : value >= size ? value - size : value
}

/** Each frame is a small dot, so that 50,000 light only part of the screen and a missing tenth would show. */
export function sheetUrl() {
  const canvas = Object.assign(document.createElement('canvas'), { width: SIZE * FRAMES, height: SIZE })
  const context = canvas.getContext('2d')
  context.fillStyle = '#fff'
  for (let frame = 0; frame < FRAMES; frame++) context.fillRect(frame * SIZE + 1 + frame, 3, 2, 2)
  return canvas.toDataURL()
}
