import {
  Accessible,
  Box,
  button,
  children,
  column,
  component,
  despawn,
  HitArea,
  measureText,
  panel,
  row,
  ScreenFixed,
  Sprite,
  system,
  Text,
  timeline,
  Transform,
  tween,
} from 'kata2d'
import type { ButtonOptions, Fields, Part, World } from 'kata2d'
import { CREAM, font, frame, GOLD, ICON, icons, INK, pauseSign, slab } from './art.js'
import { leftPad, rightPad } from './controls.js'
import { Attempt, GEMS, HEARTS } from './state.js'
import { enlarged } from './upright.js'

export function label(text: string, size = 20, color = CREAM): Part {
  return Text({ text, font, size, color, outline: 2, outlineColor: INK })
}

/** Text that a screen reader reads too. */
export function note(text: string, size?: number, color?: number): Part {
  return [label(text, size, color), Accessible({ role: 'note' })]
}

export function choice(text: string, onClick: ButtonOptions['onClick'], options: ButtonOptions = {}): Part {
  return [
    button({ text, sheet: slab, onClick, ...options }),
    Text({ size: 30, offsetY: -1, shadowY: 3, shadowColor: 0x862a3c }),
  ]
}

/** A framed column under a title, in the middle of the screen. */
export function board(title: string, ...items: Part[]): Part {
  return [
    panel({ sheet: frame, borders: 16 }),
    column({ anchor: 'center', padding: 26, gap: 10 }, note(title, 40, GOLD), ...items),
    enlarged(),
  ]
}

/** Takes up a set width in a row, so that one row lines up with the next. */
export function cell(width: number, content: Part): Part {
  return [HitArea({ width, height: 40 }), content]
}

/** Text on a dark plate, which can be read against any scenery. */
export function caption(text: string, size: number): Part {
  return (world) => {
    const { width, height } = measureText(world, text, { font, size })
    return [
      Box({ width: width + size, height: height + size / 2, color: INK, alpha: 0.7, radius: size / 4 }),
      Text({ text, font, size, color: CREAM }),
    ]
  }
}

export function gemRow(gems: number): Part {
  const slots = Array.from({ length: GEMS }, (_, at) =>
    Sprite({ sheet: icons, frame: at < gems ? ICON.gem : ICON.missingGem }),
  )
  return row({ gap: 4 }, ...slots)
}

export const clock = (seconds: number) => `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`

const Slot = component(
  'Slot',
  { counts: 'hearts' as 'hearts' | 'gems', index: 0, full: 0, empty: 0 },
  { requires: [Sprite] },
)
const AcornCount = component('AcornCount')

export function spawnHud(world: World, title: string): void {
  const icon = (x: number): Part => [Transform({ x, y: 30 }), Sprite({ sheet: icons, frame: ICON.acorn })]
  const slots = (length: number, x: number, slot: Partial<Fields<typeof Slot>>) =>
    Array.from({ length }, (_, index) => [icon(x + index * 28), Slot({ ...slot, index })])
  world.spawn(
    ScreenFixed({ anchor: 'top-left' }),
    enlarged(),
    children(
      ...slots(HEARTS, 30, { counts: 'hearts', full: ICON.heart, empty: ICON.lostHeart }),
      ...slots(GEMS, 136, { counts: 'gems', full: ICON.gem, empty: ICON.missingGem }),
      icon(240),
      [Transform({ x: 258, y: 31 }), label('0'), Text({ align: 'left' }), AcornCount],
    ),
  )
  world.spawn(
    ScreenFixed({ anchor: 'top-right' }),
    enlarged(),
    children(
      button({ label: 'Pause', sheet: pauseSign, x: -40, y: 38, width: 80, height: 76, command: 'pause' }),
    ),
  )
  world.spawn(leftPad)
  world.spawn(rightPad)

  const banner = world.spawn(ScreenFixed({ anchor: 'top' }), Transform({ y: 96 }), label(title, 40, GOLD))
  timeline(world, [tween(banner, Text({ alpha: 0 }), { delayTicks: 55, durationTicks: 16 }), despawn(banner)])
  world.announce(title)
  updateHud.run(world)
}

export const updateHud = system('update-hud', (world) => {
  const attempt = world.local(Attempt)
  world.each(
    [Slot, Sprite],
    ({ counts, index, full, empty }, sprite) => (sprite.frame = index < attempt[counts] ? full : empty),
  )
  world.each([Text, AcornCount], (text) => (text.text = `${attempt.acorns}`))
})
