import { enter, options } from '../page.js'
import { AMBIENT, dotUrl, LIGHTS, normalsUrl, PHASERS, startingLights } from '../work/lights.js'
import { HEIGHT, WIDTH } from '../work/screen.js'
import { Crowd } from '../work/sprites.js'
import { start } from './start.js'

const { count } = options
const crowd = new Crowd(count)

function create(scene) {
  const { radius, intensity, height } = PHASERS
  const states = startingLights()
  scene.lights.enable().setAmbientColor(AMBIENT)
  const lights = states.map(({ x, y, color }) =>
    scene.lights.addLight(x, y, radius, color, intensity, height),
  )
  // An image is Phaser's lightest object that takes light.
  const images = Array.from({ length: count }, () => scene.add.image(0, 0, 'dot').setLighting(true))
  scene.events.on('update', () => {
    for (let i = 0; i < count; i++) {
      crowd.move(i)
      images[i].x = crowd.x[i]
      images[i].y = crowd.y[i]
    }
    for (let i = 0; i < LIGHTS; i++) {
      const [light, state] = [lights[i], states[i]]
      light.x += state.vx
      light.y += state.vy
      if (light.x < 0 || light.x > WIDTH) state.vx = -state.vx
      if (light.y < 0 || light.y > HEIGHT) state.vy = -state.vy
    }
  })
}

enter(
  await start(
    { preload: (load) => load.image('dot', [dotUrl(), normalsUrl()]), create },
    { maxLights: LIGHTS },
  ),
)
