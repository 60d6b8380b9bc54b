import {
  Accessible,
  children,
  Circle,
  component,
  HitArea,
  Line,
  ScreenFixed,
  Transform,
  type Fields,
  type Part,
  type ScreenAnchor,
} from '../../core.js'
import { checkOptions } from '../../src/extend/index.js'
import { checkSeat, Holding } from './holding.js'

/** Holds four actions by where a finger is, relative to the entity. Its first child is the indicator. */
export const Stick = /* @__PURE__ */ component(
  'Stick',
  {
    left: 'left',
    right: 'right',
    up: 'up',
    down: 'down',
    radius: 70,
    /** Snaps to eight directions at full strength, as a d-pad does. */
    digital: false,
    /** Where it is pushed, within a circle of radius 1. */
    x: 0,
    y: 0,
    /** @internal */
    pointer: -1,
    /** @internal Whether it takes its look from the theme. */
    themed: false,
  },
  { requires: [Transform, Holding], feature: 'actions' },
)

/** @internal A stick that comes to the finger. The fields are where it was before that finger landed. */
export const FloatingStick = /* @__PURE__ */ component('FloatingStick', { restX: 0, restY: 0 })

/** Where an on-screen control goes: `x` and `y` are relative to the anchor, inside the safe area. */
export interface PadPlace {
  readonly anchor?: ScreenAnchor
  readonly x?: number
  readonly y?: number
  readonly radius?: number
  readonly label?: string
  /** Whose it is, for `actionMap().of`. The default is 0. */
  readonly seat?: number
}

/** The actions default to `left`, `right`, `up` and `down`. */
export type StickOptions = PadPlace & Partial<Pick<Fields<typeof Stick>, 'left' | 'right' | 'up' | 'down'>>

const OPTIONS = 'left right up down anchor x y radius label seat'

/** An on-screen analogue stick. By default it is at the bottom left. */
export function stick(
  options: StickOptions & {
    /** It comes to a finger that lands anywhere but on another control, and follows one that passes its rim. */
    readonly floating?: boolean
  } = {},
): Part {
  checkOptions('A stick', options, `${OPTIONS} floating`)
  const { floating, ...rest } = options
  // The whole screen is its hit area, so it lies under the other controls.
  return [base(rest, 0.42), floating && [FloatingStick, Transform({ z: -1 })]]
}

/** The knob's size is a share of the whole. */
function base(options: StickOptions, knob: number): Part {
  checkOptions('A stick or d-pad', options, OPTIONS)
  const {
    anchor = 'bottom-left',
    x = 110,
    y = -120,
    radius = 70,
    label = 'Stick',
    seat,
    ...actions
  } = options
  return [
    ScreenFixed({ anchor }),
    Transform({ x, y }),
    Holding({ seat: checkSeat(seat ?? 0) }),
    Stick({ ...actions, radius, themed: true }),
    Accessible({ role: 'img', label }),
    Circle({ radius, outline: 3 }),
    HitArea({ radius: radius * 1.4 }),
    children(Circle({ radius: radius * knob })),
  ]
}

/** An on-screen d-pad. A thumb can roll from one direction to the next without lifting. */
export function dpad(options: StickOptions = {}): Part {
  const { radius = 70 } = options
  const size = radius * 0.17
  const arrows = [0, 1, 2, 3].flatMap((quarter) =>
    [-1, 1].map((side): Part => {
      const [x, y] = [[1, 0, -1, 0][quarter], [0, 1, 0, -1][quarter]]
      return [
        Transform({ x: x * radius * 0.72, y: y * radius * 0.72, rotation: (quarter * Math.PI) / 2 }),
        Line({ toX: -size, toY: side * size, thickness: size / 2.2 }),
      ]
    }),
  )
  return [base({ label: 'Direction pad', ...options }, 0.26), Stick({ digital: true }), children(...arrows)]
}
