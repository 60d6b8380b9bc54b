import { enter, options } from '../page.js'
import { Ambient, Light, lighting, sheet, Sprite, Transform, withNormalMap } from 'kata2d'
import { AMBIENT, dotUrl, normalsUrl, OURS, startingLights } from '../work/lights.js'
import { startingStates } from '../work/sprites.js'
import { move, Velocity } from './motion.js'
import { start } from './start.js'

const dot = withNormalMap(sheet(dotUrl()), normalsUrl())

function setup(world) {
  const states = startingStates(options.count)
  world.local(Ambient).color = AMBIENT
  for (let i = 0; i < options.count; i++) {
    const [place, speed] = [
      { x: states.x[i], y: states.y[i] },
      { x: states.vx[i], y: states.vy[i] },
    ]
    world.spawn(Transform(place), Velocity(speed), Sprite({ sheet: dot }))
  }
  for (const { x, y, vx, vy, color } of startingLights())
    world.spawn(Transform({ x, y }), Velocity({ x: vx, y: vy }), Light({ ...OURS, color }))
}

enter(await start({ assets: [dot], systems: [move], setup }, [lighting]))
