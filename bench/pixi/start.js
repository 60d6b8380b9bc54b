import { Application, Assets, Rectangle, Texture } from 'pixi.js'
import { HEIGHT, WIDTH } from '../work/screen.js'
import { FRAMES, sheetUrl, SIZE } from '../work/sprites.js'

/** As Pixi's performance tips advise: no antialiasing, an opaque canvas, no culling and no event crawling. */
export async function start({ antialias = false } = {}) {
  const app = new Application()
  await app.init({
    width: WIDTH,
    height: HEIGHT,
    preference: 'webgl',
    antialias,
    backgroundAlpha: 1,
    autoStart: false,
  })
  app.stage.interactiveChildren = false
  document.body.append(app.canvas)
  return app
}

export async function loadFrames(atlas) {
  const { source } = await Assets.load(sheetUrl(atlas))
  return Array.from(
    { length: FRAMES },
    (_, frame) => new Texture({ source, frame: new Rectangle(frame * SIZE, 0, SIZE, SIZE) }),
  )
}
