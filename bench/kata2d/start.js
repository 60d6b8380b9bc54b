import { displayFrame, options } from '../page.js'
import { game, scene } from 'kata2d'
import { mount } from 'kata2d/browser'
import { HEIGHT, WIDTH } from '../work/screen.js'

const TICK_MS = 1000 / 30

/** Mounts a game of one scene. Its `step` is a display frame, of which there are `rate` to a tick. */
export async function start(sceneOptions, use = []) {
  const definition = { start: scene('bench', sceneOptions), width: WIDTH, height: HEIGHT, background: 0, use }
  const app = mount(game(definition), document.body, { seed: 1 })
  await app.ready
  displayFrame(0)
  // Frames then fall just before a tick, when the blend has all but reached the pose that a peer draws.
  displayFrame(TICK_MS * 0.999)
  const frameMs = TICK_MS / (options.rate ?? 1)
  return { app, canvas: app.canvas, step: () => displayFrame(frameMs) }
}
