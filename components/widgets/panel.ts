import { Box, component, HitArea, OnPointer, Sprite, Transform, type Part, type Sheet } from '../../core.js'
import { checkOptions, fail } from '../../src/extend/index.js'
import { Unplaced } from './layout.js'
import { pieces } from './widget-part.js'

/** The widths of an image's edges, from the top clockwise. */
export type Borders = readonly [top: number, right: number, bottom: number, left: number]

/** What a panel's slices were last made from. */
export const PanelShown = /* @__PURE__ */ component('PanelShown', { inputs: [] as readonly unknown[] })

/** The size and the image of a `panel`. */
export const Panel = /* @__PURE__ */ component(
  'Panel',
  {
    width: 320,
    height: 200,
    sheet: null as Sheet | null,
    frame: 0 as number | string,
    /** With none, they are the frame's own. */
    borders: null as Borders | null,
    tint: 0xffffff,
  },
  { requires: [Transform, HitArea, PanelShown], feature: 'widgets', mixed: ['frame'], colors: ['tint'] },
)

/** For `panel`. With no `sheet`, it is a box in the theme's colours. */
export interface PanelOptions {
  readonly x?: number
  readonly y?: number
  readonly width?: number
  readonly height?: number
  /** An image to cut in nine: the corners keep their size and the rest stretches. With none, it is a themed box. */
  readonly sheet?: Sheet
  readonly frame?: number | string
  /** One width for every edge, or four. The default is the frame's own, from an atlas or an Aseprite slice. */
  readonly borders?: number | Borders
  readonly tint?: number
}

/** A backdrop that keeps touches from what is behind it. Put it before a layout to wrap that layout. */
export function panel(options: PanelOptions = {}): Part {
  checkOptions('panel()', options, 'x y width height sheet frame borders tint')
  const { x, y, borders, ...fields } = options
  if (!fields.sheet && (fields.frame ?? borders ?? fields.tint) !== undefined)
    fail('A panel needs a sheet to have a frame, borders or a tint.')
  return [
    Transform({ x, y }),
    Panel({
      ...fields,
      borders: typeof borders === 'number' ? [borders, borders, borders, borders] : borders,
    }),
    PanelShown,
    OnPointer,
    pieces(
      Panel,
      ...Array.from({ length: fields.sheet ? 9 : 1 }, () => [Unplaced, fields.sheet ? Sprite : Box]),
    ),
  ]
}
