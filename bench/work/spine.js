// The gallery's fox, walking: 27 bones, two weighted meshes, two IK and six physics constraints, and two-colour tint.
import { HEIGHT, seeded, WIDTH } from './screen.js'

export const JSON_URL = new URL('../../demo/gallery/art/fox.json', import.meta.url).href
export const ATLAS_URL = new URL('../../demo/gallery/art/fox.atlas', import.meta.url).href
export const IMAGE_URL = new URL('../../demo/gallery/art/fox.png', import.meta.url).href

/** Its art is drawn at twice its size, so this shrinks it little, and both engines filter it alike. */
export const SCALE = 1.5

/** Each has its own phase and speed, so that no two share a pose. */
export function walkers(count) {
  const random = seeded()
  return Array.from({ length: count }, (_, index) => ({
    x: random() * WIDTH,
    y: 200 + random() * HEIGHT,
    skin: ['red', 'arctic', 'dusk'][index % 3],
    timeTicks: random() * 18,
    speed: 0.8 + random() * 0.4,
  }))
}
