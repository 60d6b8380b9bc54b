import { Accessible, ButtonState, HitArea, Transform, type Part } from '../../core.js'

/** Tall enough for a thumb. */
const ROW_HEIGHT = 56

export const DEFAULT_WIDTH = 320

export const WIDGET_OPTIONS = 'x y width label disabled'

/** The options that every control has. */
export interface WidgetOptions {
  /** The centre. A layout sets them for its children. */
  readonly x?: number
  readonly y?: number
  readonly width?: number
  /** The name for screen readers and tests. */
  readonly label: string
  readonly disabled?: boolean
}

/** What every operable widget has. Its `HitArea` is its size, and can be changed in play. */
export function widget(role: string, { x, y, width = DEFAULT_WIDTH, label, disabled }: WidgetOptions): Part {
  return [
    Transform({ x, y }),
    HitArea({ width, height: ROW_HEIGHT }),
    ButtonState({ state: disabled ? 'disabled' : 'normal' }),
    Accessible({ role, label }),
  ]
}
