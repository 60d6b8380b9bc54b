import { Accessible, button, column, panel, Text, toggle, Volume } from 'kata2d'
import type { ButtonOptions, Part, World } from 'kata2d'
import { CREAM, GOLD, INK } from './art.js'

export const FONT = 'ui-rounded, "Trebuchet MS", "DejaVu Sans", sans-serif'
export const SLATE = 0x33427a

export const words = (text: string, size: number, color = CREAM): Part =>
  Text({ text, size, color, font: `bold ${FONT}` })

/** A line of a card, which screen readers read too. */
export const line = (text: string, size: number, color = CREAM): Part => [
  words(text, size, color),
  Text({ width: 340, height: size * 1.3 }),
  Accessible({ role: 'note' }),
]

export const plainButton = (options: ButtonOptions): Part =>
  button({ width: 300, height: 64, color: SLATE, textColor: CREAM, font: `bold 26px ${FONT}`, ...options })

/** The button that most players want. */
export const goldButton = (options: ButtonOptions): Part =>
  plainButton({ color: GOLD, textColor: INK, ...options })

export const soundToggle = (world: World): Part =>
  toggle({
    label: 'Sound',
    width: 280,
    value: !world.shared(Volume).muted,
    onChange: (_, __, on) => (world.shared(Volume).muted = !on),
  })

export const card = (...items: Part[]): Part => [
  panel(),
  column({ anchor: 'center', padding: 24, gap: 14 }, ...items),
]

/** The options of a scene that shows a card over the run. */
export const overlay = { background: INK, backgroundAlpha: 0.6, menu: true }
