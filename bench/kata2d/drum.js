import { enter, options } from '../page.js'
import { children, Collider, Gravity, sheet, Sprite, Transform } from 'kata2d'
import { RigidBody, rigidBodies } from 'kata2d/rigid'
import { bodiesOf, censusOf, FRICTION, GRAVITY, planks, SIDE, SPIN, ZOOM } from '../work/drum.js'
import { sheetUrl, SIZE } from '../work/sprites.js'
import { start } from './start.js'

const dots = sheet(sheetUrl(), { frameWidth: SIZE })

function setup(world) {
  Object.assign(world.camera, { x: 0, y: 0, zoom: ZOOM })
  world.local(Gravity).y = GRAVITY
  world.spawn(
    RigidBody({ type: 'kinematic', angularVelocity: SPIN, friction: FRICTION }),
    children(
      ...planks.map(({ x, y, rotation, width, height }) => [
        Transform({ x, y, rotation }),
        Collider({ width, height }),
      ]),
    ),
  )
  for (const { x, y, round } of bodiesOf(options.count))
    world.spawn(
      Transform({ x, y }),
      Sprite({ sheet: dots, frame: +round }),
      Collider(round ? { radius: SIDE / 2 } : { width: SIDE, height: SIDE }),
      RigidBody({ friction: FRICTION }),
    )
}

const { app, canvas, step } = await start({ assets: [dots], setup }, [rigidBodies])
enter({
  canvas,
  step,
  census: () => censusOf(app.world.find([Sprite]).map((body) => app.world.get(body, Transform))),
})
