// Queries read the components as they are now, so they see what was spawned or moved earlier in the tick.
import type { Entity, Point, Rect, World } from '../../core.js'
import { checkOptions, fail, rawWorld } from '../../src/extend/index.js'
import { Colliders, TERRAIN } from './colliders.js'
import { MAX_RAY_LENGTH } from './geometry/limits.js'
import { Area, type Piece } from './geometry/piece.js'
import { SKIN, SLOP, Sweep } from './geometry/sweep.js'

/** Which colliders `raycast` and `collidersIn` look at. */
export interface ColliderFilter {
  /** The layers to look in. The default is all of them. */
  readonly mask?: number
  /** An entity to leave out. If it is a body, so are the colliders of its children. */
  readonly ignore?: Entity
  /** Whether triggers count. By default they do in an area, and not for a ray. */
  readonly triggers?: boolean
}

/** A collider or a tile that a query has found. */
export interface ColliderFound {
  /** For a tile, its layer. */
  readonly entity: Entity
  /** For a tile, its cell. */
  readonly cell?: Point
}

/** Where a ray first met a collider, the normal of that surface, and how far along the ray it is. */
export interface RayHit extends ColliderFound, Point {
  readonly normalX: number
  readonly normalY: number
  readonly distance: number
}

/** Half the thickness of a ray, which keeps it from slipping along the seam between two tiles. */
const THICKNESS = SKIN * 2

/** A ray looks at a map's tiles this many pixels at a time. */
const STRETCH = 128

function load(name: string, world: World, filter: ColliderFilter): Colliders {
  if (!world?.spawn) fail(`The first argument of ${name} is the world, not ${world}.`)
  rawWorld(world).game.require('physics', name)
  checkOptions(name, filter, 'mask ignore triggers')
  return rawWorld(world)
    .cached(Colliders)
    .loadLayers(filter.mask ?? -1)
}

/** The pieces near an area, of the given rows. They last until the next search. */
export function piecesIn(
  colliders: Colliders,
  rows: ArrayLike<number>,
  area: Area,
  { mask = -1, ignore, triggers }: ColliderFilter,
  withTerrain = true,
): Piece[] {
  const { x, y, halfWidth, halfHeight, form, owner } = colliders
  const { layer } = colliders.shapes.columns
  const ignored = (ignore && colliders.world.table.rowOf(ignore)) || -1
  colliders.count = 0
  for (let i = 0; i < rows.length; i++) {
    const row = rows[i]
    if (!form[row] || !(layer[row] & mask) || row === ignored || owner[row] === ignored) continue
    const apart =
      x[row] + halfWidth[row] < area.left ||
      x[row] - halfWidth[row] > area.right ||
      y[row] + halfHeight[row] < area.top ||
      y[row] - halfHeight[row] > area.bottom
    if (form[row] === TERRAIN ? withTerrain : !apart) colliders.gather(row, area)
  }
  const { pieces, count } = colliders
  const found: Piece[] = []
  for (let i = 0; i < count; i++) if (triggers || !pieces[i].trigger) found.push(pieces[i])
  return found
}

/** The first collider on the line between two points. It passes out of any that it starts in. */
export function raycast(
  world: World,
  from: Point,
  to: Point,
  filter: ColliderFilter = {},
): RayHit | undefined {
  const colliders = load('raycast()', world, filter)
  const dx = to?.x - from?.x
  const dy = to?.y - from?.y
  const length = Math.sqrt(dx * dx + dy * dy)
  if (!(length <= MAX_RAY_LENGTH))
    fail(
      `raycast() takes two points { x, y } at most ${MAX_RAY_LENGTH} apart, and these are ${length} apart.`,
    )
  const { x, y } = from
  const ray = colliders.world.cached(Sweep)
  const area = colliders.world.cached(Area)
  ray.x = x
  ray.y = y
  ray.dx = dx
  ray.dy = dy
  ray.radius = 0
  ray.halfWidth = ray.halfHeight = THICKNESS
  let hit: RayHit | undefined
  let rank = 0

  const look = (rows: ArrayLike<number>, start: number, end: number) => {
    area.left = x + dx * (dx < 0 ? end : start) - 1
    area.right = x + dx * (dx < 0 ? start : end) + 1
    area.top = y + dy * (dy < 0 ? end : start) - 1
    area.bottom = y + dy * (dy < 0 ? start : end) + 1
    for (const piece of piecesIn(colliders, rows, area, filter, rows === colliders.terrain)) {
      if (!ray.cast(piece, true) || (piece.oneWay && ray.normalY > -0.5)) continue
      const { normalX, normalY } = ray
      // The middle of the ray arrives a little after its edge.
      const late = ((Math.abs(normalX) + Math.abs(normalY)) * THICKNESS) / -(dx * normalX + dy * normalY)
      const time = Math.min(ray.time + Math.min(late, 0.001 / length), 1)
      const distance = time * length
      if (hit && distance > hit.distance + (ray.rank < rank ? SLOP : -SLOP)) continue
      const entity = colliders.world.table.ids[piece.row] as Entity
      hit = {
        entity,
        x: x + dx * time,
        y: y + dy * time,
        normalX: normalX + 0,
        normalY: normalY + 0,
        distance,
        cell: piece.cell,
      }
      rank = ray.rank
    }
  }
  const { queried, terrain } = colliders
  look(queried, 0, 1)
  for (let gone = 0; terrain.length && gone < (hit?.distance ?? length); gone += STRETCH)
    look(terrain, gone / length, Math.min((gone + STRETCH) / length, 1))
  return hit
}

/** The colliders and tiles that overlap a point, a circle or a rectangle, in spawn order. */
export function collidersIn(
  world: World,
  area: Point | Rect | (Point & { readonly radius: number }),
  filter: ColliderFilter = {},
): ColliderFound[] {
  const colliders = load('collidersIn()', world, filter)
  const {
    x = NaN,
    y = NaN,
    width = 0,
    height = 0,
    radius = 0,
  }: Partial<Rect & { radius: number }> = area ?? {}
  if (!(Number.isFinite(x + y + width + height + radius) && Math.min(width, height, radius) >= 0))
    fail('collidersIn() takes { x, y }, with a radius or a width and a height that are not negative.')
  const sweep = colliders.world.cached(Sweep)
  const around = colliders.world.cached(Area)
  sweep.radius = radius
  sweep.halfWidth = radius ? 0 : width / 2
  sweep.halfHeight = radius ? 0 : height / 2
  sweep.x = x + sweep.halfWidth
  sweep.y = y + sweep.halfHeight
  around.left = x - radius
  around.top = y - radius
  around.right = x + radius + width
  around.bottom = y + radius + height
  const { mask, ignore, triggers = true } = filter
  // An area that only touches is not inside, but a point on an edge is, or a seam would be a hole.
  const least = radius || (width && height) ? -SLOP : SKIN
  const found: ColliderFound[] = []
  for (const piece of piecesIn(colliders, colliders.queried, around, { mask, ignore, triggers })) {
    sweep.measure(piece)
    const entity = colliders.world.table.ids[piece.row] as Entity
    const { cell } = piece
    const last = found.at(-1)
    const repeated = last?.entity === entity && last.cell?.x === cell?.x && last.cell?.y === cell?.y
    if (sweep.gap < least && !repeated) found.push({ entity, cell })
  }
  return found
}
