import {
  AnimationFrames,
  Body,
  Collider,
  component,
  cos,
  despawn,
  Light,
  playSound,
  raycast,
  sin,
  Sprite,
  system,
  timeline,
  Transform,
  tween,
} from 'kata2d'
import type { Entity, Part, World } from 'kata2d'
import { things } from './art.js'
import { dust, jolt, puff } from './effects.js'
import { glimmer } from './glow.js'
import { sounds } from './sounds.js'
import { ENEMY, GROUND, SPIKES } from './state.js'

export const Enemy = component('Enemy', { prickly: false })
const Patrol = component('Patrol', { direction: -1, speed: 0, homeX: 0 })
const Flight = component('Flight', { homeX: 0, homeY: 0 })

/** How far a walker strays from where the map puts it. */
const RANGE = 48

export function walker(kind: 'beetle' | 'burr', homeX: number): Part {
  return [
    Enemy({ prickly: kind === 'burr' }),
    Patrol({ homeX, speed: kind === 'burr' ? 22 : 30 }),
    Sprite({ sheet: things, anchorY: 23 / 24 }),
    AnimationFrames({ clip: kind }),
    glimmer(0xb0a0c0, 24, -6),
    Body,
    Collider({ width: 12, height: 10, offsetY: -5, layer: ENEMY, mask: GROUND }),
  ]
}

export function bat(homeX: number, homeY: number): Part {
  return [
    Enemy,
    Flight({ homeX, homeY }),
    Sprite({ sheet: things, anchorY: 16 / 24 }),
    AnimationFrames({ clip: 'bat' }),
    glimmer(0xb0a0c0, 24, -4),
    Collider({ width: 12, height: 8, offsetY: -4, layer: ENEMY, trigger: true }),
  ]
}

export const moveEnemies = system('move-enemies', (world) => {
  world.each([Patrol, Transform, Body, Sprite], (patrol, { x, y }, body, sprite) => {
    const ahead = x + patrol.direction * 8
    const floor = raycast(
      world,
      { x: ahead, y: y - 12 },
      { x: ahead, y: y + 4 },
      { mask: GROUND | SPIKES, triggers: true },
    )
    const safe = floor && Math.abs(floor.y - y) < 3
    if (body.wall === patrol.direction || !safe || (x - patrol.homeX) * patrol.direction > RANGE)
      patrol.direction *= -1
    body.velocityX = patrol.direction * patrol.speed
    sprite.flipX = patrol.direction < 0
  })
  world.each([Flight, Transform], ({ homeX, homeY }, transform) => {
    const phase = world.tick / 24 + homeX
    transform.x = homeX + sin(phase) * 26
    transform.y = homeY + cos(phase * 2) * 7
  })
})

export function squash(world: World, enemy: Entity): void {
  playSound(world, sounds.stomp)
  puff(world, enemy, dust, 10)
  jolt(world, 3)
  if (world.has(enemy, Flight)) {
    world.add(enemy, Body)
    world.get(enemy, Sprite).flipY = true
  } else {
    world.remove(enemy, Body)
    world.get(enemy, AnimationFrames).clip = 'squashed'
  }
  world.remove(enemy, Enemy, Patrol, Flight, Collider, Light)
  timeline(world, [tween(enemy, Sprite({ alpha: 0 }), { delayTicks: 10, durationTicks: 8 }), despawn(enemy)])
}
