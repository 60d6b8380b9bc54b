import { CameraBounds } from '../../components/camera/camera-bounds.js'
import { CameraTarget } from '../../components/camera/camera-target.js'
import { component } from '../../src/ecs/component.js'
import type { Entity } from '../../src/ecs/entity.js'
import { fail } from '../../src/errors.js'
import { clamp, type Point } from '../../src/maths/geometry.js'
import { inner } from '../../src/world/scene-world.js'
import { system } from '../../src/world/system.js'
import type { World } from '../../src/world/types.js'
import { Placement } from '../space/placement.js'
import { visibleArea } from './visible-area.js'

/** The tick in which the camera last moved towards its target, so that it rests while its scene is paused. */
export const Followed = /* @__PURE__ */ component('CameraFollowed', { tick: -1 })

/** Nearer than this the camera has arrived, and does not creep on for ever. */
const NEAR = 0.001

export const moveCamera = /* @__PURE__ */ system('move-camera', (world) => {
  const target = world.find([CameraTarget]).at(-1)
  const followed = world.local(Followed)
  if (target && followed.tick !== world.tick) follow(world, target)
  followed.tick = world.tick
  Object.assign(world.camera, confined(world, world.camera))
})

function follow(world: World, entity: Entity): void {
  const { camera } = world
  const target = world.get(entity, CameraTarget)
  const { moves, snap } = target
  const place = inner(world).cached(Placement).of(inner(world).entities.rowOf(entity))
  if (place.fixed) fail('The camera cannot follow an entity that is ScreenFixed. Remove one of the two.')
  const gap = (distance: number, zone: number, ways: readonly string[]) => {
    const reach = snap ? 0 : Math.max(zone, 0) / 2
    const beyond = distance - clamp(distance, -reach, reach)
    return moves === 'any' || moves === ways[0] || moves === ways[beyond < 0 ? 1 : 2] ? beyond : 0
  }
  // The goal is confined too, so that the camera eases up to an edge and does not hit it.
  const goal = confined(world, {
    x:
      camera.x +
      gap(place.x + target.offsetX - camera.x, target.deadZoneWidth, ['horizontal', 'left', 'right']),
    y: camera.y + gap(place.y + target.offsetY - camera.y, target.deadZoneHeight, ['vertical', 'up', 'down']),
  })
  const lag = snap ? 0 : Math.max(target.smoothingTicks, 0)
  for (const axis of ['x', 'y'] as const) {
    const left = (goal[axis] - camera[axis]) * (1 - 1 / (lag + 1))
    camera[axis] = goal[axis] - (Math.abs(left) < NEAR ? 0 : left)
  }
  if (!snap) return
  target.snap = false
  world.teleport(camera)
}

/** The nearest position from which the camera shows nothing out of bounds. Bounds too small for that are centred. */
function confined(world: World, { x, y }: Point): Point {
  const entity = world.find([CameraBounds]).at(-1)
  if (!entity) return { x, y }
  const { left, top, right, bottom } = world.get(entity, CameraBounds)
  if (left > right || top > bottom)
    fail(`CameraBounds needs left ≤ right and top ≤ bottom, not ${left}, ${right} and ${top}, ${bottom}.`)
  const seen = visibleArea(world, { x: 0, y: 0 })
  if (!Number.isFinite(seen.width + seen.height)) return { x, y }
  return {
    x: between(x, left - seen.x, right - seen.x - seen.width),
    y: between(y, top - seen.y, bottom - seen.y - seen.height),
  }
}

function between(value: number, low: number, high: number): number {
  return low > high ? (low + high) / 2 : clamp(value, low, high)
}
