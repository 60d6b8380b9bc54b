import { enter, options } from '../page.js'
import { Path, polygonPath, system, Transform } from 'kata2d'
import { fillOf, stars, STROKE, STROKE_WIDTH } from '../work/paths.js'
import { startingStates } from '../work/sprites.js'
import { move, Spin, turn, Velocity } from './motion.js'
import { start } from './start.js'

const { count, changes } = options
const nextStar = stars()
const shapes = []

function setup(world) {
  const { x, y, vx, vy, spin } = startingStates(count)
  for (let i = 0; i < count; i++) {
    shapes[i] = world.spawn(
      [Transform({ x: x[i], y: y[i] }), Velocity({ x: vx[i], y: vy[i] }), Spin({ speed: spin[i] })],
      Path({ d: polygonPath(nextStar()), fill: fillOf(i), stroke: STROKE, strokeWidth: STROKE_WIDTH }),
    )
  }
}

let steps = 0
/** Those that change are spread all through the draw order. */
const reshape = system('reshape', (world) => {
  const stride = count / changes
  for (let i = steps++ % stride; i < count; i += stride)
    world.get(shapes[i], Path).d = polygonPath(nextStar())
})

enter(await start({ systems: [move, turn, reshape], setup }))
