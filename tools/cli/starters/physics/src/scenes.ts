import {
  Box,
  button,
  Collider,
  component,
  Gravity,
  Line,
  Path,
  scene,
  ScreenFixed,
  Sprite,
  system,
  Text,
  Transform,
} from 'kata2d'
import { RigidBody } from 'kata2d/rigid'
import { chime, crate, sky, star } from './assets.js'
import { Crane, drop, GOAL, HEIGHT, judge, Round, swing, WATER, WIDTH } from './rules.js'

const Life = component('Life', { number: 0 })

const words = (text: string, size: number) =>
  Text({ text, size, font: 'bold 24px sans-serif', color: 0xfff4dc })

const keepScore = system('keepScore', (world) => {
  const { crates, lives, won } = world.local(Round)
  world.each([Sprite, Life], (sprite, life) => (sprite.alpha = life.number <= lives ? 1 : 0.2))
  if (won) world.push(result, { title: 'It stands!', detail: `You used ${crates} crates` })
  else if (lives <= 0) world.push(result, { title: 'Splash!', detail: 'Too many crates fell in' })
})

export const play = scene('play', {
  assets: [sky, star, crate, chime],
  systems: [drop, swing, judge, keepScore],
  setup(world) {
    const x = WIDTH / 2
    world.local(Gravity).y = 1200
    world.spawn(Transform({ x, y: HEIGHT / 2 }), Sprite({ sheet: sky }))

    // The line to reach
    world.spawn(
      Transform({ x, y: GOAL }),
      Path({ d: 'M-170 0H170', stroke: 0xffd166, strokeWidth: 3, dashes: [10, 10], cap: 'round' }),
    )
    for (const side of [-1, 1])
      world.spawn(
        Transform({ x: x + side * 196, y: GOAL, scaleX: 0.7, scaleY: 0.7 }),
        Sprite({ sheet: star }),
      )

    // The pier. A collider with no RigidBody is fixed, and with no size it fits what is drawn.
    for (const side of [-1, 1])
      world.spawn(
        Transform({ x: x + side * 70, y: WATER - 20 }),
        Box({ width: 18, height: 60, radius: 6, color: 0x5a3236 }),
      )
    world.spawn(
      Transform({ x, y: WATER - 42 }),
      Box({ width: 200, height: 20, radius: 4, color: 0xb8704a }),
      Collider(),
    )

    // The crane, on its rail
    world.spawn(Transform({ x, y: 100 }), Box({ width: 2000, height: 8, color: 0x6a5aa8 }))
    world.spawn(
      Crane,
      Transform({ x, y: 100 }),
      Box({ width: 56, height: 24, radius: 8, color: 0xff6b6b }),
      Line({ color: 0xfff4dc, thickness: 3 }),
      RigidBody({ type: 'kinematic' }),
    )

    for (const number of [1, 2, 3]) {
      const place = Transform({ x: (number - 2) * 36, y: 44, scaleX: 0.4, scaleY: 0.4 })
      world.spawn(Life({ number }), place, Sprite({ sheet: crate }), ScreenFixed({ anchor: 'top' }))
    }
    world.spawn(Transform({ x, y: HEIGHT - 34 }), words('Tap or press Space. Stack to the stars.', 20))
  },
})

// It is pushed on top of the game, which shows through and stands still.
export const result = scene('result', {
  background: 0x141238,
  backgroundAlpha: 0.7,
  setup(world, { title, detail }: { title: string; detail: string }) {
    const centered = ScreenFixed({ anchor: 'center' })
    world.spawn(centered, words(title, 48), Transform({ y: -90 }))
    world.spawn(centered, words(detail, 22), Transform({ y: -30 }))
    world.spawn(centered, button({ text: 'Play again', y: 60, width: 220, onClick: () => world.go(play) }))
    world.announce(`${title} ${detail}`)
  },
})
