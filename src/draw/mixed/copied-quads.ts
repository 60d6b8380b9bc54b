import type { Texture } from '../../assets/asset.js'
import { roomFor } from '../../ecs/arrays.js'
import type { GlPainter, Pass } from '../draw-list.js'
import { Quads, ROW_MASK, SLOT_SHIFT, SLOTS, type Label } from '../quads.js'
import type { Calls } from './calls.js'
import { LabelAtlas, type Raster } from './label-atlas.js'

const SLOT_MASK = (SLOTS - 1) << SLOT_SHIFT

/**
 * Copies of the quads of one mixed batch. They differ in their slots, and a label's says where it is
 * in the atlas, with its corner and its size for a rectangle. They keep their rows, and so the world's poses.
 */
export class CopiedQuads {
  /** Its `count` stays 0, so that the back end makes no indices for it. */
  readonly records = new Quads()
  count = 0
  /** The images that they show. */
  readonly sheets = new Set<Texture>()
  readonly #painter: GlPainter
  /** Of each label, in order. */
  #rasters: (Raster | undefined)[] = []
  #nextRaster = 0
  #atlas: LabelAtlas | undefined
  #atlasVersion = 0

  constructor(painter: GlPainter) {
    this.#painter = painter
  }

  /** Whether its labels have been moved in the atlas. */
  get isStale(): boolean {
    return this.#rasters.length > 0 && this.#atlasVersion !== this.#atlas!.version
  }

  /** Gets the pictures of some passes' labels, for a viewport's scale. */
  findLabels(passes: readonly Pass[], scale: number): void {
    const labels: [Label, number, number][] = []
    for (const { quads, from, to, previous, current } of passes) {
      if (!quads.labelQuads.length) continue
      const bases = quads.bases.data
      const sizeAt = (at: number, zoom: number) =>
        Math.max(Math.abs(bases[at + 1]), Math.abs(bases[at + 2])) * Math.abs(zoom) * scale
      for (let quad = from; quad < to; quad++) {
        const picture = quads.pictureOf[quad] < 0 ? undefined : quads.pictures[quads.pictureOf[quad]]
        if (!picture || !('text' in picture)) continue
        const at = (quads.looks.data[quad * 4] & ROW_MASK) * 8
        labels.push([picture, sizeAt(at, previous.zoom), sizeAt(at + 4, current.zoom)])
      }
    }
    this.release()
    if (labels.length) this.#rasters = (this.#atlas ??= this.#painter.kept(LabelAtlas)).acquire(labels)
  }

  /** Starts again, with room for some quads. */
  start(total: number): void {
    const { records } = this
    const { rects, looks, fills } = records
    if (total * 4 > rects.data.length) for (const each of [rects, looks, fills]) each.resize(roomFor(total))
    rects.touch(0, total)
    looks.touch(0, total)
    this.count = this.#nextRaster = 0
    this.#atlasVersion = this.#atlas?.version ?? 0
    this.sheets.clear()
    this.#painter.refresh(records)
  }

  /** Copies the next of the passes that `findLabels` was given. Each quad takes six indices. */
  add(pass: Pass, calls: Calls): void {
    const { quads, from, to } = pass
    const { fills } = this.records
    const rects = this.records.rects.data
    const looks = this.records.looks.data
    if (quads.filled) fills.touch(this.count >> 2, ((this.count + to - from) >> 2) + 1)
    for (let quad = from; quad < to; quad++) {
      if (quads.filled) fills.data[this.count] = quads.fills.data[quad]
      const at = this.count++ * 4
      for (let i = 0; i < 4; i++) {
        rects[at + i] = quads.rects.data[quad * 4 + i]
        looks[at + i] = quads.looks.data[quad * 4 + i]
      }
      const picture = quads.pictureOf[quad] < 0 ? undefined : quads.pictures[quads.pictureOf[quad]]
      let slot = 0
      if (!picture || !('text' in picture)) {
        slot = calls.add(6, picture)
        if (picture) this.sheets.add(picture)
      } else {
        const raster = this.#rasters[this.#nextRaster++]
        if (raster && !raster.place) calls.replace(6, { ...pass, from: quad, to: quad + 1 })
        else slot = calls.add(6, 'labels')
        // One that has no size has no raster.
        const [left, top, width, height] = raster?.rect ?? [0, 0, 0, 0]
        rects.set([rects[at] + Math.fround(left), rects[at + 1] + Math.fround(top), width, height], at)
        if (raster?.place) {
          looks[at + 2] = raster.place.x | (raster.place.y << 16)
          looks[at + 3] = looks[at + 2] + (raster.pixels!.width | (raster.pixels!.height << 16))
        }
      }
      looks[at] = (looks[at] & ~SLOT_MASK) | (slot << SLOT_SHIFT)
    }
  }

  release(): void {
    this.#atlas?.release(this.#rasters)
    this.#rasters = []
  }
}
