// For a drawer that works on quads which others have painted. It need not know how their records are laid out.
import { grown } from '../ecs/arrays.js'
import { multiply, type Matrix, type Rect } from '../maths/geometry.js'
import { cos, sin } from '../maths/trigonometry.js'
import type { Pass } from './draw-list.js'
import { poseOf } from './pose.js'
import {
  ADDITIVE,
  FILLED,
  ROTATED,
  ROW_MASK,
  SIXTHS_SHIFT,
  TRANSPOSED,
  type Blend,
  type Quads,
} from './quads.js'
import type { Shot } from './shot.js'

const PICTURE_BLENDS = ['normal', 'multiply', 'screen'] as const

/** A quad's blend mode. */
export function blendOfQuad({ looks, blendOf, pictureOf }: Quads, quad: number): Blend {
  if (looks.data[quad * 4] & ADDITIVE) return 'add'
  return PICTURE_BLENDS[(blendOf.length && blendOf[pictureOf[quad]]) || 0]
}

/** A quad that shows part of a texture, in one display frame. */
export interface ImageQuad {
  /** From a unit square, which is its frame the right way up, to the target's pixels. */
  readonly matrix: Matrix
  /** Its pixels in the texture, and whether they are stored a quarter turn clockwise. */
  readonly source: Rect
  readonly rotated: boolean
  readonly alpha: number
}

/** What a quad that shows part of a texture draws, and where. */
export function imageQuadOf(quads: Quads, quad: number, shot: Shot): ImageQuad {
  const [flags, color, start, end] = quads.looks.data.subarray(quad * 4, quad * 4 + 4)
  const [left, top, right, bottom] = quads.rects.data.subarray(quad * 4, quad * 4 + 4)
  const angle = (flags & FILLED) === FILLED ? 0 : ((flags >>> SIXTHS_SHIFT) * Math.PI) / 3
  const [cosine, sine, width, height] = [cos(angle), sin(angle), right - left, bottom - top]
  const turn = { a: cosine, b: sine, c: -sine, d: cosine, x: left + width / 2, y: top + height / 2 }
  const sides = flags & TRANSPOSED ? { a: 0, b: height, c: width, d: 0 } : { a: width, b: 0, c: 0, d: height }
  const placed = multiply(shot, poseOf(quads, flags & ROW_MASK, shot.blend))
  const [x, y] = [start & 0xffff, start >>> 16]
  return {
    matrix: multiply(multiply(placed, turn), { ...sides, x: -width / 2, y: -height / 2 }),
    source: { x, y, width: (end & 0xffff) - x, height: (end >>> 16) - y },
    rotated: !!(flags & ROTATED),
    alpha: (color >>> 24) / 255,
  }
}

/**
 * Adds a pass's quads to the end of other `Quads`, each with its own copy of its pose, moved by (x, y). All the passes
 * that go into one copy must share their `Quads`, and their labels are left out.
 */
export function copyQuads({ quads, from, to }: Pass, copy: Quads, x: number, y: number): void {
  if (!copy.count) takePictures(quads, copy)
  const end = copy.count + to - from
  if (end > copy.pictureOf.length) {
    const { length } = (copy.pictureOf = grown(copy.pictureOf, end))
    for (const records of [copy.positions, copy.rects, copy.looks, copy.fills]) records.resize(length)
    copy.bases.resize(length * 2)
  }
  const positions = copy.positions.data
  const placed = quads.positions.data
  const looks = copy.looks.data
  const looked = quads.looks.data
  for (let quad = from, at = copy.count; quad < to; quad++, at++) {
    const row = looked[quad * 4] & ROW_MASK
    positions[at * 4] = placed[row * 4] + x
    positions[at * 4 + 1] = placed[row * 4 + 1] + y
    positions[at * 4 + 2] = placed[row * 4 + 2] + x
    positions[at * 4 + 3] = placed[row * 4 + 3] + y
    copyRecord(quads.rects.data, quad, copy.rects.data, at)
    copyRecord(quads.bases.data, row * 2, copy.bases.data, at * 2)
    copyRecord(quads.bases.data, row * 2 + 1, copy.bases.data, at * 2 + 1)
    for (let i = 0; i < 4; i++) looks[at * 4 + i] = looked[quad * 4 + i]
    // Each quad gets the row of its own index.
    looks[at * 4] += at - row
    copy.pictureOf[at] = quads.pictureOf[quad]
    if (quads.filled) copy.fills.data[at] = quads.fills.data[quad]
  }
  copy.count = end
  copy.positions.touch(0, end)
  copy.bases.touch(0, end * 2)
  copy.rects.touch(0, end)
  copy.looks.touch(0, end)
  if (quads.filled) copy.fills.touch(0, end)
}

function takePictures(
  { pictures, blendOf, seamless, filled, density, turned, leastScale }: Quads,
  copy: Quads,
) {
  const labelQuads = pictures.map(() => -1)
  Object.assign(copy, { pictures, blendOf, seamless, filled, density, turned, leastScale, labelQuads })
}

function copyRecord(source: Float32Array, from: number, target: Float32Array, to: number): void {
  target[to * 4] = source[from * 4]
  target[to * 4 + 1] = source[from * 4 + 1]
  target[to * 4 + 2] = source[from * 4 + 2]
  target[to * 4 + 3] = source[from * 4 + 3]
}
