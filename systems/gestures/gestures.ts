import { Box } from '../../components/box.js'
import { Circle } from '../../components/circle.js'
import { HitArea } from '../../components/hit-area.js'
import { Sprite } from '../../components/sprite.js'
import { component } from '../../src/ecs/component.js'
import { NO_ENTITY, type Entity } from '../../src/ecs/entity.js'
import { inner, type SceneWorld } from '../../src/kernel/runtime.js'
import { unapply, type Point } from '../../src/maths/geometry.js'
import { hypot } from '../../src/maths/trigonometry.js'
import { feature } from '../../src/world/feature.js'
import type { Gesture } from '../../src/world/gestures.js'
import type { GestureInput, PointerInput } from '../../src/world/input.js'
import { service } from '../../src/world/service.js'
import { system } from '../../src/world/system.js'
import type { World } from '../../src/world/types.js'
import { entitiesAt } from '../space/bounds.js'
import { toWorld, viewMatrix } from '../space/camera.js'

const HOLD_SECONDS = 0.5

/** From the end of one tap to the start of the next. */
const DOUBLE_TAP_SECONDS = 0.3

/** A second tap lands less exactly than a first one lifts. */
const DOUBLE_TAP_SLOPS = 4

/** Where and when a finger that no control took landed. */
interface Origin extends Point {
  readonly pointer: number
  readonly tick: number
  readonly entity: Entity
  /** Whether it may yet be a tap or a hold. */
  readonly still: boolean
}

interface Running {
  readonly last: GestureInput
  readonly entity: Entity
}

export const Gesturing = /* @__PURE__ */ component('Gesturing', {
  origins: [] as readonly Origin[],
  lastTap: null as Origin | null,
  running: [] as readonly Running[],
})

function gestureAt(world: SceneWorld, { x, y }: Point, entity: Entity): Gesture {
  return { ...toWorld(world, { x, y }), screen: { x, y }, entity: world.alive(entity) ? entity : NO_ENTITY }
}

function spend(world: SceneWorld, spent: (origin: Origin) => boolean): void {
  const state = world.local(Gesturing)
  state.origins = state.origins.map((origin) => (spent(origin) ? { ...origin, still: false } : origin))
}

/** Taps come from each finger alone, and are timed in ticks. */
function onFinger(world: SceneWorld, event: PointerInput, tick: number): void {
  const { tap, doubleTap } = world.scene.gestures!
  const state = world.local(Gesturing)
  const { type, pointer, x, y } = event
  const { slop } = world.screen
  if (type === 'down') {
    const entity =
      entitiesAt(world, event, [HitArea])[0] ??
      entitiesAt(world, event, [Sprite, Box, Circle])[0] ??
      NO_ENTITY
    const others = state.origins.filter((other) => other.pointer !== pointer)
    state.origins = [...others, { pointer, x, y, tick, entity, still: true }]
    return
  }
  const origin = state.origins.find((other) => other.pointer === pointer)
  if (!origin?.still || type === 'hover') return
  const strayed = type === 'cancel' || hypot(x - origin.x, y - origin.y) > slop
  if (strayed || type === 'up') spend(world, (other) => other === origin)
  if (strayed || type !== 'up') return
  const { lastTap } = state
  const second =
    lastTap &&
    origin.tick >= lastTap.tick &&
    origin.tick - lastTap.tick <= DOUBLE_TAP_SECONDS * world.tickRate &&
    hypot(x - lastTap.x, y - lastTap.y) <= slop * DOUBLE_TAP_SLOPS
  state.lastTap = second ? null : { ...origin, tick }
  tap?.(world, gestureAt(world, event, origin.entity))
  if (second) doubleTap?.(world, gestureAt(world, event, origin.entity))
}

