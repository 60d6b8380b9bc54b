// What the simulation and a back end share of rich text in system and web fonts.
import { BASELINE } from '../../src/draw/label.js'
import { LINE_HEIGHT } from '../../src/text/font.js'
import { fitRich, type RichFitted, type Stretch, type StyledText } from '../../src/text/rich-flow.js'
import { iconWidth, type Setting, type Style } from './styles.js'

/** The text is in order already, and half of a pair of these would disturb it. */
const DIRECTION_CONTROLS = /[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]/g

const ARABIC_LETTER = /^(?=\p{L})[\u0622-\u06ff\u0750-\u077f\u08a0-\u08c8]/u
/** The Arabic letters that never join the one after them. */
const ENDS_JOIN =
  /^[\u0622-\u0625\u0627\u0629\u062f-\u0632\u0648\u0671-\u0677\u0688-\u0699\u06c0\u06c3-\u06cb\u06cd\u06cf\u06d2-\u06d5\u06ee\u06ef\u0759-\u075b\u076b\u076c\u0771\u0773\u0774\u0778\u0779\u08aa-\u08ae\u08b1\u08b2\u08b9]|\u200c$/

/** What to draw for a stretch, up to the character `end`. Letters that join across its ends keep their joined forms. */
export function stringOf(
  { characters }: StyledText<Style>,
  { from, to, ellipsis }: Stretch<Style>,
  end = to,
): string {
  if (ellipsis) return '…'
  const joinerAt = (index: number) => {
    const [before = '', after = ''] = [characters[index - 1], characters[index]]
    return ARABIC_LETTER.test(before) && !ENDS_JOIN.test(before) && ARABIC_LETTER.test(after) ? '\u200d' : ''
  }
  return joinerAt(from) + characters.slice(from, end).join('').replace(DIRECTION_CONTROLS, '') + joinerAt(end)
}

export function fitInSystemFonts(
  text: StyledText<Style>,
  plain: Style,
  setting: Setting,
  measure: (words: string, size: number, face: string, backward: boolean) => number,
): RichFitted<Style> {
  return fitRich(text, plain, setting, {
    widthOf(stretch, scale) {
      const { icon, size, face } = stretch.style
      return icon && !stretch.ellipsis
        ? iconWidth(icon, size * scale)
        : measure(stringOf(text, stretch), size * scale, face, !!(stretch.level & 1))
    },
    reachOf: ({ size }) => [BASELINE * size, (LINE_HEIGHT - BASELINE) * size],
  })
}
