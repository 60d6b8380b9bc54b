// Boxes and circles tumble in a drum that turns. Everything is from the drum's centre, in pixels and seconds.
export const GRAVITY = 1000
export const FRICTION = 0.3
export const SPIN = 0.6
export const STEPS_PER_SECOND = 60
/** The side of a box, and the width of a circle. */
export const SIDE = 16
/** It shows the whole drum. */
export const ZOOM = 0.48

const RADIUS = 440
const SIDES = 24

const plank = (angle, distance, width, height) => ({
  x: Math.cos(angle) * distance,
  y: Math.sin(angle) * distance,
  rotation: angle,
  width,
  height,
})

/** The drum's wall, and then four paddles. */
export const planks = [
  ...Array.from({ length: SIDES }, (_, i) => plank((i * 2 * Math.PI) / SIDES, RADIUS + 30, 60, 135)),
  ...Array.from({ length: 4 }, (_, i) => plank((i * Math.PI) / 2, RADIUS - 30, 80, 30)),
]

export const bodiesOf = (count) =>
  Array.from({ length: count }, (_, i) => ({
    x: ((i % 32) - 15.5) * (SIDE + 1) + ((i >> 5) % 2) * 4,
    y: ((i >> 5) - 15) * (SIDE + 1),
    round: (i + (i >> 5)) % 2 === 1,
  }))

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length

/** Figures that two simulations of the drum share, though no body is at the same place in both. */
export function censusOf(places) {
  return {
    inside: places.filter(({ x, y }) => Math.hypot(x, y) < RADIUS + 10).length,
    depth: mean(places.map(({ y }) => y + RADIUS)),
    spread: mean(places.map(({ x, y }) => Math.hypot(x, y))),
  }
}
