// The match, written as for four players on one sofa. Every device runs it, and so does the server.
import {
  actionMap,
  Body,
  burst,
  clamp,
  component,
  hypot,
  particleStyle,
  playSound,
  Sprite,
  system,
  Transform,
  type World,
} from 'kata2d'
import { isPresent } from 'kata2d/net'
import { chime, star } from './assets.js'

export const WIDTH = 480
export const HEIGHT = 800
export const FIELD = { x: 240, y: 440, width: 440, height: 600 }
export const MATCH_TICKS = 30 * 40
export const SEATS = [
  { name: 'Coral', color: 0xff8a80 },
  { name: 'Mint', color: 0x7be8b5 },
  { name: 'Sky', color: 0x7cc4ff },
  { name: 'Lilac', color: 0xd9a6ff },
]
const SPEED = 280
const BOT_SPEED = 130
const REACH = 38

export const Runner = component('Runner', { seat: 0, score: 0 })
export const Star = component('Star')

export const pad = actionMap('pad', {
  left: ['ArrowLeft', 'KeyA', 'LeftStickLeft'],
  right: ['ArrowRight', 'KeyD', 'LeftStickRight'],
  up: ['ArrowUp', 'KeyW', 'LeftStickUp'],
  down: ['ArrowDown', 'KeyS', 'LeftStickDown'],
})

export const sparks = particleStyle({
  sheet: star,
  speed: [90, 270],
  size: [8, 20],
  lifeTicks: [10, 20],
  dragPerTick: 0.1,
})

/** The way from a place to the nearest star. */
function wayToStar(world: World, from: { x: number; y: number }) {
  let way = { x: 0, y: 0, distance: Infinity }
  world.each([Transform, Star], (to) => {
    const [x, y] = [to.x - from.x, to.y - from.y]
    if (hypot(x, y) < way.distance) way = { x, y, distance: hypot(x, y) }
  })
  return way
}

/** A bot plays any seat that is empty, or whose player has dropped out. */
export const steer = system('steer', (world) => {
  world.each([Transform, Body, Sprite, Runner], (transform, body, sprite, { seat }) => {
    const own = pad.of(seat)
    const human = isPresent(world, seat)
    const { x, y } = human
      ? { x: own.axis(world, 'left', 'right'), y: own.axis(world, 'up', 'down') }
      : wayToStar(world, transform)
    const speed = (human ? SPEED : BOT_SPEED) / Math.max(1, hypot(x, y))
    // Speed changes gradually, so a bump sends a runner sliding.
    body.velocityX += (x * speed - body.velocityX) / 5
    body.velocityY += (y * speed - body.velocityY) / 5
    transform.rotation = clamp(body.velocityX / 1200, -0.3, 0.3)
    if (x) sprite.flipX = x < 0
  })
})

export const dropStars = system('dropStars', (world) => {
  if (world.tick % 20 !== 1 || world.find([Star]).length >= 5) return
  const x = FIELD.x + (world.random() - 0.5) * (FIELD.width - 80)
  const y = FIELD.y + (world.random() - 0.5) * (FIELD.height - 80)
  world.spawn(Star, Transform({ x, y, scaleX: 0, scaleY: 0 }), Sprite({ sheet: star }))
})

export const takeStars = system('takeStars', (world) => {
  world.each([Transform, Star], (transform, _star, entity) => {
    transform.scaleX = transform.scaleY = Math.min(transform.scaleX + 0.1, 0.7)
    const { x, y } = transform
    // The nearest takes it, so that no seat wins every tie.
    let taker = { entity, distance: REACH }
    world.each([Transform, Runner], (at, _runner, runner) => {
      const distance = hypot(at.x - x, at.y - y)
      if (distance < taker.distance) taker = { entity: runner, distance }
    })
    if (taker.distance === REACH) return
    const runner = world.get(taker.entity, Runner)
    runner.score++
    playSound(world, chime, { pitch: 1 + runner.seat / 8 })
    world.spawn(burst({ style: sparks, x, y, count: 12 }))
    world.despawn(entity)
  })
})

/** By seat. */
export const scoresIn = (world: World) =>
  world.find([Runner]).map((entity) => world.get(entity, Runner).score)
