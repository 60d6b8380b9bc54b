import { HitArea } from '../../components/hit-area.js'
import type { Entity } from '../../src/ecs/entity.js'
import { fail } from '../../src/errors.js'
import { boundsOf, type Point } from '../../src/maths/geometry.js'
import { drawablesOf, fieldsReader, type Footprint } from '../../src/world/drawable.js'
import { Listens } from '../../src/world/listeners.js'
import type { RawWorld } from '../../src/world/raw-world.js'
import { followsEngine1 } from '../../src/world/rules.js'
import { Figure } from './figure.js'

/** Engine 1 took the first of these that an entity had for all that it drew. */
const ENGINE_1_ORDER = ['Box', 'Sprite', 'Circle', 'Line', 'Text']

const NOTHING = { width: 0, height: 0 }

type Measure = (row: number) => Footprint

/** An entity's outline in its own space. `of` overwrites this object's fields. */
export class Shape extends Figure {
  /** For an entity that draws several things, of which none holds the rest. The figure is then the box around them. */
  #parts: Figure[] | undefined
  readonly #world: RawWorld
  readonly #areas
  /** By kind, a way to measure each thing that it draws. */
  readonly #measures: Measure[][] = []

  constructor(world: RawWorld) {
    super()
    this.#world = world
    this.#areas = world.table.store(HitArea)
  }

  get parts(): readonly Figure[] {
    return this.#parts ?? [this]
  }

  /** The hit area, or else what is drawn. With `drawnFirst`, the other way round. With neither it throws, unless that is `optional`. */
  of(row: number, drawnFirst = false, optional = false): this {
    const { table } = this.#world
    const kind = table.kinds[row]
    const hasArea = this.#areas.has[kind]
    const measures = (this.#measures[kind] ??= this.#measuresOf(row))
    this.#parts = undefined
    if ((drawnFirst || !hasArea) && measures.length)
      return (measures.length > 1 && this.#several(measures, row)) || this.set(measures[0](row))
    // A listener may be there only to hear its children.
    if (!hasArea && (optional || table.traitOf(row, Listens))) return this.set(NOTHING)
    if (!hasArea) fail(`Entity ${table.ids[row]} has no shape. Give it a HitArea, or something to draw.`)
    const { width, height, radius, points, offsetX, offsetY } = this.#areas.columns
    if (points[row].length) this.set({ points: points[row] })
    else this.set(radius[row] > 0 ? { radius: radius[row] } : { width: width[row], height: height[row] })
    this.x += offsetX[row]
    this.y += offsetY[row]
    return this
  }

  override contains(point: Point): boolean {
    return this.#parts ? this.#parts.some((part) => part.contains(point)) : super.contains(point)
  }

  #measuresOf(row: number): Measure[] {
    const world = this.#world
    const { table } = world
    let shaped = drawablesOf(table, row).filter(({ drawing }) => drawing.shape)
    if (followsEngine1(world))
      shaped = ENGINE_1_ORDER.flatMap((name) =>
        shaped.filter(({ component }) => component.name === name),
      ).slice(0, 1)
    return shaped.map(({ component, drawing }) => {
      const fieldsAt = fieldsReader(table.store(component))
      return (at) => drawing.shape!(fieldsAt(at), world, table.ids[at] as Entity)
    })
  }

  /** Nothing, if none of them has any size. */
  #several(measures: readonly Measure[], row: number): this | undefined {
    const all = measures
      .map((measure) => new Figure().set(measure(row)))
      .filter(({ points, width, height }) => points || (width && height))
    if (!all.length) return undefined
    const whole = all.find((part) => all.every((other) => other === part || part.holds(other)))
    if (whole) return Object.assign(this, whole)
    this.#parts = all
    return this.set(boundsOf(all.flatMap((part) => part.outline())))
  }
}
