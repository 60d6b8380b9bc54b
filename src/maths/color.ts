import { lerp } from './geometry.js'

/** The colour that is the share `t` of the way from one to another, channel by channel. */
export function mixColors(from: number, to: number, t: number): number {
  let mixed = 0
  for (const shift of [0, 8, 16])
    mixed |= Math.round(lerp((from >> shift) & 255, (to >> shift) & 255, t)) << shift
  return mixed
}

/** `0xRRGGBB` as `#rrggbb`. */
export function cssColor(rgb: number): string {
  return `#${(rgb & 0xffffff).toString(16).padStart(6, '0')}`
}
