// Components hold all the state, and systems change it, 30 times a second. Speeds are in pixels a second.
import {
  actionMap,
  Body,
  burst,
  component,
  hypot,
  Layer,
  particleStyle,
  playSound,
  sin,
  Sprite,
  system,
  Transform,
  walkTo,
  type Handler,
} from 'kata2d'
import { chime, star } from './assets.js'

const SPEED = 220

/** A collision layer. Hedges are on the default one, 1. */
export const HERO = 2

export const Hero = component('Hero')
export const Ghost = component('Ghost')
export const Star = component('Star')
export const Round = component('Round', { stars: 0, started: false, caught: false })

export const controls = actionMap('hero', {
  left: ['ArrowLeft', 'KeyA', 'PadLeft', 'LeftStickLeft'],
  right: ['ArrowRight', 'KeyD', 'PadRight', 'LeftStickRight'],
  up: ['ArrowUp', 'KeyW', 'PadUp', 'LeftStickUp'],
  down: ['ArrowDown', 'KeyS', 'PadDown', 'LeftStickDown'],
})

const sparks = particleStyle({
  sheet: star,
  speed: [90, 270],
  size: [8, 18],
  lifeTicks: [10, 20],
  dragPerTick: 0.1,
})

export const walk = system('walk', (world) => {
  const x = controls.axis(world, 'left', 'right')
  const y = controls.axis(world, 'up', 'down')
  const speed = SPEED / Math.max(1, hypot(x, y)) // a diagonal is no faster
  if (x || y) world.local(Round).started = true
  world.each([Transform, Body, Sprite, Hero], (transform, body, sprite) => {
    body.velocityX = x * speed
    body.velocityY = y * speed
    transform.rotation = x || y ? sin(world.tick * 0.8) * 0.12 : 0
    if (x) sprite.flipX = x < 0
  })
})

/** From the hero's first step, each ghost looks for the shortest way to them, twice a second. */
export const haunt = system('haunt', (world) => {
  const round = world.local(Round)
  const { x, y } = world.get(world.find([Hero])[0], Transform)
  world.each([Transform, Ghost], (at, _ghost, entity) => {
    if (round.started && world.tick % 15 === 0) walkTo(world, entity, { x, y })
    if (hypot(at.x - x, at.y - y) < 28) round.caught = true
  })
})

export const collect: Handler = (world, entity) => {
  const { x, y } = world.get(entity, Transform)
  world.spawn(burst({ style: sparks, x, y, count: 12 }), Layer({ order: 2 }))
  world.despawn(entity)
  playSound(world, chime, { pitch: 1 + world.local(Round).stars++ / 8 })
}
