import { component } from '../src/ecs/component.js'
import { Screen } from '../src/world/display.js'
import type { RawWorld } from '../src/world/raw-world.js'
import { Anchored } from './placing.js'
import { Transform } from './transform.js'

/** A point of the visible screen. With `none`, positions are in the game's logical rectangle. */
export type ScreenAnchor =
  | 'none'
  | 'top-left'
  | 'top'
  | 'top-right'
  | 'left'
  | 'center'
  | 'right'
  | 'bottom-left'
  | 'bottom'
  | 'bottom-right'

const ANCHORS: readonly ScreenAnchor[] = [
  'none',
  'top-left',
  'top',
  'top-right',
  'left',
  'center',
  'right',
  'bottom-left',
  'bottom',
  'bottom-right',
]

/**
 * Keeps an entity and its children out of the camera's reach, and in front of the rest of their layer.
 * It has no effect on a child, which follows its parent.
 */
export const ScreenFixed = /* @__PURE__ */ component(
  'ScreenFixed',
  {
    /** Makes the position relative to this point of the visible screen, whatever its shape. */
    anchor: 'none' as ScreenAnchor,
    /** Whether the anchor keeps clear of notches and system bars. */
    safe: true,
  },
  {
    prefix: '@',
    requires: [Transform],
    choices: { anchor: ANCHORS },
    traits: [/* @__PURE__ */ Anchored(moveToAnchor)],
  },
)

function moveToAnchor({ table, game }: RawWorld, row: number, origin: { x: number; y: number }): void {
  const { columns } = table.store(ScreenFixed)
  const anchor = columns.anchor[row]
  if (anchor === 'none') return
  const safe = columns.safe[row]
  const { x, y, width, height, insetTop, insetRight, insetBottom, insetLeft } = game.rawShared(Screen)
  const along = (low: string, high: string, from: number, to: number) =>
    anchor.includes(low) ? from : anchor.includes(high) ? to : (from + to) / 2
  origin.x = along('left', 'right', x + insetLeft * safe, x + width - insetRight * safe)
  origin.y = along('top', 'bottom', y + insetTop * safe, y + height - insetBottom * safe)
}
