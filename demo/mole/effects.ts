import { AnimationFrames, component, Sprite, system, Text, Transform, type Point, type World } from 'kata2d'
import { burst, mallet } from './art.js'
import { sign } from './scenery.js'
import { playWhack } from './sounds.js'

const Swing = component('Swing', { ticks: 0 })
const Floating = component('Floating')

/** The mallet's angle on each tick of a swing. */
const SWING = [0.5, -0.45, -0.35, -0.3, -0.1, 0.2]

export function showWhack(world: World, { x, y }: Point, points: number): void {
  playWhack(world, x, points)
  world.spawn(
    Transform({ x: x + 88, y: y - 2, z: 2, rotation: 0.9 }),
    Sprite({ sheet: mallet, anchorX: 0.87, anchorY: 0.87 }),
    Swing,
  )
  if (!points) return
  world.spawn(
    Transform({ x, y: y - 35, z: 1 }),
    Sprite({ sheet: burst }),
    AnimationFrames({ ticksPerFrame: 2, mode: 'once', onFinish: (_, entity) => world.despawn(entity) }),
  )
  world.spawn(Transform({ x, y: y - 70, z: 3 }), sign(`+${points}`, 38), Text({ color: 0xffd23c }), Floating)
}

export const playEffects = system('play-effects', (world) => {
  world.each([Transform, Swing], (transform, swing, entity) => {
    if (swing.ticks === SWING.length) world.despawn(entity)
    else transform.rotation = SWING[swing.ticks++]
  })
  world.each([Transform, Text, Floating], (transform, text, _, entity) => {
    transform.y -= 2
    text.alpha -= 0.05
    if (text.alpha <= 0) world.despawn(entity)
  })
})
