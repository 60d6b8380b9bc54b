// Draws a system font's glyphs on one page. Both hosts bake here, so they agree as far as their fonts do.
import { fail } from '../errors.js'
import { MAX_BAKED_SIZE } from '../limits.js'
import { LINE_HEIGHT } from '../text/font.js'
import type { Baked, Recipe } from '../text/recipe.js'
import { BASELINE, setFont } from './label.js'

/** Every pair has to be measured, so only this many characters are kerned. */
const KERNED = 160

/** A canvas measures with some noise in the last digits, which would differ between hosts. */
const rounded = (length: number) => Math.round(length * 64) / 64

/** Sizes the context's canvas to hold the glyphs, and draws them in white. */
export function bake(context: CanvasRenderingContext2D, recipe: Recipe): Baked {
  const { face, size, known } = recipe
  const baked = known ?? measure(context, recipe)
  const { width, height, glyphs } = baked
  if (!(width <= MAX_BAKED_SIZE && height <= MAX_BAKED_SIZE)) {
    fail(
      `its glyphs do not fit in ${MAX_BAKED_SIZE}×${MAX_BAKED_SIZE} pixels. Lower its size or resolution, or bake fewer`,
    )
  }
  // Resizing a canvas resets its context.
  Object.assign(context.canvas, { width, height })
  setFont(context, face, size)
  context.fillStyle = '#fff'
  const baseline = Math.round(BASELINE * size)
  for (const glyph of glyphs)
    context.fillText(glyph.character, glyph.x - glyph.offsetX, glyph.y + baseline - glyph.offsetY)
  return baked
}

function measure(context: CanvasRenderingContext2D, { face, size, characters }: Recipe): Baked {
  setFont(context, face, size)
  const baseline = Math.round(BASELINE * size)
  const glyphs = characters.map((character) => {
    const box = context.measureText(character)
    // A clear pixel all round lets an edge fade out when it is sampled.
    const [left, right, up, down] = [
      box.actualBoundingBoxLeft,
      box.actualBoundingBoxRight,
      box.actualBoundingBoxAscent,
      box.actualBoundingBoxDescent,
    ].map((reach) => Math.ceil(reach) + 1)
    const place = { character, page: 0, x: 0, y: 0, width: left + right, height: up + down }
    return { ...place, offsetX: -left, offsetY: baseline - up, advance: rounded(box.width) }
  })

  const area = glyphs.reduce((sum, glyph) => sum + glyph.width * glyph.height, 0)
  const width = Math.min(Math.ceil(Math.sqrt(area) * 1.1 + size * 2), MAX_BAKED_SIZE)
  let [x, y, height] = [0, 0, 0]
  for (const glyph of glyphs.toSorted((a, b) => b.height - a.height)) {
    if (x + glyph.width > width) [x, y] = [0, height]
    Object.assign(glyph, { x, y })
    x += glyph.width
    height = Math.max(height, y + glyph.height)
  }

  // Chinese and Japanese are not kerned, and scripts that join would be measured in their joined forms.
  const kerned = glyphs.filter(({ character }) => character < '\u0590').slice(0, KERNED)
  const kernings = kerned.flatMap((first) =>
    kerned.flatMap((second) => {
      const amount =
        context.measureText(first.character + second.character).width - first.advance - second.advance
      return Math.abs(amount) > 0.05 ? [[first.character, second.character, rounded(amount)] as const] : []
    }),
  )
  return { size, lineHeight: size * LINE_HEIGHT, glyphs, kernings, width, height }
}
