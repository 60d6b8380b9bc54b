import { enter, options } from '../page.js'
import { Crowd, sheetUrl, SIZE } from '../work/sprites.js'
import { start } from './start.js'

const { count, blitter } = options
const crowd = new Crowd(count)

function withSprites(scene) {
  const sprites = Array.from(crowd.frame, (frame) => scene.add.sprite(0, 0, 'dots', frame))
  // Frames are set directly, so Phaser's own animation need not visit each sprite.
  for (const sprite of sprites) sprite.removeFromUpdateList()
  scene.events.on('update', () => {
    for (let i = 0; i < count; i++) {
      const sprite = sprites[i]
      crowd.move(i)
      sprite.x = crowd.x[i]
      sprite.y = crowd.y[i]
      if (crowd.animate(i)) sprite.setFrame(crowd.frame[i], false, false)
    }
  })
}

/** A Blitter's bobs cannot turn, scale or take input. */
function withBlitter(scene) {
  const parent = scene.add.blitter(-SIZE / 2, -SIZE / 2, 'dots')
  const bobs = Array.from(crowd.frame, (frame) => parent.create(0, 0, frame))
  scene.events.on('update', () => {
    for (let i = 0; i < count; i++) {
      const bob = bobs[i]
      crowd.move(i)
      bob.x = crowd.x[i]
      bob.y = crowd.y[i]
      if (crowd.animate(i)) bob.setFrame(crowd.frame[i])
    }
  })
}

enter(
  await start({
    preload: (load) => load.spritesheet('dots', sheetUrl(), { frameWidth: SIZE }),
    create: blitter ? withBlitter : withSprites,
  }),
)
