import { lerp, type Matrix } from '../maths/geometry.js'
import { cos, sin, wrapAngle } from '../maths/trigonometry.js'
import { Quads } from './quads.js'

/** A row's matrix between two ticks, as the vertex shader works it out. */
export function poseOf({ positions, bases }: Quads, row: number, blend: number): Matrix {
  const [p, q] = [positions.data, bases.data]
  const at = row * 8
  const angle = q[at + 4] - wrapAngle(q[at + 4] - q[at]) * (1 - blend)
  const scaleX = lerp(q[at + 1], q[at + 5], blend)
  const scaleY = lerp(q[at + 2], q[at + 6], blend)
  const shear = lerp(q[at + 3], q[at + 7], blend)
  const cosine = angle ? cos(angle) : 1
  const sine = angle ? sin(angle) : 0
  return {
    a: cosine * scaleX,
    b: sine * scaleX,
    c: cosine * shear - sine * scaleY,
    d: sine * shear + cosine * scaleY,
    x: lerp(p[row * 4], p[row * 4 + 2], blend),
    y: lerp(p[row * 4 + 1], p[row * 4 + 3], blend),
  }
}
