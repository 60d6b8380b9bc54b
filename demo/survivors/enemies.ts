import { AnimationFrames, Collider, component, CrowdMember, Layer, Sprite, system, Transform } from 'kata2d'
import type { Part, Point, World } from 'kata2d'
import { enemies } from './art.js'
import { ENEMY, lateness, ORDER, Run, SHOT, WALL } from './rules.js'

/** `dew` is what its drop is worth, and `color` is that of its splash. */
export const Enemy = component(
  'Enemy',
  { health: 1, bite: 1, dew: 1, color: 0xffffff },
  { colors: ['color'] },
)

/** A kind joins the horde after `from` seconds, and `share` is how common it then is. */
export const KINDS = [
  {
    name: 'slime',
    from: 0,
    share: 6,
    health: 9,
    bite: 6,
    speed: 42,
    radius: 9,
    weight: 1,
    dew: 1,
    color: 0xa585ff,
  },
  {
    name: 'bat',
    from: 25,
    share: 2,
    health: 6,
    bite: 5,
    speed: 72,
    radius: 8,
    weight: 0.7,
    dew: 1,
    color: 0x7db6ff,
  },
  {
    name: 'toadstool',
    from: 70,
    share: 2,
    health: 24,
    bite: 9,
    speed: 38,
    radius: 10,
    weight: 2,
    dew: 2,
    color: 0xff6b7b,
  },
  {
    name: 'beetle',
    from: 130,
    share: 1,
    health: 55,
    bite: 13,
    speed: 48,
    radius: 12,
    weight: 4,
    dew: 4,
    color: 0xffb04c,
  },
] as const

export type Kind = (typeof KINDS)[number]

/** What the boss has in common with the rest. */
export const chaser = (world: World, { x, y }: Point, radius: number): Part => [
  Transform({ x, y }),
  Layer({ order: ORDER.creatures, sortByY: true }),
  Collider({ radius, layer: ENEMY, mask: WALL | ENEMY | SHOT }),
  CrowdMember({ target: world.local(Run).field, stopDistance: radius }),
]

export function enemy(world: World, kind: Kind, place: Point): Part {
  const { name, health, bite, speed, radius, weight, dew, color } = kind
  return [
    chaser(world, place, radius),
    Enemy({ health: health * (1 + lateness(world.local(Run).ticks) * 2.4), bite, dew, color }),
    CrowdMember({ speed: speed * (0.9 + world.random() * 0.2), weight }),
    Sprite({ sheet: enemies, anchorY: 0.6 }),
    AnimationFrames({ clip: name, ticksPerFrame: 3 + world.random() * 2 }),
  ]
}

/** Turns enemies to the hero, and fades their hit flashes. */
export const poseEnemies = system('pose-enemies', (world) => {
  const heroX = world.get(world.local(Run).hero, Transform).x
  world.columns([Sprite, Transform, Enemy], ({ flipX, fillAmount }, { x }, _, rows) => {
    for (const row of rows) {
      flipX[row] = x[row] > heroX ? 1 : 0
      fillAmount[row] = Math.max(fillAmount[row] - 0.25, 0)
    }
  })
})
