// prettier-ignore
import {
  Box, button, clamp, column, component, game, gestures, scene, Text, Transform,
  widgets, type Scene, type World,
} from 'kata2d'

const Card = component('Card')

/** Each screen is a card that says what it last heard. */
function setup(world: World, hint: string) {
  world.spawn(
    Card,
    Transform({ x: 240, y: 380 }),
    Box({ width: 280, height: 280, radius: 36, color: 0x8a3ec7 }),
    Text({ text: hint, font: 'bold 34px sans-serif', width: 240 }),
  )
  world.spawn(
    button({
      text: 'Back',
      x: 240,
      y: 710,
      color: 0x3a4259,
      onClick: () => world.go(start),
    }),
  )
}

function heard(world: World, text: string) {
  const [card] = world.find([Card])
  world.get(card, Text).text = text
  return world.get(card, Transform)
}

const taps = scene('taps', {
  setup: (world) => setup(world, 'Tap, double tap or hold'),
  gestures: {
    tap: (world) => heard(world, 'Tap'),
    doubleTap: (world) => heard(world, 'Double tap'),
    hold: (world) => heard(world, 'Hold'),
  },
})

const swipes = scene('swipes', {
  setup: (world) => setup(world, 'Swipe any way'),
  gestures: {
    swipe: (world, { direction }) => heard(world, `Swipe ${direction}`),
  },
})

const handling = scene('handling', {
  setup: (world) => setup(world, 'Pan, pinch and rotate'),
  gestures: {
    pan(world, { deltaX, deltaY }) {
      const card = heard(world, 'Pan')
      card.x = clamp(card.x + deltaX, 0, 480)
      card.y = clamp(card.y + deltaY, 0, 800)
    },
    pinch(world, { deltaScale }) {
      const card = heard(world, 'Pinch')
      card.scaleX = card.scaleY = clamp(card.scaleX * deltaScale, 0.4, 2.5)
    },
    rotate: (world, { deltaRotation }) =>
      (heard(world, 'Rotate').rotation += deltaRotation),
  },
})

const start: Scene = scene('gestures', {
  setup(world) {
    const open = (text: string, next: Scene) =>
      button({ text, width: 360, onClick: () => world.go(next) })
    world.spawn(
      Transform({ x: 240, y: 190 }),
      Text({
        text: 'Each screen hears only its own gestures',
        size: 32,
        width: 360,
      }),
    )
    world.spawn(
      column(
        { x: 240, y: 420, gap: 20 },
        open('Tap and hold', taps),
        open('Swipe', swipes),
        open('Pan, pinch, rotate', handling),
      ),
    )
  },
})

export default game({
  start,
  width: 480,
  height: 800,
  scaling: 'expand',
  background: 0x151926,
  use: [gestures, widgets],
})
