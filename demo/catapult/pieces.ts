// What a level is built of, and how it breaks. A tile's class in Tiled says what it is made of.
import {
  Collider,
  collidersIn,
  component,
  despawn,
  hypot,
  playSound,
  shake,
  Sprite,
  system,
  timeline,
  Transform,
  wait,
} from 'kata2d'
import type { Contact, Entity, Part, ParticleStyle, Sound, TiledObject, World } from 'kata2d'
import { applyImpulse, RigidBody } from 'kata2d/rigid'
import { things } from './art.js'
import { chips, clockwork, dust, explosion, scatter, shards, snores, splinters } from './effects.js'
import { Frame } from './framing.js'
import * as sounds from './sounds.js'
import { Round, Z } from './state.js'

interface Material {
  readonly density: number
  /** The impulse that it takes, in all, before it breaks. */
  readonly strength: number
  readonly struck: Sound
  readonly broken?: Sound
  readonly debris?: ParticleStyle
}

const MATERIALS: Readonly<Record<string, Material>> = {
  Wood: { density: 1, strength: 1900, struck: sounds.knock, broken: sounds.crack, debris: splinters },
  Glass: { density: 0.8, strength: 480, struck: sounds.knock, broken: sounds.shatter, debris: shards },
  Stone: { density: 2.4, strength: 6500, struck: sounds.thud, broken: sounds.crack, debris: chips },
  Clock: { density: 1, strength: 750, struck: sounds.knock, broken: sounds.sproing, debris: clockwork },
  Keg: { density: 1, strength: 700, struck: sounds.knock, broken: sounds.boom, debris: splinters },
  Timber: { density: 1, strength: Infinity, struck: sounds.knock },
  Weight: { density: 9, strength: Infinity, struck: sounds.thud },
}

export const Piece = component('Piece', { material: '', frame: '', damage: 0 })
export const Clock = component('Clock')

/** Image pixels to each of the world's, in the tileset. */
const RESOLUTION = 3
/** A slower meeting, in pixels a second, does no harm. */
const GENTLE = 90
const BLAST = { radius: 150, speed: 560, damage: 2000 }

/** The shape from Tiled's collision editor, or else the whole tile. */
function shapeOf({ tile, width, height }: TiledObject) {
  const [shape] = tile!.shapes
  if (!shape) return { width, height }
  if (shape.shape === 'ellipse') return { radius: shape.width / RESOLUTION / 2 }
  const points = shape.points.map(({ x, y }) => ({
    x: (shape.x + x) / RESOLUTION - width / 2,
    y: (shape.y + y) / RESOLUTION - height / 2,
  }))
  return { points }
}

/** The tileset has its objects placed by their centres. */
export function piece(object: TiledObject, tint: number): Part {
  const { x, y, rotation, class: material } = object
  const frame = String(object.properties.frame)
  const look = [Transform({ x, y, rotation }), Sprite({ sheet: things, frame, tint })]
  if (material === 'Scenery') return [look, Transform({ z: Z.scenery })]
  if (material === 'Ground') return [look, Transform({ z: Z.rope + 1 }), Collider(shapeOf(object))]
  const shape = shapeOf(object)
  return [
    look,
    Piece({ material, frame }),
    material === 'Clock' && [Clock, Transform({ z: 1 })],
    Collider({ ...shape, onHit: takeHit }),
    RigidBody({ density: MATERIALS[material].density, angularDamping: 'radius' in shape ? 3 : 0.1 }),
  ]
}

export function takeHit(world: World, entity: Entity, { impulse = 0, speed, point }: Contact): void {
  if (speed < GENTLE) return
  const { material, frame } = world.get(entity, Piece)
  const volume = Math.min(impulse / 1500, 1)
  if (volume > 0.12)
    playSound(world, frame === 'bell' ? sounds.toll : MATERIALS[material].struck, {
      volume,
      pitch: 0.85 + (entity % 7) * 0.05,
    })
  if (point && volume > 0.4) scatter(world, dust, point, 3)
  harm(world, entity, impulse)
}

function harm(world: World, entity: Entity, amount: number): void {
  const own = world.get(entity, Piece)
  const { material, frame } = own
  const { strength, broken, debris } = MATERIALS[material]
  const whole = own.damage < strength
  own.damage += amount
  if (own.damage < strength) {
    const cracked = `${frame}-cracked`
    if (own.damage > strength * 0.3 && world.data(things).names.has(cracked))
      world.get(entity, Sprite).frame = cracked
  } else if (material === 'Keg') {
    if (!whole) return
    world.get(entity, Sprite).fillAmount = 0.8
    timeline(world, [wait(3), explode, despawn(entity)], { owner: entity })
  } else {
    const { x, y } = world.get(entity, Transform)
    world.despawn(entity)
    playSound(world, broken!, { pitch: 0.9 + (entity % 5) * 0.05 })
    scatter(world, dust, { x, y }, 7, 30)
    scatter(world, debris!, { x, y }, 12, 36)
    if (material === 'Clock') scatter(world, snores, { x, y }, 3, 56)
    shake(world, { strength: material === 'Clock' ? 5 : 2.5, durationTicks: 6 })
  }
}

export function explode(world: World, keg: Entity): void {
  const { x, y } = world.get(keg, Transform)
  playSound(world, sounds.boom)
  explosion(world, { x, y })
  for (const { entity } of collidersIn(
    world,
    { x, y, radius: BLAST.radius },
    { with: [RigidBody], ignore: keg },
  )) {
    const at = world.get(entity, Transform)
    const distance = hypot(at.x - x, at.y - y) || 1
    const share = Math.max(1 - distance / BLAST.radius / 1.3, 0.1)
    const push = (BLAST.speed * share * Math.min(world.get(entity, RigidBody).totalMass, 8)) / distance
    applyImpulse(world, entity, { x: (at.x - x) * push, y: (at.y - y - distance / 2) * push })
    if (world.has(entity, Piece)) harm(world, entity, BLAST.damage * share)
  }
}

/** A clock blinks, and rings when it moves or a stone comes near. One that leaves the level is broken. */
export const tendPieces = system('tend-pieces', (world) => {
  const { stone } = world.local(Round)
  const threat = world.alive(stone) ? world.get(stone, Transform) : undefined
  world.each(
    [Piece, Transform, RigidBody, Sprite, Clock],
    ({ frame }, { x, y }, body, sprite, _tag, clock) => {
      const alarmed =
        hypot(body.velocityX, body.velocityY) > 30 || (threat && hypot(threat.x - x, threat.y - y) < 260)
      const blinking = (world.tick + clock * 37) % 110 < 4
      sprite.frame = frame + (alarmed ? '-alarmed' : blinking ? '-blink' : '')
      sprite.flipX = !!alarmed && !world.screen.reducedMotion && world.tick % 6 < 3
      if (x < 0 || x > world.local(Frame).width) harm(world, clock, Infinity)
    },
  )
})
