// What a monkey does, as data. It names controls by label and leaves gestures to the recogniser, so that it still
// makes sense when parts of it are cut out. A recording, which has handles and recognised gestures, would not.
import type { Point } from '../../maths/geometry.js'
import type { Operation } from '../../world/input.js'

/** The `nth` of the operable controls that have this label. */
export interface ControlName {
  readonly label: string
  readonly nth: number
}

/** With a `control`, a finger lands wherever that is now, and the rest of its stroke is shifted to match. */
export interface FingerAct extends Point {
  readonly type: 'down' | 'move' | 'up' | 'cancel'
  readonly pointer: number
  readonly control?: ControlName
}

export type Act = { readonly afterTicks: number } & (
  | FingerAct
  | { readonly type: 'keydown' | 'keyup'; readonly code: string }
  | { readonly type: 'axis'; readonly axis: string; readonly value: number }
  | ({ readonly type: 'wheel'; readonly deltaX: number; readonly deltaY: number } & Point)
  | { readonly type: 'focus'; readonly control: ControlName }
  | { readonly type: 'operate'; readonly control: ControlName; readonly operation: Operation }
  | { readonly type: 'blur' | 'activate' | 'deactivate' }
  | {
      readonly type: 'resize'
      readonly width: number
      readonly height: number
      readonly insets: readonly [number, number, number, number]
    }
)

/** One tap, stroke or key press. Moves may overlap. */
export interface Move {
  /** Ticks that the monkey had played as it began. */
  readonly tick: number
  /** The scene stack then. */
  readonly scenes: string
  readonly acts: readonly Act[]
}

export interface Script {
  readonly moves: readonly Move[]
  readonly ticks: number
}

export function lengthOf(acts: readonly Act[]): number {
  return Math.max(0, ...acts.map((act) => act.afterTicks))
}
