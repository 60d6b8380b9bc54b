// The pieces that a body's components ask for.
import { Body } from '../../../components/physics/body.js'
import { Collider } from '../../../components/physics/collider.js'
import { RigidBody, Surface, type RigidBodyType } from '../../../components/rigid/rigid-body.js'
import { cos, sin, Transform, type Entity, type Point } from '../../../core.js'
import {
  boundsOf,
  centerOf,
  convexParts,
  Gridded,
  multiply,
  Placement,
  Shape,
  Solid,
  SolidTiles,
  traitOf,
  type Matrix,
  type RawWorld,
} from '../../../src/extend/index.js'
import { isPoint, refuse, within } from '../checks.js'
import { Frames } from '../frames.js'
import type { Group } from '../groups.js'
import { box, chain, circle, isEven, polygon, withoutRepeats } from './convex.js'
import { pieceOf, sameList, type Convex, type Material, type Piece } from './piece.js'
import { TileOutline } from './tile-outline.js'

/** Pixels from a body's position to any point of its shape. */
const MAX_REACH = 1e7

/** Points in a polygon or a chain. */
const MAX_POINTS = 1024

/** The square pixels that have a mass of 1, at a density of 1. */
const UNIT_AREA = 1000

interface Layer {
  readonly outline: TileOutline
  sources: readonly unknown[]
  pieces: Piece[]
}

export class Shapes {
  readonly #world: RawWorld
  readonly #colliders
  readonly #bodies
  readonly #surfaces
  readonly #parts = new WeakMap<readonly Point[], Point[][]>()
  readonly #layers = new Map<Entity, Layer>()

  constructor(world: RawWorld) {
    this.#world = world
    this.#colliders = world.table.store(Collider)
    this.#bodies = world.table.store(RigidBody)
    this.#surfaces = world.table.store(Surface)
  }

  /** Whether a group's box or circle ignores its own turn and scale, as arcade physics has it do. */
  isUpright({ row, parts, isRigid, mover }: Group): boolean {
    if (isRigid || !parts.length) return false
    const { table } = this.#world
    const { points, capsule, trigger } = this.#colliders.columns
    if (points[row].length || capsule[row] || table.traitOf(row, SolidTiles)) return false
    const bodies = table.store(Body)
    return (
      !!trigger[row] || (mover > 0 && !(bodies.has[table.kinds[mover]] && bodies.columns.kinematic[mover]))
    )
  }

  typeOf({ row, isRigid, mover }: Group): RigidBodyType {
    return isRigid ? this.#bodies.columns.type[row] : mover ? 'kinematic' : 'fixed'
  }

  of(group: Group): Piece[] {
    const world = this.#world
    const { entity, row, parts } = group
    const { mass } = this.#bodies.columns
    const isDynamic = this.typeOf(group) === 'dynamic'
    const pieces =
      parts.length === 1
        ? this.#ofPart(group, parts[0], isDynamic)
        : parts.flatMap((part) => this.#ofPart(group, part, isDynamic))
    if (!isDynamic || !within(world, entity, 'RigidBody.mass', mass[row], 0)) return pieces
    within(world, entity, 'RigidBody.mass', mass[row], 1e-6)
    const scale = mass[row] / massOf(pieces)
    return pieces.map((piece) => (piece.density ? { ...piece, density: piece.density * scale } : piece))
  }

  #ofPart(group: Group, row: number, isDynamic: boolean): Piece[] {
    const world = this.#world
    const entity = world.table.ids[row] as Entity
    const material = this.#materialOf(group, row, isDynamic)
    const upright = this.isUpright(group)
    const m = this.#matrixOf(group.row, row, upright)
    if (!Number.isFinite(m.a + m.b + m.c + m.d + m.x + m.y))
      refuse(world, entity, 'is placed, turned or scaled without end. Check what writes to its Transform')
    const pieces = world.table.traitOf(row, SolidTiles)
      ? this.#ofTiles(row, m, material)
      : this.#convexOf(group, row, m, upright).map((shape) => pieceOf(shape, material))
    for (const { reach, form, trigger } of pieces) {
      if (!(reach <= MAX_REACH))
        refuse(world, entity, `has a Collider that reaches past ${MAX_REACH} pixels. Make it smaller`)
      if (isDynamic && form === 'segment' && !trigger)
        refuse(
          world,
          entity,
          "is a line, a chain or a map, which has no inside. Give it an area, or make its RigidBody 'kinematic' or 'fixed'",
        )
    }
    return pieces
  }

