import { sheetFrame, type Blend, type Frame, type Sheet, type World } from '../../core.js'

/** The fields that meshes, ropes and trails have in common. */
export interface Look {
  readonly sheet: Sheet | null
  readonly frame: number | string
  readonly tint: number
  readonly alpha: number
  readonly blend: Blend
}

export function frameIn(world: World, { sheet, frame }: Look): Frame | undefined {
  return sheet ? sheetFrame(world, sheet, frame) : undefined
}
