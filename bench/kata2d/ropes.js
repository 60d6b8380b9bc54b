import { enter, options } from '../page.js'
import { Rope, sheet, system, Trail, trails, Transform } from 'kata2d'
import { laps, placeOf, POINTS, ROPE_WIDTH, ropeUrl } from '../work/ropes.js'
import { start } from './start.js'

const { count, trailing } = options
const art = sheet(ropeUrl())
const paths = laps(count)
let step = POINTS

const look = { sheet: art, width: ROPE_WIDTH }
const trail = { ...look, lengthTicks: POINTS - 1, endWidth: ROPE_WIDTH, endAlpha: 1 }

function pointsOf({ x, y }) {
  const points = []
  for (let point = 0; point < POINTS; point++)
    points.push({ x: x[placeOf(step, point)], y: y[placeOf(step, point)] })
  return points
}

function setup(world) {
  for (const path of paths) {
    const [head, ...rest] = pointsOf(path)
    const history = rest.flatMap(({ x, y }) => [x, y])
    world.spawn(trailing ? [Transform(head), Trail({ ...trail, history })] : Rope(look))
  }
}

const moveHeads = system('moveHeads', (world) => {
  let i = 0
  const place = placeOf(++step, 0)
  world.each([Transform], (transform) => {
    transform.x = paths[i].x[place]
    transform.y = paths[i++].y[place]
  })
})

const movePoints = system('movePoints', (world) => {
  let i = 0
  step++
  world.each([Rope], (rope) => (rope.points = pointsOf(paths[i++])))
})

enter(await start({ assets: [art], systems: [trailing ? moveHeads : movePoints], setup }, [trails]))
