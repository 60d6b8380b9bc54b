import { Sprite } from './sprite.js'
import { alike, cropped, frameOf, type Frame, type Sheet, type SheetData } from '../../src/assets/frames.js'
import { packSource } from '../../src/draw/brush.js'
import type { SceneWorld } from '../../src/kernel/scene-world.js'

/** Finds a sprite's frame and where it sits. `of` overwrites this object's fields. */
export class SpriteFrames {
  /** Where the frame's top left corner goes, in the entity's own space. */
  x = 0
  y = 0
  /** -1 where the sprite is flipped, and otherwise 1. */
  signX = 1
  signY = 1
  /**
   * The rows whose `Sprite.frame` an animation has changed since the last render. These are a few of every block,
   * and quick to repaint, so they are listed in place of being marked dirty.
   */
  reframed = new Int32Array(0)
  reframedCount = 0
  readonly #world: SceneWorld
  readonly #sprites
  #sheet: Sheet | undefined
  #data!: SheetData
  readonly #grids = new Map<Sheet, Int32Array>()

  constructor(world: SceneWorld) {
    this.#world = world
    this.#sprites = world.table.store(Sprite)
  }

  /** Neighbouring rows nearly always share a sheet, so the last one is remembered. */
  dataOf(sheet: Sheet): SheetData {
    if (sheet !== this.#sheet) {
      this.#data = this.#world.runtime.library.dataOf(sheet)
      this.#sheet = sheet
    }
    return this.#data
  }

  /**
   * Two words for each of a sheet's frames, as `Brush` writes them, if nothing else about a sprite depends on
   * which it shows. Otherwise it is empty.
   */
  gridOf(sheet: Sheet): Int32Array {
    let grid = this.#grids.get(sheet)
    if (!grid) {
      const { frames, slices } = this.dataOf(sheet)
      const isGrid = !slices?.size && frames.every((frame) => alike(frame, frames[0]))
      this.#grids.set(sheet, (grid = new Int32Array(isGrid ? frames.length * 2 : 0)))
      if (isGrid) frames.forEach(({ source }, index) => packSource(grid!, index * 2, source))
    }
    return grid
  }

  /** Whether a sprite keeps its shape, whichever frame it shows. */
  isSteady(row: number): boolean {
    const { sheet, crop } = this.#sprites.columns
    return !!sheet[row] && !crop[row] && this.gridOf(sheet[row]).length > 0
  }

  /** Nothing, if the sprite has no sheet. */
  of(row: number): Frame | undefined {
    const columns = this.#sprites.columns
    const sheet = columns.sheet[row]
    if (!sheet) return undefined
    const crop = columns.crop[row]
    const whole = frameOf(sheet, this.dataOf(sheet), columns.frame[row])
    const frame = crop ? cropped(whole, crop) : whole
    const anchorX = columns.anchorX[row]
    const anchorY = columns.anchorY[row]
    this.signX = 1 - 2 * columns.flipX[row]
    this.signY = 1 - 2 * columns.flipY[row]
    this.x = -(anchorX === anchorX ? anchorX : frame.pivotX) * frame.width * this.signX
    this.y = -(anchorY === anchorY ? anchorY : frame.pivotY) * frame.height * this.signY
    return frame
  }
}
