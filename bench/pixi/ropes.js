import { enter, options } from '../page.js'
import { Assets, MeshRope, Point } from 'pixi.js'
import { laps, placeOf, POINTS, ropeUrl } from '../work/ropes.js'
import { start } from './start.js'

async function main() {
  const app = await start()
  const texture = await Assets.load(ropeUrl())
  const paths = laps(options.count)
  // The points are moved in place, and each rope is small enough for Pixi to batch.
  const ropes = paths.map(() => Array.from({ length: POINTS }, () => new Point()))
  for (const points of ropes) app.stage.addChild(new MeshRope({ texture, points }))
  let step = POINTS

  enter({
    canvas: app.canvas,
    step() {
      step++
      for (let i = 0; i < ropes.length; i++) {
        const { x, y } = paths[i]
        for (let point = 0; point < POINTS; point++)
          ropes[i][point].set(x[placeOf(step, point)], y[placeOf(step, point)])
      }
      app.render()
    },
  })
}

void main()
