// What is shown over a level. Their buttons send commands to the scenes below.
import {
  burst,
  children,
  handler,
  HitArea,
  playSound,
  row,
  scene,
  system,
  timeline,
  Transform,
  tween,
  wait,
} from 'kata2d'
import type { World } from 'kata2d'
import { GOLD } from './art.js'
import { confetti } from './effects.js'
import { LEVELS } from './levels.js'
import { plural } from './round.js'
import { star, win } from './sounds.js'
import { controls } from './state.js'
import { card, goldButton, icon, line, plainButton, soundToggle } from './ui.js'

const overlay = { background: 0x150f2c, backgroundAlpha: 0.55, menu: true }
const HALF = 149

export function resume(world: World): void {
  world.pop(pause)
}

const resumeKeys = system('resume-keys', (world) => {
  if (controls.pressed(world, 'pause')) resume(world)
})

const retryOrLeave = () =>
  row(
    { gap: 12 },
    plainButton({ text: 'Restart', width: HALF, command: 'restart' }),
    plainButton({ text: 'Levels', width: HALF, command: 'levels' }),
  )

export const pause = scene('pause', {
  ...overlay,
  systems: [resumeKeys],
  setup(world) {
    world.spawn(
      card(
        line('Snoozing', 34, GOLD),
        goldButton({ text: 'Resume', onClick: resume }),
        retryOrLeave(),
        soundToggle(world),
        line('Arrows aim, and Space shoots.', 15, 0xcfc6ee),
        line('Hold R to rewind. Z takes a shot back.', 15, 0xcfc6ee),
      ),
    )
  },
})

export const ring = handler(
  'ring',
  (place: number) => (world) => playSound(world, star, { pitch: 1 + place * 0.125 }),
)

export interface Result {
  readonly level: number
  readonly stars: number
  readonly shots: number
  readonly par: number
}

export const result = scene('result', {
  ...overlay,
  setup(world, { level, stars, shots, par }: Result) {
    const last = level === LEVELS.length - 1
    const starAt = (place: number) => [
      icon('no-star', (place - 1) * 86, place === 1 ? -6 : 6, place === 1 ? 1.2 : 1),
      place < stars &&
        children((own, entity) => {
          const grow = tween(entity, Transform({ scaleX: 1, scaleY: 1, rotation: 0 }), { ease: 'outBack' })
          timeline(own, [wait(8 + place * 9), ring(place), grow])
          return [icon('star', 0, 0, 0), Transform({ rotation: -1 })]
        }),
    ]
    world.spawn(
      card(
        line(last ? 'Good night!' : 'Peace and quiet', 32, GOLD),
        [HitArea({ width: 310, height: 88 }), children(...[0, 1, 2].map(starAt))],
        line(
          stars < 3
            ? `${plural(shots, 'stone')}. Three stars take ${par}.`
            : `With ${plural(shots, 'stone')}!`,
          18,
        ),
        goldButton({ text: last ? 'The end' : 'Next', command: last ? 'levels' : 'next' }),
        stars < 3 && plainButton({ text: 'Take it back', command: 'undo' }),
        retryOrLeave(),
      ),
    )
    if (!world.screen.reducedMotion)
      world.spawn(burst({ style: confetti, x: 240, y: 130, z: 5, count: 30 * stars, width: 200 }))
    playSound(world, win)
    world.announce(`Level complete, with ${plural(stars, 'star')}.`)
  },
})
