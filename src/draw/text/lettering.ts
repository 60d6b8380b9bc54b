import type { Frame } from '../../assets/frames.js'
import type { Glyph } from '../../text/glyphs.js'
import type { Brush } from '../brush.js'

/** Bitmap text that has been laid out, and can be painted many times over for an outline and a shadow. */
export interface Lettering {
  /** False for pixel art. */
  readonly smooth: boolean
  /** Paints the glyphs' bare shapes in the brush's colour, moved by (dx, dy). */
  silhouette(brush: Brush, dx: number, dy: number): void
  /** Paints it in its own colours. */
  face(brush: Brush, alpha: number): void
}

/** A glyph that is yet to be revealed has a scale of 0. It keeps its quad, so that the draw list need not be rebuilt. */
export function paintGlyph(
  brush: Brush,
  glyph: Glyph,
  pen: number,
  top: number,
  scale: number,
  solid: boolean,
): void {
  if (glyph.texture) {
    const frame = solid ? { texture: glyph.silhouette, source: glyph.source, inner: glyph.inner } : glyph
    brush.image(frame as Frame, pen, top, scale, scale, 0)
  } else if (glyph.inner.width) {
    const { x, y, width, height } = glyph.inner
    const box = { x: pen + x * scale, y: top + y * scale, width: width * scale, height: height * scale }
    brush.box(box, 0, Math.max(box.width / 8, 1))
  }
}
