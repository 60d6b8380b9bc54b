import { enter, options } from '../page.js'
import { AnimationFrames, children, Layer, sheet, Sprite, system, Transform } from 'kata2d'
import { WIDTH } from '../work/screen.js'
import {
  ARM_SPIN,
  ARMS,
  FINGERS,
  sheetUrl,
  SIZE,
  SPRITES_PER_BODY,
  startingStates,
  STEPS_PER_FRAME,
} from '../work/sprites.js'
import { move, moveEach, Spin, turn, Velocity } from './motion.js'
import { start } from './start.js'

const { count, atlases = 1, churn, each, hierarchy, offScreen, rotating, sorted, still } = options

const sheets = Array.from({ length: atlases }, (_, atlas) => sheet(sheetUrl(atlas), { frameWidth: SIZE }))

const picture = ({ frame, age }, i) => [
  Sprite({ sheet: sheets[i % atlases], frame: frame[i] }),
  !still &&
    AnimationFrames({
      frames: [0, 1, 2, 3],
      ticksPerFrame: STEPS_PER_FRAME,
      index: frame[i],
      elapsedTicks: age[i],
    }),
]

const placed = ({ x, y, vx, vy, spin }, i) => [
  Transform({ x: x[i], y: y[i] }),
  !still && Velocity({ x: vx[i], y: vy[i] }),
  (rotating || hierarchy) && Spin({ speed: spin[i] }),
]

const spawnSprite = (world, states, i) =>
  world.spawn(placed(states, i), picture(states, i), sorted && Layer({ sortByY: true }))

function spawnBody(world, states, body) {
  let i = body * SPRITES_PER_BODY
  const arms = ARMS.map((x) => [
    Transform({ x }),
    Spin({ speed: ARM_SPIN }),
    children(...FINGERS.map((y) => [Transform({ y }), picture(states, i++)])),
  ])
  world.spawn(placed(states, body), children(...arms))
}

/** Replaces the oldest sprites with new ones in their starting states. */
function replacing(states) {
  let oldest = 0
  return system('replace', (world) => {
    for (const entity of world.find([Sprite]).slice(0, churn)) {
      world.despawn(entity)
      spawnSprite(world, states, oldest++ % count)
    }
  })
}

const systems = [
  churn && replacing(startingStates(count)),
  each ? moveEach : move,
  (rotating || hierarchy) && turn,
].filter(Boolean)

function setup(world) {
  const states = startingStates(count)
  if (hierarchy) for (let body = 0; body < count / SPRITES_PER_BODY; body++) spawnBody(world, states, body)
  else for (let i = 0; i < count; i++) spawnSprite(world, states, i)
  if (offScreen) world.camera.x += WIDTH * 2
}

enter(await start({ assets: sheets, systems, setup }))
