import type { FontMetrics } from './glyphs.js'

/** What a host is asked to bake. The size is in the image's pixels. */
export interface Recipe {
  /** A CSS font, with `#` in place of the size. */
  readonly face: string
  readonly size: number
  readonly characters: readonly string[]
  /** A recording's metrics, which the glyphs are to be drawn to. */
  readonly known?: Baked
}

/** What the host answers: plain data, with the size of the one page. */
export interface Baked extends FontMetrics {
  readonly width: number
  readonly height: number
}
