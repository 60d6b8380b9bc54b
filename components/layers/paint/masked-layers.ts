import type { Rect } from '../../../core.js'
import {
  CanvasLab,
  Extent,
  sharedArea,
  type CanvasPainter,
  type Drawer,
  type GlPainter,
  type Painter,
  type Pass,
  type Viewport,
} from '../../../src/extend/index.js'
import { MaskAtlas } from './mask-atlas.js'
import { shownArea, type Masked } from './masked.js'
import { commonBlend } from './common-blend.js'

/** Neighbours in the draw order that each have a mask. */
export class MaskedLayers implements Drawer {
  readonly layers: Masked[]

  constructor(first: Masked) {
    this.layers = [first]
  }

  bounds(painter: Painter, _: Pass, viewport: Viewport): Rect {
    const extent = new Extent()
    for (const layer of this.layers) extent.add(shownArea(layer, painter, viewport))
    return extent.pixels
  }

  drawGl(painter: GlPainter, _: Pass, viewport: Viewport): void {
    painter.kept(MaskAtlas).draw(this.layers, viewport)
  }

  draw2d(painter: CanvasPainter, _: Pass, viewport: Viewport): void {
    const lab = painter.kept(CanvasLab)
    for (const layer of this.layers) {
      const area = sharedArea(shownArea(layer, painter, viewport), viewport.clip)
      if (!area.width) continue
      lab.session(() => {
        const picture = lab.layer(layer.passes, area, viewport)
        picture.globalCompositeOperation = layer.invert ? 'destination-out' : 'destination-in'
        picture.drawImage(lab.layer(layer.source, area, viewport).canvas, 0, 0)
        picture.globalCompositeOperation = 'source-over'
        lab.place(picture, area, area, commonBlend(layer.passes))
      })
    }
  }
}
