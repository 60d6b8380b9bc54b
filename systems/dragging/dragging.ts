import { Accessible } from '../../components/accessible.js'
import { Draggable, DropTarget, Grip } from '../../components/dragging/draggable.js'
import { FollowPointer } from '../../components/follow-pointer.js'
import { OnClick } from '../../components/on-click.js'
import type { PointerReport } from '../../components/on-pointer.js'
import { Transform } from '../../components/transform.js'
import { component } from '../../src/ecs/component.js'
import { NO_ENTITY, type Entity } from '../../src/ecs/entity.js'
import { inner } from '../../src/kernel/runtime.js'
import { clamp, lerp, unapply, type Point } from '../../src/maths/geometry.js'
import { hypot } from '../../src/maths/trigonometry.js'
import { approachShare } from '../../src/world/approach.js'
import { feature } from '../../src/world/feature.js'
import type { Operation } from '../../src/world/input.js'
import { system } from '../../src/world/system.js'
import type { Handler, World } from '../../src/world/types.js'
import { claimListener, releaseListener } from '../claim-listener.js'
import { entitiesAt, toParent } from '../space/bounds.js'
import { Placement } from '../space/placement.js'

export function onPointer(world: World, entity: Entity, event: PointerReport): boolean {
  if (!world.has(entity, Draggable)) return false
  const draggable = world.get(entity, Draggable)
  const grip = world.get(entity, Grip)
  const transform = world.get(entity, Transform)
  const { type, pointer, screen } = event
  if (type === 'down' && grip.pointer < 0) {
    // Catching it on its way back leaves its home where it was.
    if (!grip.returning) Object.assign(grip, { homeX: transform.x, homeY: transform.y })
    Object.assign(grip, { pointer, offsetX: transform.x - event.x, offsetY: transform.y - event.y })
  }
  if (type === 'wheel') return false
  // A second finger does not click what the first is carrying.
  if (pointer !== grip.pointer) return draggable.dragging
  grip.screen = screen

  const along = hypot(draggable.axis === 'y' ? 0 : event.moved.x, draggable.axis === 'x' ? 0 : event.moved.y)
  if (type === 'move' && !draggable.dragging && along > world.screen.slop / 2) {
    draggable.dragging = true
    grip.returning = false
    draggable.onStart?.(world, entity, undefined)
    if (world.has(entity, Draggable)) {
      grip.homeZ = transform.z
      grip.liftedZ = transform.z += draggable.lift
    }
    return true
  }
  if (type === 'up' || type === 'cancel') {
    if (draggable.dragging) return drop(world, entity, type === 'cancel')
    grip.pointer = -1
  }
  return false
}

/** Where an entity may be put: anywhere `within`, along its axis. */
function limitsOf(world: World, entity: Entity) {
  const { axis, within } = world.get(entity, Draggable)
  const { x, y } = world.get(entity, Transform)
  const range = (free: boolean, now: number, from = -Infinity, size = 0) =>
    free ? [from, within ? from + size : Infinity] : [now, now]
  const [minX, maxX] = range(axis !== 'y', x, within?.x, within?.width)
  const [minY, maxY] = range(axis !== 'x', y, within?.y, within?.height)
  return { minX, maxX, minY, maxY }
}

function moveTo(world: World, entity: Entity, { x, y }: Point): void {
  const { minX, maxX, minY, maxY } = limitsOf(world, entity)
  Object.assign(world.get(entity, Transform), { x: clamp(x, minX, maxX), y: clamp(y, minY, maxY) })
}

function carry(world: World, entity: Entity): void {
  const { pointer, screen, offsetX, offsetY } = world.get(entity, Grip)
  const transform = world.get(entity, Transform)
  const finger = toParent(world, entity, screen)
  moveTo(world, entity, { x: finger.x + offsetX, y: finger.y + offsetY })
  // Held against a limit, it must not move until the finger has come back to it.
  const [stuckX, stuckY] = [transform.x !== finger.x + offsetX, transform.y !== finger.y + offsetY]
  world.add(
    entity,
    FollowPointer({ pointer, ...limitsOf(world, entity) }),
    stuckX && FollowPointer({ minX: transform.x, maxX: transform.x }),
    stuckY && FollowPointer({ minY: transform.y, maxY: transform.y }),
  )
}

function targetOf(world: World, entity: Entity): Entity {
  const under = entitiesAt(world, world.get(entity, Grip).screen, [DropTarget])
  return under.find((target) => takes(world, target, entity)) ?? NO_ENTITY
}

function takes(world: World, target: Entity, entity: Entity): boolean {
  const { accepts } = world.get(target, DropTarget)
  return (
    !isPartOf(world, target, entity) &&
    (!accepts.length || accepts.includes(world.get(entity, Draggable).kind))
  )
}

function isPartOf(world: World, part: Entity, whole: Entity): boolean {
  const parent = inner(world).entities.family.parentOf(part)
  return part === whole || (parent > 0 && isPartOf(world, parent, whole))
}

