import { component } from '../ecs/component.js'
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
}

/** Everything that the outside world can tell a tick. */
export type GameInput =
  | PointerInput
  | ResizeInput
  | { readonly type: 'keydown' | 'keyup'; readonly code: string }
  /** `blur` is losing the keyboard. `deactivate` is the app losing the user's attention altogether. */
  | { readonly type: 'blur' | 'activate' | 'deactivate' }

/** A finger that is down, in logical screen pixels. */
export interface Touch extends Point {
  readonly pointer: number
  readonly start: Point
}

export interface InputFields {
  /** While this is false in any scene, no scene gets input. Leaving the scene ends its effect. */
  enabled: boolean
  /** This tick's pointer and key events, in order, less those that a hit area took. */
  readonly events: readonly GameInput[]
  /** The fingers that are down, in the order they landed, less those that a hit area took. */
  readonly touches: readonly Touch[]
  /** The keys that are down, by `KeyboardEvent.code`. */
  readonly held: readonly string[]
  /** The keys that went down in this tick, even if they have come up again. */
  readonly pressed: readonly string[]
  readonly released: readonly string[]
}

export const Input = /* @__PURE__ */ component<InputFields>(
  'Input',
  { enabled: true, events: [], touches: [], held: [], pressed: [], released: [] },
  { readOnly: ['events', 'touches', 'held', 'pressed', 'released'] },
)

/** The devices as they are, whichever scene is listening. */
export const Devices = /* @__PURE__ */ component('Devices', {
  keys: [] as readonly string[],
  hover: null as PointerInput | null,
  active: true,
})
