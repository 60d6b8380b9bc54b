import { Box } from '../../components/box.js'
import { Circle } from '../../components/circle.js'
import { HitArea } from '../../components/hit-area.js'
import { Line } from '../../components/line.js'
import { Sprite } from '../../components/sprite.js'
import { Text } from '../../components/text.js'
import { fail } from '../../src/errors.js'
import { cornersOf, polygonContains, type Point, type Rect } from '../../src/maths/geometry.js'
import { cos, hypot, sin, TAU } from '../../src/maths/trigonometry.js'
import { estimateWidth, isBitmap, LINE_HEIGHT } from '../../src/text/font.js'
import type { SceneWorld } from '../../src/world/scene-world.js'
import { labelOf } from './labels.js'
import { SpriteFrames } from './sprite-frames.js'

/** A multiple of four, so that a circle's outline touches its bounding box. */
const CIRCLE_SIDES = 32

/** An entity's outline in its own space. `of` overwrites this object's fields. */
export class Shape implements Rect {
  x = 0
  y = 0
  width = 0
  height = 0
  /** Above 0, the shape is the circle inside the rectangle. */
  radius = 0
  /** If set, the shape is this polygon, moved by (x, y). */
  points: readonly Point[] | undefined
  readonly #world: SceneWorld
  readonly #frames: SpriteFrames
  readonly #areas
  readonly #sprites
  readonly #boxes

  constructor(world: SceneWorld) {
    this.#world = world
    this.#frames = world.cached(SpriteFrames)
    this.#areas = world.table.store(HitArea)
    this.#sprites = world.table.store(Sprite)
    this.#boxes = world.table.store(Box)
  }

  /** The hit area, or else what is drawn. With `drawnFirst`, the other way round. */
  of(row: number, drawnFirst = false, optional = false): this {
    const { table } = this.#world
    const kind = table.kinds[row]
    const hasArea = this.#areas.has[kind]
    this.radius = 0
    this.points = undefined
    if ((drawnFirst || !hasArea) && this.#drawn(row, kind)) return this
    // A listener may be there only to hear its children.
    if (!hasArea && (optional || table.traitsOf(row).listens)) return (this.#centre(0, 0), this)
    if (!hasArea) fail(`Entity ${table.ids[row]} has no shape. Give it a HitArea, or something to draw.`)
    const { width, height, radius, points, offsetX, offsetY } = this.#areas.columns
    if (points[row].length) {
      this.points = points[row]
      this.#centre(0, 0)
    } else this.#centre(width[row], height[row], radius[row])
    this.x += offsetX[row]
    this.y += offsetY[row]
    return this
  }

  contains(point: Point): boolean {
    const x = point.x - this.x
    const y = point.y - this.y
    const { radius, points } = this
    if (points) return polygonContains(points, { x, y })
    if (radius) return (x - radius) * (x - radius) + (y - radius) * (y - radius) <= radius * radius
    return x >= 0 && y >= 0 && x < this.width && y < this.height
  }

  outline(): Point[] {
    const { x, y, radius, points } = this
    if (points) return points.map((point) => ({ x: x + point.x, y: y + point.y }))
    if (!radius) return cornersOf(this)
    return Array.from({ length: CIRCLE_SIDES }, (_, side) => ({
      x: x + radius + radius * cos((side * TAU) / CIRCLE_SIDES),
      y: y + radius + radius * sin((side * TAU) / CIRCLE_SIDES),
    }))
  }

  #centre(width: number, height: number, radius = 0): void {
    this.radius = Math.max(radius, 0)
    this.width = this.radius * 2 || width
    this.height = this.radius * 2 || height
    this.x = -this.width / 2
    this.y = -this.height / 2
  }

  #drawn(row: number, kind: number): boolean {
    const { table } = this.#world
    if (this.#boxes.has[kind]) this.#centre(this.#boxes.columns.width[row], this.#boxes.columns.height[row])
    else if (this.#sprites.has[kind]) this.#sprite(row)
    else if (table.store(Circle).has[kind]) this.#centre(0, 0, table.store(Circle).columns.radius[row])
    else if (table.store(Line).has[kind]) this.#line(row)
    else if (table.store(Text).has[kind]) this.#text(row)
    else return false
    return true
  }

  #sprite(row: number): void {
    const frames = this.#frames
    const frame = frames.of(row)
    if (!frame) return this.#centre(0, 0)
    this.width = frame.width
    this.height = frame.height
    this.x = frames.signX < 0 ? frames.x - frame.width : frames.x
    this.y = frames.signY < 0 ? frames.y - frame.height : frames.y
  }

  #line(row: number): void {
    const { toX, toY, thickness } = this.#world.table.store(Line).columns
    const length = hypot(toX[row], toY[row])
    const x = ((length ? toX[row] / length : 1) * thickness[row]) / 2
    const y = (length && (toY[row] / length) * thickness[row]) / 2
    this.#centre(0, 0)
    this.points = [
      { x: y - x, y: -x - y },
      { x: toX[row] + x + y, y: toY[row] + y - x },
      { x: toX[row] + x - y, y: toY[row] + y + x },
      { x: -x - y, y: x - y },
    ]
  }

  /** The simulation cannot measure a system font, so a side that is left free is an estimate. */
  #text(row: number): void {
    const { columns } = this.#world.table.store(Text)
    const font = columns.font[row]
    const label = labelOf(columns, row)
    if (isBitmap(font)) {
      Object.assign(this, this.#world.cached(font.Typesetter).set(font, label, row).rect(label))
      this.x += columns.offsetX[row]
      this.y += columns.offsetY[row]
      return
    }
    const { text, size, width, height, lineSpacing, maxLines, overflow, anchorX, anchorY } = label
    const widths = text.split('\n').map((line) => estimateWidth([line], size))
    const wrapped = widths.reduce((sum, line) => sum + (Math.ceil(line / (width || Infinity)) || 1), 0)
    const lines = Math.min(wrapped, maxLines || (overflow === 'ellipsis' ? 1 : Infinity))
    this.width = width || Math.max(...widths)
    this.height = height || lines * size * LINE_HEIGHT + (lines - 1) * lineSpacing
    this.x = columns.offsetX[row] - anchorX * this.width
    this.y = columns.offsetY[row] - anchorY * this.height
  }
}
