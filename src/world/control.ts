import type { Entity } from '../ecs/entity.js'
import type { Point, Rect } from '../maths/geometry.js'

/** What a browser allows only inside a real click or key press. `fullscreen` switches it on or off. */
export type BrowserRequest = 'fullscreen' | 'audio' | 'tilt' | 'exportSave' | 'importSave'

/** How a text field's own input looks while it is being edited. Sizes are in the field's logical pixels. */
export interface FieldStyle {
  readonly placeholder: string
  readonly maxLength: number
  readonly inputMode: 'text' | 'numeric' | 'decimal' | 'email' | 'url' | 'search' | 'tel'
  readonly font: string
  readonly size: number
  readonly color: number
  readonly background: number
  readonly radius: number
  readonly padding: number
}

/** The roles of controls that hold others. @internal */
export const GROUP_ROLE = /group$|^dialog$/

/** Whether Tab passes a control by. It stops once in a radio group: where focus is, or else at the choice. @internal */
export function isPassedBy(control: Control, controls: readonly Control[]): boolean {
  const isStop = (other: Control) =>
    other !== control &&
    other.role === 'radio' &&
    other.group === control.group &&
    (other.focused || other.value)
  return control.role === 'radio' && !control.focused && controls.some(isStop)
}

/** Something that can be operated or that has a state to tell, as a screen reader or a test sees it. */
export interface Control {
  readonly entity: Entity
  readonly scene: string
  /** An ARIA role. */
  readonly role: string
  readonly label: string
  /** False for what only informs, such as a progress bar or a group. */
  readonly operable: boolean
  readonly disabled: boolean
  readonly focused: boolean
  readonly value: boolean | number | string | null
  readonly min: number
  readonly max: number
  readonly step: number
  /** For a text field, how its input looks. */
  readonly field: FieldStyle | null
  /** Of the corners of its focus ring. @internal */
  readonly radius: number
  readonly request: BrowserRequest | ''
  /** The group that it is in, or `NO_ENTITY`. */
  readonly group: Entity
  /** Its outline in logical screen pixels, the rectangle around that, and the part of that which shows. */
  readonly shape: readonly Point[]
  readonly box: Rect
  readonly shown: Rect | undefined
  /** The clip area that it is in, if any. */
  readonly clip: Rect | undefined
}

/** What a finger would meet at a point. */
export interface Touched {
  /** The targets, topmost first. */
  readonly entities: readonly Entity[]
  /** Whether a control would take the finger. */
  readonly taken: boolean
  readonly request: BrowserRequest | ''
}
