// Which pixels passes touch.
import { type Matrix, type Point, type Rect, type Size } from '../../maths/geometry.js'
import type { Painter, Pass } from '../draw-list.js'
import { inkedArea, layOutLabel } from '../label.js'
import { poseOf } from '../pose.js'
import { FILLED, LABEL, LINE, Quads, ROW_MASK, SHAPE_MASK, SIXTHS_SHIFT, type Label } from '../quads.js'
import { Shot } from '../shot.js'
import { padded } from '../sight.js'
import type { Viewport } from '../viewport.js'

/** A longer pass is taken to cover its clip, since measuring it would cost more than that saves. */
const MAX_MEASURED_QUADS = 256

const NOWHERE: Rect = { x: 0, y: 0, width: 0, height: 0 }

/** What two rectangles share, which may have no size. */
export function sharedArea(a: Rect, b: Rect): Rect {
  const x = Math.max(a.x, b.x)
  const y = Math.max(a.y, b.y)
  const width = Math.min(a.x + a.width, b.x + b.width) - x
  const height = Math.min(a.y + a.height, b.y + b.height) - y
  return width > 0 && height > 0 ? { x, y, width, height } : NOWHERE
}

/** The pixels that a pass may draw on. */
export function clipOf(pass: Pass, { moment }: Painter, viewport: Viewport): Rect {
  if (!pass.group) return viewport.clip
  const { left, top, width, height } = new Shot().of(pass, moment, viewport)
  return { x: left, y: top, width, height }
}

/** The same view on another target, on which an area has its corner at a point. Only that area is drawn on. */
export function viewportOn(target: Size, at: Point, area: Rect, { scale, x, y }: Viewport): Viewport {
  const clip = { x: at.x, y: at.y, width: area.width, height: area.height }
  return {
    width: target.width,
    height: target.height,
    scale,
    x: x - area.x + at.x,
    y: y - area.y + at.y,
    clip,
  }
}

/** Gathers rectangles into the whole pixels around them all. */
export class Extent {
  left = Infinity
  top = Infinity
  right = -Infinity
  bottom = -Infinity

  clear(): this {
    this.left = this.top = Infinity
    this.right = this.bottom = -Infinity
    return this
  }

  /** Adds a rectangle as a matrix places it. */
  add({ x, y, width, height }: Rect, { a, b, c, d, x: originX, y: originY }: Matrix = IDENTITY): void {
    const centreX = a * (x + width / 2) + c * (y + height / 2) + originX
    const centreY = b * (x + width / 2) + d * (y + height / 2) + originY
    const across = (Math.abs(a * width) + Math.abs(c * height)) / 2
    const down = (Math.abs(b * width) + Math.abs(d * height)) / 2
    if (!(across + down > 0 && Number.isFinite(centreX + centreY + across + down))) return
    this.include(centreX - across, centreY - down, centreX + across, centreY + down)
  }

  /** Adds what lies between four edges, with a pixel to spare for soft ones. */
  include(left: number, top: number, right: number, bottom: number): void {
    if (left - 1 < this.left) this.left = Math.floor(left - 1)
    if (top - 1 < this.top) this.top = Math.floor(top - 1)
    if (right + 1 > this.right) this.right = Math.ceil(right + 1)
    if (bottom + 1 > this.bottom) this.bottom = Math.ceil(bottom + 1)
  }

  get pixels(): Rect {
    const { left: x, top: y, right, bottom } = this
    return x === Infinity ? NOWHERE : { x, y, width: right - x, height: bottom - y }
  }
}

const IDENTITY: Matrix = { a: 1, b: 0, c: 0, d: 1, x: 0, y: 0 }

/** The whole pixels that some passes touch in this display frame. They may reach past the clip. */
export function areaOf(passes: readonly Pass[], painter: Painter, viewport: Viewport): Rect {
  return painter.kept(Areas).measure(passes, viewport, new Extent()).pixels
}

/** Measures passes, as `areaOf` does, but makes no objects. A painter keeps it. */
export class Areas {
  readonly #painter: Painter
  readonly #shot = new Shot()
  readonly #pose = { ...IDENTITY }
  readonly #rect = { ...NOWHERE }
  /** What the shot is of. Passes that are measured one after another nearly always share their lenses. */
  #pass: Pass | undefined
  #viewport: Viewport | undefined

  constructor(painter: Painter) {
    this.#painter = painter
  }

