// make/art.js paints these files.
import { atlas, sheet } from 'kata2d'

export const [INK, NAVY, BLUE, SEA, ICE, SNOW, GOLD] = [
  0x12234a, 0x0b2a55, 0x2468b4, 0x0f4a8a, 0xa8e6ff, 0xffffff, 0xffc933,
]

/** By seat. */
export const COLORS = [0xff7b78, 0xffc933, 0x4fe094, 0xc09aff]
export const BIRD_NAMES = ['Bobble', 'Olaf', 'Topper', 'Queenie']

export const things = atlas(new URL('art/things.json', import.meta.url).href, {
  image: new URL('art/things.svg', import.meta.url).href,
  resolution: 4,
})
export const waves = sheet(new URL('art/waves.svg', import.meta.url).href, { resolution: 2 })
export const logo = sheet(new URL('art/logo.svg', import.meta.url).href, { resolution: 3 })

export const allArt = [things, waves, logo]
