import { Sprite } from '../../components/sprite.js'
import { alike, cropped, frameOf, type Frame, type Sheet, type SheetData } from '../../src/assets/frames.js'
import type { Rect } from '../../src/maths/geometry.js'
import type { SceneWorld } from '../../src/world/scene-world.js'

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
  /** By sheet: its data if all of its frames are alike, and otherwise null. */
  readonly #grids = new Map<Sheet, SheetData | null>()
  #gridSheet: Sheet | undefined
  #grid: SheetData | null = null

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

  /** The pixels of a sprite's frame, if nothing else about the sprite depends on which frame it shows. */
  sourceOf(row: number): Rect | undefined {
    const columns = this.#sprites.columns
    const sheet = columns.sheet[row]
    if (!sheet || columns.crop[row]) return undefined
    if (sheet !== this.#gridSheet) this.#chooseGrid(sheet)
    return this.#grid ? frameOf(sheet, this.#grid, columns.frame[row]).source : undefined
  }

  #chooseGrid(sheet: Sheet): void {
    if (!this.#grids.has(sheet)) {
      const data = this.dataOf(sheet)
      const isGrid = !data.slices?.size && data.frames.every((frame) => alike(frame, data.frames[0]))
      this.#grids.set(sheet, isGrid ? data : null)
    }
    this.#grid = this.#grids.get(sheet)!
    this.#gridSheet = sheet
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
