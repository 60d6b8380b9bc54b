import type { Rect } from '../../../core.js'
import { areaOf, sharedArea, type Painter, type Pass, type Viewport } from '../../../src/extend/index.js'

/** An entity's passes, and those of its mask. */
export interface Masked {
  readonly passes: readonly Pass[]
  readonly source: readonly Pass[]
  readonly invert: boolean
}

/** The pixels where any of it can show. */
export function shownArea({ passes, source, invert }: Masked, painter: Painter, viewport: Viewport): Rect {
  const area = areaOf(passes, painter, viewport)
  return invert ? area : sharedArea(area, areaOf(source, painter, viewport))
}
