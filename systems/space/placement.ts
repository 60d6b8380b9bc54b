import { Layer } from '../../components/layer.js'
import { Anchored, Grouped, type Through } from '../../components/placing.js'
import { Transform } from '../../components/transform.js'
import { Visibility } from '../../components/visibility.js'
import { Parent } from '../../src/ecs/family.js'
import { multiply, type Matrix, type Rect } from '../../src/maths/geometry.js'
import { cos, sin } from '../../src/maths/trigonometry.js'
import type { RawWorld } from '../../src/world/raw-world.js'
import { viewMatrix } from './camera.js'

/** The components, beside `Transform`, that bear on where an entity ends up. */
export const MODIFIERS = [Parent, Visibility, Layer, Anchored, Grouped]

/**
 * Where an entity ends up once its parents have had their say. Drawing and hit-testing both ask here, so
 * they agree. `of` overwrites this object's fields and allocates nothing.
 */
export class Placement implements Matrix {
  a = 1
  b = 0
  c = 0
  d = 1
  x = 0
  y = 0
  z = 0
  layer = 0
  /** Whether the matrix leads to the screen, and not to the world. */
  fixed = false
  visible = true
  alpha = 1
  /** Whether an odd number of the x scales on the way were negative. */
  mirrored = false
  /** The row of the nearest clip area or follower at or above it, or 0. Each is drawn in a pass of its own. */
  group = 0
  readonly #world: RawWorld
  /** Recent angles, each with its cosine and sine, because every child asks for those of its parents. */
  readonly #turns = new Float64Array(64 * 3)
  readonly #grouping
  readonly #transforms
  readonly #parents
  readonly #visibilities
  readonly #layers
  readonly #fixed

  constructor(world: RawWorld) {
    const { table } = (this.#world = world)
    this.#grouping = table.matching([Grouped])
    this.#transforms = table.store(Transform)
    this.#parents = table.store(Parent)
    this.#visibilities = table.store(Visibility)
    this.#layers = table.store(Layer)
    this.#fixed = table.matching([Anchored])
  }

  /** The first key of the draw order. Within a layer, fixed entities come after the others. */
  get band(): number {
    return this.layer * 2 + +this.fixed
  }

  /** 0 for a root. */
  parentRow(row: number): number {
    const { table } = this.#world
    return this.#parents.has[table.kinds[row]] ? table.rowOf(this.#parents.columns.entity[row]) : 0
  }

  /** The way from an entity's own space to the screen. Without `own`, from the space that it is placed in. */
  toScreen(row: number, own = true, through?: Through): Matrix {
    const parent = this.parentRow(row)
    if (own || parent) this.of(own ? row : parent)
    else this.#startAtRoot(row, this.#world.table.kinds[row])
    // Finding what shows at a point may use this object.
    const { a, b, c, d, x, y, fixed } = this
    return multiply(viewMatrix(this.#world, fixed, through), { a, b, c, d, x, y })
  }

  /** Every clip area that an entity is in, nearest first. */
  clipsOf(row: number, through?: Through): Rect[] {
    const { group } = this.of(row)
    return group ? this.#world.table.traitOf(group, Grouped)!.clipsOf(this.#world, this, group, through) : []
  }

  of(row: number): this {
    const kind = this.#world.table.kinds[row]
    const parent = this.parentRow(row)
    if (parent) this.of(parent)
    else this.#startAtRoot(row, kind)
    if (this.#transforms.has[kind]) this.#compose(row)
    if (this.#grouping[kind]) this.group = row
    if (this.#visibilities.has[kind]) {
      const { visible, alpha } = this.#visibilities.columns
      this.visible &&= visible[row] === 1
      this.alpha *= alpha[row]
    }
    if (this.#layers.has[kind]) {
      const { order, sortByY } = this.#layers.columns
      this.layer = Math.round(order[row])
      if (sortByY[row]) this.z += this.y
    }
    return this
  }

  #startAtRoot(row: number, kind: number): void {
    this.a = this.d = this.alpha = 1
    this.b = this.c = this.x = this.y = this.z = this.layer = this.group = 0
    this.visible = true
    this.mirrored = false
    this.fixed = this.#fixed[kind] === 1
    if (this.fixed) this.#world.table.traitOf(row, Anchored)!(this.#world, row, this)
  }

  #compose(row: number): void {
    const { x, y, z, rotation, scaleX, scaleY } = this.#transforms.columns
    const { a, b, c, d } = this
    const angle = rotation[row]
    const turns = this.#turns
    const at = (row & 63) * 3
    if (angle && turns[at] !== angle) {
      turns[at] = angle
      turns[at + 1] = cos(angle)
      turns[at + 2] = sin(angle)
    }
    const cosine = angle ? turns[at + 1] : 1
    const sine = angle ? turns[at + 2] : 0
    this.x += a * x[row] + c * y[row]
    this.y += b * x[row] + d * y[row]
    this.z += z[row]
    this.a = (a * cosine + c * sine) * scaleX[row]
    this.b = (b * cosine + d * sine) * scaleX[row]
    this.c = (c * cosine - a * sine) * scaleY[row]
    this.d = (d * cosine - b * sine) * scaleY[row]
    if (scaleX[row] < 0) this.mirrored = !this.mirrored
  }
}
