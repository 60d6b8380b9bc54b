// Components hold all the state, and systems change it, 30 times a second. Rigid bodies move after the systems.
import {
  actionMap,
  burst,
  Collider,
  component,
  hypot,
  Line,
  NO_ENTITY,
  particleStyle,
  playSound,
  sin,
  Sprite,
  system,
  Transform,
  type Contact,
  type Handler,
} from 'kata2d'
import { jointEnds, RigidBody, RopeJoint } from 'kata2d/rigid'
import { chime, crate } from './assets.js'

export const WIDTH = 480
export const HEIGHT = 800
export const WATER = 720
export const GOAL = 380
const SIZE = 64

/** Its `rope` is the joint that holds a crate, while there is one. */
export const Crane = component('Crane', { rope: NO_ENTITY, waitTicks: 0 })
export const Dropped = component('Dropped', { restTicks: 0 })
export const Round = component('Round', { crates: 0, lives: 3, won: false })

export const controls = actionMap('crane', { drop: ['Space', 'ArrowDown', 'PadA'] })

const splash = particleStyle({
  colors: [0xbfd4ff],
  speed: [150, 360],
  angle: [-2.2, -0.9],
  gravity: 800,
  lifeTicks: 22,
})

const knock: Handler<Contact> = (world, _crate, { impulse = 0 }) => {
  if (impulse > 500) playSound(world, chime, { pitch: 0.4, volume: Math.min(impulse / 6000, 0.6) })
}

/** The crane is kinematic: this moves it, and the rope drags the crate after it. */
export const swing = system('swing', (world) => {
  world.each([Transform, Line, Crane], (transform, line, crane, entity) => {
    transform.x = WIDTH / 2 + sin(world.tick / 28) * 120
    if (!world.alive(crane.rope) && --crane.waitTicks <= 0) {
      const load = world.spawn(
        Transform({ x: transform.x, y: transform.y + 110 }),
        Sprite({ sheet: crate }),
        Collider({ width: SIZE, height: SIZE, onHit: knock }),
        RigidBody({ friction: 0.9, damping: 0.4, angularDamping: 3 }),
      )
      crane.rope = world.spawn(RopeJoint({ a: load, anchorA: { x: 0, y: -SIZE / 2 }, b: entity }))
    }
    const end = jointEnds(world, crane.rope)?.a ?? transform
    line.toX = end.x - transform.x
    line.toY = end.y - transform.y
  })
})

/** A tap anywhere, or a key, cuts the rope. */
export const drop = system('drop', (world) => {
  if (!controls.pressed(world, 'drop') && !world.input.events.some(({ type }) => type === 'down')) return
  world.each([Crane], (crane) => {
    if (!world.alive(crane.rope)) return
    const load = world.get(crane.rope, RopeJoint).a
    world.despawn(crane.rope)
    world.add(load, Dropped)
    // It falls straight. If it kept its swing, it would be very hard to aim.
    Object.assign(world.get(load, RigidBody), { velocityX: 0, angularVelocity: 0 })
    world.local(Round).crates++
    crane.waitTicks = 30
  })
})

/** A crate in the water costs a life, and one that rests over the line for a second wins. */
export const judge = system('judge', (world) => {
  const round = world.local(Round)
  world.each([Transform, RigidBody, Dropped], ({ x, y }, body, dropped, entity) => {
    dropped.restTicks = hypot(body.velocityX, body.velocityY) < 10 ? dropped.restTicks + 1 : 0
    if (dropped.restTicks > 30 && y - SIZE / 2 < GOAL) round.won = true
    if (y < WATER) return
    world.spawn(burst({ style: splash, x, y, count: 30, width: SIZE }))
    world.despawn(entity)
    round.lives--
  })
})
