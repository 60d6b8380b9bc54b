import { imageUrl } from '../browser/pictures.js'

/** Frames of four coloured quarters among magenta: as it is, stored turned, and with a margin trimmed away. */
export const ATLAS = (() => {
  const image = imageUrl(70, 30, (context) => {
    context.fillStyle = '#f0f'
    context.fillRect(0, 0, 70, 30)
    const quarters = (x, colors) =>
      colors.forEach((color, index) => {
        context.fillStyle = color
        context.fillRect(x + (index % 2) * 10, 5 + (index >> 1) * 10, 10, 10)
      })
    quarters(5, ['#f00', '#0f0', '#00f', '#ff0'])
    quarters(35, ['#00f', '#f00', '#ff0', '#0f0'])
  })
  const frame = (x) => ({ x, y: 5, w: 20, h: 20 })
  const frames = {
    plain: { frame: frame(5) },
    turned: { frame: frame(35), rotated: true },
    trimmed: {
      frame: frame(5),
      trimmed: true,
      spriteSourceSize: { x: 20, y: 0, w: 20, h: 20 },
      sourceSize: { w: 40, h: 20 },
    },
  }
  const url = `data:application/json;base64,${btoa(JSON.stringify({ frames, meta: { image: 'art.png' } }))}`
  return { url, options: { files: { 'art.png': image } } }
})()
