// make/all.js draws these files. The world is seen at twice its size, and the interface matches it.
import { aseprite, imageFont, sheet } from 'kata2d'

export const ZOOM = 2
export const [INK, CREAM, GOLD] = [0x2a1b35, 0xfff4dc, 0xffd95a]

/** Each picture's URL by its name. A bundler renames them, so sheets and maps look theirs up here. */
export const pictures = byName(
  import.meta.glob('./art/*.png', { query: '?url', import: 'default', eager: true }),
)

export function byName(urls: Record<string, unknown>): Record<string, string> {
  return Object.fromEntries(Object.entries(urls).map(([path, url]) => [path.split('/').at(-1), url]))
}

export const fox = aseprite(new URL('art/fox.json', import.meta.url).href, { files: pictures })
export const things = aseprite(new URL('art/things.json', import.meta.url).href, { files: pictures })
export const beacon = aseprite(new URL('art/beacon.json', import.meta.url).href, { files: pictures })
export const raft = sheet(pictures['raft.png'])

export const backdrop = {
  sky: sheet(pictures['meadow-sky.png']),
  clouds: sheet(pictures['meadow-clouds.png']),
  far: sheet(pictures['meadow-far.png']),
  near: sheet(pictures['meadow-near.png']),
  trail: sheet(pictures['trail.png']),
}

const resolution = 1 / ZOOM
export const logo = sheet(pictures['logo.png'], { resolution: 1 / 3 })
export const frame = sheet(pictures['panel.png'], { resolution })
export const slab = sheet(pictures['button.png'], { resolution, frameWidth: 224 })
export const pauseSign = sheet(pictures['pause.png'], { resolution, frameWidth: 52 })
export const pad = sheet(pictures['pad.png'], { resolution, frameWidth: 88 })
export const icons = sheet(pictures['icons.png'], { resolution, frameWidth: 26 })
export const ICON = { heart: 0, lostHeart: 1, acorn: 2, gem: 3, missingGem: 4 }

/** Its own size is 10, and it is crisp at multiples of that. */
export const font = imageFont(pictures['font.png'], {
  characters: "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789.,!?:/-' ",
  glyphWidth: 6,
  glyphHeight: 10,
  advance: { I: 4, f: 5, i: 2, j: 4, k: 5, l: 3, r: 5, t: 5, '.': 2, ',': 2, '!': 2, ':': 2, "'": 2, ' ': 4 },
})
