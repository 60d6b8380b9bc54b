import { lerp, type Matrix } from '../maths/geometry.js'
import { cos, sin, wrapAngle } from '../maths/trigonometry.js'
import type { Quads } from './draw-list.js'

/** A row's matrix between two ticks, as the vertex shader works it out. */
export function poseOf({ positions, bases }: Quads, row: number, blend: number): Matrix {
  const p = positions.data.subarray(row * 4)
  const q = bases.data.subarray(row * 8)
  const angle = q[4] - wrapAngle(q[4] - q[0]) * (1 - blend)
  const [scaleX, scaleY, shear] = [1, 2, 3].map((i) => lerp(q[i], q[i + 4], blend))
  const [cosine, sine] = [cos(angle), sin(angle)]
  return {
    a: cosine * scaleX,
    b: sine * scaleX,
    c: cosine * shear - sine * scaleY,
    d: sine * shear + cosine * scaleY,
    x: lerp(p[0], p[2], blend),
    y: lerp(p[1], p[3], blend),
  }
}
