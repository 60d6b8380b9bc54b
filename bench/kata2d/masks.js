import { enter, options } from '../page.js'
import { Circle, Mask, Parent, sheet, Sprite, Transform } from 'kata2d'
import { portraitUrl, RADIUS } from '../work/masks.js'
import { startingStates } from '../work/sprites.js'
import { move, Velocity } from './motion.js'
import { start } from './start.js'

const portrait = sheet(portraitUrl())

function setup(world) {
  const { x, y, vx, vy } = startingStates(options.count)
  for (let i = 0; i < options.count; i++) {
    const entity = world.spawn(
      Transform({ x: x[i], y: y[i] }),
      Velocity({ x: vx[i], y: vy[i] }),
      Sprite({ sheet: portrait }),
    )
    world.add(entity, Mask({ entity: world.spawn(Parent({ entity }), Circle({ radius: RADIUS })) }))
  }
}

enter(await start({ assets: [portrait], systems: [move], setup }))
