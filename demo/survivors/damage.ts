import {
  burst,
  collidersIn,
  component,
  CrowdMember,
  hypot,
  Layer,
  playSound,
  Sprite,
  Transform,
} from 'kata2d'
import type { Entity, Point, World } from 'kata2d'
import { CREAM, GOLD } from './art.js'
import { Boss } from './boss.js'
import { showDamage, splash } from './effects.js'
import { Enemy } from './enemies.js'
import { heroPlace } from './hero.js'
import { dropLoot } from './pickups.js'
import { ENEMY, ORDER, Run } from './rules.js'
import * as sounds from './sounds.js'
import { Ranks } from './upgrades.js'

/** When a hit was last shown and a death last heard. A hundred of either at once would be only noise. */
const Feedback = component('Feedback', { numberTick: -1, popTick: -9 })

export interface Blow {
  readonly damage: number
  /** The speed at which an enemy of weight 1 is thrown away from the hero. */
  readonly knock: number
}

export function hitEnemy(world: World, entity: Entity, { damage, knock }: Blow): void {
  const { x, y } = world.get(entity, Transform)
  const critical = world.random() < 0.1
  const amount = Math.round(damage * (1 + world.local(Ranks).power * 0.3) * (critical ? 2 : 1))
  const feedback = world.local(Feedback)
  if (feedback.numberTick < world.tick) {
    feedback.numberTick = world.tick
    showDamage(world, { x, y }, amount, critical ? GOLD : CREAM, critical ? 24 : 17)
  }
  if ((world.get(entity, Enemy).health -= amount) <= 0) return kill(world, entity, { x, y })
  // The boss is hit all the time, and would be always white.
  world.get(entity, Sprite).fillAmount = world.has(entity, Boss) ? 0.25 : 1
  const from = heroPlace(world)
  const member = world.get(entity, CrowdMember)
  const scale = knock / Math.sqrt(member.weight) / (hypot(x - from.x, y - from.y) || 1)
  member.knockX = (x - from.x) * scale
  member.knockY = (y - from.y) * scale
}

export function hitAround(world: World, { x, y }: Point, radius: number, blow: Blow): void {
  for (const { entity } of collidersIn(world, { x, y, radius }, { mask: ENEMY }))
    hitEnemy(world, entity, blow)
}

function kill(world: World, entity: Entity, place: Point): void {
  const { dew, color } = world.get(entity, Enemy)
  const run = world.local(Run)
  const feedback = world.local(Feedback)
  run.kills++
  if (world.has(entity, Boss)) run.won = true
  world.despawn(entity)
  dropLoot(world, place, dew)
  world.spawn(burst({ style: splash, ...place, z: 1, count: 5, tint: color }), Layer({ order: ORDER.shots }))
  if (world.tick - feedback.popTick < 3) return
  feedback.popTick = world.tick
  playSound(world, sounds.pop, { pitch: 0.8 + world.random() * 0.5 })
}
