import { enter, options } from '../page.js'
import { nextPoint } from '../work/hit.js'
import { Crowd, sheetUrl, SIZE } from '../work/sprites.js'
import { start } from './start.js'

const crowd = new Crowd(options.count)
const indexOf = new Map()

const { scene, canvas, step } = await start({
  preload: (load) => load.spritesheet('dots', sheetUrl(), { frameWidth: SIZE }),
  create({ add }) {
    for (let i = 0; i < options.count; i++)
      indexOf.set(add.image(crowd.x[i], crowd.y[i], 'dots', 0).setInteractive(), i)
  },
})
// Input lists new targets at the start of the next frame.
step()

function moveTargets() {
  for (const [target, i] of indexOf) {
    crowd.move(i)
    target.setPosition(crowd.x[i], crowd.y[i])
  }
  step()
}

const { input } = scene
enter({
  canvas,
  prepare: options.moving ? moveTargets : undefined,
  // These are the two calls that Phaser makes for a pointer event.
  step() {
    const { x, y } = nextPoint()
    const pointer = input.activePointer
    pointer.position.set(x, y)
    return indexOf.get(input.sortGameObjects(input.hitTestPointer(pointer), pointer)[0]) ?? -1
  },
})
