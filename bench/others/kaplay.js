import { displayFrame, enter, framesUntil, options } from '../page.js'
import { kaplay } from 'kaplay'
import { HEIGHT, WIDTH } from '../work/screen.js'
import { Crowd, FRAMES, sheetUrl } from '../work/sprites.js'

const { count, immediate } = options
const crowd = new Crowd(count)

const k = kaplay({
  width: WIDTH,
  height: HEIGHT,
  background: [0, 0, 0],
  global: false,
  debug: false,
  texFilter: 'linear',
})
const sheet = k.loadSprite('dots', sheetUrl(), { sliceX: FRAMES })
let running = false
k.onUpdate(() => void (running = true))
await framesUntil(() => running)

if (immediate) {
  const drawn = { sprite: sheet.data, pos: k.vec2(), frame: 0, anchor: 'center' }
  k.onDraw(() => {
    for (let i = 0; i < count; i++) {
      crowd.move(i)
      crowd.animate(i)
      drawn.pos.x = crowd.x[i]
      drawn.pos.y = crowd.y[i]
      drawn.frame = crowd.frame[i]
      k.drawSprite(drawn)
    }
  })
} else {
  const dots = Array.from(crowd.frame, (frame) =>
    k.add([k.sprite('dots', { frame }), k.pos(), k.anchor('center')]),
  )
  k.onUpdate(() => {
    for (let i = 0; i < count; i++) {
      const dot = dots[i]
      crowd.move(i)
      dot.pos.x = crowd.x[i]
      dot.pos.y = crowd.y[i]
      if (crowd.animate(i)) dot.frame = crowd.frame[i]
    }
  })
}

enter({ canvas: k.canvas, step: () => displayFrame(1000 / 60) })
