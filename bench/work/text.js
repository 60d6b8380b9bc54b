// Labels of six digits in a BMFont, all of which change every step.
import { HEIGHT, paint, WIDTH } from './screen.js'

export const GLYPH_HEIGHT = 8
const GLYPH_WIDTH = 6
const ACROSS = 12
const DIGITS = [...'0123456789']

export const labelText = (label, step) => String(100_000 + ((label * 7919 + step * 111_317) % 900_000))

/** A label's top left corner. */
export const labelPlace = (label) => ({
  x: (label % ACROSS) * (WIDTH / ACROSS),
  y: (Math.floor(label / ACROSS) * (GLYPH_HEIGHT + 1)) % HEIGHT,
})

export const fontImageUrl = () =>
  paint(128, GLYPH_HEIGHT, (context) => {
    context.font = `bold ${GLYPH_HEIGHT}px monospace`
    context.fillStyle = '#fff'
    for (const digit of DIGITS) context.fillText(digit, digit * 8, GLYPH_HEIGHT - 1)
  })

export function fontUrl() {
  const glyphs = DIGITS.map(
    (digit) =>
      `<char id="${digit.charCodeAt(0)}" x="${digit * 8}" y="0" width="${GLYPH_WIDTH}" height="${GLYPH_HEIGHT}" xoffset="0" yoffset="0" xadvance="${GLYPH_WIDTH}" page="0" chnl="15"/>`,
  )
  const font = `<?xml version="1.0"?><font><info face="digits" size="${GLYPH_HEIGHT}"/>
    <common lineHeight="${GLYPH_HEIGHT}" base="${GLYPH_HEIGHT}" scaleW="128" scaleH="${GLYPH_HEIGHT}" pages="1"/>
    <pages><page id="0" file="digits.png"/></pages><chars count="10">${glyphs.join('')}</chars></font>`
  return URL.createObjectURL(new Blob([font], { type: 'text/xml' }))
}
