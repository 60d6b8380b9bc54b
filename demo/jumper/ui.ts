import { Accessible, button, column, panel, Text, type ButtonOptions, type Part } from 'kata2d'
import { buttons, CREAM, frame, INK } from './art.js'

export const FONT = 'ui-rounded, "Trebuchet MS", "DejaVu Sans", sans-serif'

export function words(text: string, size: number, color = CREAM): Part {
  return Text({ text, size, color, font: `bold ${FONT}` })
}

/** Outlined words, which read well over the sky. */
export function sign(text: string, size: number, color = CREAM): Part {
  return [words(text, size, color), Text({ outline: size / 8, outlineColor: INK })]
}

/** A line of a card, which screen readers read too. */
export function line(text: string, size: number, color = CREAM): Part {
  return [words(text, size, color), Text({ width: 330, height: size * 1.25 }), Accessible({ role: 'note' })]
}

/** The button that most players want. */
export function goldButton(options: ButtonOptions): Part {
  return [
    button({ sheet: buttons, frames: [0, 1], font: `bold 30px ${FONT}`, textColor: INK, ...options }),
    Text({ offsetY: -3 }),
  ]
}

export function plainButton(options: ButtonOptions): Part {
  return goldButton({ frames: [2, 3], font: `bold 26px ${FONT}`, textColor: CREAM, ...options })
}

/** A framed column in the middle of the screen. */
export function card(...items: Part[]): Part {
  return [panel({ sheet: frame, borders: 40 }), column({ x: 240, y: 400, padding: 36, gap: 12 }, ...items)]
}

/** The options of a scene that shows a card over another. */
export const overlay = { assets: [frame, buttons], background: 0x0d0620, backgroundAlpha: 0.6 }
