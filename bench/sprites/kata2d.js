import { count, displayFrame, enter } from '../page.js'
import { AnimationFrames, component, game, scene, sheet, Sprite, system, Transform } from 'kata2d'
import { mount } from 'kata2d/browser'
import { HEIGHT, sheetUrl, SIZE, startingStates, STEPS_PER_FRAME, WIDTH, wrap } from '../scene.js'

const dots = sheet(sheetUrl(), { frameWidth: SIZE })
const Velocity = component('Velocity', { x: 0, y: 0 })

const move = system('move', (world) => {
  world.columns([Transform, Velocity], ({ x, y }, { x: vx, y: vy }, rows) => {
    for (let i = 0; i < rows.length; i++) {
      const row = rows[i]
      x[row] = wrap(x[row] + vx[row], WIDTH)
      y[row] = wrap(y[row] + vy[row], HEIGHT)
    }
  })
})

const start = scene('sprites', {
  assets: [dots],
  systems: [move],
  setup(world) {
    for (const { x, y, vx, vy, frame, age } of startingStates(count)) {
      world.spawn(
        Transform({ x, y }),
        Velocity({ x: vx, y: vy }),
        Sprite({ sheet: dots }),
        AnimationFrames({
          frames: [0, 1, 2, 3],
          ticksPerFrame: STEPS_PER_FRAME,
          index: frame,
          elapsedTicks: age,
        }),
      )
    }
  },
})

const app = mount(game({ start, width: WIDTH, height: HEIGHT, background: 0 }), document.body)
await app.ready
displayFrame(0)
enter({ canvas: app.canvas, step: () => displayFrame(1000 / 30) })
