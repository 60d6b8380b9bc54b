import { createCanvas } from '@napi-rs/canvas'
import { game, scene, sheet, system } from 'kata2d'
import { launch } from 'kata2d/testing'

export const [RED, GREEN, BLUE, YELLOW, WHITE, BLACK] = [0xff0000, 0x00ff00, 0x0000ff, 0xffff00, 0xffffff, 0]

/** Launches a 200×200 game on black. */
export function play(start, settings = {}, options = {}) {
  return launch(game({ start, width: 200, height: 200, background: BLACK, ...settings }), options)
}

/** Launches a game of one scene. */
export async function oneScene(sceneOptions = {}, settings = {}) {
  const player = await play(scene('main', sceneOptions), settings)
  return { player, world: player.world }
}

/** A system that notes what `read` returns on each tick, in its `seen`. */
export function watcher(read) {
  const seen = []
  return { seen, systems: [system('watch', (world) => seen.push(read(world)))] }
}

/** A PNG data URL of square cells in a row, one for each colour. */
export function stripUrl(colors, size = 10) {
  const canvas = createCanvas(colors.length * size, size)
  const context = canvas.getContext('2d')
  colors.forEach((color, index) => {
    context.fillStyle = `#${color.toString(16).padStart(6, '0')}`
    context.fillRect(index * size, 0, size, size)
  })
  return canvas.toDataURL('image/png')
}

/** A sheet of 10×10 frames, one for each colour. */
export function strip(colors, options = {}) {
  return sheet(stripUrl(colors), { frameWidth: 10, ...options })
}

export function range(count) {
  return Array.from({ length: count }, (_, index) => index)
}

/** A generator of whole numbers below a limit, for tests that need more choices than are worth shrinking. */
export function dice(seed) {
  let state = seed
  return (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0
    return Math.floor((state / 2 ** 32) * limit)
  }
}
