// Making, reading and comparing pictures, which are `{ width, height, data }` with RGBA bytes.
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createCanvas, loadImage } from '@napi-rs/canvas'

/** A PNG data URL of whatever `paint` draws. */
export function imageUrl(width, height, paint) {
  const canvas = createCanvas(width, height)
  paint(canvas.getContext('2d'))
  return canvas.toDataURL('image/png')
}

export function solidUrl(color, size = 8) {
  return imageUrl(size, size, (context) => {
    context.fillStyle = color
    context.fillRect(0, 0, size, size)
  })
}

export async function decode(png) {
  const image = await loadImage(png)
  const context = createCanvas(image.width, image.height).getContext('2d')
  context.drawImage(image, 0, 0)
  return context.getImageData(0, 0, image.width, image.height)
}

/** As 0xRRGGBB. */
export function colorAt({ width, data }, x, y) {
  const at = (Math.floor(y) * width + Math.floor(x)) * 4
  return (data[at] << 16) | (data[at + 1] << 8) | data[at + 2]
}

/** The smallest rectangle around the pixels of exactly this colour. */
export function extentOf(picture, color) {
  let [left, top, right, bottom] = [Infinity, Infinity, -1, -1]
  for (let y = 0; y < picture.height; y++) {
    for (let x = 0; x < picture.width; x++) {
      if (colorAt(picture, x, y) !== color) continue
      ;[left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), y]
    }
  }
  return { x: left, y: top, width: right + 1 - left, height: bottom + 1 - top }
}

/**
 * A pixel's difference is that of its worst channel, from 0 to 255. `mean` averages it over the picture, and
 * `worst` over the square of `cell` pixels that differs most, so that one wrong thing cannot hide in the mean.
 */
export function difference(a, b, cell) {
  if (a.width !== b.width || a.height !== b.height) throw new Error('The pictures differ in size.')
  const { width, height, data: ours } = a
  const theirs = b.data
  const columns = Math.ceil(width / cell)
  const cells = new Float64Array(columns * Math.ceil(height / cell))
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      let gap = 0
      for (const end = at + 4; at < end; at++) gap = Math.max(gap, Math.abs(ours[at] - theirs[at]))
      cells[Math.floor(y / cell) * columns + Math.floor(x / cell)] += gap
    }
  }
  const worst = cells.reduce((most, gap) => Math.max(most, gap))
  const index = cells.indexOf(worst)
  return {
    mean: cells.reduce((sum, gap) => sum + gap) / (width * height),
    worst: worst / cell ** 2,
    where: `${index % columns},${Math.floor(index / columns)}`,
  }
}

/** Each pixel is the mean of a square of this side. */
export function shrunk(picture, side) {
  const [width, height] = [picture.width, picture.height].map((length) => Math.floor(length / side))
  const data = new Float32Array(width * height * 4)
  const source = picture.data
  for (let y = 0; y < height * side; y++) {
    for (let x = 0; x < width * side; x++) {
      const [from, to] = [y * picture.width + x, Math.floor(y / side) * width + Math.floor(x / side)]
      for (let channel = 0; channel < 4; channel++)
        data[to * 4 + channel] += source[from * 4 + channel] / side ** 2
    }
  }
  return { width, height, data }
}

/** Writes a PNG to the folder that `KATA2D_PICTURES` names, if it is set. */
export function save(name, { width, height, data }) {
  const folder = process.env.KATA2D_PICTURES
  if (!folder) return
  const canvas = createCanvas(width, height)
  const context = canvas.getContext('2d')
  const image = context.createImageData(width, height)
  image.data.set(data)
  context.putImageData(image, 0, 0)
  mkdirSync(folder, { recursive: true })
  writeFileSync(join(folder, `${name}.png`), canvas.encodeSync('png'))
}
