import { enter, options } from '../page.js'
import { Rope, sheet, system, Trail, trails, Transform } from 'kata2d'
import { laps, placeOf, POINTS, ROPE_WIDTH, ropeUrl } from '../work/ropes.js'
import { start } from './start.js'

const { count, trailing } = options
const art = sheet(ropeUrl())
const paths = laps(count)
let step = trailing ? 0 : POINTS

const look = { sheet: art, width: ROPE_WIDTH }
const trail = { ...look, lengthTicks: POINTS - 1, endWidth: ROPE_WIDTH, endAlpha: 1 }

function pointsOf({ x, y }) {
  const points = []
  for (let point = 0; point < POINTS; point++) points.push(x[placeOf(step, point)], y[placeOf(step, point)])
  return points
}

function setup(world) {
  for (const { x, y } of paths)
    world.spawn(trailing ? [Transform({ x: x[0], y: y[0] }), Trail(trail)] : Rope(look))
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

const contender = await start({ assets: [art], systems: [trailing ? moveHeads : movePoints], setup }, [
  trails,
])
// The trails grow to their full length first.
if (trailing) for (let i = 0; i < POINTS; i++) contender.step()
enter(contender)
