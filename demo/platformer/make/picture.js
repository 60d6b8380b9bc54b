// A grid of pixels to draw on. A colour is a CSS string, and an empty pixel is undefined.
import { writeFileSync } from 'node:fs'
import { createCanvas } from '@napi-rs/canvas'

export const INK = '#2a1b35'

export class Picture {
  constructor(width, height, colorAt = () => undefined) {
    Object.assign(this, { width, height, pixels: Array.from({ length: width * height }) })
    this.paint(colorAt)
  }

  /** From rows of letters, which are keys of the palette. Spaces or line breaks part the rows. */
  static of(text, palette) {
    const rows = text.trim().split(/\s+/)
    const width = Math.max(...rows.map((row) => row.length))
    return new Picture(width, rows.length, (x, y) => palette[rows[y][x]])
  }

  /** Side by side, in cells of one size. */
  static strip(frames) {
    const { width, height } = frames[0]
    return frames.reduce(
      (all, frame, at) => all.put(frame, at * width, 0),
      new Picture(width * frames.length, height),
    )
  }

  at(x, y) {
    return x >= 0 && x < this.width ? this.pixels[y * this.width + x] : undefined
  }

  /** Sets each pixel for which the function gives a colour. */
  paint(colorAt) {
    this.pixels = this.pixels.map(
      (old, at) => colorAt(at % this.width, Math.floor(at / this.width), old) || old,
    )
    return this
  }

  put(other, left, top) {
    other.pixels.forEach((color, at) => {
      const [x, y] = [left + (at % other.width), top + Math.floor(at / other.width)]
      if (color && x >= 0 && x < this.width && y >= 0 && y < this.height)
        this.pixels[y * this.width + x] = color
    })
    return this
  }

  outline(color = INK) {
    return this.paint((x, y, old) => !old && SIDES.some(([dx, dy]) => this.at(x + dx, y + dy)) && color)
  }

  scaled(across, down = across) {
    const [width, height] = [Math.round(this.width * across), Math.round(this.height * down)]
    return new Picture(width, height, (x, y) =>
      this.at(Math.floor((x + 0.5) / across), Math.floor((y + 0.5) / down)),
    )
  }

  /** Centred in a larger frame, and `gap` pixels above its foot. */
  framed(width, height, gap = Math.floor((height - this.height) / 2)) {
    return new Picture(width, height).put(
      this,
      Math.floor((width - this.width) / 2),
      height - this.height - gap,
    )
  }

  save(name) {
    const canvas = createCanvas(this.width, this.height)
    const context = canvas.getContext('2d')
    this.pixels.forEach((color, at) => {
      if (!color) return
      context.fillStyle = color
      context.fillRect(at % this.width, Math.floor(at / this.width), 1, 1)
    })
    write(`art/${name}.png`, canvas.toBuffer('image/png'))
  }
}

const SIDES = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
]

export const write = (path, content) => writeFileSync(new URL(`../${path}`, import.meta.url), content)

/** A number from 0 up to 1 that depends only on its arguments. */
export function chance(...numbers) {
  let state = 0x9e3779b9
  for (const number of [...numbers, 1, 2]) {
    state = Math.imul(state ^ number, 0x85ebca6b)
    state ^= state >>> 15
  }
  return (state >>> 0) / 2 ** 32
}

/** Saves `{ tag: [milliseconds, frames, repeat] }` as Aseprite's Export Sprite Sheet would. */
export function saveAseprite(name, tags) {
  const all = Object.values(tags).flatMap(([duration, pictures]) =>
    pictures.map((picture, at) => ({ picture, duration: duration[at] ?? duration })),
  )
  const { width: w, height: h } = all[0].picture
  const frames = all.map(({ duration }, at) => ({
    filename: `${name} ${at}.aseprite`,
    frame: { x: at * w, y: 0, w, h },
    rotated: false,
    trimmed: false,
    spriteSourceSize: { x: 0, y: 0, w, h },
    sourceSize: { w, h },
    duration,
  }))
  let next = 0
  const frameTags = Object.entries(tags).map(([tag, [, pictures, repeat]]) => {
    const from = next
    next += pictures.length
    return { name: tag, from, to: next - 1, direction: 'forward', repeat: repeat && `${repeat}` }
  })
  const meta = {
    image: `${name}.png`,
    format: 'RGBA8888',
    size: { w: w * all.length, h },
    scale: '1',
    frameTags,
  }
  Picture.strip(all.map(({ picture }) => picture)).save(name)
  const lines = frames.map((frame) => JSON.stringify(frame)).join(',\n')
  write(`art/${name}.json`, `{"frames":[\n${lines}\n],\n"meta":${JSON.stringify(meta)}}\n`)
}
