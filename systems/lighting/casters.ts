import { Occluder } from '../../components/lighting/occluder.js'
import { hypot } from '../../core.js'
import {
  Gridded,
  Placement,
  Shape,
  Solid,
  SolidTiles,
  type RawWorld,
  type TileGrid,
} from '../../src/extend/index.js'
import { edgesOf, edgesOfContour, outlineOf } from './edges.js'
import type { Caster } from './stage.js'
import { TileEdges } from './tile-edges.js'

type Form = Pick<Caster, 'reach' | 'edgesNear'>

/** An occluder's form, with the values that it was made from. */
interface Made {
  readonly sources: readonly unknown[]
  readonly form: Form
}

const NO_FORM: Form = { reach: 0, edgesNear: () => [] }

/** Finds the shapes of a world's occluders. Each is kept for as long as what it was made from stays the same. */
export class Casters {
  readonly #world: RawWorld
  /** By entity. */
  #made = new Map<number, Made>()

  constructor(world: RawWorld) {
    this.#world = world
  }

  now(): Caster[] {
    const { table } = this.#world
    const placement = this.#world.cached(Placement)
    const casters: Caster[] = []
    const made = new Map<number, Made>()
    for (const row of table.rows(table.store(Occluder).has)) {
      const { visible, alpha, fixed } = placement.of(row)
      if (!visible || alpha <= 0 || fixed) continue
      const entity = table.ids[row]
      const [sources, make] = this.#recipeOf(row)
      const old = this.#made.get(entity)
      const same =
        old?.sources.length === sources.length && sources.every((each, at) => each === old.sources[at])
      const form = same ? old.form : make()
      made.set(entity, { sources, form })
      if (form.reach) casters.push({ entity, row, reach: form.reach, edgesNear: form.edgesNear })
    }
    this.#made = made
    return casters
  }

  #recipeOf(row: number): [sources: readonly unknown[], make: () => Form] {
    const world = this.#world
    const { table } = world
    const grid = table.traitOf(row, Gridded)?.(world, row)
    if (grid) return this.#recipeOfTiles(row, grid)
    const solidOf = table.traitOf(row, Solid)
    if (!solidOf || table.store(Occluder).columns.shape[row] === 'drawn') {
      const { parts } = world.cached(Shape).of(row, true, true)
      const sources = parts.flatMap(({ x, y, width, height, radius, points }) => [
        x,
        y,
        width,
        height,
        radius,
        points,
      ])
      if (!solidOf || parts.some(({ points, width, height }) => points || (width && height)))
        return [
          sources,
          () =>
            formOf(
              parts.flatMap(
                (part) =>
                  part.contours?.flatMap((contour) => edgesOfContour(contour, part)) ??
                  edgesOf(part.outline()),
              ),
            ),
        ]
    }
    const footprint = solidOf(world, row)
    const sources =
      'points' in footprint ? footprint.points.flatMap(({ x, y }) => [x, y]) : Object.values(footprint)
    return [sources, () => formOf(edgesOf(outlineOf(footprint)))]
  }

  #recipeOfTiles(row: number, grid: TileGrid): [sources: readonly unknown[], make: () => Form] {
    const world = this.#world
    const solids = world.table.traitOf(row, SolidTiles)?.(world, row)
    const make = (): Form => {
      if (!grid.orthogonal) {
        world.game.warn(
          `Entity ${world.table.ids[row]} has an Occluder, but only the tiles of an orthogonal map cast shadows.`,
        )
        return NO_FORM
      }
      const edges = new TileEdges(grid, solids)
      return { reach: Infinity, edgesNear: (point, distance) => edges.near(point, distance) }
    }
    return [[...grid.sources, ...(solids?.sources ?? [])], make]
  }
}

function formOf(edges: number[]): Form {
  let reach = 0
  for (let at = 0; at < edges.length; at += 2) reach = Math.max(reach, hypot(edges[at], edges[at + 1]))
  return { reach, edgesNear: () => edges }
}
