// Outlines that tessellators get wrong, in a picture 200 pixels square, and Skia's own drawing of them.
import { createCanvas, Path2D } from '@napi-rs/canvas'

const everyFive = (count, place) => Array.from({ length: count }, (_, i) => place(i * 5)).join(' ')

export const HOLES = 'M20 20H180V180H20Z M50 50V120H120V50Z M90 90V150H195V90Z'
export const STAR = 'M100 10L153 173L14 72H186L47 173Z'
export const PLAIN_L = 'M20 20H100V100H180V180H20Z'
export const CROWDED_L = `M${[
  everyFive(17, (at) => `${20 + at} 20`),
  everyFive(17, (at) => `100 ${20 + at}`),
  everyFive(17, (at) => `${100 + at} 100`),
  everyFive(17, (at) => `180 ${100 + at}`),
  everyFive(33, (at) => `${180 - at} 180`),
  everyFive(33, (at) => `20 ${180 - at}`),
].join(' ')}Z`
export const TWO_TRIANGLES = 'M20 20L180 20L180 180Z M20 20L20 180L180 180Z'
export const ZIGZAG = 'M20 150L60 30L100 150L140 30L180 150L15 80'
export const CURVES =
  'M20 100c10-90 60-90 70-20s50 40 80-40q30 60 0 80t-40 30a50 25 30 1 1-60 10l-30 10v-30h-10z'

export const HARD_FILLS = Object.entries({ HOLES, STAR, CROWDED_L, TWO_TRIANGLES, CURVES }).flatMap(
  ([name, d]) => ['nonzero', 'evenodd'].map((fillRule) => [`${name} ${fillRule}`, { d, fillRule }]),
)

export const HARD_STROKES = Object.entries({
  miters: { d: ZIGZAG, strokeWidth: 14 },
  'miters past their limit': { d: ZIGZAG, strokeWidth: 14, miterLimit: 2, cap: 'square' },
  rounds: { d: ZIGZAG, strokeWidth: 20, join: 'round', cap: 'round' },
  bevels: { d: STAR, strokeWidth: 12, join: 'bevel' },
  curves: { d: CURVES, strokeWidth: 9, join: 'round' },
  'a stroke wider than its shape': { d: 'M90 90h20v20h-20z', strokeWidth: 70 },
  'a line that turns back': { d: 'M40 100H160H80', strokeWidth: 30, join: 'round' },
  dashes: { d: PLAIN_L, strokeWidth: 8, dashes: [30, 10, 5], dashOffset: -13 },
  dots: { d: 'M20 20L180 90L30 170', strokeWidth: 12, dashes: [0, 22], cap: 'round' },
}).map(([name, path]) => [name, { stroke: 0xffffff, ...path }])

/** White on black, from the text of the path, so that it owes nothing to kata2d's parser. */
export function skia({ d, fillRule, stroke, strokeWidth, join, cap, miterLimit, dashes, dashOffset }) {
  const context = createCanvas(200, 200).getContext('2d')
  context.fillRect(0, 0, 200, 200)
  context.fillStyle = context.strokeStyle = '#fff'
  const path = new Path2D(d)
  // oxlint-disable-next-line unicorn/no-array-fill-with-reference-type -- It is a canvas, and not a list.
  if (stroke === undefined) context.fill(path, fillRule ?? 'nonzero')
  else {
    Object.assign(context, { lineWidth: strokeWidth, lineJoin: join ?? 'miter', lineCap: cap ?? 'butt' })
    Object.assign(context, { miterLimit: miterLimit ?? 10, lineDashOffset: dashOffset ?? 0 })
    context.setLineDash(dashes ?? [])
    context.stroke(path)
  }
  return context.getImageData(0, 0, 200, 200)
}

/** The pixels of a picture that are well inside or well outside its shape, as `[x, y, isInside]`. */
export function surePixels({ width, height, data }) {
  const sure = []
  const at = (x, y) => data[(y * width + x) * 4]
  for (let y = 2; y < height - 2; y++) {
    for (let x = 2; x < width - 2; x++) {
      const level = at(x, y)
      const isEven = [-1, 0, 1].every((dy) => [-1, 0, 1].every((dx) => at(x + dx, y + dy) === level))
      if (isEven && (level === 0 || level === 255)) sure.push([x, y, level === 255])
    }
  }
  return sure
}