  /** Adds what some passes touch to an extent. */
  measure(passes: readonly Pass[], viewport: Viewport, extent: Extent): Extent {
    for (let index = 0; index < passes.length; index++) {
      const pass = passes[index]
      const { quads, from, to, drawer } = pass
      if (drawer || to - from > MAX_MEASURED_QUADS) {
        extent.add(drawer?.bounds?.(this.#painter, pass, viewport) ?? viewport.clip)
        continue
      }
      const shot = this.#shotOf(pass, viewport)
      for (let quad = from; quad < to; quad++) {
        if (addUpright(extent, quads, quad, shot)) continue
        const pose = poseOf(quads, quads.looks.data[quad * 4] & ROW_MASK, shot.blend, this.#pose)
        extent.add(this.#rectOf(quads, quad), seenIn(shot, pose))
      }
    }
    return extent
  }

  sweep(): void {
    this.#pass = undefined
  }

  #shotOf(pass: Pass, viewport: Viewport): Shot {
    const last = this.#pass
    const same =
      viewport === this.#viewport &&
      pass.current === last?.current &&
      pass.previous === last.previous &&
      pass.group === last.group
    if (same) return this.#shot
    this.#pass = pass
    this.#viewport = viewport
    return this.#shot.of(pass, this.#painter.moment, viewport)
  }

  #rectOf(quads: Quads, quad: number): Rect {
    const rects = quads.rects.data
    const at = quad * 4
    const flags = quads.looks.data[at]
    const rect = this.#rect
    rect.x = Math.min(rects[at], rects[at + 2])
    rect.y = Math.min(rects[at + 1], rects[at + 3])
    rect.width = Math.abs(rects[at + 2] - rects[at])
    rect.height = Math.abs(rects[at + 3] - rects[at + 1])
    if ((flags & SHAPE_MASK) === LABEL) {
      const inked = this.#painter.kept(LabelAreas).of(quads.pictures[quads.pictureOf[quad]] as Label)
      return { ...inked, x: inked.x + rect.x, y: inked.y + rect.y }
    }
    const isTurned = flags >>> SIXTHS_SHIFT && (flags & FILLED) !== FILLED
    const reach =
      (flags & SHAPE_MASK) === LINE ? quads.lookFloats[at + 2] : isTurned ? (rect.width + rect.height) / 2 : 0
    return reach ? padded(rect, reach, reach) : rect
  }
}

/** Adds an image or a box that nothing turns, as most are, with no matrix. It returns false for any other quad. */
function addUpright(extent: Extent, quads: Quads, quad: number, shot: Shot): boolean {
  const flags = quads.looks.data[quad * 4]
  const row = flags & ROW_MASK
  const q = quads.bases.data
  const at = row * 8
  if (shot.b !== 0 || (flags & SHAPE_MASK) >= LINE || flags >>> SIXTHS_SHIFT) return false
  if (q[at] !== 0 || q[at + 3] !== 0 || q[at + 4] !== 0 || q[at + 7] !== 0) return false
  const { blend, a: zoom } = shot
  const p = quads.positions.data
  const rects = quads.rects.data
  const scaleX = (q[at + 1] + (q[at + 5] - q[at + 1]) * blend) * zoom
  const scaleY = (q[at + 2] + (q[at + 6] - q[at + 2]) * blend) * zoom
  const x = (p[row * 4] + (p[row * 4 + 2] - p[row * 4]) * blend) * zoom + shot.x
  const y = (p[row * 4 + 1] + (p[row * 4 + 3] - p[row * 4 + 1]) * blend) * zoom + shot.y
  const left = x + rects[quad * 4] * scaleX
  const top = y + rects[quad * 4 + 1] * scaleY
  const right = x + rects[quad * 4 + 2] * scaleX
  const bottom = y + rects[quad * 4 + 3] * scaleY
  if (!(left < right && top < bottom && right - left + bottom - top < Infinity)) return false
  extent.include(left, top, right, bottom)
  return true
}

/** Takes a pose from the world to the target's pixels, in place. */
function seenIn(shot: Shot, pose: Matrix): Matrix {
  const { a, b, c, d, x, y } = pose
  pose.a = shot.a * a + shot.c * b
  pose.b = shot.b * a + shot.d * b
  pose.c = shot.a * c + shot.c * d
  pose.d = shot.b * c + shot.d * d
  pose.x = shot.a * x + shot.c * y + shot.x
  pose.y = shot.b * x + shot.d * y + shot.y
  return pose
}

class LabelAreas {
  readonly #context: CanvasRenderingContext2D
  readonly #areas = new WeakMap<Label, Rect>()

  constructor({ scratch }: Painter) {
    this.#context = scratch
  }

  of(label: Label): Rect {
    if (!this.#areas.has(label)) this.#areas.set(label, inkedArea(label, layOutLabel(this.#context, label)))
    return this.#areas.get(label)!
  }
}
