import type { Size } from '../maths/geometry.js'
import { cos, sin } from '../maths/trigonometry.js'
import type { Face } from './draw-list.js'

export const WHOLE = { x: 0, y: 0, width: 1, height: 1 }

/**
 * Where a point of a face lands, with both in shares of the screen. `w` is its distance from the eye, which
 * is 1 at the screen.
 */
export function project(
  face: Face,
  u: number,
  v: number,
  { width, height }: Size,
): { x: number; y: number; w: number } {
  const { x = 0, y = 0, z = 0, scale = 1, turn = 0 } = face
  const across = (u - 0.5) * width * scale
  const w = 1 + (z + across * sin(turn)) / (1.5 * Math.max(width, height))
  return { x: 0.5 + (x + across * cos(turn)) / width / w, y: 0.5 + (y / height + (v - 0.5) * scale) / w, w }
}

/** Whether its front is toward the eye. */
export function isFacing(face: Face, screen: Size): boolean {
  const [left, right] = [0, 1].map((u) => project(face, u, 0, screen))
  return left.w > 0 && right.w > 0 && left.x < right.x
}
