import {
  AnimationFrames,
  Body,
  burst,
  CameraTarget,
  children,
  clamp,
  Collider,
  component,
  Emitter,
  lerp,
  playSound,
  shake,
  Sprite,
  stopMusic,
  system,
  timeline,
  Transform,
  tween,
  Visibility,
  visibleArea,
} from 'kata2d'
import type { Entity, Part, World } from 'kata2d'
import { wick } from './art.js'
import { blaze, embers, halo, smoke } from './effects.js'
import { GRAVITY, GROUND, HERO, METRE, Run, RUN_SPEED, TICK_RATE, WIDTH } from './rules.js'
import { Settings } from './settings.js'
import { fizzle } from './sounds.js'

/** Wick's position is between its feet. From a drum until it next lands it is `blazing`, and burns through foes. */
export const Hero = component('Hero', { state: 'lit' as 'lit' | 'blazing' | 'out', facing: 1, squash: 0 })

/** Wick is drawn twice. The twin shows at one edge whatever has gone past the other. */
export const Figure = component('Figure', { twin: false })

export function hero(): Part {
  const figure = (twin: boolean) => [
    Figure({ twin }),
    Visibility,
    Sprite({ sheet: wick, anchorY: 0.95 }),
    AnimationFrames({ clip: 'idle' }),
  ]
  return [
    Transform({ x: WIDTH / 2, y: GROUND - 60, z: 2 }),
    Hero,
    Body({ maxSpeedY: 2000 }),
    Collider({ width: 32, height: 50, offsetY: -25, layer: HERO }),
    CameraTarget({ moves: 'up', offsetY: 10, smoothingTicks: 3, snap: false }),
    children(
      [halo(2.4, 0.4), Transform({ y: -32 })],
      [Transform({ y: -26, z: -1 }), Emitter({ style: embers, width: 26, height: 20 })],
      figure(false),
      figure(true),
    ),
  ]
}

export function bounce(world: World, entity: Entity, height: number, state: 'lit' | 'blazing' = 'lit'): void {
  world.get(entity, Body).velocityY = -Math.sqrt(2 * GRAVITY * height)
  Object.assign(world.get(entity, Hero), { state, squash: 1 })
  timeline(world, tween(entity, Hero({ squash: 0 }), { durationTicks: 5, ease: 'outQuad' }))
}

/** Ends the run. Wick drops off the screen, through whatever is in the way. */
export function snuff(world: World, entity: Entity): void {
  const { x, y } = world.get(entity, Transform)
  world.get(entity, Hero).state = 'out'
  world.remove(entity, Collider, CameraTarget)
  world.add(entity, Body({ velocityY: -420 }))
  for (const child of world.children(entity)) if (!world.has(child, Figure)) world.despawn(child)
  world.spawn(burst({ style: smoke, x, y: y - 40, z: 3, count: 14 }))
  shake(world)
  stopMusic(world, { fadeMs: 300 })
  playSound(world, fizzle)
}

/** From -1 to 1. A finger on either half of the screen steers that way, and the latest finger wins. */
function steering(world: World): number {
  const { touches, held, axes } = world.input
  const finger = touches.at(-1)
  if (finger) return finger.x < WIDTH / 2 ? -1 : 1
  const any = (...codes: string[]) => +codes.some((code) => held.includes(code))
  const keys = any('ArrowRight', 'KeyD', 'PadRight') - any('ArrowLeft', 'KeyA', 'PadLeft')
  const lean = world.shared(Settings).tilt ? (axes.TiltX ?? 0) * 1.6 : 0
  return keys || axes.LeftStickX || clamp(lean, -1, 1)
}

export const steer = system('steer', (world) => {
  world.each([Body, Hero], (body, own) => {
    if (own.state === 'out') return
    const wanted = steering(world)
    body.velocityX = lerp(body.velocityX, wanted * RUN_SPEED, 0.35)
    if (Math.abs(wanted) > 0.15) own.facing = Math.sign(wanted)
  })
})

export const wrapRound = system('wrap-round', (world) => {
  world.each([Transform, Body, Hero], (transform, { velocityX, velocityY }, _, entity) => {
    if (transform.x >= 0 && transform.x < WIDTH) return
    transform.x -= Math.sign(transform.x) * WIDTH
    // It glides one tick's worth as usual, and not all the way across the screen.
    world.teleport(entity, { x: -velocityX / TICK_RATE, y: -velocityY / TICK_RATE })
  })
})

export const climbOrFall = system('climb-or-fall', (world) => {
  const run = world.local(Run)
  const view = visibleArea(world)
  world.each([Transform, Hero], ({ y }, { state }, entity) => {
    if (state === 'out') return
    run.metres = Math.max(run.metres, Math.floor((GROUND - y) / METRE))
    if (y > view.y + view.height + 60) snuff(world, entity)
  })
})

/** Wick leans into a turn, stretches with speed and squashes as it lands. */
export const pose = system('pose', (world) => {
  world.each(
    [Transform, Body, Hero],
    ({ x }, { velocityX, velocityY }, { state, facing, squash }, entity) => {
      const stretch = Math.min(Math.abs(velocityY) / 7000, 0.2) - squash * 0.45
      const clip = state !== 'lit' ? state : velocityY < 0 ? 'rising' : 'falling'
      const trail = state === 'blazing' ? { style: blaze, perTick: 6 } : { style: embers, perTick: 1 }
      for (const child of world.children(entity)) {
        if (world.has(child, Emitter)) Object.assign(world.get(child, Emitter), trail)
        if (!world.has(child, Figure)) continue
        const { twin } = world.get(child, Figure)
        Object.assign(world.get(child, Transform), {
          x: twin ? (x < WIDTH / 2 ? WIDTH : -WIDTH) : 0,
          rotation: (velocityX / RUN_SPEED) * 0.16,
          scaleX: 0.9 * (1 - stretch),
          scaleY: 0.9 * (1 + stretch),
        })
        world.get(child, Visibility).visible = !twin || Math.min(x, WIDTH - x) < 44
        world.get(child, Sprite).flipX = facing < 0
        world.get(child, AnimationFrames).clip = clip
      }
    },
  )
})
