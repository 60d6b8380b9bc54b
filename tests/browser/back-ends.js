// Holds WebGL2 and a Node screenshot to one picture.
import * as kata2d from 'kata2d'
import { launch } from 'kata2d/testing'
import { expect } from 'vitest'
import { difference, save } from './pictures.js'

/** Out of 255: over the whole picture, and over the worst square of 20 logical pixels. */
export const TOLERANCE = { mean: 4, worst: 22 }

/**
 * Draws the game that `build(kata2d, argument)` returns, halfway between its third and fourth ticks. WebGL2 must
 * match Node, and must draw the same again after losing its context. It returns the two pictures.
 */
export async function expectOnePicture(tab, name, build, argument, { dpr = 1 } = {}) {
  const game = build(kata2d, argument)
  const player = await launch(game)
  await player.step(4)
  const node = await player.screenshot({ scale: dpr, blend: 0.5 })
  await tab.open({ width: game.width, height: game.height, dpr })
  // A render texture keeps what any frame has drawn.
  await tab.run((kit) => kit.watch())
  await tab.mount(build, argument)
  await tab.run((kit) => (kit.step(4), kit.frame(1000 / 60)))
  const webgl = await tab.pixels()
  save(`${name}-webgl`, webgl)
  save(`${name}-node`, node)
  const found = difference(webgl, node, 20 * dpr)
  expect.soft(found.mean < TOLERANCE.mean && found.worst < TOLERANCE.worst, JSON.stringify(found)).toBe(true)
  await tab.run(async () => {
    const { canvas } = window.app
    const loser = canvas.getContext('webgl2').getExtension('WEBGL_lose_context')
    const next = (type) => new Promise((resolve) => canvas.addEventListener(type, () => setTimeout(resolve)))
    await Promise.all([next('webglcontextlost'), loser.loseContext()])
    await Promise.all([next('webglcontextrestored'), loser.restoreContext()])
  })
  expect(difference(webgl, await tab.pixels(), 20).worst).toBeLessThan(1)
  return { webgl, node }
}
