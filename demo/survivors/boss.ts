// The Bramble King wades through the horde. He marks out a wedge, and then fills it with thorns.
import {
  AnimationFrames,
  atan2,
  Body,
  Collider,
  component,
  cos,
  CrowdMember,
  Layer,
  Outline,
  Path,
  playSound,
  shake,
  sin,
  Sprite,
  system,
  Transform,
  wedgePath,
} from 'kata2d'
import type { Entity, Part, Point, World } from 'kata2d'
import { brambleKing, items, ITEMS, ROSE } from './art.js'
import { Expires } from './effects.js'
import { chaser, Enemy } from './enemies.js'
import { heroPlace, hurtHero } from './hero.js'
import { tryHiddenPlace } from './horde.js'
import { BOSS_TICK, HERO, ORDER, Run, THORN } from './rules.js'
import * as sounds from './sounds.js'

export const BOSS_HEALTH = 36_000
const SPEED = 80
const [VOLLEY_TICKS, WARNING_TICKS, HALF_WEDGE] = [100, 28, 0.45]

/** `ticks` counts down to the next volley, and `aim` is its angle. */
export const Boss = component('Boss', { ticks: VOLLEY_TICKS, aim: 0 })

export const summonBoss = system('summon-boss', (world) => {
  const run = world.local(Run)
  const place = run.ticks >= BOSS_TICK && !run.bossCame && tryHiddenPlace(world, 0)
  if (!place) return
  run.bossCame = true
  world.spawn(
    Boss,
    chaser(world, place, 30),
    Enemy({ health: BOSS_HEALTH, bite: 20, dew: 20, color: ROSE }),
    CrowdMember({ weight: 400 }),
    Sprite({ sheet: brambleKing, anchorY: 0.65 }),
    AnimationFrames({ ticksPerFrame: 5 }),
    Outline({ width: 2, color: 0xffe0ec }),
  )
  shake(world, { strength: 12, durationTicks: 30 })
  playSound(world, sounds.roar)
  world.announce('The Bramble King has come')
})

function prick(world: World, thorn: Entity): void {
  world.despawn(thorn)
  hurtHero(world, 15)
}

function throwThorns(world: World, { x, y }: Point, aim: number): void {
  for (let index = -4; index <= 4; index++) {
    const angle = aim + (index / 4) * HALF_WEDGE
    world.spawn(
      Transform({ x, y, rotation: angle }),
      Sprite({ sheet: items, frame: ITEMS.thorn }),
      Layer({ order: ORDER.numbers }),
      Body({ velocityX: cos(angle) * 260, velocityY: sin(angle) * 260 }),
      Collider({ radius: 6, trigger: true, layer: THORN, mask: HERO, onEnter: prick }),
      Expires({ ticks: 36 }),
    )
  }
}

const warning = ({ x, y }: Point, aim: number): Part => [
  Transform({ x, y, rotation: aim }),
  Path({
    d: wedgePath({ radius: 300, innerRadius: 50, from: -HALF_WEDGE, to: HALF_WEDGE }),
    fill: ROSE,
    fillAlpha: 0.3,
    stroke: ROSE,
  }),
  Layer({ order: ORDER.shots }),
  Expires({ ticks: WARNING_TICKS }),
]

/** He stands still while he takes aim. */
export const bossAttacks = system('boss-attacks', (world) => {
  world.each([Boss, Transform, CrowdMember], (boss, { x, y }, member) => {
    if (--boss.ticks === WARNING_TICKS) {
      const target = heroPlace(world)
      boss.aim = atan2(target.y - y, target.x - x)
      world.spawn(warning({ x, y }, boss.aim))
    }
    member.speed = boss.ticks > WARNING_TICKS ? SPEED : 0
    if (boss.ticks > 0) return
    boss.ticks = VOLLEY_TICKS
    throwThorns(world, { x, y }, boss.aim)
  })
})
