// The scripts in make/ paint these files.
import { atlas, sheet } from 'kata2d'

export const [INK, NIGHT, SLATE, CREAM, GOLD] = [0x33203a, 0x2e2550, 0x54488a, 0xfff6e0, 0xffc94a]

export const THINGS_URL = new URL('art/things.svg', import.meta.url).href

export const things = atlas(new URL('art/things.json', import.meta.url).href, {
  image: THINGS_URL,
  resolution: 3,
})
export const logo = sheet(new URL('art/logo.svg', import.meta.url).href, { resolution: 3 })
export const mountains = sheet(new URL('art/mountains.svg', import.meta.url).href)
export const village = sheet(new URL('art/village.svg', import.meta.url).href, { resolution: 1.5 })
export const windows = sheet(new URL('art/windows.svg', import.meta.url).href)
export const woods = sheet(new URL('art/woods.svg', import.meta.url).href, { resolution: 1.5 })
export const turf = sheet(new URL('art/turf.svg', import.meta.url).href, { resolution: 2.5 })
export const soil = sheet(new URL('art/soil.svg', import.meta.url).href, { resolution: 1.5 })
export const ferns = sheet(new URL('art/ferns.svg', import.meta.url).href, { resolution: 1.5 })
export const clouds = sheet(new URL('art/clouds.svg', import.meta.url).href, {
  resolution: 1.5,
  frameWidth: 360,
  frameHeight: 120,
})

export const allArt = [things, logo, mountains, village, windows, woods, turf, soil, ferns, clouds]
