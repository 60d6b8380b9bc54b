import { lerp, type Matrix } from '../maths/geometry.js'
import { cos, sin, wrapAngle } from '../maths/trigonometry.js'
import { Quads } from './quads.js'

/** A row's matrix between two ticks, as the vertex shader works it out. It is written to `out`, if that is given. */
export function poseOf(
  { positions, bases }: Quads,
  row: number,
  blend: number,
  out: Matrix = { a: 1, b: 0, c: 0, d: 1, x: 0, y: 0 },
): Matrix {
  const p = positions.data
  const q = bases.data
  const at = row * 8
  const turn = q[at + 4] - q[at]
  const angle = q[at + 4] - (turn && wrapAngle(turn) * (1 - blend))
  const scaleX = lerp(q[at + 1], q[at + 5], blend)
  const scaleY = lerp(q[at + 2], q[at + 6], blend)
  const shear = lerp(q[at + 3], q[at + 7], blend)
  const cosine = angle ? cos(angle) : 1
  const sine = angle ? sin(angle) : 0
  out.a = cosine * scaleX
  out.b = sine * scaleX
  out.c = cosine * shear - sine * scaleY
  out.d = sine * shear + cosine * scaleY
  out.x = lerp(p[row * 4], p[row * 4 + 2], blend)
  out.y = lerp(p[row * 4 + 1], p[row * 4 + 3], blend)
  return out
}
