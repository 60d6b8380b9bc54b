import { frameOf, type Frame, type Sheet } from '../src/assets/frames.js'
import { component } from '../src/ecs/component.js'
import { checkOptions } from '../src/errors.js'
import { inner } from '../src/kernel/runtime.js'
import {
  bolded,
  cssOf,
  estimateWidth,
  isBitmap,
  LINE_HEIGHT,
  parseFont,
  type Font,
} from '../src/text/font.js'
import type { BrowserRequest } from '../src/world/control.js'
import { rawWorld } from '../src/world/raw-world.js'
import type { Sound } from '../src/world/sound.js'
import type { Fields, Handler, Part, World } from '../src/world/types.js'
import { Accessible } from './accessible.js'
import { AnimationFrames } from './animation-frames.js'
import { Box } from './box.js'
import { ButtonState } from './button-state.js'
import { HitArea } from './hit-area.js'
import { OnClick, type Click } from './on-click.js'
import { Sprite } from './sprite.js'
import { typesetterOf } from './text/drawing.js'
import { Text } from './text/text.js'
import { Theme } from './theme.js'
import { Transform } from './transform.js'

/** The least that a thumb can hit with confidence. */
const MIN_SIZE = 48

/** Where a `button` is, how it looks and what it does. The `Theme` fills in the rest. */
export interface ButtonOptions {
  /** The button's centre. */
  readonly x?: number
  readonly y?: number
  /** The size that takes touches, and of the box. It defaults to the image's, or to suit the text. */
  readonly width?: number
  readonly height?: number
  readonly text?: string
  /** The name for screen readers and tests, if it is not the text. */
  readonly label?: string
  readonly onClick?: Handler<Click>
  readonly command?: string
  /** Something that a browser allows only inside a real click. */
  readonly request?: BrowserRequest
  /** In place of the theme's click sound. With `false` there is none. */
  readonly sound?: Sound | false
  readonly disabled?: boolean
  /** Draws an image in place of the box. */
  readonly sheet?: Sheet
  /** Normal, pressed, released, hovered, disabled; the first is enough. It defaults to the sheet's frames. */
  readonly frames?: readonly (number | string)[]
  /** Of the box. With `null` there is none, and the button is its text alone. */
  readonly color?: number | null
  readonly textColor?: number
  readonly font?: Font
}

/** The theme that a button was styled from, so that the `widgets` feature can restyle it. */
export const ThemedButton = /* @__PURE__ */ component('ThemedButton', {
  theme: Theme.defaults,
  plain: false,
  /** The colours that it was given, which may happen to be the theme's. */
  color: null as number | null,
  textColor: null as number | null,
})

/** What a button takes from a theme. A plain one is text alone. */
export function themedButton(theme: Fields<typeof Theme>, plain: boolean) {
  const { font, fontSize } = theme
  const face = { font: bolded(font, fontSize + 2), size: typeof font === 'string' ? 0 : fontSize }
  return {
    box: { color: theme.accent, radius: theme.radius },
    text: { color: plain ? theme.text : theme.onAccent, ...face },
  }
}

/** The parts of a button. Put further parts after it to restyle it: `[button({…}), Box({ radius: 0 })]`. */
export function button(options: ButtonOptions): Part {
  checkOptions(
    'button()',
    options,
    'x y width height text label onClick command request sound disabled sheet frames color textColor font',
  )
  const { x, y, text, label, onClick, command, request, disabled, sheet, frames, textColor } = options
  const boxed = !sheet && options.color !== null
  return (world) => {
    const theme = { ...world.shared(Theme) }
    // A sound that the scene does not list is better reported now than at the first click.
    if (options.sound) world.data(options.sound)
    const plain = !sheet && !boxed
    const look = themedButton(theme, plain)
    const face = options.font === undefined ? look.text : { font: options.font, size: 0 }
    const { size, ...words } = sizeOf(world, text ?? '', face)
    const natural = sheet
      ? frameOf(sheet, inner(world).runtime.library.dataOf(sheet), frames?.[0] ?? 0)
      : {
          width: Math.round(Math.max(boxed ? 160 : MIN_SIZE, words.width + size * 2)),
          height: Math.round(Math.max(MIN_SIZE, words.height + size)),
        }
    const { width = natural.width, height = natural.height } = options
    const padding = Math.min(size / 2, width / 8, height / 8)
    return [
      Transform({ x, y }),
      ButtonState({ state: disabled ? 'disabled' : 'normal' }),
      OnClick({ run: onClick, command, request, sound: options.sound }),
      ThemedButton({ theme, plain, color: options.color, textColor }),
      label !== undefined && Accessible({ label }),
      sheet && [Sprite({ sheet }), AnimationFrames({ frames })],
      // An image button gets a hit area too, so that a smaller pressed frame does not slip from the finger.
      boxed
        ? Box({ width, height, ...look.box, color: options.color ?? look.box.color })
        : hitArea(width, height, natural),
      text !== undefined &&
        Text({
          ...face,
          text,
          color: textColor ?? look.text.color,
          width: width - padding * 2,
          height: height - padding,
        }),
    ]
  }
}

/** Exact for a bitmap font, and an estimate for any other. */
function sizeOf(world: World, text: string, { font, size: given }: { font: Font; size: number }) {
  if (isBitmap(font))
    return typesetterOf(rawWorld(world), font).set(font, { ...Text.defaults, text, size: given })
  const size = given || parseFont(cssOf(font)).size
  const lines = text.split('\n')
  return { size, width: estimateWidth(lines, size), height: size * LINE_HEIGHT * lines.length }
}

function hitArea(width: number, height: number, frame: Partial<Frame>): Part {
  const offsetX = (0.5 - (frame.pivotX ?? 0.5)) * frame.width!
  const offsetY = (0.5 - (frame.pivotY ?? 0.5)) * frame.height!
  return HitArea({ width, height, offsetX, offsetY })
}
