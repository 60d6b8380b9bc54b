import type { Texture } from '../../assets/asset.js'
import type { Matrix, Rect } from '../../maths/geometry.js'
import type { CanvasPainter, Geometry, Rendering } from '../draw-list.js'
import type { Blend } from '../quads.js'
import type { Shot } from '../shot.js'
import type { Track } from './track.js'
import type { TriangleWriter } from './writer.js'

/** A geometry made of triangles. Its `drawerOf` is `drawTriangles`. Its vertices never change: paint a new one. */
export interface Triangles extends Geometry {
  /** The image of the frame that it shows, if any. */
  readonly texture?: Texture
  /** How it meets what is under it. To add, its colours must be packed with `adds`, too. */
  readonly blend?: Blend
  /** With one, it is told which geometry had the same key in the render before, so that it can glide from that. */
  readonly key?: string | number
  /** Whether its triangles depend on how large it is drawn. */
  readonly scales?: boolean
  /** For a strip that is written with `writer.rung`: the texels that its track takes, and that track in each render. */
  readonly trackSize?: number
  trackIn?(rendering: Rendering): Track
  /** The rectangle around it, in its own space. One that has a track needs none. */
  bounds?(): Rect
  /**
   * Writes its vertices, and returns three indices for each triangle. `before` is itself if it is still. One that
   * `scales` is drawn at between `scale` and twice that many pixels to a unit.
   */
  write(writer: TriangleWriter, before: this, scale: number): readonly number[]
  /** Draws it in Canvas2D, which is already clipped. `rasterize` does that for any triangles. */
  draw2d(painter: CanvasPainter, matrix: Matrix, shot: Shot, before: this, track?: Track): void
}
