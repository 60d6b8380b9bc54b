// The spells cast themselves. Each reads its rank, and does nothing at rank 0.
import {
  atan2,
  Body,
  children,
  Collider,
  component,
  cos,
  Layer,
  nearest,
  playSound,
  sin,
  Sprite,
  system,
  Trail,
  Transform,
} from 'kata2d'
import type { Contact, Entity, Part, Point, World } from 'kata2d'
import { items, ITEMS, MINT } from './art.js'
import { Boss } from './boss.js'
import { hitAround, hitEnemy } from './damage.js'
import { Expires, showShockwave } from './effects.js'
import { heroPlace } from './hero.js'
import { ENEMY, ORDER, Run, SHOT, TURN } from './rules.js'
import * as sounds from './sounds.js'
import { Ranks } from './upgrades.js'

/** `hits` is how many more enemies it can strike. */
export const Shot = component('Shot', { damage: 1, hits: 1 })
const Moon = component('Moon')
/** Ticks until each spell is ready. */
const Cooldowns = component('Cooldowns', { spark: 0, petal: 0, bell: 0 })

function strike(world: World, entity: Entity, { other }: Contact): void {
  const shot = world.get(entity, Shot)
  hitEnemy(world, other, { damage: shot.damage, knock: 150 })
  if (--shot.hits <= 0) world.despawn(entity)
}

const shot = ({ x, y }: Point, angle: number, speed: number, frame: number): Part => [
  Transform({ x, y, rotation: angle }),
  Sprite({ sheet: items, frame }),
  Layer({ order: ORDER.shots }),
  Body({ velocityX: cos(angle) * speed, velocityY: sin(angle) * speed }),
  Collider({ radius: 6, trigger: true, layer: SHOT, mask: ENEMY, onEnter: strike }),
]

/** Gives the spell's rank in a tick when it is cast, and otherwise 0. */
function cast(world: World, spell: 'spark' | 'petal' | 'bell', everyTicks: number): number {
  const cooldowns = world.local(Cooldowns)
  const ranks = world.local(Ranks)
  if (world.local(Run).ended || --cooldowns[spell] > 0) return 0
  cooldowns[spell] = everyTicks / (1 + ranks.haste * 0.25)
  return ranks[spell]
}

const sparks = system('sparks', (world) => {
  const rank = cast(world, 'spark', 15)
  if (!rank) return
  const from = heroPlace(world)
  const aim =
    nearest(world, from, { with: [Boss], within: 220 }) ?? nearest(world, from, { mask: ENEMY, within: 320 })
  if (!aim) return
  const angle = atan2(aim.y - from.y, aim.x - from.x)
  for (let index = 0; index < rank; index++) {
    // The first flies true, and the rest fan out to either side.
    const spread = Math.ceil(index / 2) * (index % 2 ? 0.14 : -0.14)
    world.spawn(
      shot(from, angle + spread, 430, ITEMS.spark),
      Shot({ damage: 10 + rank * 2, hits: 1 + Math.floor(rank / 2) }),
      Expires({ ticks: 26 }),
    )
  }
  playSound(world, sounds.shoot)
})

const petals = system('petals', (world) => {
  const rank = cast(world, 'petal', 32)
  const count = rank * 10
  for (let index = 0; index < count; index++) {
    const angle = (index / count) * TURN + world.tick
    world.spawn(
      shot(heroPlace(world), angle, index % 2 ? 130 : 165, ITEMS.petal),
      Shot({ damage: 9 + rank, hits: 2 }),
      Expires({ ticks: 60 }),
    )
  }
})

const bell = system('bell', (world) => {
  const rank = cast(world, 'bell', 80)
  if (!rank) return
  const radius = 80 + rank * 14
  hitAround(world, heroPlace(world), radius, { damage: 6 + rank * 3, knock: 380 })
  showShockwave(world, heroPlace(world), radius, MINT)
  playSound(world, sounds.toll)
})

const moons = system('moons', (world) => {
  const rank = world.local(Ranks).moon
  const count = rank && rank + 1
  const centre = heroPlace(world)
  const placeOf = (index: number) => {
    const angle = world.tick * 0.13 + (index / count) * TURN
    return { x: centre.x + cos(angle) * 68, y: centre.y + sin(angle) * 68 }
  }
  for (let index = world.find([Moon]).length; index < count; index++) {
    world.spawn(
      Moon,
      Transform(placeOf(index)),
      Sprite({ sheet: items, frame: ITEMS.moon }),
      // At a z of their own, the trails share one draw call.
      children([
        Transform({ z: -1 }),
        Trail({ lengthTicks: 7, width: 16, tint: 0x6cc8ff, alpha: 0.7, blend: 'add' }),
      ]),
      Layer({ order: ORDER.shots }),
    )
  }
  const strikes = world.tick % 3 === 0 && !world.local(Run).ended
  let index = 0
  world.each([Transform, Moon], (transform) => {
    const place = placeOf(index++)
    Object.assign(transform, place)
    if (strikes) hitAround(world, place, 15, { damage: 8 + rank * 2, knock: 220 })
  })
})

export const weapons = [sparks, petals, bell, moons]
