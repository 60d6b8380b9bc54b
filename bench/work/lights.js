// Normal-mapped sprites that drift and bounce, under coloured lights that do the same.
import { HEIGHT, paint, seeded, WIDTH } from './screen.js'

export const LIGHTS = 32
export const SIZE = 8
export const AMBIENT = 0x101010

/** kata2d's light, and the numbers with which Phaser's different falloff comes closest to it. */
export const OURS = { radius: 120, height: 60, intensity: 0.6 }
export const PHASERS = { radius: 125.5, height: 60, intensity: 0.846 }

/** The same places, speeds and colours for everyone. */
export function startingLights() {
  const random = seeded(7777)
  return Array.from({ length: LIGHTS }, (_, index) => ({
    x: random() * WIDTH,
    y: random() * HEIGHT,
    vx: random() * 8 - 4,
    vy: random() * 8 - 4,
    color: [0xff8040, 0x40ff80, 0x8040ff, 0xffffff][index % 4],
  }))
}

/** A dot with a clear margin, so that no engine's way with a frame's edge shows. */
export function dotUrl() {
  return paint(SIZE, SIZE, (context) => {
    context.fillStyle = '#c0c0c0'
    context.fillRect(1, 1, SIZE - 2, SIZE - 2)
  })
}

/** A dome, with green up. */
export function normalsUrl() {
  return paint(SIZE, SIZE, (context) => {
    for (let y = 0; y < SIZE; y++) {
      for (let x = 0; x < SIZE; x++) {
        const [right, down] = [x, y].map((at) => ((at + 0.5) / SIZE - 0.5) * 1.4)
        const normal = [right, -down, Math.sqrt(1 - right * right - down * down)]
        context.fillStyle = `rgb(${normal.map((part) => Math.round(127.5 + part * 127.5)).join(' ')})`
        context.fillRect(x, y, 1, 1)
      }
    }
  })
}
