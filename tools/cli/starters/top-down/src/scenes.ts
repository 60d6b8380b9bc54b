import { Box, button, component, Layer, scene, ScreenFixed, stick, system, Text, Transform } from 'kata2d'
import { blob, chime, ghost, star } from './assets.js'
import { spawnLevel } from './level.js'
import { haunt, Round, Star, walk } from './rules.js'

const Score = component('Score')

const words = (text: string, size: number) =>
  Text({ text, size, font: 'bold 24px sans-serif', color: 0xfff4dc })

const keepScore = system('keepScore', (world) => {
  const { stars, started, caught } = world.local(Round)
  const left = world.find([Star]).length
  const detail = `${stars} of ${stars + left} stars`
  world.each([Text, Score], (text) => (text.text = started ? detail : 'Drag, or use the arrow keys'))
  if (caught || !left) world.push(result, { title: left ? 'Caught!' : 'You win!', detail })
})

export const play = scene('play', {
  assets: [star, blob, ghost, chime],
  systems: [walk, haunt, keepScore],
  setup(world) {
    spawnLevel(world)

    const overMaze = Layer({ order: 3 })
    const plate = Box({ width: 380, height: 48, radius: 24, color: 0x141238, alpha: 0.85 })
    world.spawn(Score, overMaze, ScreenFixed({ anchor: 'top' }), Transform({ y: 40 }), plate, words('', 22))
    world.spawn(stick({ floating: true }), overMaze)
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