/** The keyboard and screen readers drag in two presses: one on the entity, and one on a target. */
export const Picked = /* @__PURE__ */ component('Picked', { entity: NO_ENTITY })

export function pick(world: World, entity: Entity): void {
  if (!world.has(entity, Draggable)) return
  const picked = world.local(Picked)
  picked.entity = picked.entity === entity ? NO_ENTITY : entity
  const message = world.get(entity, Draggable)[picked.entity ? 'pickUpMessage' : 'putBackMessage']
  if (message) world.announce(message)
}

export function place(world: World, target: Entity): void {
  const { entity } = world.local(Picked)
  if (!world.has(entity, Draggable) || world.get(entity, Draggable).dragging) return
  world.local(Picked).entity = NO_ENTITY
  const { onStart, onDrop } = world.get(entity, Draggable)
  const own = inner(world)
  const placement = own.cached(Placement)
  const { x, y } = placement.toScreen(own.entities.rowOf(target))
  moveTo(world, entity, unapply(placement.toScreen(own.entities.rowOf(entity), false), { x, y }))
  world.get(entity, Grip).returning = false
  onStart?.(world, entity, undefined)
  if (world.has(target, DropTarget))
    world.get(target, DropTarget).onDrop?.(world, target, { dropped: entity })
  if (world.alive(entity)) onDrop?.(world, entity, { target })
}

/** Switches one way of operating an entity on or off. An entity that has a way of its own keeps that. */
function offer(world: World, entity: Entity, onInput: Handler<Operation>, wanted: boolean): void {
  const current = world.has(entity, Accessible) ? world.get(entity, Accessible).onInput : null
  if (current && current !== pick && current !== place) return
  if (wanted && !world.has(entity, Accessible)) world.add(entity, Accessible)
  if (wanted || current === onInput) world.get(entity, Accessible).onInput = wanted ? onInput : null
}

function lower(world: World, entity: Entity): void {
  const grip = world.get(entity, Grip)
  const transform = world.get(entity, Transform)
  // A `z` that the game has set meanwhile stays.
  if (transform.z === grip.liftedZ) transform.z = grip.homeZ
  grip.liftedZ = NaN
  world.remove(entity, FollowPointer)
  // It was last drawn under the finger, ahead of where the last tick had it.
  world.teleport(entity)
}

function drop(world: World, entity: Entity, cancelled: boolean): boolean {
  const draggable = world.get(entity, Draggable)
  const { onDrop } = draggable
  if (!cancelled) carry(world, entity)
  const target = cancelled ? NO_ENTITY : targetOf(world, entity)
  Object.assign(world.get(entity, Grip), {
    pointer: -1,
    returning: cancelled || (draggable.returns && !target),
  })
  draggable.dragging = false
  lower(world, entity)
  if (target) world.get(target, DropTarget).onDrop?.(world, target, { dropped: entity })
  if (world.alive(entity)) onDrop?.(world, entity, { target })
  return true
}

const drag = /* @__PURE__ */ system('drag', (world) => {
  const hovered = new Set<Entity>()
  world.each([Draggable, Transform], (draggable, transform, entity) => {
    if (!world.has(entity, Grip)) {
      claimListener(world, entity, Draggable, onPointer)
      world.add(entity, Grip)
    }
    offer(world, entity, pick, !world.has(entity, OnClick))
    const grip = world.get(entity, Grip)
    if (draggable.dragging) {
      // Every tick, not only when the finger moves, because the camera or a parent may have.
      carry(world, entity)
      hovered.add(targetOf(world, entity))
    } else if (grip.returning && grip.pointer < 0) {
      const share =
        hypot(grip.homeX - transform.x, grip.homeY - transform.y) < 1 ? 1 : approachShare(world, 70)
      transform.x = share < 1 ? lerp(transform.x, grip.homeX, share) : grip.homeX
      transform.y = share < 1 ? lerp(transform.y, grip.homeY, share) : grip.homeY
      grip.returning = share < 1
    }
  })
  for (const entity of world.find([Grip])) {
    if (world.has(entity, Draggable)) continue
    lower(world, entity)
    offer(world, entity, pick, false)
    releaseListener(world, entity, onPointer)
    world.remove(entity, Grip)
  }
  world.each([Accessible], (own, entity) => {
    if (own.onInput === place && !world.has(entity, DropTarget)) own.onInput = null
  })
  const picked = world.local(Picked).entity
  world.each([DropTarget], (target, entity) => {
    const open = world.has(picked, Draggable) && takes(world, entity, picked)
    offer(world, entity, place, open)
    target.over = hovered.has(entity) || (open && world.input.focused === entity)
  })
})

/** Gives `Draggable` and `DropTarget` their behaviour. */
export const dragging = /* @__PURE__ */ feature('dragging', {
  local: true,
  definitions: [
    Draggable,
    DropTarget,
    Grip,
    Picked,
    { dragPick: pick, dragPlace: place, dragPointer: onPointer },
  ],
  prefix: '@',
  beforeRender: [drag],
})
