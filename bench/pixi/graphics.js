import { enter, options } from '../page.js'
import { Graphics } from 'pixi.js'
import { fillOf, stars, STROKE, STROKE_WIDTH } from '../work/paths.js'
import { Crowd } from '../work/sprites.js'
import { start } from './start.js'

const { count, changes } = options

async function main() {
  // Without multisampling its edges would be jagged, and the pictures would not match.
  const app = await start({ antialias: true })
  const crowd = new Crowd(count)
  const nextStar = stars()
  const draw = (shape, i) =>
    shape.poly(nextStar()).fill(fillOf(i)).stroke({ color: STROKE, width: STROKE_WIDTH })
  // Each is small enough for Pixi to batch, and is built again only when its shape changes.
  const shapes = Array.from({ length: count }, (_, i) => app.stage.addChild(draw(new Graphics(), i)))
  const stride = count / changes
  let steps = 0

  enter({
    canvas: app.canvas,
    step() {
      for (let i = 0; i < count; i++) {
        crowd.move(i)
        shapes[i].position.set(crowd.x[i], crowd.y[i])
        shapes[i].rotation += crowd.spin[i]
      }
      for (let i = steps++ % stride; i < count; i += stride) draw(shapes[i].clear(), i)
      app.render()
    },
  })
}

void main()
