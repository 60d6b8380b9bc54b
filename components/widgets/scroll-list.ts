import { component } from '../../src/ecs/component.js'
import type { Part, World } from '../../src/world/types.js'
import { Accessible } from '../accessible.js'
import { Box } from '../box.js'
import { children } from '../children.js'
import { ClipArea } from '../clip-area.js'
import { FollowPointer } from '../follow-pointer.js'
import { HitArea } from '../hit-area.js'
import { Transform } from '../transform.js'
import { checkNames } from './common.js'
import { Layout } from './layout.js'

/** Its size is its `ClipArea`. Its first child holds the content, and its second is the scroll bar. */
export const ScrollList = /* @__PURE__ */ component(
  'ScrollList',
  {
    horizontal: false,
    /** How far it has scrolled. It runs a little past the ends while it is pulled or flung there. */
    offset: 0,
    /** The furthest that it can rest. */
    maxOffset: 0,
    /** Rows made on demand. Changing any of these three makes the rows again. */
    count: 0,
    rowSize: 64,
    row: null as ((world: World, index: number) => Part) | null,
    /** Pixels a tick. This field and those below are the system's notes. */
    velocity: 0,
    /** Where `scrollTo` is taking it. */
    target: NaN,
    index: -1,
    jumps: false,
    pointer: -1,
    dragging: false,
    /** The offset plus the finger's place, as the finger landed. */
    grab: 0,
    lastOffset: 0,
    flung: false,
    focused: 0,
    made: [] as readonly unknown[],
  },
  { requires: [ClipArea], feature: 'widgets' },
)

/** On each row that a list has made. */
export const ListRow = /* @__PURE__ */ component('ListRow', { index: 0 }, { requires: [Transform] })

/** The window of a `scrollList` and, for a long list, how to make each row as it comes into view. */
export interface ScrollListOptions {
  readonly x?: number
  readonly y?: number
  readonly width: number
  readonly height: number
  readonly label: string
  readonly horizontal?: boolean
  /**
   * For a long list: `row` is called for each index as it nears the view, and its entity is despawned once it
   * has left. A row is centred in a strip `rowSize` long, and should keep no state of its own.
   */
  readonly count?: number
  readonly rowSize?: number
  readonly row?: (world: World, index: number) => Part
  /** For a short one: the space between the items given after the options. */
  readonly gap?: number
}

/** A clipped list that scrolls by finger, wheel and focus. */
export function scrollList(options: ScrollListOptions, ...items: Part[]): Part {
  checkNames('scrollList', options, 'x y width height label horizontal count rowSize row gap')
  const { x, y, width, height, label, gap = 8, ...fields } = options
  const { horizontal, row, rowSize = 1 } = fields
  if (!(rowSize > 0 && rowSize < Infinity))
    throw new Error(`The rowSize of '${label}' must be a number above 0, not ${rowSize}.`)
  const layout = Layout(horizontal ? { columns: Infinity, anchorX: 0 } : { anchorY: 0 })
  return [
    Transform({ x, y }),
    ClipArea({ width, height }),
    HitArea,
    Accessible({ role: 'group', label }),
    ScrollList(fields),
    children(
      [FollowPointer, !row && [layout, Layout({ gap, padding: gap }), children(...items)]],
      // Above rows that are spawned later.
      [Box({ radius: 2, alpha: 0 }), Transform({ z: 0.5 })],
    ),
  ]
}
