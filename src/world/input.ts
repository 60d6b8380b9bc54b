import { component } from '../ecs/component.js'
import { NO_ENTITY, type Entity } from '../ecs/entity.js'
import type { Point } from '../maths/geometry.js'

/** A finger or the mouse, in logical screen pixels. `hover` is a mouse that moves with no button down. */
export interface PointerInput extends Point {
  readonly type: 'down' | 'move' | 'up' | 'cancel' | 'hover'
  readonly pointer: number
}

/** The visible size, centred on the logical one, and the insets from the top clockwise. */
export interface ResizeInput {
  readonly type: 'resize'
  readonly width: number
  readonly height: number
  readonly insets: readonly [number, number, number, number]
  readonly slop?: number
  readonly reducedMotion?: boolean
  readonly fullscreen?: boolean
}

/** A turn of the wheel at a point, with its distance in logical pixels. */
export interface WheelInput extends Point {
  readonly type: 'wheel'
  readonly deltaX: number
  readonly deltaY: number
}

/** Every `start` is followed by exactly one `end` or `cancel`, unless its scene is left first. */
export type GesturePhase = 'start' | 'move' | 'end' | 'cancel'

/** A gesture as the host recognised it, in logical screen pixels. `x` and `y` are the fingers' centre. */
export interface GestureInput extends Point {
  readonly type: 'pan' | 'swipe' | 'pinch' | 'rotate'
  readonly phase: GesturePhase
  /** @internal The first of its fingers. */
  readonly finger: number
  /** Since it began: the movement of a pan or swipe, or in `byX` alone, the scale or the angle. */
  readonly byX: number
  readonly byY: number
  /** Pixels a second. */
  readonly velocityX: number
  readonly velocityY: number
}

/** A service's answer to the request that is entity `id`, or the `reason` that there is none. */
export interface AnswerInput {
  readonly type: 'answer'
  readonly id: Entity
  readonly value?: unknown
  readonly reason?: string
}

/** Plain data that a service's own code has sent unasked. A feature hears it in `onInput`. */
export interface NewsInput<Data = unknown> {
  readonly type: 'news'
  readonly service: string
  readonly data: Data
}

/** What the keyboard, a pad or a screen reader does to a control. A step is 1 or -1. */
export type Operation =
  | { readonly type: 'activate' }
  | { readonly type: 'step'; readonly value: number }
  | { readonly type: 'set'; readonly value: number | string }

/** An event in `world.input.events`. */
export type SceneInput =
  | PointerInput
  | WheelInput
  | GestureInput
  | { readonly type: 'operate'; readonly entity: Entity; readonly operation: Operation }
  | { readonly type: 'keydown' | 'keyup'; readonly code: string }

/** Everything that the outside world can tell a tick. */
export type GameInput =
  | SceneInput
  | ResizeInput
  | AnswerInput
  | NewsInput
  | { readonly type: 'message'; readonly name: string; readonly data?: unknown }
  | { readonly type: 'languages'; readonly list: readonly string[] }
  /** One pad's button or axis. The key or the axis that stands for all pads together has an event of its own. */
  | { readonly type: 'pad'; readonly seat: number; readonly name: string; readonly value: number }
  | { readonly type: 'rules'; readonly engine: number }
  | { readonly type: 'axis'; readonly axis: string; readonly value: number }
  | { readonly type: 'focus'; readonly entity: Entity }
  | { readonly type: 'blur' | 'activate' | 'deactivate' }

/** A finger that is down, in logical screen pixels. */
export interface Touch extends Point {
  readonly pointer: number
  readonly start: Point
}

/** `world.input`: the fingers, keys and pads, as one scene sees them. */
export interface WorldInput {
  /** While this is false in any scene, no scene but a loading screen gets input. Leaving the scene ends its effect. */
  enabled: boolean
  /** Whether this scene is taking input: it is not covered, and no transition is running. */
  readonly active: boolean
  /** This tick's events, in order, less those that a control took. */
  readonly events: readonly SceneInput[]
  /** The fingers that are down, in the order they landed, less those that a control took. */
  readonly touches: readonly Touch[]
  /** Every finger that is down, those on controls included. */
  readonly fingers: readonly Touch[]
  /** The control that has the keyboard's focus, or `NO_ENTITY`. */
  readonly focused: Entity
  /** Sticks, triggers and tilt, from -1 to 1. An axis is missing until it has moved. */
  readonly axes: Readonly<Record<string, number>>
  /** The keys that are down, by `KeyboardEvent.code`, and the pad's buttons, such as `PadA`. */
  readonly held: readonly string[]
  /** The keys that went down in this tick, even if they have come up again. */
  readonly pressed: readonly string[]
  readonly released: readonly string[]
  /** @internal The ends of fingers and keys that came while it was paused, for its next tick. */
  readonly deferred: readonly SceneInput[]
}

export const Input = /* @__PURE__ */ component<WorldInput>(
  'Input',
  {
    enabled: true,
    active: false,
    events: [],
    touches: [],
    fingers: [],
    focused: NO_ENTITY,
    axes: {},
    held: [],
    pressed: [],
    released: [],
    deferred: [],
  },
  { readOnly: ['active', 'events', 'touches', 'fingers', 'focused', 'axes', 'held', 'pressed', 'released'] },
)

/** The devices as they are, whichever scene is listening. */
export const Devices = /* @__PURE__ */ component('Devices', {
  keys: [] as readonly string[],
  hover: null as PointerInput | null,
  axes: Input.defaults.axes,
  active: true,
  /** Whether the player last used keys, and not a finger, to get about. A new menu then starts with focus. */
  navigating: false,
  /** The stick's directions that have been pushed and not yet let go, whether or not the game saw them. */
  pushed: [] as readonly string[],
  /** Events that the next tick gets before the host's. */
  deferred: [] as readonly GameInput[],
})
