import type * as Raw from '@dimforge/rapier2d-deterministic/rapier_wasm2d.js'
import type { Entity, Point } from '../../../core.js'
import type { Space } from '../rapier/space.js'

/** A convex shape, in its body's frame. */
export interface Convex {
  readonly form: 'circle' | 'box' | 'capsule' | 'polygon' | 'segment'
  readonly x: number
  readonly y: number
  readonly angle: number
  /** A radius; half a width and a height; half an upright capsule's straight part and its radius; or x, y, x, y… */
  readonly sizes: readonly number[]
  /**
   * Where the outline goes on into another piece, six numbers each: the corner, the way that the outline goes on, and
   * the way along this piece.
   */
  readonly seams: readonly number[]
  readonly area: number
  /** About its least width. */
  readonly thickness: number
  /** No point of it is further than this from its body's position. */
  readonly reach: number
}

/** What the pieces of one collider share. */
export interface Material {
  /** The entity with the `Collider`. */
  readonly entity: Entity
  /** Below 0, it leaves the friction to the other. */
  readonly friction: number
  readonly bounce: number
  /** The mass of a square pixel. */
  readonly density: number
  readonly layer: number
  readonly mask: number
  readonly oneWay: boolean
  readonly trigger: boolean
  readonly listens: boolean
}

/** All that one of Rapier's colliders is made from. */
export interface Piece extends Convex, Material {}

export function pieceOf(shape: Convex, material: Material): Piece {
  // One literal makes them all, so that the loops that read them meet one hidden class.
  return {
    form: shape.form,
    x: shape.x,
    y: shape.y,
    angle: shape.angle,
    sizes: shape.sizes,
    seams: shape.seams,
    area: shape.area,
    thickness: shape.thickness,
    reach: shape.reach,
    entity: material.entity,
    friction: material.friction,
    bounce: material.bounce,
    density: material.density,
    layer: material.layer,
    mask: material.mask,
    oneWay: material.oneWay,
    trigger: material.trigger,
    listens: material.listens,
  }
}

export function sameList(one: readonly unknown[], other: readonly unknown[]): boolean {
  if (one.length !== other.length) return false
  for (let i = 0; i < one.length; i++) if (one[i] !== other[i]) return false
  return true
}

export function samePiece(a: Piece, b: Piece): boolean {
  return (
    a === b ||
    (a.form === b.form &&
      a.x === b.x &&
      a.y === b.y &&
      a.angle === b.angle &&
      a.entity === b.entity &&
      a.friction === b.friction &&
      a.bounce === b.bounce &&
      a.density === b.density &&
      a.layer === b.layer &&
      a.mask === b.mask &&
      a.oneWay === b.oneWay &&
      a.trigger === b.trigger &&
      a.listens === b.listens &&
      sameList(a.sizes, b.sizes) &&
      sameList(a.seams, b.seams))
  )
}

/** The caller frees it. */
export function rawShapeOf(space: Space, { form, sizes }: Convex): Raw.RawShape | undefined {
  const { RawShape } = space.rapier
  if (form === 'circle') return RawShape.ball(sizes[0])
  if (form === 'box') return RawShape.cuboid(sizes[0], sizes[1])
  if (form === 'capsule') return RawShape.capsule(sizes[0], sizes[1])
  if (form === 'polygon') return RawShape.convexHull(Float32Array.from(sizes))
  return RawShape.segment(space.vector(sizes[0], sizes[1]), space.vector(sizes[2], sizes[3], 1))
}

export function pointsIn(sizes: readonly number[]): Point[] {
  return Array.from({ length: sizes.length / 2 }, (_, at) => ({ x: sizes[at * 2], y: sizes[at * 2 + 1] }))
}

/** How far a shape reaches from its own centre, in a direction of its own space. */
export function extentOf({ form, sizes }: Convex, { x, y }: Point): number {
  if (form === 'circle') return sizes[0]
  if (form === 'box') return Math.abs(x) * sizes[0] + Math.abs(y) * sizes[1]
  if (form === 'capsule') return Math.abs(y) * sizes[0] + sizes[1]
  return Math.max(...pointsIn(sizes).map((corner) => corner.x * x + corner.y * y))
}
