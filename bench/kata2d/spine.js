import { enter, options } from '../page.js'
import { sheet, Sprite, Transform } from 'kata2d'
import { playAnimation, Skeleton, skeleton, skeletons } from 'kata2d/spine'
import { ATLAS_URL, IMAGE_URL, JSON_URL, SCALE, shadowUrl, walkers } from '../work/spine.js'
import { start } from './start.js'

const data = skeleton(JSON_URL, { atlas: ATLAS_URL, image: IMAGE_URL })
const shadow = sheet(shadowUrl())

function setup(world) {
  for (const { x, y, skin, timeTicks, speed } of walkers(options.count)) {
    if (options.shadows) world.spawn(Transform({ x, y }), Sprite({ sheet: shadow }))
    const fox = world.spawn(Transform({ x, y, scaleX: SCALE, scaleY: SCALE }), Skeleton({ data, skin }))
    playAnimation(world, fox, 'walk', { loop: true, timeTicks, speed })
  }
}

enter(await start({ assets: [data, shadow], setup }, [skeletons]))
