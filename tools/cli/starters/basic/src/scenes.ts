import { button, component, HitArea, scene, ScreenFixed, Sprite, system, Text, Transform } from 'kata2d'
import { boat, chime, sky, star } from './assets.js'
import { Boat, catchStars, dropStars, HEIGHT, Progress, Round, steer, WATER, WIDTH } from './rules.js'

const Score = component('Score')
const Life = component('Life', { number: 0 })

// A prefab is a function that returns parts.
const backdrop = () => [Transform({ x: WIDTH / 2, y: HEIGHT / 2 }), Sprite({ sheet: sky })]
const line = (text: string, y: number, size: number) => [
  Transform({ x: WIDTH / 2, y }),
  Text({ text, size, font: 'bold 24px sans-serif', color: 0xfff4dc }),
]

export const menu = scene('menu', {
  assets: [sky, star, boat],
  setup(world) {
    const { best } = world.shared(Progress)
    world.spawn(backdrop())
    world.spawn(
      Transform({ x: WIDTH / 2, y: 150, rotation: 0.2, scaleX: 1.6, scaleY: 1.6 }),
      Sprite({ sheet: star }),
    )
    world.spawn(line('Star Catcher', 250, 56))
    world.spawn(line(best ? `Your best is ${best}` : 'Drag, or use the arrow keys', 310, 22))
    world.spawn(button({ text: 'Play', x: WIDTH / 2, y: 410, width: 200, onClick: () => world.go(play) }))
    world.spawn(Transform({ x: WIDTH / 2, y: WATER - 40 }), Sprite({ sheet: boat }))
  },
})

const keepScore = system('keepScore', (world) => {
  const { score, lives } = world.local(Round)
  const progress = world.shared(Progress)
  progress.best = Math.max(progress.best, score)
  world.each([Text, Score], (text) => (text.text = `${score}`))
  world.each([Sprite, Life], (sprite, life) => (sprite.alpha = life.number <= lives ? 1 : 0.2))
  if (lives <= 0) world.push(gameOver, { score })
})

export const play = scene('play', {
  assets: [sky, star, boat, chime],
  systems: [steer, dropStars, catchStars, keepScore],
  setup(world) {
    world.spawn(backdrop())
    world.spawn(
      Boat,
      Transform({ x: WIDTH / 2, y: WATER - 40 }),
      Sprite({ sheet: boat }),
      HitArea({ width: 110, height: 40, offsetY: 30 }), // the hull
    )
    world.spawn(Score, line('0', 60, 56), Transform({ x: 0 }), ScreenFixed({ anchor: 'top' }))
    for (const number of [1, 2, 3]) {
      const place = Transform({ x: (number - 2) * 30, y: 112, scaleX: 0.45, scaleY: 0.45 })
      world.spawn(Life({ number }), place, Sprite({ sheet: star }), ScreenFixed({ anchor: 'top' }))
    }
  },
})

// It is pushed on top of the round, which shows through and stands still.
export const gameOver = scene('gameOver', {
  background: 0x141238,
  backgroundAlpha: 0.7,
  setup(world, { score }: { score: number }) {
    world.spawn(line(`You caught ${score}`, 250, 48))
    world.spawn(line(`Your best is ${world.shared(Progress).best}`, 310, 22))
    world.spawn(
      button({ text: 'Play again', x: WIDTH / 2, y: 410, width: 200, onClick: () => world.go(play) }),
    )
  },
})
