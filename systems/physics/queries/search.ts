// What every query begins with: its filter, and an index that shows the world as it is at that moment.
import type { AnyComponent, Entity, Filter, Point, Rect, World } from '../../../core.js'
import { checkOptions, fail, rawWorld, type Matches, type RawWorld } from '../../../src/extend/index.js'
import { TERRAIN, type Colliders } from '../colliders.js'
import { Area } from '../geometry/piece.js'
import { Sweep } from '../geometry/sweep.js'
import { ColliderIndex } from './collider-index.js'
import { bitOfKind, type Branch } from './tree.js'

type Terms = readonly (AnyComponent | Filter)[]

/** Which colliders a query looks at. */
export interface ColliderFilter {
  /** The layers to look in. The default is all of them. */
  readonly mask?: number
  /** Components that the entity must have, as `world.find` takes them. */
  readonly with?: readonly (AnyComponent | Filter)[]
  /** An entity to leave out. If it is a body, so are the colliders of its children. */
  readonly ignore?: Entity
  /** Whether triggers count. By default they do, except for a ray or a swept shape. */
  readonly triggers?: boolean
}

/** A collider or a tile that a query has found. */
export interface ColliderFound {
  /** For a tile, its layer. */
  readonly entity: Entity
  /** For a tile, its cell. */
  readonly cell?: Point
}

/** A point, a circle by its centre, or a rectangle by its top left corner. */
export type QueryShape = Point | Rect | (Point & { readonly radius: number })

const FILTER_OPTIONS = 'mask with ignore triggers'

/** Begins a query. The last one's search is overwritten. */
export function searchOf(name: string, world: World, filter: ColliderFilter, known = FILTER_OPTIONS): Search {
  if (!world?.spawn) fail(`The first argument of ${name} is the world, not ${world}.`)
  rawWorld(world).game.require('physics', name)
  checkOptions(name, filter, known)
  if (filter.with !== undefined && !Array.isArray(filter.with))
    fail(`${name} takes a list of components, such as { with: [Enemy] }.`)
  return rawWorld(world).cached(Search).begin(filter)
}

export class Search {
  readonly colliders: Colliders
  readonly sweep = new Sweep()
  readonly area = new Area()
  readonly #index: ColliderIndex
  #mask = -1
  #ignored = -1
  #matches: Matches | undefined
  #kinds = -1
  /** By their first component, the last lists that were asked for. Finding a list's kinds afresh is slow. */
  readonly #known = new WeakMap<object, { terms: Terms; matches: Matches }>()

  constructor(world: RawWorld) {
    this.#index = new ColliderIndex(world)
    this.colliders = this.#index.colliders
  }

  begin({ mask = -1, ignore, with: terms }: ColliderFilter): this {
    this.#index.update((this.#mask = mask))
    this.#ignored = (ignore && this.colliders.world.table.rowOf(ignore)) || -1
    const matches = (this.#matches = terms?.length ? this.#matching(terms) : undefined)
    this.#kinds = matches ? 0 : -1
    if (!matches) return this
    for (let kind = 0; kind < matches.length; kind++) if (matches[kind]) this.#kinds |= bitOfKind(kind)
    return this
  }

  /** Gives the sweep a shape. */
  setShape(name: string, shape: QueryShape): void {
    const {
      x = NaN,
      y = NaN,
      width = 0,
      height = 0,
      radius = 0,
    }: Partial<Rect & { radius: number }> = shape ?? {}
    if (!(Number.isFinite(x + y + width + height + radius) && Math.min(width, height, radius) >= 0))
      fail(`${name} takes { x, y }, with a radius or a width and a height that are not negative.`)
    const { sweep, area } = this
    sweep.radius = radius
    sweep.halfWidth = radius ? 0 : width / 2
    sweep.halfHeight = radius ? 0 : height / 2
    sweep.x = x + sweep.halfWidth
    sweep.y = y + sweep.halfHeight
    area.left = x - radius
    area.top = y - radius
    area.right = x + radius + width
    area.bottom = y + radius + height
  }

  /** The trees of the layers in the mask. */
  roots(): Branch[] {
    const roots = []
    for (const { bits, tree } of this.#index.layers) if (bits & this.#mask) roots.push(tree.root)
    return roots
  }

  /** The tile layers that pass the filter, in spawn order. */
  terrain(): number[] {
    const { terrain, form, shapes, world } = this.colliders
    if (!terrain.length) return terrain
    const isTerrain = (row: number) => shapes.has[world.table.kinds[row]] && form[row] === TERRAIN
    return terrain
      .filter((row) => isTerrain(row) && shapes.columns.layer[row] & this.#mask && this.accepts(row))
      .toSorted((a, b) => a - b)
  }

  /** False if nothing in a branch passes the filter. */
  mayHold(branch: Branch): boolean {
    return branch.count > 0 && (branch.kinds & this.#kinds) !== 0
  }

  /** Whether a row that is in the mask passes the rest of the filter, triggers aside. */
  accepts(row: number): boolean {
    const { owner, carrier, world } = this.colliders
    if (row === this.#ignored || (owner[row] || carrier[row]) === this.#ignored) return false
    return !this.#matches || this.#matches[world.table.kinds[row]] === 1
  }

  #matching(terms: Terms): Matches {
    const known = this.#known.get(terms[0])
    if (known?.terms.length === terms.length && known.terms.every((term, at) => term === terms[at]))
      return known.matches
    const matches = this.colliders.world.table.matching(terms)
    this.#known.set(terms[0], { terms: [...terms], matches })
    return matches
  }
}
