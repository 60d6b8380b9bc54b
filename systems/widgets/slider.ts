import { widget, WIDGET_OPTIONS, type WidgetOptions } from '../../components/widgets/common.js'
import { pieces } from '../../components/widgets/widget-part.js'
import {
  Accessible,
  Box,
  Circle,
  clamp,
  ClipArea,
  component,
  FollowPointer,
  HitArea,
  lerp,
  OnPointer,
  toLocal,
  Transform,
  type Entity,
  type Handler,
  type Operation,
  type Part,
  type PointerReport,
  type World,
} from '../../core.js'
import { checkOptions, claimListener, fail } from '../../src/extend/index.js'
import { checkFinite, parentOf, set, showFill, themeOf } from './common.js'
import { WidgetSteps } from './step.js'
import { partsOf, retire } from './wiring.js'

/** The state of a `slider`, which the game may read and set. */
export const Slider = /* @__PURE__ */ component(
  'Slider',
  {
    value: 0,
    min: 0,
    max: 1,
    /** The distance between values. With 0 any value is allowed, and a key moves it by a twentieth. */
    step: 0,
    /** Runs when the player changes it, and not when the game does. */
    onChange: null as Handler<number> | null,
    /** @internal The finger that is moving it, or -1. */
    pointer: -1,
  },
  { feature: 'widgets', traits: [/* @__PURE__ */ WidgetSteps({ sliders })] },
)

/** For `slider`. It goes from 0 to 1 by default, and starts at its `min`. */
export interface SliderOptions extends WidgetOptions {
  readonly value?: number
  readonly min?: number
  readonly max?: number
  readonly step?: number
  readonly onChange?: Handler<number>
}

/** A knob on a track, for choosing a number. It needs the `widgets` feature. */
export function slider(options: SliderOptions): Part {
  checkOptions('slider()', options, `${WIDGET_OPTIONS} value min max step onChange`)
  const { min = 0, max = 1, value = min, step, onChange, ...rest } = options
  if (!(max > min)) fail(`Slider '${rest.label}' needs a max above its min, not ${min} to ${max}.`)
  const bar = Box({ height: 8, radius: 4 })
  return [
    widget('slider', rest),
    Slider({ value, min, max, step, onChange }),
    pieces(Slider, bar, bar, [Circle({ radius: 15, outline: 4 }), FollowPointer]),
  ]
}

/** A list is known by its clip and its listener, because naming its component would bring its code. */
function isInList(world: World, entity: Entity): boolean {
  const parent = parentOf(world, entity)
  return (
    !!parent && ((world.has(parent, ClipArea) && world.has(parent, OnPointer)) || isInList(world, parent))
  )
}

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
  if (!world.has(entity, Slider)) return false
  const own = world.get(entity, Slider)
  if (type === 'wheel' || (own.pointer >= 0 && own.pointer !== pointer)) return false
  // In a list, a finger may have come to scroll, so it must first move along the slider, or lift.
  const meant =
    own.pointer >= 0 ||
    !isInList(world, entity) ||
    type === 'up' ||
    Math.abs(moved.x) > Math.max(world.screen.slop / 2, Math.abs(moved.y))
  own.pointer = meant && (type === 'down' || type === 'move') ? pointer : -1
  if (!meant || type === 'cancel') return false
  change(world, entity, lerp(own.min, own.max, (local.x / reachOf(world, entity) + 1) / 2))
  return true
}

export function onInput(world: World, entity: Entity, operation: Operation): void {
  if (!world.has(entity, Slider)) return
  const { value, min, max, step } = world.get(entity, Slider)
  if (operation.type === 'step') change(world, entity, value + operation.value * (step || (max - min) / 20))
  else if (operation.type === 'set') change(world, entity, Number(operation.value))
}

function sliders(world: World): void {
  retire(world, Slider, { role: 'slider', onPointer })
  world.each([Slider], ({ value, min, max, step, pointer }, entity) => {
    const [track, fill, knob] = partsOf(world, entity, Slider)
    const { width } = world.get(entity, HitArea)
    claimListener(world, entity, Slider, onPointer)
    checkFinite(entity, 'for its Slider', { min, max, width })
    set(world, entity, Accessible, { value, min, max, step, onInput })

    const theme = themeOf(world, entity)
    const reach = reachOf(world, entity)
    const x = lerp(-reach, reach, clamp((value - min) / (max - min) || 0, 0, 1))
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
  })
}
