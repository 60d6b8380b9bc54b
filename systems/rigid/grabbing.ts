// Notes which finger holds which body. The pull itself is one of the joints.
import { Grabbable, Grasp } from '../../components/rigid/grabbable.js'
import { RigidBody } from '../../components/rigid/rigid-body.js'
import {
  component,
  hypot,
  not,
  system,
  toWorld,
  type Entity,
  type PointerReport,
  type World,
} from '../../core.js'
import { claimListener, rawWorld, releaseListener } from '../../src/extend/index.js'
import { refuse } from './checks.js'
import { Frames, intoFrame } from './frames.js'

/** On an entity that has been given `onGrabPointer`. */
export const Grabbing = /* @__PURE__ */ component('Grabbing')

export function onGrabPointer(
  world: World,
  entity: Entity,
  { type, pointer, screen, moved }: PointerReport,
): boolean {
  if (!world.has(entity, Grabbable) || type === 'wheel') return false
  if (!world.has(entity, Grasp)) {
    if (type !== 'down') return false
    const raw = rawWorld(world)
    const finger = toWorld(world, screen)
    world.add(
      entity,
      Grasp({ pointer, screen, anchor: intoFrame(raw.cached(Frames).of(raw.rowOf(entity)), finger) }),
    )
    world.get(entity, Grabbable).held = true
    world.get(entity, Grabbable).onGrab?.(world, entity, undefined)
    return false
  }
  const grasp = world.get(entity, Grasp)
  if (pointer !== grasp.pointer) return false
  grasp.screen = screen
  if (type === 'up' || type === 'cancel') release(world, entity)
  // A finger that stays put may still click it.
  return type === 'move' && hypot(moved.x, moved.y) > world.screen.slop / 2
}

function release(world: World, entity: Entity): void {
  if (!world.has(entity, Grabbable)) return
  world.remove(entity, Grasp)
  world.get(entity, Grabbable).held = false
  world.get(entity, Grabbable).onRelease?.(world, entity, undefined)
}

export const offerGrabs = /* @__PURE__ */ system('offer-grabs', (world) => {
  for (const entity of world.find([Grabbable, not(Grabbing)])) {
    if (!world.has(entity, RigidBody))
      refuse(
        rawWorld(world),
        entity,
        'is Grabbable, which needs a RigidBody. To drag anything else, use Draggable',
      )
    claimListener(world, entity, Grabbable, onGrabPointer)
    world.add(entity, Grabbing)
  }
  // A finger can go unheard, as when the game replaces the entity's `OnPointer`.
  world.each([Grasp], ({ pointer }, entity) => {
    if (!world.input.fingers.some((finger) => finger.pointer === pointer)) release(world, entity)
  })
  for (const entity of world.find([Grabbing, not(Grabbable)])) {
    releaseListener(world, entity, onGrabPointer)
    world.remove(entity, Grabbing, Grasp)
  }
})
