// A scene of what `everything.js` leaves out: rigid bodies, a skeleton, and a history that the player scrubs through.
import * as kata from 'kata2d'
import * as rigid from 'kata2d/rigid'
import { OnBone, playAnimation, Skeleton, skeletons } from 'kata2d/spine'
import { toy } from '../spine/kit.js'
import { forget, used } from './chaos/census.js'
import { Tally } from './everything.js'

const { Box, Circle, Collider, Transform } = kata

const puppet = toy()
const count = kata.handler('workshop-count', () => (world) => void world.shared(Tally).count++)

const toss = kata.system('toss', (world) => {
  used(world, 'a history')
  if (world.tick % 7 === 0) kata.skipMoment(world)
  if (world.tick % 12) return
  kata.markMoment(world, 'toss')
  const bodies = world.find([rigid.Grabbable])
  if (bodies.length > 7) world.despawn(bodies[Math.floor(world.random() * bodies.length)])
  const ball = world.spawn(
    [
      Transform({ x: 100 + world.random() * 280, y: 300 }),
      world.random() < 0.5 ? Circle({ radius: 30 }) : Box,
    ],
    [Collider({ onHit: count() }), rigid.RigidBody({ angularVelocity: 3, bounce: 0.4 }), rigid.Grabbable],
  )
  const Joint = [rigid.HingeJoint, rigid.SpringJoint, rigid.RopeJoint, rigid.WeldJoint, rigid.SliderJoint][
    (world.tick / 12) % 5
  ]
  world.spawn(Joint({ a: ball, anchorB: { x: 240, y: 280 }, breakForce: 3000, onBreak: count() }))
  world.each([Skeleton], (_, entity) => playAnimation(world, entity, world.random() < 0.5 ? 'walk' : 'punch'))
})

const rewind = kata.system('rewind', (world) => {
  if (world.input.held.includes('ShiftLeft')) kata.scrubTo(world, kata.historyOf(world).now - 2)
  else {
    const marked = kata.historyOf(world).marks.length > 0
    if (marked && world.input.pressed.includes('KeyM')) kata.scrubTo(world, 'toss')
    kata.playOn(world)
  }
  if (kata.historyOf(world).scrubbing) used(world, 'scrubbing')
})

const dial = kata.scene('dial', {
  systems: [forget, rewind],
  below: { tick: true, input: true },
  setup: (world) => void world.spawn(kata.button({ text: 'Count', x: 240, y: 60, onClick: count() })),
})

export const workshop = kata.scene('workshop', {
  assets: [puppet],
  keepAssets: false,
  systems: [forget, toss],
  setup(world) {
    kata.keepHistory(world, { seconds: 2 })
    world.local(kata.Gravity).y = 900
    world.spawn(Transform({ x: 240, y: 700 }), Box({ width: 480, height: 40 }), Collider)
    world.spawn(
      Transform({ x: 240, y: 200 }),
      Skeleton({ data: puppet, animation: 'walk', onEvent: count() }),
      kata.children([OnBone({ bone: 'arm' }), Box]),
    )
    world.push(dial)
  },
})

export const WORKSHOP = {
  use: [rigid.rigidBodies, skeletons, kata.rewinding],
  definitions: [workshop, dial, count],
}