/** False if the gesture is not this scene's. */
function onGesture(world: SceneWorld, event: GestureInput): boolean {
  const gestures = world.scene.gestures!
  const state = world.local(Gesturing)
  const { type, phase, byX, byY } = event
  const running = state.running.find(({ last }) => last.type === type)
  const begins = phase === 'start' || type === 'swipe'
  const owner = begins ? state.origins.find((origin) => origin.pointer === event.finger) : running
  if (!gestures[type] || !owner) return false
  const { entity } = owner
  const others = state.running.filter((other) => other !== running)
  state.running = phase === 'start' || phase === 'move' ? [...others, { last: event, entity }] : others
  // The finger that stays put while another pinches is not a tap.
  if (begins && type !== 'swipe') spend(world, () => true)

  const base = gestureAt(world, event, entity)
  const before = begins ? undefined : running!.last
  const seen = viewMatrix(world, false, base.screen)
  const zero = unapply(seen, { x: 0, y: 0 })
  const inWorld = (x: number, y: number) => {
    const moved = unapply(seen, { x, y })
    return [moved.x - zero.x, moved.y - zero.y]
  }
  const [velocityX, velocityY] = inWorld(event.velocityX, event.velocityY)
  if (type === 'pan') {
    const [deltaX, deltaY] = inWorld(byX - (before?.byX ?? 0), byY - (before?.byY ?? 0))
    gestures.pan!(world, { ...base, phase, deltaX, deltaY, velocityX, velocityY })
  } else if (type === 'swipe') {
    const direction = Math.abs(byX) >= Math.abs(byY) ? (byX < 0 ? 'left' : 'right') : byY < 0 ? 'up' : 'down'
    gestures.swipe!(world, { ...base, direction, velocityX, velocityY })
  } else if (type === 'pinch') {
    // Fingers that meet would give a scale of 0, from which no factor leads back.
    const [scale, earlier] = [byX, before?.byX ?? 1].map((value) => Math.max(value, 0.01))
    gestures.pinch!(world, { ...base, phase, scale, deltaScale: scale / earlier })
  } else gestures.rotate!(world, { ...base, phase, rotation: byX, deltaRotation: byX - (before?.byX ?? 0) })
  return true
}

function cancel(world: SceneWorld, lost: (last: GestureInput) => boolean): void {
  for (const { last } of world.local(Gesturing).running) {
    if (lost(last)) onGesture(world, { ...last, phase: 'cancel', velocityX: 0, velocityY: 0 })
  }
}

const recognise = /* @__PURE__ */ system('gestures', (publicWorld) => {
  const world = inner(publicWorld)
  const { runtime, input, scene } = world
  if (!scene.gestures) return
  const state = world.local(Gesturing)
  if (!(input.events.length || state.origins.length || state.running.length)) return
  const tick = runtime.counters.ticks
  for (const event of input.events) {
    // An earlier handler may have switched input off. The fingers are then cancelled in the next tick.
    if (!runtime.allows(world, 'input')) break
    // The same pointer may be down again by the end of the tick.
    if (event.type === 'cancel') cancel(world, ({ finger }) => finger === event.pointer)
    if ('pointer' in event) onFinger(world, event, tick)
    else if ('finger' in event && onGesture(world, event)) runtime.take(event)
  }

  const isDown = (pointer: number) => input.touches.some((touch) => touch.pointer === pointer)
  cancel(world, ({ finger }) => !isDown(finger))
  const held = state.origins.filter(({ pointer }) => isDown(pointer))
  if (held.length < state.origins.length) state.origins = held
  for (const origin of scene.gestures.hold ? state.origins : []) {
    if (!runtime.allows(world, 'input')) break
    if (!origin.still || tick - origin.tick < HOLD_SECONDS * world.tickRate) continue
    spend(world, (other) => other.pointer === origin.pointer)
    scene.gestures.hold!(world, gestureAt(world, origin, origin.entity))
  }
})

/** Whether any of these scenes wants a gesture that the host must recognise. */
function needsRecogniser(worlds: readonly World[]): boolean {
  return worlds.some(
    ({ scene: { gestures } }) => gestures?.pan ?? gestures?.swipe ?? gestures?.pinch ?? gestures?.rotate,
  )
}

/** Calls the handlers in a scene's `gestures`. */
export const gestures = /* @__PURE__ */ feature('gestures', {
  local: true,
  definitions: [Gesturing],
  prefix: '@',
  order: -10,
  services: [
    /* @__PURE__ */ service('kata2d/gestures', {
      needed: needsRecogniser,
      page: () => import('./page/install.js'),
    }),
  ],
  afterInput: [recognise],
})
