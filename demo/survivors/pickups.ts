import { Collider, component, CrowdMember, Layer, playSound, Sprite, Transform } from 'kata2d'
import type { Entity, Point, World } from 'kata2d'
import { items, ITEMS } from './art.js'
import { Expires } from './effects.js'
import { healHero } from './hero.js'
import { dewForLevel, HERO, lateness, ORDER, PICKUP, Run, SECOND } from './rules.js'
import * as sounds from './sounds.js'
import { Ranks } from './upgrades.js'

export const Pickup = component('Pickup', { dew: 0, health: 0 })

function collect(world: World, entity: Entity): void {
  const { dew, health } = world.get(entity, Pickup)
  const run = world.local(Run)
  run.dew += dew
  if (!run.ended) healHero(world, health)
  world.despawn(entity)
  playSound(world, sounds.gem, { pitch: 0.75 + Math.min(run.dew / dewForLevel(run.level), 1) * 0.75 })
}

/** Drops grow rarer as the horde grows. */
export function dropLoot(world: World, { x, y }: Point, dew: number): void {
  const { ticks, hero } = world.local(Run)
  const late = lateness(ticks)
  if (world.random() > 1 / (1 + late * late * 14)) return
  const heals = world.random() < 0.015
  world.spawn(
    Transform({ x, y }),
    Pickup(heals ? { health: 20 } : { dew }),
    Sprite({ sheet: items, frame: heals ? ITEMS.heart : dew > 1 ? ITEMS.amber : ITEMS.dew }),
    Layer({ order: ORDER.pickups }),
    Collider({ radius: 8, trigger: true, layer: PICKUP, mask: HERO, onEnter: collect }),
    CrowdMember({ target: hero, speed: 330, sightDistance: 105 + world.local(Ranks).magnet * 55 }),
    Expires({ ticks: 40 * SECOND }),
  )
}
