// Textured ropes whose heads go round in circles. Each of a rope's points is where its head was some steps ago.
import { HEIGHT, paint, seeded, WIDTH } from './screen.js'

export const POINTS = 32
export const ROPE_WIDTH = 8

/** Steps to a lap. The places are worked out beforehand, so that nobody is timed on sines. */
const LAP = 64

/** For each rope, the x and y of its head in each step of a lap. */
export function laps(count) {
  const random = seeded()
  return Array.from({ length: count }, () => {
    const [x, y, radius, phase] = [random() * WIDTH, random() * HEIGHT, 25 + random() * 30, random() * 7]
    const place = (centre, wave) =>
      Float64Array.from(
        { length: LAP },
        (_, step) => centre + wave(phase + (step * 2 * Math.PI) / LAP) * radius,
      )
    return { x: place(x, Math.cos), y: place(y, Math.sin) }
  })
}

/** Where in a lap a rope's point is. The steps count from `POINTS`. */
export const placeOf = (step, point) => (step - point) % LAP

/** Stripes along its length, so that a step shows, and soft at its sides. */
export function ropeUrl() {
  return paint(64, ROPE_WIDTH, (context) => {
    for (let stripe = 0; stripe < 8; stripe++) {
      context.fillStyle = stripe % 2 ? '#ff6020' : '#2090ff'
      context.fillRect(stripe * 8, 1, 8, ROPE_WIDTH - 2)
    }
  })
}
