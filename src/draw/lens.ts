import { lerp, type Matrix } from '../maths/geometry.js'
import { cos, sin, wrapAngle } from '../maths/trigonometry.js'

/** A pass's way to the screen: the point (x, y) is drawn at (screenX, screenY), turned and zoomed about it. */
export interface Lens {
  readonly x: number
  readonly y: number
  readonly zoom: number
  readonly rotation: number
  readonly screenX: number
  readonly screenY: number
}

/** The matrix of a lens, `blend` of the way from the previous tick to this one. */
export function lensMatrix(
  from: Lens,
  to: Lens,
  { blend }: { readonly blend: number },
  out: Matrix = { a: 1, b: 0, c: 0, d: 1, x: 0, y: 0 },
): Matrix {
  const zoom = lerp(from.zoom, to.zoom, blend)
  const angle = to.rotation - wrapAngle(to.rotation - from.rotation) * (1 - blend)
  const x = lerp(from.x, to.x, blend)
  const y = lerp(from.y, to.y, blend)
  out.a = out.d = cos(angle) * zoom
  out.c = sin(angle) * zoom
  out.b = -out.c
  out.x = lerp(from.screenX, to.screenX, blend) - out.a * x - out.c * y
  out.y = lerp(from.screenY, to.screenY, blend) - out.b * x - out.d * y
  return out
}
