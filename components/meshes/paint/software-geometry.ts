import type { Blend, Frame } from '../../../core.js'
import {
  drawTriangles,
  rasterize,
  type CanvasPainter,
  type GeometryOwner,
  type Matrix,
  type Shot,
  type Texture,
  type Track,
  type Triangles,
  type TriangleWriter,
} from '../../../src/extend/index.js'
import { frameIn, type Look } from '../look.js'

const KINDS = ['mesh', 'rope', 'trail'] as const

/** Whether the entity has just been teleported, so that it is not to glide. */
export const hasJumped = ({ world, entity }: GeometryOwner) =>
  world.teleported.size > 0 && world.teleported.has(entity)

/** Triangles that glide, may show a frame, and are drawn by the software rasteriser in Canvas2D. */
export abstract class SoftwareGeometry implements Triangles {
  readonly row: number
  readonly drawerOf = drawTriangles
  readonly texture: Texture | undefined
  readonly blend: Blend
  /** What it notes its glide under. */
  protected readonly glideKey: number
  protected readonly frame: Frame | undefined
  protected readonly alpha: number
  protected readonly adds: boolean

  /** `kind` tells an entity's geometries apart, and `row` is that of the pose to take. */
  constructor(
    kind: (typeof KINDS)[number],
    look: Look,
    { world, entity, alpha }: GeometryOwner,
    row: number,
  ) {
    this.row = row
    // A number is quicker to look up than text. It is negative, so that it cannot be a key that is an entity.
    this.glideKey = -(entity * KINDS.length + KINDS.indexOf(kind))
    this.frame = frameIn(world, look)
    this.texture = this.frame?.texture
    this.alpha = look.alpha * alpha
    this.blend = look.blend
    this.adds = look.blend === 'add'
  }

  abstract write(writer: TriangleWriter, before: this): readonly number[]

  draw2d(painter: CanvasPainter, matrix: Matrix, shot: Shot, before: this, track?: Track): void {
    rasterize(painter, matrix, shot, [before, this, track])
  }
}
