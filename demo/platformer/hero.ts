import {
  AnimationFrames,
  Body,
  CameraTarget,
  clamp,
  Collider,
  collidersIn,
  component,
  lerp,
  playSound,
  Sprite,
  system,
  timeline,
  Transform,
  Unlit,
  wait,
} from 'kata2d'
import type { Entity, Part, World } from 'kata2d'
import { fox } from './art.js'
import { controls } from './controls.js'
import { dust, jolt, puff, spray } from './effects.js'
import { Enemy, squash } from './enemies.js'
import { torchlight } from './glow.js'
import { sounds } from './sounds.js'
import { marker } from './minimap.js'
import { Attempt, ENEMY, GROUND, HERO, PICKUP, SPIKES } from './state.js'

// In pixels and seconds. A full jump rises three and a half tiles, and carries the fox nearly five.
export const GRAVITY = 1100
export const RUN_SPEED = 120
export const JUMP_SPEED = 350
/** A rise that is not held on to is cut to this speed. */
const HOP_SPEED = 140
/** Speed gained in a tick. */
const [GRIP, AIR_GRIP] = [36, 26]
/** A jump is still taken this long after running off a ledge, and if it was pressed this long before landing. */
const [COYOTE_TICKS, BUFFER_TICKS] = [3, 4]
const [WIDTH, HEIGHT] = [10, 14]

export const Hero = component('Hero', {
  state: 'playing' as 'playing' | 'out' | 'cheering',
  /** Ticks for which a press of jump is still remembered. */
  jumpTicks: 0,
  /** Whether it has left the ground by a jump or a bounce, which uses up the coyote time. */
  launched: false,
  /** Whether letting go of jump would cut this rise short. */
  rising: false,
  /** Ticks until it can be hurt again. */
  safeTicks: 0,
  /** How it was before physics last moved it. */
  lastY: 0,
  lastAirTicks: 0,
})

/** Its position is between its feet, so that it squashes toward the ground. */
export const hero: Part = [
  Hero,
  Transform({ z: 1 }),
  Sprite({ sheet: fox, anchorY: 23 / 24, fill: 0xffffff }),
  torchlight,
  marker(0xff8a33, 22),
  // It carries the light, so it keeps its colours, and its flash is white.
  Unlit,
  AnimationFrames({ clip: 'idle' }),
  Body({ maxSpeedY: 520 }),
  Collider({ width: WIDTH, height: HEIGHT, offsetY: -HEIGHT / 2, layer: HERO, mask: GROUND | PICKUP }),
  CameraTarget({ offsetY: 4, deadZoneWidth: 16, deadZoneHeight: 44, smoothingTicks: 5 }),
]

export const steerHero = system('steer-hero', (world) => {
  world.each([Hero, Body], (own, body, entity) => {
    const stunned = own.safeTicks > 42
    const push = own.state === 'playing' ? controls.axis(world, 'left', 'right') : 0
    const grip = stunned ? 0 : body.grounded ? GRIP : AIR_GRIP
    body.velocityX += clamp(push * RUN_SPEED - body.velocityX, -grip, grip)
    if (own.state !== 'playing') return

    if (body.grounded && body.velocityY >= 0) own.launched = false
    own.jumpTicks = controls.pressed(world, 'jump') ? BUFFER_TICKS : Math.max(own.jumpTicks - 1, 0)
    if (own.jumpTicks > 0 && !own.launched && body.airTicks <= COYOTE_TICKS) {
      toss(world, entity, JUMP_SPEED, true)
      playSound(world, sounds.jump)
      puff(world, entity, dust, 4)
    } else if (own.rising && !controls.held(world, 'jump')) {
      own.rising = false
      body.velocityY = Math.max(body.velocityY, -HOP_SPEED)
    }
    body.dropThrough = controls.pressed(world, 'down')
  })
})

