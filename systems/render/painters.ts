import { AnimationFrames } from '../../components/animation-frames.js'
import { Box } from '../../components/box.js'
import { BUTTON_STATES, ButtonState } from '../../components/button-state.js'
import { Circle } from '../../components/circle.js'
import { Line } from '../../components/line.js'
import { Sprite } from '../../components/sprite/sprite.js'
import { Text } from '../../components/text/text.js'
import type { Brush } from '../../src/draw/brush.js'
import { ADDITIVE } from '../../src/draw/draw-list.js'
import type { Painter } from '../../src/world/drawable.js'
import type { AnyComponent } from '../../src/ecs/component.js'
import type { Columns } from '../../src/ecs/store.js'
import { mixColors } from '../../src/maths/color.js'
import { isBitmap, type Font } from '../../src/text/font.js'
import type { LineWriter } from '../../src/draw/text/line-writer.js'
import type { SceneWorld } from '../../src/kernel/scene-world.js'
import { labelOf, type Scratch } from '../../components/text/labels.js'
import { SpriteFrames } from '../../components/sprite/sprite-frames.js'

export interface Paint {
  (row: number): void
  /** Whether it draws the row's `Sprite` as one quad, and nothing else. */
  onlySprite?: boolean
}

/** A button with no image shows its state by mixing its colour with another, by some share. */
const SHADES = {
  normal: [0, 0],
  pressed: [0x000000, 0.28],
  released: [0xffffff, 0.25],
  hovered: [0xffffff, 0.1],
  disabled: [0x70747c, 0.8],
}

/** What may be drawn behind an entity's text. */
const BACKS: readonly AnyComponent[] = [Box, Circle, Sprite]

function shade({ table }: SceneWorld, row: number, color: number): number {
  const { has, columns } = table.store(ButtonState)
  if (!has[table.kinds[row]]) return color
  const [other, share] = SHADES[columns.state[row]]
  return mixColors(color, other, share)
}

type Filled = Columns<{ color: number; alpha: number; radius: number; outline: number; outlineColor: number }>

function paintFilled(
  world: SceneWorld,
  brush: Brush,
  shape: Filled,
  row: number,
  width: number,
  height: number,
) {
  const outline = Math.max(shape.outline[row], 0)
  const centred = (less: number) => ({
    x: (less - width) / 2,
    y: (less - height) / 2,
    width: width - less,
    height: height - less,
  })
  const { has, columns } = world.table.store(ButtonState)
  // Grey alone would make a disabled button the brightest thing on a dark screen.
  const fade = has[world.table.kinds[row]] && columns.state[row] === 'disabled' ? 0.4 : 1
  // The fill stops halfway under the outline, so that it does not fringe the outline's soft edge.
  brush.color(shade(world, row, shape.color[row]), shape.alpha[row] * fade)
  brush.box(centred(outline), shape.radius[row] - outline / 2, 0)
  if (!outline) return
  brush.color(shape.outlineColor[row], 1)
  brush.box(centred(0), shape.radius[row], outline)
}

/** In the order in which they paint an entity that has several. */
export const PAINTERS: readonly Painter[] = [
  {
    draws: [Box],
    reads: [ButtonState],
    begin(world, brush) {
      const box = world.table.store(Box).columns
      return (row) => paintFilled(world, brush, box, row, box.width[row], box.height[row])
    },
  },
  {
    draws: [Circle],
    reads: [ButtonState],
    begin(world, brush) {
      const circle = world.table.store(Circle).columns
      return (row) => paintFilled(world, brush, circle, row, circle.radius[row] * 2, circle.radius[row] * 2)
    },
  },
  {
    draws: [Line],
    reads: [],
    begin(world, brush) {
      const { toX, toY, thickness, color, alpha } = world.table.store(Line).columns
      return (row) => {
        brush.color(color[row], alpha[row])
        brush.line(0, 0, toX[row], toY[row], thickness[row])
      }
    },
  },
  {
    // Fades a disabled button's image, unless it has a frame for that.
    draws: [ButtonState],
    reads: [],
    begin({ table }, brush) {
      const { state } = table.store(ButtonState).columns
      const { has, columns } = table.store(AnimationFrames)
      return (row) => {
        const hasFrame = has[table.kinds[row]] && BUTTON_STATES[columns.index[row]] === 'disabled'
        if (state[row] === 'disabled' && !hasFrame) brush.alpha *= 0.55
      }
    },
  },
  {
    draws: [Sprite],
    reads: [],
    begin(world, brush) {
      const { tint, alpha, blend } = world.table.store(Sprite).columns
      const frames = world.cached(SpriteFrames)
      const paint: Paint = (row) => {
        const frame = frames.of(row)
        if (!frame) return
        brush.color(tint[row], alpha[row])
        brush.image(
          frame,
          frames.x,
          frames.y,
          frames.signX,
          frames.signY,
          blend[row] === 'add' ? ADDITIVE : 0,
        )
      }
      paint.onlySprite = true
      return paint
    },
  },
  {
    draws: [Text],
    reads: [ButtonState, ...BACKS],
    begin(world, brush) {
      const { table } = world
      const text = table.store(Text).columns
      const buttons = table.store(ButtonState)
      const scratch = {} as Scratch
      let lastFont: Font | undefined
      let writer: LineWriter
      return (row) => {
        const kind = table.kinds[row]
        const disabled = buttons.has[kind] && buttons.columns.state[row] === 'disabled'
        // Text with nothing behind it is the whole button, so it takes the shade itself.
        const color =
          !buttons.has[kind] || disabled || BACKS.some((back) => table.store(back).has[kind])
            ? text.color[row]
            : shade(world, row, text.color[row])
        if (!text.text[row]) return
        const font = text.font[row]
        if (isBitmap(font)) {
          if (font !== lastFont) writer = world.cached(font.Typesetter).writerOf((lastFont = font))
          if (writer.draw(brush, text, row, color)) return
          const label = labelOf(text, row, color, scratch)
          return world
            .cached(font.Typesetter)
            .set(font, label, row)
            .draw(brush, label, text.offsetX[row], text.offsetY[row], text.alpha[row])
        }
        const label = labelOf(text, row, color)
        // A web font that is not loaded would be replaced by another in silence. This throws instead.
        if (typeof font !== 'string') world.data(font)
        brush.color(0xffffff, text.alpha[row])
        brush.label(label, text.offsetX[row], text.offsetY[row])
      }
    },
  },
]
