import { enter, options } from '../page.js'
import {
  AtlasAttachmentLoader,
  SkeletonJson,
  Spine,
  SpineTexture,
  TextureAtlas,
} from '@esotericsoftware/spine-pixi-v8'
import { Assets, Sprite } from 'pixi.js'
import { ATLAS_URL, IMAGE_URL, JSON_URL, SCALE, shadowUrl, walkers } from '../work/spine.js'
import { start } from './start.js'

const textAt = async (url) => (await fetch(url)).text()

async function main() {
  const app = await start()
  const atlas = new TextureAtlas(await textAt(ATLAS_URL))
  atlas.pages[0].setTexture(SpineTexture.from((await Assets.load(IMAGE_URL)).source))
  const skeletonData = new SkeletonJson(new AtlasAttachmentLoader(atlas)).readSkeletonData(
    await textAt(JSON_URL),
  )
  const texture = await Assets.load(shadowUrl())
  const foxes = walkers(options.count).map(({ x, y, skin, timeTicks, speed }) => {
    if (options.shadows) app.stage.addChild(new Sprite({ texture, anchor: 0.5, x, y }))
    const fox = app.stage.addChild(new Spine({ skeletonData, autoUpdate: false }))
    fox.position.set(x, y)
    fox.scale.set(SCALE)
    fox.skeleton.setSkinByName(skin)
    fox.skeleton.setSlotsToSetupPose()
    Object.assign(fox.state.setAnimation(0, 'walk', true), { trackTime: timeTicks / 30, timeScale: speed })
    fox.update(0)
    return fox
  })

  enter({
    canvas: app.canvas,
    step() {
      for (const fox of foxes) fox.update(1 / 30 / (options.rate ?? 1))
      app.render()
    },
  })
}

void main()
