// Draws some quads on a layer of their own, and fades that as one picture.
import type { Drawer, Geometry, Painter, Pass } from '../../../src/draw/draw-list.js'
import { clipOf, Extent, sharedArea } from '../../../src/draw/lab/areas.js'
import { CanvasLab } from '../../../src/draw/lab/canvas-lab.js'
import { GlLab } from '../../../src/draw/lab/gl-lab.js'
import type { PixelStep } from '../../../src/draw/lab/types.js'
import { poseOf } from '../../../src/draw/pose.js'
import type { Quads } from '../../../src/draw/quads.js'
import { Shot } from '../../../src/draw/shot.js'
import type { Viewport } from '../../../src/draw/viewport.js'
import { boundsOf, multiply, type Point, type Rect } from '../../../src/maths/geometry.js'

interface Faded extends Geometry {
  readonly quads: Quads
  readonly opacity: number
  /** Around the quads, in their own space. */
  readonly rect: Rect
}

const FADE: PixelStep<{ opacity: number }> = { glsl: 'vec4 run_(vec2 at) { return first_(at) * opacity; }' }

/** The quads are images and boxes in row 0, which takes the pose that `row` has in the world. */
export function fadedGeometry(row: number, quads: Quads, opacity: number): Geometry {
  const rects = quads.rects.data
  const [least, most]: Record<keyof Point, number>[] = [
    { x: Infinity, y: Infinity },
    { x: -Infinity, y: -Infinity },
  ]
  for (let at = 0; at < quads.count * 4; at += 4) {
    least.x = Math.min(least.x, rects[at])
    least.y = Math.min(least.y, rects[at + 1])
    most.x = Math.max(most.x, rects[at + 2])
    most.y = Math.max(most.y, rects[at + 3])
  }
  quads.rects.touch(0, quads.count)
  quads.looks.touch(0, quads.count)
  return { row, quads, opacity, rect: boundsOf([least, most]), drawerOf } as Faded
}

function drawerOf(geometries: readonly Faded[]): Drawer {
  // A back end keeps what it has made ready of a pass, so it is given the same ones in each display frame.
  const inner = new WeakMap<Pass, Pass[]>()
  const eachLayer = (
    painter: Painter,
    pass: Pass,
    viewport: Viewport,
    draw: (passes: Pass[], area: Rect, opacity: number) => void,
  ) => {
    if (!inner.has(pass))
      inner.set(
        pass,
        geometries.map((faded) => passOf(faded, pass)),
      )
    const clip = clipOf(pass, painter, viewport)
    geometries.forEach((faded, index) => {
      const area = sharedArea(pixelsOf([faded], painter, pass, viewport), clip)
      if (area.width) draw([inner.get(pass)![index]], area, faded.opacity)
    })
  }
  return {
    drawGl(painter, pass, viewport) {
      const lab = painter.kept(GlLab)
      eachLayer(painter, pass, viewport, (passes, area, opacity) =>
        lab.session(() =>
          lab.cover(FADE, { opacity }, [lab.capture(passes, area, viewport)], area, area, viewport),
        ),
      )
    },
    draw2d(painter, pass, viewport) {
      const lab = painter.kept(CanvasLab)
      eachLayer(painter, pass, viewport, (passes, area, opacity) =>
        lab.session(() => {
          const layer = lab.layer(passes, area, viewport)
          painter.context.globalAlpha = opacity
          lab.place(layer, area, area, 'normal')
        }),
      )
    },
    bounds: (painter, pass, viewport) => pixelsOf(geometries, painter, pass, viewport),
  }
}

function passOf({ row, quads }: Faded, pass: Pass): Pass {
  const { positions, bases, turned, leastScale } = pass.quads
  quads.positions.data.set(positions.data.subarray(row * 4, row * 4 + 4))
  quads.bases.data.set(bases.data.subarray(row * 8, row * 8 + 8))
  quads.positions.touch(0, 1)
  quads.bases.touch(0, 2)
  Object.assign(quads, { turned, leastScale })
  return { ...pass, quads, from: 0, to: quads.count, drawer: undefined }
}

function pixelsOf(geometries: readonly Faded[], painter: Painter, pass: Pass, viewport: Viewport): Rect {
  const shot = new Shot().of(pass, painter.moment, viewport)
  const extent = new Extent()
  for (const { row, rect } of geometries)
    extent.add(rect, multiply(shot, poseOf(pass.quads, row, shot.blend)))
  return extent.pixels
}
