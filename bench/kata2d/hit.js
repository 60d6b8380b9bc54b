import { enter, options } from '../page.js'
import { entitiesAt, HitArea, sheet, Sprite, Transform } from 'kata2d'
import { nextPoint } from '../work/hit.js'
import { sheetUrl, SIZE, startingStates } from '../work/sprites.js'
import { move, Velocity } from './motion.js'
import { start } from './start.js'

const dots = sheet(sheetUrl(), { frameWidth: SIZE })
const indexOf = new Map()

function setup(world) {
  const { x, y, vx, vy } = startingStates(options.count)
  for (let i = 0; i < options.count; i++) {
    const target = world.spawn(
      Transform({ x: x[i], y: y[i] }),
      Velocity({ x: vx[i], y: vy[i] }),
      Sprite({ sheet: dots }),
      HitArea({ width: SIZE, height: SIZE }),
    )
    indexOf.set(target, i)
  }
}

const { app, canvas, step } = await start({ assets: [dots], systems: [move], setup })
enter({
  canvas,
  prepare: options.moving ? step : undefined,
  step: () => indexOf.get(entitiesAt(app.world, nextPoint(), [HitArea])[0]) ?? -1,
})
