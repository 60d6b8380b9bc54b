// The scripts in make/ paint these files.
import { imageFont, sheet, tiledMap } from 'kata2d'

export const [INK, LAWN, NIGHT, CREAM, GOLD, MINT, ROSE] = [
  0x0d1226, 0x1b4044, 0x1a2142, 0xfff6dd, 0xffcf4a, 0x7dffd8, 0xff5c7a,
]

export const enemies = sheet(new URL('art/enemies.png', import.meta.url).href, {
  resolution: 3,
  frameWidth: 32,
  frameHeight: 32,
  clips: { slime: [0, 1, 2, 3], bat: [4, 5, 6, 7], toadstool: [8, 9, 10, 11], beetle: [12, 13, 14, 15] },
})

export const witch = sheet(new URL('art/witch.png', import.meta.url).href, {
  resolution: 6,
  frameWidth: 48,
  clips: { stand: [0], walk: [0, 1, 2, 3] },
})

export const brambleKing = sheet(new URL('art/boss.png', import.meta.url).href, {
  resolution: 3,
  frameWidth: 112,
  frameHeight: 112,
})

export const items = sheet(new URL('art/items.png', import.meta.url).href, {
  resolution: 4,
  frameWidth: 32,
  frameHeight: 32,
})

/** The frames of `items`. */
export const ITEMS = {
  spark: 0,
  petal: 1,
  moon: 2,
  bell: 3,
  power: 4,
  haste: 5,
  boots: 6,
  magnet: 7,
  heart: 8,
  dew: 9,
  amber: 10,
  thorn: 11,
  pause: 12,
  halo: 13,
} as const

export const digits = imageFont(new URL('art/digits.png', import.meta.url).href, {
  characters: '0123456789:',
  glyphWidth: 16,
  glyphHeight: 22,
  advance: 13,
  resolution: 4,
})

export const garden = tiledMap(new URL('map/garden.tmx', import.meta.url).href, {
  files: { 'tiles.png': new URL('map/tiles.png', import.meta.url).href },
})

export const allArt = [enemies, witch, brambleKing, items, digits, garden]
