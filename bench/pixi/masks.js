import { enter, options } from '../page.js'
import { Assets, Graphics, GraphicsContext, Sprite } from 'pixi.js'
import { portraitUrl, RADIUS } from '../work/masks.js'
import { Crowd } from '../work/sprites.js'
import { start } from './start.js'

const { count } = options

/** Pixi's tips rank a stencil mask from Graphics above a sprite mask. All of these share one geometry. */
async function main() {
  const app = await start()
  const texture = await Assets.load(portraitUrl())
  const disc = new GraphicsContext().circle(0, 0, RADIUS).fill(0xffffff)
  const crowd = new Crowd(count)
  const pairs = Array.from({ length: count }, () => {
    const mask = app.stage.addChild(new Graphics(disc))
    return [app.stage.addChild(new Sprite({ texture, anchor: 0.5, mask })), mask]
  })
  enter({
    canvas: app.canvas,
    step() {
      for (let i = 0; i < count; i++) {
        crowd.move(i)
        for (const each of pairs[i]) each.position.set(crowd.x[i], crowd.y[i])
      }
      app.render()
    },
  })
}

void main()
