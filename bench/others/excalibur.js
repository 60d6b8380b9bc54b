import { displayFrame, enter, framesUntil, options } from '../page.js'
import { Actor, CollisionType, Color, Engine, ImageFiltering, ImageSource, SpriteSheet } from 'excalibur'
import { HEIGHT, WIDTH } from '../work/screen.js'
import { Crowd, FRAMES, sheetUrl, SIZE } from '../work/sprites.js'

const { count, immediate } = options
const crowd = new Crowd(count)

const engine = new Engine({
  width: WIDTH,
  height: HEIGHT,
  backgroundColor: Color.Black,
  physics: false,
  antialiasing: { nativeContextAntialiasing: false, multiSampleAntialiasing: false, pixelArtSampler: false },
  uvPadding: 0,
  suppressConsoleBootMessage: true,
  suppressPlayButton: true,
  // It would take slow frames for a broken GPU.
  configurePerformanceCanvas2DFallback: { allow: false },
})
const image = new ImageSource(sheetUrl(), { filtering: ImageFiltering.Blended })
await image.load()
const grid = { rows: 1, columns: FRAMES, spriteWidth: SIZE, spriteHeight: SIZE }
const { sprites } = SpriteSheet.fromImageSource({ image, grid })

let started = false
void engine.start().then(() => (started = true))
await framesUntil(() => started)
const scene = engine.currentScene

if (immediate) {
  scene.onPostDraw = (context) => {
    for (let i = 0; i < count; i++) {
      crowd.move(i)
      crowd.animate(i)
      sprites[crowd.frame[i]].draw(context, crowd.x[i] - SIZE / 2, crowd.y[i] - SIZE / 2)
    }
  }
} else {
  const actors = Array.from(crowd.frame, (frame) => {
    const actor = new Actor({ collisionType: CollisionType.PreventCollision })
    actor.graphics.use(sprites[frame])
    scene.add(actor)
    return actor
  })
  scene.onPreUpdate = () => {
    for (let i = 0; i < count; i++) {
      crowd.move(i)
      actors[i].pos.setTo(crowd.x[i], crowd.y[i])
      if (crowd.animate(i)) actors[i].graphics.use(sprites[crowd.frame[i]])
    }
  }
}

enter({ canvas: engine.canvas, step: () => displayFrame(1000 / 60) })
