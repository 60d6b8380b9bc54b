import { CameraBounds } from '../../components/camera/camera-bounds.js'
import { CameraTarget } from '../../components/camera/camera-target.js'
import { clamp, component, system, type Entity } from '../../core.js'
import { Camera, fail, followsEngine1, Placement, rawWorld, type RawWorld } from '../../src/extend/index.js'
import { visibleArea, withinScreen } from './visible-area.js'

/** The tick in which the camera last moved towards its target, so that it rests while its scene is paused. */
export const Followed = /* @__PURE__ */ component('CameraFollowed', { tick: -1 })

/** Nearer than this the camera has arrived, and does not creep on for ever. */
const NEAR = 0.001

/** The values of `CameraTarget.moves` for an axis: both ways, backward and forward. */
const ACROSS = ['x', 'left', 'right']
const DOWN = ['y', 'up', 'down']

type Room = typeof CameraBounds.defaults

export const moveCamera = /* @__PURE__ */ system('move-camera', (publicWorld) => {
  const world = rawWorld(publicWorld)
  const camera = world.rawLocal(Camera)
  const followed = world.rawLocal(Followed)
  const target = world.find([CameraTarget]).at(-1)
  const room = roomOf(world)
  if (target && followed.tick !== world.tick) follow(world, target, room)
  followed.tick = world.tick
  camera.x = between(camera.x, room.left, room.right)
  camera.y = between(camera.y, room.top, room.bottom)
  if (!Number.isFinite(camera.x + camera.y))
    fail(
      `The camera is at (${camera.x}, ${camera.y}). Check world.camera, CameraBounds, and the CameraTarget and its place.`,
    )
})

function follow(world: RawWorld, entity: Entity, room: Room): void {
  const camera = world.rawLocal(Camera)
  const row = world.table.rowOf(entity)
  const target = world.table.store(CameraTarget).columns
  const moves = target.moves[row]
  const snap = target.snap[row]
  const place = world.cached(Placement).of(row)
  if (place.fixed) fail('The camera cannot follow an entity that is ScreenFixed. Remove one of the two.')
  const asked = {
    width: Math.max(target.deadZoneWidth[row], 0),
    height: Math.max(target.deadZoneHeight[row], 0),
  }
  const zone = followsEngine1(world) ? asked : withinScreen(world, asked)
  const gap = (distance: number, side: number, ways: readonly string[]) => {
    const reach = snap ? 0 : side / 2
    const beyond = distance - clamp(distance, -reach, reach)
    const free = moves === 'both' || moves === ways[0] || moves === ways[beyond < 0 ? 1 : 2]
    return free || (snap && ways.includes(moves)) ? beyond : 0
  }
  const approach = (from: number, goal: number) => {
    const left = snap ? 0 : (goal - from) * (1 - 1 / (Math.max(target.smoothingTicks[row], 0) + 1))
    return goal - (Math.abs(left) < NEAR ? 0 : left)
  }
  const { x, y } = camera
  const gapX = gap(place.x + target.offsetX[row] - x, zone.width, ACROSS)
  const gapY = gap(place.y + target.offsetY[row] - y, zone.height, DOWN)
  // The goal is confined too, so that the camera eases up to an edge and does not hit it.
  camera.x = approach(x, between(x + gapX, room.left, room.right))
  camera.y = approach(y, between(y + gapY, room.top, room.bottom))
  if (!snap) return
  target.snap[row] = 0
  world.teleport(world.camera)
}

/** The positions from which the camera shows nothing out of bounds. */
function roomOf(world: RawWorld): Room {
  const bounds = world.table.store(CameraBounds)
  const row = world.table.rows(bounds.has).at(-1)
  if (!row) return CameraBounds.defaults
  const { columns } = bounds
  const left = columns.left[row]
  const top = columns.top[row]
  const right = columns.right[row]
  const bottom = columns.bottom[row]
  if (left > right || top > bottom)
    fail(`CameraBounds needs left ≤ right and top ≤ bottom, not ${left}, ${right} and ${top}, ${bottom}.`)
  const { width, height } = visibleArea(world)
  if (!Number.isFinite(width + height)) return CameraBounds.defaults
  return {
    left: left + width / 2,
    top: top + height / 2,
    right: right - width / 2,
    bottom: bottom - height / 2,
  }
}

/** With no room, the camera is centred. */
function between(value: number, low: number, high: number): number {
  return low > high ? (low + high) / 2 : clamp(value, low, high)
}
