import { Sprite } from '../../components/sprite.js'
import { cropped, frameOf, type Frame, type Sheet, type SheetData } from '../../src/assets/frames.js'
import type { SceneWorld } from '../../src/world/scene-world.js'

/** Finds a sprite's frame and where it sits. `of` overwrites this object's fields. */
export class SpriteFrames {
  /** Where the frame's top left corner goes, in the entity's own space. */
  x = 0
  y = 0
  /** -1 where the sprite is flipped, and otherwise 1. */
  signX = 1
  signY = 1
  readonly #world: SceneWorld
  readonly #sprites
  #sheet: Sheet | undefined
  #data!: SheetData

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
