import {
  AnimationFrames,
  Body,
  CameraTarget,
  children,
  Collider,
  collidersIn,
  component,
  hypot,
  Layer,
  playSound,
  shake,
  Sprite,
  system,
  Transform,
} from 'kata2d'
import type { Part, World } from 'kata2d'
import { items, ITEMS, ROSE, witch } from './art.js'
import { controls } from './controls.js'
import { showDamage } from './effects.js'
import { Enemy } from './enemies.js'
import { ENEMY, HERO, ORDER, PICKUP, Run, THORN, WALL } from './rules.js'
import * as sounds from './sounds.js'
import { Ranks } from './upgrades.js'

export const Hero = component('Hero', { health: 100, fullHealth: 100, safeTicks: 0 })

export const hero = (x: number, y: number): Part => [
  Hero,
  Transform({ x, y }),
  Sprite({ sheet: witch, anchorY: 0.68, fill: ROSE }),
  AnimationFrames({ clip: 'stand' }),
  Layer({ order: ORDER.creatures, sortByY: true }),
  Body(),
  Collider({ radius: 10, layer: HERO, mask: WALL | PICKUP | THORN }),
  CameraTarget({ smoothingTicks: 3 }),
  children([
    Transform({ scaleX: 7, scaleY: 7, z: -1 }),
    Sprite({ sheet: items, frame: ITEMS.halo }),
    Layer({ order: ORDER.pickups }),
  ]),
]

export function heroPlace(world: World): { x: number; y: number } {
  const { x, y } = world.get(world.local(Run).hero, Transform)
  return { x, y }
}

export function healHero(world: World, amount: number): void {
  const own = world.get(world.local(Run).hero, Hero)
  own.health = Math.min(own.health + amount, own.fullHealth)
}

export function hurtHero(world: World, amount: number): void {
  const run = world.local(Run)
  const own = world.get(run.hero, Hero)
  if (own.safeTicks > 0 || run.ended) return
  own.health = Math.max(own.health - amount, 0)
  own.safeTicks = 15
  showDamage(world, heroPlace(world), amount, ROSE, 26)
  shake(world, { strength: 5, durationTicks: 6 })
  playSound(world, sounds.hurt)
}

export const steerHero = system('steer-hero', (world) => {
  const x = controls.axis(world, 'left', 'right')
  const y = controls.axis(world, 'up', 'down')
  const speed = world.local(Run).ended ? 0 : (125 + world.local(Ranks).boots * 18) / Math.max(hypot(x, y), 1)
  world.each([Hero, Body, Sprite, AnimationFrames], (own, body, sprite, animation) => {
    body.velocityX = x * speed
    body.velocityY = y * speed
    animation.clip = speed && (x || y) ? 'walk' : 'stand'
    if (x) sprite.flipX = x < 0
    if (own.safeTicks > 0) own.safeTicks--
    sprite.fillAmount = own.safeTicks % 6 > 2 ? 0.8 : 0
  })
})

/** Of all the enemies that touch the hero, only the strongest bites. */
export const biteHero = system('bite-hero', (world) => {
  const touching = collidersIn(world, { ...heroPlace(world), radius: 7 }, { mask: ENEMY })
  if (touching.length)
    hurtHero(world, Math.max(...touching.map(({ entity }) => world.get(entity, Enemy).bite)))
})
