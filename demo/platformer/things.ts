// What each class of object in a Tiled map becomes.
import {
  AnimationFrames,
  Body,
  burst,
  children,
  Collider,
  Emitter,
  hypot,
  playSound,
  repeat,
  Sprite,
  timeline,
  Transform,
  tween,
  Unlit,
  wait,
} from 'kata2d'
import type { Contact, Handler, Part, TiledObject } from 'kata2d'
import { beacon, raft, things } from './art.js'
import { embers, puff, sparkle } from './effects.js'
import { bat, walker } from './enemies.js'
import { beaconLight, glimmer, lanternLight } from './glow.js'
import { Hero, hero, toss } from './hero.js'
import { caption } from './interface.js'
import { sounds } from './sounds.js'
import { marker } from './minimap.js'
import { Attempt, HEARTS, HERO, PICKUP } from './state.js'

const sensor = { trigger: true, layer: PICKUP, mask: HERO }

const takeAcorn: Handler<Contact> = (world, acorn) => {
  // The pitch wanders, so that a row of them does not drone.
  playSound(world, sounds.acorn, { pitch: 1 + (world.local(Attempt).acorns++ % 3) * 0.06 })
  puff(world, acorn, sparkle, 6)
  world.despawn(acorn)
}

const takeGem: Handler<Contact> = (world, gem) => {
  world.local(Attempt).gems++
  playSound(world, sounds.gem)
  puff(world, gem, sparkle, 24)
  world.despawn(gem)
}

const takeHeart: Handler<Contact> = (world, heart) => {
  const attempt = world.local(Attempt)
  attempt.hearts = Math.min(attempt.hearts + 1, HEARTS)
  playSound(world, sounds.lantern, { pitch: 1.5 })
  puff(world, heart, sparkle, 12)
  world.despawn(heart)
}

const bounce: Handler<Contact> = (world, mushroom, { other }) => {
  toss(world, other, 480)
  playSound(world, sounds.spring)
  world.add(mushroom, AnimationFrames({ clip: 'boing' }))
}

const lightLantern: Handler<Contact> = (world, lantern) => {
  const { x, y } = world.get(lantern, Transform)
  Object.assign(world.local(Attempt), { returnX: x, returnY: y })
  world.remove(lantern, Collider)
  world.get(lantern, AnimationFrames).clip = 'lit'
  world.add(lantern, lanternLight)
  world.spawn(burst({ style: sparkle, x: x + 2, y: y - 15, z: 2, count: 14 }), Unlit)
  playSound(world, sounds.lantern)
}

const lightBeacon: Handler<Contact> = (world, entity, { other }) => {
  world.get(other, Hero).state = 'cheering'
  world.remove(entity, Collider)
  world.get(entity, AnimationFrames).clip = 'burning'
  world.add(
    entity,
    beaconLight,
    Unlit,
    children([Transform({ y: -30, z: 2 }), Emitter({ style: embers, perTick: 0.8, width: 10 })]),
  )
  world.command('won')
}

const pickup = (clip: string, onEnter: Handler<Contact>): Part => [
  Sprite({ sheet: things }),
  AnimationFrames({ clip }),
  Collider({ ...sensor, radius: 8, onEnter }),
]

const standing = (clip: string): Part => [
  Sprite({ sheet: things, anchorY: 23 / 24 }),
  AnimationFrames({ clip }),
]

/** A tween moves it, and physics carries whoever stands on it. */
function movingRaft(x: number, y: number): Part {
  const leg = { relative: true, durationTicks: Math.round(hypot(x, y) / 1.7), ease: 'inOutSine' } as const
  return (world, entity) => {
    const there = tween(entity, Transform({ x, y }), leg)
    const back = tween(entity, Transform({ x: -x, y: -y }), leg)
    timeline(world, repeat(Infinity, [wait(12), there, wait(12), back]), { owner: entity })
    return [
      Sprite({ sheet: raft }),
      glimmer(0xc89850, 44),
      Body({ kinematic: true }),
      Collider({ width: 48, height: 8, oneWay: true }),
    ]
  }
}

export function thingFor({ class: kind, x, y, properties }: TiledObject): Part {
  switch (kind) {
    case 'Start':
      return [hero, (world) => void Object.assign(world.local(Attempt), { returnX: x, returnY: y })]
    case 'Acorn':
      return [pickup('acorn', takeAcorn), glimmer(0xc89850, 20)]
    case 'Gem':
      return [pickup('gem', takeGem), glimmer(0x70f0e0, 56), marker(0x70f0e0)]
    case 'Heart':
      return [pickup('heart', takeHeart), glimmer(0xff7088, 44)]
    case 'Beetle':
      return walker('beetle', x)
    case 'Burr':
      return walker('burr', x)
    case 'Bat':
      return bat(x, y)
    case 'Raft':
      return movingRaft(Number(properties.travelX), Number(properties.travelY))
    case 'Mushroom':
      return [
        standing('mushroom'),
        glimmer(0xf080c0, 36, -6),
        Collider({ ...sensor, width: 12, height: 8, offsetY: -4, onEnter: bounce }),
      ]
    case 'Lantern':
      // Too tall to jump over, as the beacon is.
      return [
        standing('lantern'),
        glimmer(0x8090d0, 36, -15),
        Collider({ ...sensor, width: 12, height: 160, offsetY: -80, onEnter: lightLantern }),
      ]
    case 'Beacon':
      return [
        Sprite({ sheet: beacon, anchorY: 47 / 48 }),
        AnimationFrames({ clip: 'cold' }),
        glimmer(0xd06040, 60, -28),
        marker(0xffe070, 22),
        Collider({ ...sensor, width: 44, height: 160, offsetY: -80, onEnter: lightBeacon }),
      ]
    case 'Hint':
      return [caption(String(properties.text), 10), Unlit]
    default:
      throw new Error(`The map has an object of class '${kind}', which the game does not know.`)
  }
}
