// Rich text in system and web fonts, which a back end lays out and draws as it does any label.
import type { Frame } from '../../../src/assets/frames.js'
import {
  BASELINE,
  setFont,
  type CustomLabel,
  type ImageOf,
  type LabelLayout,
} from '../../../src/draw/label.js'
import type { Label } from '../../../src/draw/quads.js'
import { cssColor } from '../../../src/maths/color.js'
import { LINE_HEIGHT } from '../../../src/text/font.js'
import type { StyledText } from '../../../src/text/rich-flow.js'
import { fitInSystemFonts, stringOf } from '../rich-system.js'
import { rectOf, type Setting, type Style } from '../styles.js'

/** The first style is that of a bare string. `shade` changes each colour. */
export function richLabel(
  text: StyledText<Style>,
  styles: readonly Style[],
  setting: Setting,
  shade: (color: number) => number,
): Label {
  const colorOf = ({ color = setting.color }: Style) => shade(color)
  const label: CustomLabel = {
    ...setting,
    reveal: Math.min(Math.floor(setting.reveal), text.characters.length),
    // A back end tells labels apart by their data.
    text: JSON.stringify(
      styles.map((style) => [style.text, style.size, style.face, colorOf(style), style.icon]),
    ),
    font: styles[0].face,
    size: styles[0].size,
    icons: styles.flatMap(({ icon }) => icon?.texture ?? []),
    layOut: (context) => layOut(context, text, styles, setting, colorOf),
  }
  return label
}

function layOut(
  scratch: CanvasRenderingContext2D,
  text: StyledText<Style>,
  styles: readonly Style[],
  setting: Setting,
  colorOf: (style: Style) => number,
): LabelLayout {
  const fitted = fitInSystemFonts(text, styles[0], setting, (words, size, face, backward) => {
    // A joiner at the end of some words joins only in their own direction.
    scratch.direction = backward ? 'rtl' : 'ltr'
    setFont(scratch, face, size)
    return words ? scratch.measureText(words).width : 0
  })
  const rect = rectOf(fitted, setting)
  const shown = Math.floor(setting.reveal)
  const paint: LabelLayout['paint'] = (context, way, x, y, imageOf) => {
    for (const line of fitted.lines) {
      const baseline = y + rect.y + line.baseline
      for (const stretch of line.stretches) {
        if (stretch.from >= shown) continue
        const { style } = stretch
        const size = style.size * fitted.scale
        const left = x + rect.x + (rect.width - line.width) * setting.align + stretch.x
        if (style.icon && !stretch.ellipsis) {
          const middle = baseline + (LINE_HEIGHT / 2 - BASELINE) * size
          if (imageOf) drawIcon(context, style.icon, imageOf, left, middle - size / 2, size)
          continue
        }
        // A stretch is drawn from the side where it starts, so that revealing more of it moves nothing.
        const backward = stretch.level & 1
        const words = stringOf(text, stretch, Math.min(stretch.to, shown))
        setFont(context, style.face, size)
        context.direction = backward ? 'rtl' : 'ltr'
        context.textAlign = backward ? 'right' : 'left'
        if (imageOf) context.fillStyle = cssColor(colorOf(style))
        context[way](words, backward ? left + stretch.width : left, baseline)
      }
    }
  }
  return { ...rect, size: styles.reduce((most, { size }) => Math.max(most, size), 0) * fitted.scale, paint }
}

function drawIcon(
  context: CanvasRenderingContext2D,
  frame: Frame,
  imageOf: ImageOf,
  x: number,
  y: number,
  height: number,
): void {
  const { texture, source, inner, rotated } = frame
  const image = imageOf(texture)
  if (!image) return
  const scale = height / frame.height
  context.save()
  context.transform(inner.width * scale, 0, 0, inner.height * scale, x + inner.x * scale, y + inner.y * scale)
  if (rotated) context.transform(0, -1, 1, 0, 0, 1)
  const { a, b } = context.getTransform()
  const shrinks = Math.hypot(a, b) < source.width * 0.7
  context.imageSmoothingEnabled = shrinks || texture.smooth
  context.imageSmoothingQuality = shrinks ? 'medium' : 'low'
  context.drawImage(image, source.x, source.y, source.width, source.height, 0, 0, 1, 1)
  context.restore()
}
