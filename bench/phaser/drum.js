import { enter, options } from '../page.js'
import {
  bodiesOf,
  censusOf,
  FRICTION,
  GRAVITY,
  planks,
  SIDE,
  SPIN,
  STEPS_PER_SECOND,
  ZOOM,
} from '../work/drum.js'
import { sheetUrl, SIZE } from '../work/sprites.js'
import { start } from './start.js'

const material = { friction: FRICTION, frictionAir: 0 }
let images, walls

function create({ matter, cameras }) {
  cameras.main.setZoom(ZOOM).centerOn(0, 0)
  walls = planks.map(({ x, y, rotation, width, height }) =>
    matter.add.rectangle(x, y, width, height, { ...material, angle: rotation, isStatic: true }),
  )
  images = bodiesOf(options.count).map(({ x, y, round }) => {
    const shape = round
      ? { type: 'circle', radius: SIDE / 2 }
      : { type: 'rectangle', width: SIDE, height: SIDE }
    return matter.add.image(x, y, 'dots', +round, { ...material, shape })
  })
}

const { scene, canvas, step } = await start(
  { preload: (load) => load.spritesheet('dots', sheetUrl(), { frameWidth: SIZE }), create },
  {},
  // Matter's gravity of 1 is 1,000 pixels a second squared.
  { default: 'matter', matter: { gravity: { y: GRAVITY / 1000 }, autoUpdate: false, ...options.matter } },
)

function play() {
  for (const wall of walls) scene.matter.body.rotate(wall, SPIN / STEPS_PER_SECOND, { x: 0, y: 0 }, true)
  scene.matter.world.step(1000 / STEPS_PER_SECOND)
  step()
}

enter({ canvas, step: play, census: () => censusOf(images) })