  #materialOf({ row: owner, entity: body, isRigid }: Group, row: number, isDynamic: boolean): Material {
    const world = this.#world
    const { ids, kinds } = world.table
    const entity = ids[row] as Entity
    const { layer, mask, oneWay, trigger, onHit } = this.#colliders.columns
    const own = this.#surfaces.has[kinds[row]]
    const { friction, bounce, density } = (own ? this.#surfaces : this.#bodies).columns
    const [at, blamed] = own ? [row, entity] : [owner, body]
    const given = own || isRigid
    return {
      entity,
      friction: given ? within(world, blamed, 'friction', friction[at], 0, 1000) : -1,
      bounce: given ? within(world, blamed, 'bounce', bounce[at], 0, 10) : 0,
      density:
        isDynamic && !trigger[row] ? within(world, blamed, 'density', density[at], 1e-6, 1e6) / UNIT_AREA : 0,
      layer: layer[row] | 0,
      mask: mask[row] | 0,
      oneWay: !!oneWay[row],
      trigger: !!trigger[row],
      listens: !!(onHit[row] || (this.#colliders.has[kinds[owner]] && onHit[owner])),
    }
  }

  /** From a part's own space to its body's frame. It is made without the body's angle, so that turning changes no bit of it. */
  #matrixOf(owner: number, row: number, upright: boolean): Matrix {
    const world = this.#world
    const placement = world.cached(Placement)
    if (row === owner) {
      const { scaleX, scaleY } = world.cached(Frames).of(upright ? placement.parentRow(row) : row)
      return { a: scaleX, b: 0, c: 0, d: scaleY, x: 0, y: 0 }
    }
    const above = this.#matrixOf(owner, placement.parentRow(row), false)
    const { has, columns } = world.table.store(Transform)
    if (!has[world.table.kinds[row]]) return above
    const [c, s] = [cos(columns.rotation[row]), sin(columns.rotation[row])]
    const [across, down] = [columns.scaleX[row], columns.scaleY[row]]
    return multiply(above, {
      a: c * across,
      b: s * across,
      c: -s * down,
      d: c * down,
      x: columns.x[row],
      y: columns.y[row],
    })
  }

  #convexOf(group: Group, row: number, m: Matrix, upright: boolean): Convex[] {
    const world = this.#world
    const entity = world.table.ids[row] as Entity
    const { width, height, radius, points, offsetX, offsetY, capsule, trigger } = this.#colliders.columns
    const isGround = !trigger[row] && this.typeOf(group) === 'fixed'
    const offset = {
      x: within(world, entity, 'Collider.offsetX', offsetX[row]),
      y: within(world, entity, 'Collider.offsetY', offsetY[row]),
    }
    if (points[row]?.length !== 0)
      return this.#ofPoints(row, multiply(m, { a: 1, b: 0, c: 0, d: 1, ...offset }), isGround)
    if (!(radius[row] || width[row] || height[row])) {
      // It is there for its handlers, or else a handler has just spawned it, and it is fitted in the next tick.
      const isRoot = group.isRigid && row === group.row && group.parts.length > 1
      if (isRoot || world.cached(Shape).of(row, true, true).width) return []
    }
    const least = radius[row] || Math.min(width[row], height[row])
    if (!(least > 0 && radius[row] + width[row] + height[row] < Infinity))
      refuse(world, entity, 'has a Collider with no size. Give it a radius, or a width and a height, above 0')
    if (upright)
      return radius[row]
        ? circle({ ...m, d: m.a }, offset, radius[row])
        : box(m, offset, width[row], height[row])
    const shape = traitOf(Collider, Solid)!(world, row)
    if ('radius' in shape) return circle(m, { x: shape.x!, y: shape.y! }, shape.radius)
    if ('points' in shape && !isEven(m)) return polygon(m, withoutRepeats(shape.points))
    const rect = 'points' in shape ? boundsOf(shape.points) : { x: 0, y: 0, ...shape }
    return box(m, centerOf(rect), rect.width, rect.height, !!capsule[row])
  }

  #ofPoints(row: number, m: Matrix, isGround: boolean): Convex[] {
    const world = this.#world
    const { points, chain: isChain } = this.#colliders.columns
    const given = points[row]
    const fault = () =>
      refuse(
        world,
        world.table.ids[row] as Entity,
        `needs 2 to ${MAX_POINTS} Collider.points, each { x, y }, whose edges do not cross`,
      )
    if (!(
      Array.isArray(given) &&
      given.length > 1 &&
      given.length <= MAX_POINTS &&
      given.every((point) => isPoint(point))
    ))
      fault()
    if (isChain[row]) return chain(m, given)
    const parts = this.#parts.get(given) ?? convexParts(given) ?? fault()
    this.#parts.set(given, parts)
    if (!parts.some(hasArea)) return chain(m, given)
    // A sliding body would catch on the edges between the parts.
    return isGround && parts.length > 1
      ? chain(m, [...given, given[0]])
      : parts.flatMap((part) => polygon(m, part))
  }

  #ofTiles(row: number, placed: Matrix, material: Material): Piece[] {
    const world = this.#world
    const { entity } = material
    const grid = world.table.traitOf(row, Gridded)?.(world, row)
    if (!grid?.orthogonal)
      return refuse(world, entity, 'has a TileCollider, which needs a tile layer of an orthogonal map')
    const solids = world.table.traitOf(row, SolidTiles)!(world, row)
    const { offsetX, offsetY } = this.#colliders.columns
    const m = multiply(placed, { a: 1, b: 0, c: 0, d: 1, x: offsetX[row], y: offsetY[row] })
    const sources = [...grid.sources, ...solids.sources, ...Object.values(m), ...Object.values(material)]
    for (const known of this.#layers.keys()) if (!world.alive(known)) this.#layers.delete(known)
    const layer = this.#layers.get(entity) ?? { outline: new TileOutline(), sources: [], pieces: [] }
    if (sameList(sources, layer.sources)) return layer.pieces
    layer.pieces = layer.outline
      .shapes(m, grid, solids, material)
      .map(({ shape, oneWay, trigger }) => pieceOf(shape, { ...material, oneWay, trigger }))
    layer.sources = sources
    this.#layers.set(entity, layer)
    return layer.pieces
  }
}

function hasArea([a, ...rest]: readonly Point[]): boolean {
  return rest.some(
    (b, at) => at && (b.x - a.x) * (rest[at - 1].y - a.y) !== (b.y - a.y) * (rest[at - 1].x - a.x),
  )
}

export function massOf(pieces: readonly Piece[]): number {
  return pieces.reduce((sum, { area, density }) => sum + area * density, 0)
}
