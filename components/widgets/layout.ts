import {
  children,
  component,
  ScreenFixed,
  Transform,
  type Fields,
  type Part,
  type ScreenAnchor,
} from '../../core.js'
import { checkOptions } from '../../src/extend/index.js'

/**
 * Places an entity's visible children in cells, in spawn order, and again whenever they change. A `Panel` on
 * the same entity is sized to fit. It takes no touches itself.
 */
export const Layout = /* @__PURE__ */ component(
  'Layout',
  {
    /** 1 makes a column, and `Infinity` a row. */
    columns: 1,
    gap: 16,
    padding: 0,
    /** Where a child sits in a cell that is wider than it. */
    align: 'center' as 'left' | 'center' | 'right',
    /** The point of the whole that sits at the entity's position, as shares of its size. */
    anchorX: 0.5,
    anchorY: 0.5,
    /** The size that it came to. */
    width: 0,
    height: 0,
  },
  { requires: [Transform], feature: 'widgets', choices: { align: ['left', 'center', 'right'] } },
)

/** Leaves a child where it is, and out of its parent's layout. */
export const Unplaced = /* @__PURE__ */ component('Unplaced', {}, { prefix: '@' })

const LAYOUT_OPTIONS = 'x y anchor gap padding align'

/** Where a `row`, a `column` or a `grid` is, and how it spaces its items. */
export interface LayoutOptions extends Partial<Pick<Fields<typeof Layout>, 'gap' | 'padding' | 'align'>> {
  readonly x?: number
  readonly y?: number
  /** Fixes it to this edge or corner of the safe area, from where it grows inward. */
  readonly anchor?: ScreenAnchor
}

/** Children in rows of `columns`. Each column is as wide as its widest child. */
export function grid(options: LayoutOptions & { readonly columns: number }, ...items: Part[]): Part {
  checkOptions('grid()', options, `${LAYOUT_OPTIONS} columns`)
  const { x, y, anchor, ...fields } = options
  const share = (low: string, high: string) => (anchor?.includes(low) ? 0 : anchor?.includes(high) ? 1 : 0.5)
  return [
    Transform({ x, y }),
    anchor && ScreenFixed({ anchor }),
    Layout({ ...fields, anchorX: share('left', 'right'), anchorY: share('top', 'bottom') }),
    children(...items),
  ]
}

/** Spawns the items as children, and keeps them laid out from left to right. */
export function row(options: LayoutOptions, ...items: Part[]): Part {
  checkOptions('row()', options, LAYOUT_OPTIONS)
  return grid({ ...options, columns: Infinity }, ...items)
}

/** Spawns the items as children, and keeps them laid out from top to bottom. */
export function column(options: LayoutOptions, ...items: Part[]): Part {
  checkOptions('column()', options, LAYOUT_OPTIONS)
  return grid({ ...options, columns: 1 }, ...items)
}
