// Which pixels passes touch.
import { multiply, type Matrix, type Point, type Rect, type Size } from '../../maths/geometry.js'
import type { Painter, Pass } from '../draw-list.js'
import { inkedArea, layOutLabel } from '../label.js'
import { poseOf } from '../pose.js'
import {
  ADDITIVE,
  FILLED,
  LABEL,
  LINE,
  Quads,
  ROW_MASK,
  SHAPE_MASK,
  SIXTHS_SHIFT,
  type Blend,
  type Label,
} from '../quads.js'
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
  #left = Infinity
  #top = Infinity
  #right = -Infinity
  #bottom = -Infinity

  /** Adds a rectangle as a matrix places it. */
  add({ x, y, width, height }: Rect, { a, b, c, d, x: originX, y: originY }: Matrix = IDENTITY): void {
    const centreX = a * (x + width / 2) + c * (y + height / 2) + originX
    const centreY = b * (x + width / 2) + d * (y + height / 2) + originY
    const across = (Math.abs(a * width) + Math.abs(c * height)) / 2
    const down = (Math.abs(b * width) + Math.abs(d * height)) / 2
    if (!(across + down > 0 && Number.isFinite(centreX + centreY + across + down))) return
    this.#left = Math.min(this.#left, centreX - across)
    this.#top = Math.min(this.#top, centreY - down)
    this.#right = Math.max(this.#right, centreX + across)
    this.#bottom = Math.max(this.#bottom, centreY + down)
  }

  /** With a pixel to spare, for soft edges. */
  get pixels(): Rect {
    if (this.#left === Infinity) return NOWHERE
    const x = Math.floor(this.#left - 1)
    const y = Math.floor(this.#top - 1)
    return { x, y, width: Math.ceil(this.#right + 1) - x, height: Math.ceil(this.#bottom + 1) - y }
  }
}

const IDENTITY: Matrix = { a: 1, b: 0, c: 0, d: 1, x: 0, y: 0 }

/** The whole pixels that some passes touch in this display frame. They may reach past the clip. */
export function areaOf(passes: readonly Pass[], painter: Painter, viewport: Viewport): Rect {
  const extent = new Extent()
  for (const pass of passes) {
    const { quads, from, to, drawer } = pass
    if (drawer || to - from > MAX_MEASURED_QUADS) {
      extent.add(drawer?.bounds?.(painter, pass, viewport) ?? viewport.clip)
      continue
    }
    const shot = painter.kept(LastShot).of(pass, viewport)
    for (let quad = from; quad < to; quad++) {
      const pose = poseOf(quads, quads.looks.data[quad * 4] & ROW_MASK, shot.blend)
      extent.add(rectOf(quads, quad, painter), multiply(shot, pose))
    }
  }
  return extent.pixels
}

function rectOf(quads: Quads, quad: number, painter: Painter): Rect {
  const rects = quads.rects.data
  const at = quad * 4
  const flags = quads.looks.data[at]
  const rect = {
    x: Math.min(rects[at], rects[at + 2]),
    y: Math.min(rects[at + 1], rects[at + 3]),
    width: Math.abs(rects[at + 2] - rects[at]),
    height: Math.abs(rects[at + 3] - rects[at + 1]),
  }
  if ((flags & SHAPE_MASK) === LABEL) {
    const inked = painter.kept(LabelAreas).of(quads.pictures[quads.pictureOf[quad]] as Label)
    return { ...inked, x: inked.x + rect.x, y: inked.y + rect.y }
  }
  const isTurned = flags >>> SIXTHS_SHIFT && (flags & FILLED) !== FILLED
  const reach =
    (flags & SHAPE_MASK) === LINE ? quads.lookFloats[at + 2] : isTurned ? (rect.width + rect.height) / 2 : 0
  return reach ? padded(rect, reach, reach) : rect
}

/** Passes that are measured one after another nearly always share their lenses. */
class LastShot {
  readonly #painter: Painter
  readonly #shot = new Shot()
  #pass: Pass | undefined
  #viewport: Viewport | undefined

  constructor(painter: Painter) {
    this.#painter = painter
  }

  of(pass: Pass, viewport: Viewport): Shot {
    const last = this.#pass
    const same =
      viewport === this.#viewport &&
      pass.current === last?.current &&
      pass.previous === last.previous &&
      pass.group === last.group
    this.#pass = pass
    this.#viewport = viewport
    return same ? this.#shot : this.#shot.of(pass, this.#painter.moment, viewport)
  }

  sweep(): void {
    this.#pass = undefined
  }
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

/** The blend mode that all of some passes' quads have, or else `normal`. */
export function commonBlend(passes: readonly Pass[]): Blend {
  let common: Blend | undefined
  for (const { quads, from, to, drawer } of passes) {
    if (drawer) return 'normal'
    for (let quad = from; quad < to; quad++) {
      const byPicture = (['normal', 'multiply', 'screen'] as const)[quads.blendOf[quads.pictureOf[quad]] ?? 0]
      const blend = quads.looks.data[quad * 4] & ADDITIVE ? 'add' : byPicture
      if (blend === 'normal' || blend !== (common ??= blend)) return 'normal'
    }
  }
  return common ?? 'normal'
}
