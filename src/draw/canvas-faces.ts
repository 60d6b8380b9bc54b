import { cssColor } from '../maths/color.js'
import { clamp, type Rect, type Size } from '../maths/geometry.js'
import type { Face } from './draw-list.js'
import { isFacing, project, WHOLE } from './faces.js'

/** A canvas has no perspective, so a turned face is drawn as upright strips about this many pixels wide. */
const STRIP = 3

/** `area` is where the screen is, on the context and on both pictures. */
export function drawFace(
  context: CanvasRenderingContext2D,
  face: Face,
  pictures: Record<'from' | 'to', CanvasImageSource>,
  screen: Size,
  area: Rect,
): void {
  const { shows, alpha = 1, light = 1, part = WHOLE } = face
  if (!isFacing(face, screen)) return
  const strips = face.turn ? Math.ceil((area.width * part.width) / STRIP) : 1
  context.save()
  context.beginPath()
  context.rect(area.x, area.y, area.width, area.height)
  context.clip()
  for (let strip = 0; strip < strips; strip++) {
    const [from, to] = [strip, strip + 1].map((edge) => part.x + (part.width * edge) / strips)
    const [left, right] = [from, to].map((u) =>
      Math.round(area.x + project(face, u, 0, screen).x * area.width),
    )
    const [top, bottom] = [part.y, part.y + part.height].map(
      (v) => area.y + project(face, (from + to) / 2, v, screen).y * area.height,
    )
    const place = [left, top, right - left, bottom - top] as const
    if (right <= left || bottom <= top) continue
    context.globalAlpha = clamp(alpha, 0, 1)
    if (typeof shows === 'number') {
      context.fillStyle = cssColor(shows)
      context.fillRect(...place)
    } else {
      const corner = [area.x + from * area.width, area.y + part.y * area.height] as const
      context.drawImage(
        pictures[shows],
        ...corner,
        (to - from) * area.width,
        part.height * area.height,
        ...place,
      )
    }
    if (light >= 1) continue
    // This darkens what shows through a see-through face as well, which WebGL2 does not.
    context.globalAlpha *= 1 - Math.max(light, 0)
    context.fillStyle = '#000'
    context.fillRect(...place)
  }
  context.restore()
}
