// The shapes and paints behind the games' art, as SVG.
import { writeFileSync } from 'node:fs'

export const INK = '#33203a'

/** Seeded numbers from `low` up to `high`. */
export const dice =
  (seed) =>
  (low = 0, high = 1) =>
    low + ((seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32) * (high - low)

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index))

export const around = (angle, reach) => [Math.sin(angle) * reach, -Math.cos(angle) * reach]

// Each of these gives path data.
export const oval = (x, y, across, down = across) =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${across * 2} 0a${across} ${down} 0 1 0 ${-across * 2} 0Z`

export const polygon = (points) => `M${points.map((point) => point.join(' ')).join('L')}Z`

/** Centred on `x`, `y`. */
export function box(x, y, width, height, radius = 0) {
  const [across, down, r] = [width - radius * 2, height - radius * 2, radius]
  const corner = (toX, toY) => (r ? `a${r} ${r} 0 0 1 ${toX} ${toY}` : '')
  return `M${x - across / 2} ${y - height / 2}h${across}${corner(r, r)}v${down}${corner(-r, r)}h${-across}${corner(-r, -r)}v${-down}${corner(r, -r)}Z`
}

export const star = (points, outer, inner) =>
  polygon(times(points * 2, (index) => around((index * Math.PI) / points, index % 2 ? inner : outer)))

export const cog = (teeth, outer, inner) =>
  polygon(times(teeth * 4, (index) => around((index * Math.PI) / teeth / 2, index % 4 < 2 ? outer : inner)))

// Each of these gives an element.
const opacity = (alpha) => (alpha < 1 ? ` opacity="${alpha}"` : '')
export const fill = (d, paint, alpha = 1) => `<path d="${d}" fill="${paint}"${opacity(alpha)}/>`
export const line = (d, paint, width, alpha = 1) =>
  `<path d="${d}" fill="none" stroke="${paint}" stroke-width="${width}"${opacity(alpha)}/>`
export const solid = (d, paint, edge = 2, ink = INK) =>
  `<path d="${d}" fill="${paint}" stroke="${ink}" stroke-width="${edge}"/>`
export const moved = (transform, ...parts) => `<g transform="${transform}">${parts.flat(9).join('')}</g>`

/** The gradients and clips of the file that is being painted. */
const definitions = new Map()

function define(make) {
  const key = make('')
  if (!definitions.has(key)) definitions.set(key, [`d${definitions.size}`, make(`d${definitions.size}`)])
  return `url(#${definitions.get(key)[0]})`
}

/** A colour may be `[color, alpha]`. */
const stops = (colors) =>
  colors
    .map((each, index) => {
      const [color, alpha = 1] = [each].flat()
      return `<stop offset="${index / (colors.length - 1)}" stop-color="${color}" stop-opacity="${alpha}"/>`
    })
    .join('')

export const downward = (...colors) =>
  define((id) => `<linearGradient id="${id}" x2="0" y2="1">${stops(colors)}</linearGradient>`)
export const across = (...colors) =>
  define((id) => `<linearGradient id="${id}">${stops(colors)}</linearGradient>`)
export const outward = (...colors) =>
  define((id) => `<radialGradient id="${id}">${stops(colors)}</radialGradient>`)
/** A ball that is lit from the upper left. */
export const rounded = (...colors) =>
  define((id) => `<radialGradient id="${id}" cx=".35" cy=".3" r=".8">${stops(colors)}</radialGradient>`)
export const within = (d, ...parts) =>
  `<g clip-path="${define((id) => `<clipPath id="${id}"><path d="${d}"/></clipPath>`)}">${parts.flat(9).join('')}</g>`

/** Makes `saveText` and `saveSvg`, which write into a game's folder. */
export function saveInto(folder) {
  const saveText = (file, text) => writeFileSync(new URL(file, folder), text)

  function saveSvg(file, width, height, resolution, ...parts) {
    const defs = [...definitions.values()].map(([, element]) => element).join('')
    definitions.clear()
    const size = `width="${width * resolution}" height="${height * resolution}" viewBox="0 0 ${width} ${height}"`
    const body = `<defs>${defs}</defs>\n${parts.flat(9).join('\n')}`.replace(
      /-?\d+\.\d{3,}(e-\d+)?/g,
      (long) => +(+long).toFixed(2),
    )
    saveText(
      `art/${file}`,
      `<svg xmlns="http://www.w3.org/2000/svg" ${size} stroke-linejoin="round" stroke-linecap="round">\n${body}\n</svg>\n`,
    )
  }
  return { saveText, saveSvg }
}