/** Throws the hero upward. If the rise is `variable`, it lasts only while jump is held. */
export function toss(world: World, entity: Entity, speed: number, variable = false): void {
  world.get(entity, Body).velocityY = -speed
  Object.assign(world.get(entity, Hero), { launched: true, rising: variable, jumpTicks: 0 })
  Object.assign(world.get(entity, Transform), { scaleX: 0.75, scaleY: 1.25 })
}

export const meetDangers = system('meet-dangers', (world) => {
  world.each([Hero, Transform], (own, { x, y }, entity) => {
    const { lastY } = own
    own.lastY = y
    own.safeTicks = Math.max(own.safeTicks - 1, 0)
    if (own.state !== 'playing') return
    if (y > world.local(Attempt).waterY + 6) return sink(world, entity)
    const area = { x: x - WIDTH / 2, y: y - HEIGHT, width: WIDTH, height: HEIGHT }
    for (const { entity: other } of collidersIn(world, area, { mask: ENEMY | SPIKES })) {
      const soft = world.has(other, Enemy) && !world.get(other, Enemy).prickly
      if (soft && lastY < y && lastY < world.get(other, Transform).y - 4) {
        squash(world, other)
        toss(world, entity, JUMP_SPEED, true)
      } else if (!own.safeTicks) hurt(world, entity)
    }
  })
})

function hurt(world: World, entity: Entity): void {
  playSound(world, sounds.hurt)
  world.get(entity, Body).velocityX = world.get(entity, Sprite).flipX ? 70 : -70
  toss(world, entity, 210)
  loseHeart(world, entity)
}

function sink(world: World, entity: Entity): void {
  playSound(world, sounds.splash)
  puff(world, entity, spray, 24)
  world.get(entity, Hero).state = 'out'
  if (loseHeart(world, entity)) timeline(world, [wait(20), comeBack], { owner: entity })
}

/** Whether any are left. */
function loseHeart(world: World, entity: Entity): boolean {
  const own = world.get(entity, Hero)
  jolt(world, 6)
  own.safeTicks = 50
  if (--world.local(Attempt).hearts > 0) return true
  own.state = 'out'
  world.remove(entity, Collider, CameraTarget)
  world.command('lost')
  return false
}

function comeBack(world: World, entity: Entity): void {
  const { returnX: x, returnY: y } = world.local(Attempt)
  world.add(entity, Transform({ x, y, z: 1 }), Hero({ safeTicks: 40 }))
  Object.assign(world.get(entity, Body), { velocityX: 0, velocityY: 0 })
  world.get(entity, CameraTarget).snap = true
  world.teleport(entity)
}

export const animateHero = system('animate-hero', (world) => {
  world.each(
    [Hero, Body, Transform, Sprite, AnimationFrames],
    (own, body, transform, sprite, animation, entity) => {
      const hurting = own.state === 'out' || own.safeTicks > 42
      if (body.velocityX && !hurting) sprite.flipX = body.velocityX < 0
      if (hurting) animation.clip = 'hurt'
      else if (!body.grounded) animation.clip = body.velocityY < 0 ? 'jump' : 'fall'
      else if (own.state === 'cheering') animation.clip = 'cheer'
      else animation.clip = body.velocityX && !body.wall ? 'run' : 'idle'
      // A hit flashes white, and then the fox blinks for as long as it is safe.
      sprite.fillAmount = clamp((own.safeTicks - 43) / 4, 0, 1)
      sprite.alpha = own.state === 'playing' && !hurting && own.safeTicks % 10 > 4 ? 0.4 : 1

      if (body.grounded && !own.launched && own.lastAirTicks > 6) {
        Object.assign(transform, { scaleX: 1.3, scaleY: 0.7 })
        puff(world, entity, dust, 6)
      }
      own.lastAirTicks = body.airTicks
      transform.scaleX = lerp(transform.scaleX, 1, 0.3)
      transform.scaleY = lerp(transform.scaleY, 1, 0.3)
    },
  )
  // The camera looks ahead.
  world.each(
    [CameraTarget, Sprite],
    (target, { flipX }) => (target.offsetX = lerp(target.offsetX, flipX ? -44 : 44, 0.06)),
  )
})
