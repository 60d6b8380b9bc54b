// This scene is each device's own. It lies over the match, which it can read and not change.
import { component, scene, Sprite, stick, system, Text, Transform } from 'kata2d'
import { matchOf, Room } from 'kata2d/net'
import { blob } from './assets.js'
import { MATCH_TICKS, Runner, scoresIn, SEATS, WIDTH } from './rules.js'

const Score = component('Score', { seat: 0 })
const Clock = component('Clock')
const You = component('You')

export const line = (text: string, y: number, size: number) => [
  Transform({ x: WIDTH / 2, y }),
  Text({ text, size, font: 'bold 24px sans-serif', color: 0xfff4dc }),
]

const showMatch = system('showMatch', (world) => {
  const view = matchOf(world)
  if (!view) return
  const scores = scoresIn(view.world)
  const seconds = Math.max(0, Math.ceil((MATCH_TICKS - view.world.tick) / 30))
  const cutOff = world.shared(Room).status === 'reconnecting'
  world.each([Text, Score], (text, { seat }) => (text.text = `${scores[seat]}`))
  world.each([Text, Clock], (text) => (text.text = cutOff ? 'Connecting…' : `${seconds}`))
  view.world.each([Runner], ({ seat }, runner) => {
    if (seat !== view.seat) return
    const { x, y } = view.placeOf(runner)
    world.each([Transform, Text, You], (transform, text) => {
      Object.assign(transform, { x, y: y - 38 })
      text.text = 'You'
    })
  })
})

export const hud = scene('hud', {
  assets: [blob],
  systems: [showMatch],
  setup(world) {
    world.spawn(Clock, line('', 44, 44))
    world.spawn(You, line('', 0, 18))
    SEATS.forEach(({ color }, seat) => {
      const x = 60 + seat * 108
      world.spawn(Transform({ x, y: 102, scaleX: 0.7, scaleY: 0.7 }), Sprite({ sheet: blob, tint: color }))
      world.spawn(
        Score({ seat }),
        line('0', 103, 28),
        Transform({ x: x + 24 }),
        Text({ color, align: 'left' }),
      )
    })
    world.spawn(stick({ floating: true }))
  },
})
