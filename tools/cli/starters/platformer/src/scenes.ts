import {
  actionButton,
  button,
  CameraBounds,
  component,
  Gravity,
  scene,
  ScreenFixed,
  Sprite,
  stick,
  system,
  Text,
  Transform,
} from 'kata2d'
import { blob, chime, sky, star } from './assets.js'
import { LEVEL, levelParts, TILE } from './level.js'
import { GRAVITY, Hero, patrol, Round, run, Star } from './rules.js'

const Score = component('Score')
const BOTTOM = LEVEL.length * TILE

const words = (text: string, size: number) =>
  Text({ text, size, font: 'bold 24px sans-serif', color: 0xfff4dc })

const keepScore = system('keepScore', (world) => {
  const round = world.local(Round)
  const score = `${round.stars} of ${round.stars + world.find([Star]).length}`
  world.each([Text, Score], (text) => (text.text = score))
  world.each([Transform, Hero], ({ y }) => {
    if (y > BOTTOM + 200) round.outcome = 'lost'
  })
  if (round.outcome)
    world.push(result, {
      title: round.outcome === 'won' ? 'You made it!' : 'Ouch!',
      detail: `${score} stars`,
    })
})

export const play = scene('play', {
  assets: [sky, star, blob, chime],
  background: sky,
  systems: [run, patrol, keepScore],
  setup(world) {
    world.local(Gravity).y = GRAVITY
    world.spawn(CameraBounds({ left: 0, top: 0, right: LEVEL[0].length * TILE, bottom: BOTTOM }))
    world.spawn(Transform({ x: 250, y: 175 }), words('Reach the flag. Arrows run, Space jumps.', 20))
    for (const part of levelParts()) world.spawn(part)

    const corner = ScreenFixed({ anchor: 'top-left' })
    world.spawn(corner, Transform({ x: 40, y: 40, scaleX: 0.7, scaleY: 0.7 }), Sprite({ sheet: star }))
    world.spawn(corner, Score, Transform({ x: 70, y: 42 }), words('', 28), Text({ align: 'left' }))
    world.spawn(stick())
    world.spawn(actionButton({ action: 'jump', text: 'Jump' }))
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
