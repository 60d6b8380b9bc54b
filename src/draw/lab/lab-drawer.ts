import type { Drawer, Pass } from '../draw-list.js'
import type { Viewport } from '../viewport.js'
import { CanvasLab } from './canvas-lab.js'
import { GlLab } from './gl-lab.js'
import type { Lab } from './types.js'

/** A drawer whose work is written once, for the lab of either back end. */
export function labDrawer(
  work: (lab: Lab, pass: Pass, viewport: Viewport) => void,
  bounds?: Drawer['bounds'],
): Drawer {
  const inLab = (lab: GlLab | CanvasLab, pass: Pass, viewport: Viewport) =>
    lab.session(() => work(lab, pass, viewport))
  return {
    drawGl: (painter, pass, viewport) => inLab(painter.kept(GlLab), pass, viewport),
    draw2d: (painter, pass, viewport) => inLab(painter.kept(CanvasLab), pass, viewport),
    bounds,
  }
}
