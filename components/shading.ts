// How a button with no image shows its state: by mixing its colour with another, by some share.
import { Brush } from '../src/draw/brush.js'
import type { Columns } from '../src/ecs/store.js'
import { mixColors } from '../src/maths/color.js'
import type { RawWorld } from '../src/world/raw-world.js'
import { ButtonState } from './button-state.js'

const SHADES = {
  normal: [0, 0],
  pressed: [0x000000, 0.28],
  released: [0xffffff, 0.25],
  hovered: [0xffffff, 0.1],
  disabled: [0x70747c, 0.8],
}

/** Nothing, for what is no button. */
export function stateOf({ table }: RawWorld, row: number): keyof typeof SHADES | undefined {
  const { has, columns } = table.store(ButtonState)
  return has[table.kinds[row]] ? columns.state[row] : undefined
}

export function shade(color: number, state: keyof typeof SHADES | undefined): number {
  return state ? mixColors(color, SHADES[state][0], SHADES[state][1]) : color
}

type Filled = Columns<{ color: number; alpha: number; radius: number; outline: number; outlineColor: number }>

/** Paints a row of boxes or of circles. */
export function paintFilled(
  brush: Brush,
  shape: Filled,
  world: RawWorld,
  row: number,
  width: number,
  height: number,
): void {
  const outline = Math.max(shape.outline[row], 0)
  const centred = (less: number) => ({
    x: (less - width) / 2,
    y: (less - height) / 2,
    width: width - less,
    height: height - less,
  })
  const state = stateOf(world, row)
  // Grey alone would make a disabled button the brightest thing on a dark screen.
  const fade = state === 'disabled' ? 0.4 : 1
  // The fill stops halfway under the outline, so that it does not fringe the outline's soft edge.
  brush.color(shade(shape.color[row], state), shape.alpha[row] * fade)
  brush.box(centred(outline), shape.radius[row] - outline / 2)
  if (!outline) return
  brush.color(shape.outlineColor[row])
  brush.box(centred(0), shape.radius[row], outline)
}
