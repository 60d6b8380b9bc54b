import { sheet } from 'kata2d'
import { COLORS, type Piece } from './rules/board.js'
import type { Collectable } from './rules/goals.js'

// art/make.js draws these files.
const grid = (frameWidth: number, frameHeight = frameWidth) => ({ resolution: 3, frameWidth, frameHeight })

export const night = sheet(new URL('art/night.svg', import.meta.url).href)
export const moon = sheet(new URL('art/moon.svg', import.meta.url).href, { resolution: 2 })
export const logo = sheet(new URL('art/logo.svg', import.meta.url).href, grid(420, 280))
export const pieces = sheet(new URL('art/pieces.svg', import.meta.url).href, grid(64))
export const light = sheet(new URL('art/light.svg', import.meta.url).href, grid(64))
export const stars = sheet(new URL('art/stars.svg', import.meta.url).href, { ...grid(64), resolution: 5 })
export const lanterns = sheet(new URL('art/lanterns.svg', import.meta.url).href, grid(100))
export const skyLantern = sheet(new URL('art/sky-lantern.svg', import.meta.url).href, grid(64))
export const buttons = sheet(new URL('art/buttons.svg', import.meta.url).href, grid(260, 72))
export const icons = sheet(new URL('art/icons.svg', import.meta.url).href, grid(64))
export const frame = sheet(new URL('art/frame.svg', import.meta.url).href, grid(120))

export const art = [night, moon, logo, pieces, light, stars, lanterns, skyLantern, buttons, icons, frame]

/** The sheet of pieces has a row of gems for each kind, and then a row of everything else. */
export const PIECE = {
  gem: 0,
  row: 6,
  column: 12,
  bomb: 18,
  pearl: 24,
  cake: 25,
  rock: 26,
  ice: 27,
  cursor: 29,
}
export const LIGHT = { glow: 0, twinkle: 1, shard: 2, ring: 3, beam: 4 }

export const INK = 0x1b1040
export const GOLD = 0xffd95e
export const MIST = 0xcfc4ff

export const TINTS = {
  red: 0xff4d6d,
  blue: 0x4db5ff,
  green: 0x3fe68a,
  yellow: 0xffe14d,
  purple: 0xc773ff,
  orange: 0xff9a3d,
}

export const frameOf = ({ kind, color }: Piece) => PIECE[kind] + (color ? COLORS.indexOf(color) : 0)
export const tintOf = ({ kind, color }: Piece) => (color ? TINTS[color] : kind === 'rock' ? 0xa9aecb : GOLD)

export function iconOf(target: Collectable) {
  if (target === 'ice') return { sheet: pieces, frame: PIECE.ice + 1 }
  return {
    sheet: pieces,
    frame: target === 'rock' || target === 'cake' ? PIECE[target] : COLORS.indexOf(target),
  }
}
