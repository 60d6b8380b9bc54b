// Components hold all the state, and systems change it, 30 times a second. Speeds are in pixels a second.
import {
  actionMap,
  Body,
  burst,
  component,
  particleStyle,
  playSound,
  raycast,
  shake,
  Sprite,
  system,
  Transform,
  type Contact,
  type Handler,
} from 'kata2d'
import { chime, star } from './assets.js'

export const GRAVITY = 1800
const RUN_SPEED = 260
const JUMP_SPEED = 740
/** A jump still counts this long after leaving a ledge, or before landing. */
const GRACE_TICKS = 3

// Collision layers
export const [GROUND, HERO, ENEMY] = [1, 2, 4]

export const Hero = component('Hero', { jumpTicks: 0 })
export const Patrol = component('Patrol', { direction: -1 })
export const Star = component('Star')
export const Round = component('Round', { stars: 0, outcome: '' as '' | 'won' | 'lost' })

export const controls = actionMap('hero', {
  left: ['ArrowLeft', 'KeyA', 'PadLeft', 'LeftStickLeft'],
  right: ['ArrowRight', 'KeyD', 'PadRight', 'LeftStickRight'],
  jump: ['Space', 'ArrowUp', 'KeyW', 'PadA'],
})

const sparks = particleStyle({
  sheet: star,
  speed: [90, 270],
  size: [8, 18],
  lifeTicks: [10, 20],
  dragPerTick: 0.1,
})

export const run = system('run', (world) => {
  world.each([Transform, Body, Sprite, Hero], (transform, body, sprite, hero) => {
    const way = controls.axis(world, 'left', 'right')
    body.velocityX += (way * RUN_SPEED - body.velocityX) / 2
    if (way) sprite.flipX = way < 0

    hero.jumpTicks = controls.pressed(world, 'jump') ? GRACE_TICKS : Math.max(0, hero.jumpTicks - 1)
    if (hero.jumpTicks && body.airTicks <= GRACE_TICKS && body.velocityY >= 0) {
      body.velocityY = -JUMP_SPEED
      hero.jumpTicks = 0
    }
    // Letting go cuts a jump short.
    if (!controls.held(world, 'jump') && body.velocityY < 0) body.velocityY *= 0.75

    // Only the picture stretches: a body's collider ignores its scale.
    transform.scaleY = 1 + Math.min(Math.abs(body.velocityY) / 4000, 0.2)
    transform.scaleX = 1 / transform.scaleY
  })
})

/** An enemy turns at a wall, and at an edge. */
export const patrol = system('patrol', (world) => {
  world.each([Transform, Body, Sprite, Patrol], ({ x, y }, body, sprite, enemy) => {
    const ahead = x + enemy.direction * 24
    const floor = raycast(world, { x: ahead, y }, { x: ahead, y: y + 40 }, { mask: GROUND })
    if (body.wall === enemy.direction || (body.grounded && !floor)) enemy.direction *= -1
    body.velocityX = enemy.direction * 70
    sprite.flipX = enemy.direction < 0
  })
})

/** The hero beats an enemy from above, and loses from any other side. */
export const meet: Handler<Contact> = (world, hero, { other, normalY }) => {
  if (!world.has(other, Patrol)) return
  if (normalY > -0.5) return void (world.local(Round).outcome = 'lost')
  const { x, y } = world.get(other, Transform)
  world.spawn(burst({ style: sparks, x, y, tint: 0xff6b6b }))
  world.despawn(other)
  world.get(hero, Body).velocityY = -JUMP_SPEED * 0.7
  playSound(world, chime, { pitch: 0.5 })
  shake(world)
}

export const collect: Handler = (world, entity) => {
  const { x, y } = world.get(entity, Transform)
  world.spawn(burst({ style: sparks, x, y, count: 12 }))
  world.despawn(entity)
  playSound(world, chime, { pitch: 1 + world.local(Round).stars++ / 8 })
}

export const reachFlag: Handler = (world) => {
  world.local(Round).outcome = 'won'
}
