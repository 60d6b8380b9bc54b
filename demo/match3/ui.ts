import { Accessible, button, children, panel, Sprite, Text, timeline, Transform, tween } from 'kata2d'
import type { Click, Handler, Part, World } from 'kata2d'
import { buttons, frame, GOLD, icons, INK, moon, stars } from './art.js'
import { Z } from './view.js'
import { Phrase, type Word } from './words.js'

/** The Chinese faces are named, or a page in English may take Japanese forms of the characters. */
export const FAMILY =
  'ui-rounded, "Trebuchet MS", "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", sans-serif'
const FONT = `bold ${FAMILY}`

export const at = (x: number, y: number, scale = 1) => Transform({ x, y, scaleX: scale, scaleY: scale })
export const scaled = (scale: number) => Transform({ scaleX: scale, scaleY: scale })

export const label = (size: number, color = 0xffffff) => Text({ font: FONT, size, color })

/** Outlined, so that it reads over anything. */
export const sign = (size: number, color = 0xffffff): Part => [
  label(size, color),
  Text({ outline: Math.max(3, size / 8), outlineColor: INK }),
]

export function wideButton(word: Word, onClick: Handler<Click>, primary = false): Part {
  return [
    button({ text: word, sheet: buttons, frames: primary ? [0, 1] : [2, 3], onClick }),
    label(26),
    Text({ offsetY: -2, shadowY: 2, shadowColor: INK, shadowAlpha: 0.6 }),
    Phrase({ word }),
  ]
}

export function iconButton(word: 'pause' | 'back' | 'settings', onClick: Handler<Click>): Part {
  const first = ['pause', 'back', 'settings'].indexOf(word) * 2
  return [button({ label: word, sheet: icons, frames: [first, first + 1], onClick }), Phrase({ word })]
}

export const framed = (width: number, height: number) => panel({ sheet: frame, borders: 32, width, height })

export const star = (lit: boolean) => Sprite({ sheet: stars, frame: lit ? 1 : 0 })

/** A framed card that springs up in the middle of the screen. Its items are placed from its centre. */
export function spawnCard(world: World, title: Word, height: number, ...items: Part[]) {
  const heading = [
    at(0, 56 - height / 2),
    label(36, GOLD),
    Phrase({ word: title }),
    Accessible({ role: 'note' }),
  ]
  const card = world.spawn(at(240, 400), children(framed(380, height), heading, ...items))
  if (world.screen.reducedMotion) return card
  world.add(card, at(240, 400, 0.8))
  timeline(world, tween(card, scaled(1), { durationTicks: 7, ease: 'outBack' }))
  return card
}

export const moonAt = (x: number, y: number, scale: number): Part => [
  at(x, y, scale),
  Transform({ z: Z.sky }),
  Sprite({ sheet: moon }),
]
