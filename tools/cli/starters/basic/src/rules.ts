// Components hold all the state, and systems change it, 30 times a second.
import {
  burst,
  clamp,
  component,
  overlaps,
  particleStyle,
  playSound,
  Sprite,
  system,
  Transform,
} from 'kata2d'
import { chime, star } from './assets.js'

export const WIDTH = 480
export const HEIGHT = 800
export const WATER = 680

export const Boat = component('Boat')
export const Star = component('Star', { speed: 0 })
export const Round = component('Round', { score: 0, lives: 3 })
export const Progress = component('Progress', { best: 0 })

const sparks = particleStyle({
  sheet: star,
  speed: [90, 270],
  size: [8, 20],
  lifeTicks: [10, 20],
  dragPerTick: 0.1,
})
const splash = particleStyle({
  colors: [0xbfd4ff],
  speed: [120, 270],
  angle: [-2.2, -0.9],
  gravity: 630,
  lifeTicks: 18,
})

/** The boat sails toward a finger, or by the arrow keys. */
export const steer = system('steer', (world) => {
  const { touches, held } = world.input
  const keys = Number(held.includes('ArrowRight')) - Number(held.includes('ArrowLeft'))
  world.each([Transform, Boat], (transform) => {
    const step = touches.length ? (touches[0].x - transform.x) / 3 : keys * 16
    transform.x = clamp(transform.x + step, 40, WIDTH - 40)
    transform.rotation += (clamp(step / 80, -0.25, 0.25) - transform.rotation) / 3
  })
})

export const dropStars = system('dropStars', (world) => {
  if (world.tick % 28 !== 1) return
  world.spawn(
    Transform({ x: 40 + world.random() * (WIDTH - 80), y: world.screen.y - 40 }),
    Sprite({ sheet: star }),
    Star({ speed: 7 + world.local(Round).score / 3 }),
  )
})

export const catchStars = system('catchStars', (world) => {
  const round = world.local(Round)
  const [boat] = world.find([Boat])
  world.each([Transform, Star], (transform, { speed }, entity) => {
    transform.y += speed
    transform.rotation += 0.06
    const { x, y } = transform
    if (overlaps(world, entity, boat)) {
      playSound(world, chime, { pitch: 1 + (round.score % 5) / 8 })
      world.spawn(burst({ style: sparks, x, y, count: 14 }))
      world.despawn(entity)
      round.score++
    } else if (y > WATER + 30) {
      world.spawn(burst({ style: splash, x, y }))
      world.despawn(entity)
      round.lives--
    }
  })
})
