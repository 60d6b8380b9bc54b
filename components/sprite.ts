import { alike, cropped, frameOf, type Frame, type Sheet, type SheetData } from '../src/assets/frames.js'
import { Brush, packSource } from '../src/draw/brush.js'
import { BLEND_FLAGS, type Blend } from '../src/draw/quads.js'
import { component } from '../src/ecs/component.js'
import type { Entity } from '../src/ecs/entity.js'
import { Store, type Columns } from '../src/ecs/store.js'
import type { Rect } from '../src/maths/geometry.js'
import type { Footprint, PaintRow } from '../src/world/drawable.js'
import type { RawWorld } from '../src/world/raw-world.js'
import type { Fields } from '../src/world/types.js'
import { drawable } from './drawable.js'

/** Draws a frame of a sheet at the entity's position. The sheet must be in the scene's `assets`. */
export const Sprite = /* @__PURE__ */ drawable(
  /* @__PURE__ */ component(
    'Sprite',
    {
      sheet: null as Sheet | null,
      /** An index or a name. */
      frame: 0 as number | string,
      /** The point that sits at the entity's position, as shares of the frame. Unset, it is the frame's pivot. */
      anchorX: NaN,
      anchorY: NaN,
      /** Multiplies the colours. */
      tint: 0xffffff,
      alpha: 1,
      /** Mirrors the picture about its anchor. */
      flipX: false,
      flipY: false,
      /** Shows only this part of the frame, which then counts as the whole sprite. */
      crop: null as Rect | null,
      blend: 'normal' as Blend,
      /** A colour that takes the place of the picture's own, as far as `fillAmount` says, from 0 to 1. */
      fill: 0xffffff,
      fillAmount: 0,
    },
    {
      colors: ['tint', 'fill'],
      mixed: ['frame'],
      choices: { blend: ['normal', 'add', 'multiply', 'screen'] },
    },
  ),
  { order: 10, paintRows: paintSprites, shape: shapeOfSprite },
)

type Looks = Columns<{ tint: number; alpha: number; blend: Blend; fill: number; fillAmount: number }>

function paintSprites(
  brush: Brush,
  { tint, alpha, blend, fill, fillAmount }: Looks,
  world: RawWorld,
): PaintRow {
  const frames = world.cached(SpriteFrames)
  const paint: PaintRow = (row) => {
    const frame = frames.of(row)
    if (!frame) return
    brush.color(tint[row], alpha[row])
    brush.image(
      frame,
      frames.x,
      frames.y,
      frames.signX,
      frames.signY,
      blend[row] === 'normal' ? 0 : BLEND_FLAGS[blend[row]],
    )
    if (fillAmount[row] > 0) brush.fill(fill[row], fillAmount[row])
  }
  paint.onlySprite = true
  return paint
}

function shapeOfSprite(_: object, world: RawWorld, entity: Entity): Footprint {
  const frames = world.cached(SpriteFrames)
  const { width = 0, height = 0 } = frames.of(world.table.rowOf(entity)) ?? {}
  if (!width && !height) return { width, height }
  return {
    x: frames.signX < 0 ? frames.x - width : frames.x,
    y: frames.signY < 0 ? frames.y - height : frames.y,
    width,
    height,
  }
}

/** Finds a sprite's frame and where it sits. `of` overwrites this object's fields. */
export class SpriteFrames {
  /** Where the frame's top left corner goes, in the entity's own space. */
  x = 0
  y = 0
  /** -1 where the sprite is flipped, and otherwise 1. */
  signX = 1
  signY = 1
  readonly #world: RawWorld
  readonly #sprites: Store<Fields<typeof Sprite>>
  #sheet: Sheet | undefined
  #data!: SheetData
  readonly #grids = new Map<Sheet, Int32Array>()

  constructor(world: RawWorld) {
    this.#world = world
    this.#sprites = world.table.store(Sprite)
  }

  /** Neighbouring rows nearly always share a sheet, so the last one is remembered. */
  dataOf(sheet: Sheet): SheetData {
    if (sheet !== this.#sheet) {
      this.#data = this.#world.data(sheet)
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
