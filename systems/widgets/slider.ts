import { Accessible } from '../../components/accessible.js'
import { Box } from '../../components/box.js'
import { Circle } from '../../components/circle.js'
import { FollowPointer } from '../../components/follow-pointer.js'
import { HitArea } from '../../components/hit-area.js'
import { OnPointer, type PointerReport } from '../../components/on-pointer.js'
import { Transform } from '../../components/transform.js'
import { Slider } from '../../components/widgets/slider.js'
import type { Entity } from '../../src/ecs/entity.js'
import { clamp, lerp } from '../../src/maths/geometry.js'
import type { Operation } from '../../src/world/input.js'
import { system } from '../../src/world/system.js'
import type { World } from '../../src/world/types.js'
import { toLocal } from '../space/bounds.js'
import { set, showFill, themeOf } from './common.js'
import { listAround } from './scroll-list.js'

/** How far the knob's centre can go from the middle. */
function reachOf(world: World, entity: Entity): number {
  return Math.max(world.get(entity, HitArea).width / 2 - 15, 1)
}

function change(world: World, entity: Entity, wanted: number): void {
  const own = world.get(entity, Slider)
  const { min, max, step } = own
  const stepped = step > 0 ? min + Math.round((wanted - min) / step) * step : wanted
  // Three steps of 0.1 should read 0.3.
  const value = clamp(Number(stepped.toPrecision(12)), min, max)
  if (value === own.value || Number.isNaN(value)) return
  own.value = value
  own.onChange?.(world, entity, value)
}

export function onPointer(
  world: World,
  entity: Entity,
  { type, pointer, local, moved }: PointerReport,
): boolean {
  const own = world.get(entity, Slider)
  if (type === 'wheel' || (own.pointer >= 0 && own.pointer !== pointer)) return false
  // In a list, a finger may have come to scroll, so it must first move along the slider, or lift.
  const meant =
    own.pointer >= 0 ||
    !listAround(world, entity) ||
    type === 'up' ||
    Math.abs(moved.x) > Math.max(world.screen.slop / 2, Math.abs(moved.y))
  own.pointer = meant && (type === 'down' || type === 'move') ? pointer : -1
  if (!meant || type === 'cancel') return false
  change(world, entity, lerp(own.min, own.max, (local.x / reachOf(world, entity) + 1) / 2))
  return true
}

export function onInput(world: World, entity: Entity, operation: Operation): void {
  const { value, min, max, step } = world.get(entity, Slider)
  if (operation.type === 'step') change(world, entity, value + operation.value * (step || (max - min) / 20))
  else if (operation.type === 'set') change(world, entity, Number(operation.value))
}

export const sliders = /* @__PURE__ */ system('sliders', (world) => {
  world.each(
    [Slider, HitArea, Accessible],
    ({ value, min, max, step, pointer }, { width }, accessible, entity) => {
      if (!world.has(entity, OnPointer)) world.add(entity, OnPointer({ run: onPointer }))
      Object.assign(accessible, { value, min, max, step, onInput })

      const theme = themeOf(world, entity)
      const [track, fill, knob] = world.children(entity)
      const reach = reachOf(world, entity)
      const x = lerp(-reach, reach, clamp((value - min) / (max - min), 0, 1))
      const finger = world.input.fingers.find((other) => other.pointer === pointer)
      const follows = finger && !step && Math.abs(toLocal(world, entity, finger).x) < reach
      set(world, track, Box, { width, color: theme.track })
      set(world, fill, Box, { color: theme.accent })
      showFill(world, fill, -width / 2, x + width / 2)
      set(world, knob, Transform, { x })
      set(world, knob, Circle, { color: theme.onAccent, outlineColor: theme.accent })
      // It was last drawn under the finger, ahead of where the last tick had it.
      if (!follows && world.get(knob, FollowPointer).pointer >= 0) world.teleport(knob)
      set(world, knob, FollowPointer, {
        pointer: follows ? pointer : -1,
        minX: -reach,
        maxX: reach,
        minY: 0,
        maxY: 0,
      })
    },
  )
})
