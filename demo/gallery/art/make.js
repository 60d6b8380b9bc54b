// Draws the stones and the pillar of the lights exhibit, each with its normal map: node demo/gallery/art/make.js
import { writeFileSync } from 'node:fs'
import { createCanvas } from '@napi-rs/canvas'

/** From 0 up to 1, and the same for the same numbers. */
const chance = (x, y, salt = 0) => {
  const wave = Math.sin(x * 127.1 + y * 311.7 + salt * 74.7) * 43758.5453
  return wave - Math.floor(wave)
}
const ease = (share) => (share <= 0 ? 0 : share >= 1 ? 1 : share * share * (3 - 2 * share))
const wrap = (value, period) => ((value % period) + period) % period

/** Smooth noise over a square of side 1, which tiles. */
function noise(x, y, cells) {
  const [left, top] = [Math.floor(x * cells), Math.floor(y * cells)]
  const [across, down] = [ease(x * cells - left), ease(y * cells - top)]
  const at = (i, j) => chance(wrap(left + i, cells), wrap(top + j, cells), cells)
  const along = (j) => at(0, j) + (at(1, j) - at(0, j)) * across
  return along(0) + (along(1) - along(0)) * down
}

/** `surface(x, y)` gives a height in pixels and a colour, for a point of a square of side 1. */
function write(name, size, surface) {
  const contexts = [0, 1].map(() => createCanvas(size, size).getContext('2d'))
  const [colors, normals] = contexts.map((context) => context.createImageData(size, size))
  const at = (x, y) => surface((x + 0.5) / size, (y + 0.5) / size)
  for (let y = 0; y < size; y++) {
    for (let x = 0; x < size; x++) {
      const normal = [at(x - 1, y).height - at(x + 1, y).height, at(x, y + 1).height - at(x, y - 1).height, 2]
      const length = Math.hypot(...normal)
      // Fewer levels make a smaller file.
      const bytes = normal.map((part) => Math.min(128 + Math.round((part / length) * 32) * 4, 255))
      normals.data.set([...bytes, 255], (y * size + x) * 4)
      colors.data.set(at(x, y).color.map(Math.round), (y * size + x) * 4)
    }
  }
  ;[colors, normals].forEach((image, index) => {
    contexts[index].putImageData(image, 0, 0)
    const file = new URL(`${name}${index ? '-normals' : ''}.png`, import.meta.url)
    writeFileSync(file, contexts[index].canvas.encodeSync('png'))
  })
}

const STONES = 6

write('stones', 384, (x, y) => {
  const centres = []
  for (let j = Math.floor(y * STONES) - 2; j <= y * STONES + 2; j++) {
    for (let i = Math.floor(x * STONES) - 2; i <= x * STONES + 2; i++) {
      const roll = (salt) => chance(wrap(i, STONES), wrap(j, STONES), salt)
      const [across, down] = [i + (j & 1) / 2 + roll(1) * 0.55 - x * STONES, j + roll(2) * 0.55 - y * STONES]
      centres.push({ across, down, square: across * across + down * down, shade: roll(3), warmth: roll(4) })
    }
  }
  const [own, ...others] = centres.toSorted((a, b) => a.square - b.square)
  const gaps = others.map(
    ({ across, down, square }) =>
      (square - own.square) / 2 / Math.hypot(across - own.across, down - own.down),
  )
  // A soft minimum rounds the stones' corners.
  const inset = -Math.log(gaps.reduce((sum, gap) => sum + Math.exp(-gap * 22), 0)) / 22
  const face = ease((inset - 0.01) / 0.04)
  const level = 70 + face * (85 + own.shade * 45 + Math.round(noise(x, y, 32) * 4) * 4)
  return {
    height: ease(inset / 0.16) * 4 + inset * 7 + face * (noise(x, y, 20) * 2 + noise(x, y, 56) * 0.6),
    color: [level * (0.95 + own.warmth * 0.1), level, level * (1.06 - own.warmth * 0.12), 255],
  }
})

write('pillar', 112, (x, y) => {
  const reach = Math.hypot(x - 0.5, y - 0.5) * 2
  const petals =
    Math.abs(Math.cos(Math.atan2(y - 0.5, x - 0.5) * 6)) * ease((0.62 - reach) * 8) * ease((reach - 0.2) * 6)
  const groove = 1 - ease(Math.abs(reach - 0.68) / 0.07)
  const level = 1 - groove * 0.35
  return {
    height: ease((1.04 - reach) / 0.26) * 10 - groove * 2 + petals * 2.5 + ease((0.26 - reach) / 0.26) * 7,
    color: [240 * level, 228 * level, 208 * level, Math.min(Math.max((1 - reach) * 56, 0), 1) * 255],
  }
})
