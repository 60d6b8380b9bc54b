import { displayFrame, framesUntil } from '../page.js'
import { Game, WEBGL } from 'phaser'
import { HEIGHT, WIDTH } from '../work/screen.js'

/** Runs a game of one scene, with no sound or multisampling, and physics only if asked. Its `step` is a display frame. */
export async function start({ preload, create }, render = {}, physics = {}) {
  let scene
  const game = new Game({
    type: WEBGL,
    width: WIDTH,
    height: HEIGHT,
    banner: false,
    audio: { noAudio: true },
    render: { antialiasGL: false, powerPreference: 'high-performance', ...render },
    physics,
    scene: {
      preload() {
        preload(this.load)
      },
      create() {
        scene = this
        create(scene)
      },
    },
  })
  await framesUntil(() => scene)
  return { scene, canvas: game.canvas, step: () => displayFrame(1000 / 60) }
}
