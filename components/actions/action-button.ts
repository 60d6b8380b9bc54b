import {
  Accessible,
  Circle,
  component,
  HitArea,
  ScreenFixed,
  Text,
  Transform,
  type Part,
} from '../../core.js'
import { checkOptions } from '../../src/extend/index.js'
import { checkSeat, Holding } from './holding.js'
import type { PadPlace } from './stick.js'

/** Holds an action for as long as a finger is on the entity. */
export const ActionButton = /* @__PURE__ */ component(
  'ActionButton',
  {
    action: '',
    /** The fingers that are on it. */
    pointers: [] as readonly number[],
    /** @internal Whether it takes its look from the theme. */
    themed: false,
  },
  { requires: [Transform, Holding], feature: 'actions' },
)

/** The action that an `actionButton` holds down, and where it is. */
export interface ActionButtonOptions extends PadPlace {
  readonly action: string
  readonly text?: string
}

/** A round on-screen button for an action. By default it is at the bottom right. */
export function actionButton(options: ActionButtonOptions): Part {
  checkOptions('actionButton()', options, 'action text anchor x y radius label seat')
  const {
    action,
    text = '',
    label = action,
    anchor = 'bottom-right',
    x = -90,
    y = -110,
    radius = 44,
  } = options
  return [
    ScreenFixed({ anchor }),
    Transform({ x, y }),
    Holding({ seat: checkSeat(options.seat ?? 0) }),
    ActionButton({ action, themed: true }),
    Accessible({ label }),
    Circle({ radius, outline: 3 }),
    // A thumb that is watching the game drifts.
    HitArea({ radius: radius * 1.2 }),
    Text({
      text,
      size: radius * 0.7,
      width: radius * 1.6,
      height: radius,
    }),
  ]
}
