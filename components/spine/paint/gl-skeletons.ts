import type { GlPainter, Kept, Pass, Viewport } from '../../../src/extend/index.js'
import { GlBatch, type Lineup } from './gl-batch.js'

/** Draws skeletons, and the quads between them, in one WebGL context. */
export class GlSkeletons implements Kept {
  readonly #painter: GlPainter
  /** Passes are new in each tick, but mostly come in the same order, so each takes the batch at its place in the frame. */
  readonly #batches: GlBatch[] = []
  #drawn = 0

  constructor(painter: GlPainter) {
    this.#painter = painter
  }

  draw(lineup: Lineup, pass: Pass, viewport: Viewport): void {
    ;(this.#batches[this.#drawn++] ??= new GlBatch(this.#painter)).draw(lineup, pass, viewport)
  }

  sweep(): void {
    while (this.#batches.length > this.#drawn) this.#batches.pop()!.destroy()
    this.#drawn = 0
  }
}
