// The gallery's fox, walking: 27 bones, two weighted meshes, two IK and six physics constraints, and two-colour tint.
import { HEIGHT, paint, seeded, WIDTH } from './screen.js'

export const JSON_URL = new URL('../../demo/gallery/art/fox.json', import.meta.url).href
export const ATLAS_URL = new URL('../../demo/gallery/art/fox.atlas', import.meta.url).href
export const IMAGE_URL = new URL('../../demo/gallery/art/fox.png', import.meta.url).href

/** Its art is drawn at twice its size, so this shrinks it little, and both engines filter it alike. */
export const SCALE = 1.5

/** With the option `shadows`, each fox comes just after a sprite of this, so that the two kinds take turns. */
export const shadowUrl = () =>
  paint(128, 32, (context) => {
    context.fillStyle = '#4068'
    context.ellipse(64, 16, 62, 14, 0, 0, 7)
    context.fill()
  })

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
