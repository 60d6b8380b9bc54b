import { Accessible, button, column, panel, Sprite, Text, toggle, Transform, Volume } from 'kata2d'
import type { ButtonOptions, Entity, Part, World } from 'kata2d'
import { CREAM, GOLD, INK, SLATE, things } from './art.js'

export const FONT = 'ui-rounded, "Trebuchet MS", "DejaVu Sans", sans-serif'

export const words = (text: string, size: number, color = CREAM): Part =>
  Text({ text, size, color, font: `bold ${FONT}` })

/** A line of a card, which screen readers read too. */
export const line = (text: string, size: number, color = CREAM): Part => [
  words(text, size, color),
  Text({ width: 310, height: size * 1.3 }),
  Accessible({ role: 'note' }),
]

export const icon = (frame: string, x: number, y: number, scale = 1): Part => [
  Transform({ x, y, scaleX: scale, scaleY: scale }),
  Sprite({ sheet: things, frame }),
]

export const roundButton = (frame: string, options: ButtonOptions): Part =>
  button({ sheet: things, frames: [frame], width: 56, height: 56, ...options })

export const plainButton = (options: ButtonOptions): Part =>
  button({ width: 310, height: 56, color: SLATE, textColor: CREAM, font: `bold 22px ${FONT}`, ...options })

/** The button that most players want. */
export const goldButton = (options: ButtonOptions): Part =>
  plainButton({ color: GOLD, textColor: INK, font: `bold 26px ${FONT}`, ...options })

export function setSound(world: World, _toggle: Entity, on: boolean): void {
  world.shared(Volume).muted = !on
}

export const soundToggle = (world: World): Part =>
  toggle({ label: 'Sound', width: 290, value: !world.shared(Volume).muted, onChange: setSound })

export const card = (...items: Part[]): Part => [
  panel(),
  column({ anchor: 'center', padding: 22, gap: 12 }, ...items),
]
