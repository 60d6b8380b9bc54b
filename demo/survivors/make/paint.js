import { writeFileSync } from 'node:fs'
import { createCanvas, Path2D } from '@napi-rs/canvas'

export const INK = '#0d1226'

/** Seeded numbers from 0 up to 1. */
export const dice = (seed) => () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32

export const oval = (x, y, across, down = across) =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${across * 2} 0a${across} ${down} 0 1 0 ${-across * 2} 0Z`

/** Paints SVG path data. */
function brushFor(context) {
  context.lineJoin = context.lineCap = 'round'
  const spread = (gradient, colors) => {
    colors.forEach((color, index) => gradient.addColorStop(index / (colors.length - 1), color))
    return gradient
  }
  const brush = {
    context,
    fill(path, color) {
      context.fillStyle = color
      // oxlint-disable-next-line unicorn/no-array-fill-with-reference-type -- this is a canvas
      context.fill(new Path2D(path))
    },
    line(path, color, width) {
      Object.assign(context, { strokeStyle: color, lineWidth: width })
      context.stroke(new Path2D(path))
    },
    /** Filled, with a dark edge. */
    solid(path, color, edge = 2.4) {
      brush.line(path, INK, edge)
      brush.fill(path, color)
    },
    shade: (top, bottom, ...colors) => spread(context.createLinearGradient(0, top, 0, bottom), colors),
    glow(x, y, radius, color, alpha = 'aa') {
      const colors = [color + alpha, `${color}00`]
      brush.fill(oval(x, y, radius), spread(context.createRadialGradient(x, y, 0, x, y, radius), colors))
    },
  }
  return brush
}

/** Saves a grid with a frame for each painter, whose origin is the frame's centre. */
export function saveSheet(file, { width, height = width, columns = 8, resolution = 3 }, painters) {
  const rows = Math.ceil(painters.length / columns)
  const canvas = createCanvas(width * columns * resolution, height * rows * resolution)
  const context = canvas.getContext('2d')
  context.scale(resolution, resolution)
  painters.forEach((paint, index) => {
    context.save()
    context.translate(((index % columns) + 0.5) * width, (Math.floor(index / columns) + 0.5) * height)
    context.clip(new Path2D(`M${-width / 2} ${-height / 2}h${width}v${height}h${-width}Z`))
    paint(brushFor(context))
    context.restore()
  })
  writeFileSync(new URL(`../${file}`, import.meta.url), canvas.encodeSync('png'))
}
