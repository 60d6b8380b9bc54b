import { count, enter } from '../page.js'
import { Application, Assets, Rectangle, Sprite, Texture } from 'pixi.js'
import { FRAMES, HEIGHT, sheetUrl, SIZE, startingStates, STEPS_PER_FRAME, WIDTH, wrap } from '../scene.js'

async function start() {
  const app = new Application()
  await app.init({ width: WIDTH, height: HEIGHT, preference: 'webgl', antialias: false, autoStart: false })
  document.body.append(app.canvas)
  const { source } = await Assets.load(sheetUrl())
  const textures = Array.from(
    { length: FRAMES },
    (_, frame) => new Texture({ source, frame: new Rectangle(frame * SIZE, 0, SIZE, SIZE) }),
  )
  const states = startingStates(count)
  const sprites = states.map(({ frame }) =>
    app.stage.addChild(new Sprite({ texture: textures[frame], anchor: 0.5 })),
  )

  enter({
    canvas: app.canvas,
    step() {
      for (let i = 0; i < count; i++) {
        const state = states[i]
        state.x = wrap(state.x + state.vx, WIDTH)
        state.y = wrap(state.y + state.vy, HEIGHT)
        sprites[i].position.set(state.x, state.y)
        if (++state.age < STEPS_PER_FRAME) continue
        state.age = 0
        state.frame = (state.frame + 1) % FRAMES
        sprites[i].texture = textures[state.frame]
      }
      app.render()
    },
  })
}

// Awaiting at the top level would deadlock with the chunks that Pixi imports on demand.
void start()
