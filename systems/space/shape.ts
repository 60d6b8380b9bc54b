import { Box } from '../../components/box.js'
import { Circle } from '../../components/circle.js'
import { HitArea } from '../../components/hit-area.js'
import { Line } from '../../components/line.js'
import { Sprite } from '../../components/sprite/sprite.js'
import { Text } from '../../components/text/text.js'
import type { AnyComponent } from '../../src/ecs/component.js'
import { fail } from '../../src/errors.js'
import { boundsOf, type Point } from '../../src/maths/geometry.js'
import { hypot } from '../../src/maths/trigonometry.js'
import { estimateWidth, isBitmap, LINE_HEIGHT } from '../../src/text/font.js'
import { followsEngine1 } from '../../src/world/rules.js'
import type { SceneWorld } from '../../src/kernel/scene-world.js'
import { Figure } from './figure.js'
import { labelOf } from '../../components/text/labels.js'
import { SpriteFrames } from '../../components/sprite/sprite-frames.js'

/** What can be drawn, in the order in which engine 1 took the first for the whole. */
const DRAWN = [Box, Sprite, Circle, Line, Text] as const

/** An entity's outline in its own space. `of` overwrites this object's fields. */
export class Shape extends Figure {
  /** For an entity that draws several things, of which none holds the rest. The figure is then the box around them. */
  #parts: Figure[] | undefined
  readonly #world: SceneWorld
  readonly #frames: SpriteFrames
  readonly #areas
  readonly #drawnStores
  readonly #boxes

  constructor(world: SceneWorld) {
    super()
    this.#world = world
    this.#frames = world.cached(SpriteFrames)
    this.#areas = world.table.store(HitArea)
    this.#drawnStores = DRAWN.map((drawn: AnyComponent) => world.table.store(drawn))
    this.#boxes = world.table.store(Box)
  }

  /** The hit area, or else what is drawn. With `drawnFirst`, the other way round. */
  of(row: number, drawnFirst = false, optional = false): this {
    const { table } = this.#world
    const kind = table.kinds[row]
    const hasArea = this.#areas.has[kind]
    this.radius = 0
    this.points = this.#parts = undefined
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

  get parts(): readonly Figure[] {
    return this.#parts ?? [this]
  }

  override contains(point: Point): boolean {
    return this.#parts ? this.#parts.some((part) => part.contains(point)) : super.contains(point)
  }

  #centre(width: number, height: number, radius = 0): void {
    this.radius = Math.max(radius, 0)
    this.width = this.radius * 2 || width
    this.height = this.radius * 2 || height
    this.x = -this.width / 2
    this.y = -this.height / 2
  }

  #drawn(row: number, kind: number): boolean {
    const stores = this.#drawnStores
    let first = 0
    let count = 0
    for (let index = stores.length; index--;) {
      if (!stores[index].has[kind]) continue
      first = index
      count++
    }
    if (count > 1 && !followsEngine1(this.#world) && this.#several(row, kind)) return true
    if (count) this.#one(row, DRAWN[first])
    return count > 0
  }

  /** False if none of them has any size. */
  #several(row: number, kind: number): boolean {
    const all = DRAWN.flatMap((drawn, index) => {
      if (!this.#drawnStores[index].has[kind]) return []
      if (drawn === Text && !this.#world.table.store(Text).columns.text[row]) return []
      this.#one(row, drawn)
      return this.points || (this.width && this.height) ? new Figure().set(this) : []
    })
    if (!all.length) return false
    const whole = all.find((part) => all.every((other) => other === part || part.holds(other)))
    this.set(whole ?? { ...boundsOf(all.flatMap((part) => part.outline())), radius: 0, points: undefined })
    if (!whole) this.#parts = all
    return true
  }

  #one(row: number, drawn: (typeof DRAWN)[number]): void {
    this.radius = 0
    this.points = undefined
    if (drawn === Box) this.#centre(this.#boxes.columns.width[row], this.#boxes.columns.height[row])
    else if (drawn === Sprite) this.#sprite(row)
    else if (drawn === Circle) this.#centre(0, 0, this.#world.table.store(Circle).columns.radius[row])
    else if (drawn === Line) this.#line(row)
    else this.#text(row)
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
