import { enter, options } from '../page.js'
import * as little from 'littlejsengine'
import { HEIGHT, WIDTH } from '../work/screen.js'
import { Crowd, FRAMES, sheetUrl, SIZE } from '../work/sprites.js'

const { drawTile, EngineObject, vec2 } = little
const { count, immediate } = options
const crowd = new Crowd(count)
const size = vec2(SIZE)
let tiles

/** LittleJS has y up. */
class Dot extends EngineObject {
  constructor(i) {
    super(vec2(), size, tiles[crowd.frame[i]])
    this.index = i
  }

  updatePhysics() {}

  update() {
    const i = this.index
    crowd.move(i)
    this.pos.x = crowd.x[i]
    this.pos.y = -crowd.y[i]
    if (crowd.animate(i)) this.tileInfo = tiles[crowd.frame[i]]
  }
}

function init() {
  tiles = Array.from({ length: FRAMES }, (_, frame) => little.tile(frame, SIZE))
  // An object adds itself to the engine.
  if (!immediate) Array.from({ length: count }, (_, i) => new Dot(i))
}

const position = vec2()
function drawAll() {
  for (let i = 0; i < count; i++) {
    crowd.move(i)
    crowd.animate(i)
    position.x = crowd.x[i]
    position.y = -crowd.y[i]
    drawTile(position, size, tiles[crowd.frame[i]])
  }
}

little.setEngineManualStep(true)
little.setEnablePhysicsSolver(false)
little.glSetAntialias(false)
little.setTilesPixelated(false)
little.setCanvasFixedSize(vec2(WIDTH, HEIGHT))
little.setCameraScale(1)
little.setCameraPos(vec2(WIDTH / 2, -HEIGHT / 2))
await little.engineInit(init, undefined, undefined, immediate && drawAll, undefined, [sheetUrl()])
enter({ canvas: little.glCanvas, step: () => little.engineStep() })
