// Filled and stroked stars that drift and turn. Some take a shape that they have never had, in each step.
import { seeded } from './screen.js'

export const STROKE = 0xffffff
export const STROKE_WIDTH = 2

export const fillOf = (i) => [0xe04030, 0x30c050, 0x3060e0, 0xe0b020][i % 4]

/** Gives the corners of one new star after another, with from 3 to 7 points. */
export function stars() {
  const random = seeded(7)
  return () => {
    const count = 2 * (3 + Math.floor(random() * 5))
    const outer = 9 + random() * 5
    const inner = outer * (0.6 + random() * 0.2)
    return Array.from({ length: count }, (_, corner) => {
      const [angle, radius] = [(corner * 2 * Math.PI) / count, corner % 2 ? inner : outer]
      return { x: Math.cos(angle) * radius, y: Math.sin(angle) * radius }
    })
  }
}
