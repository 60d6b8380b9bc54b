// What the title and the list of levels show over the landscape.
import {
  Accessible,
  Box,
  button,
  children,
  Circle,
  mixColors,
  repeat,
  ScreenFixed,
  Sprite,
  Text,
  timeline,
  Transform,
  tween,
} from 'kata2d'
import type { Part, World } from 'kata2d'
import { CREAM, GOLD, logo, NIGHT, SLATE } from './art.js'
import { Frame, InSky } from './framing.js'
import { LEVELS } from './levels.js'
import { plural } from './round.js'
import { Progress } from './state.js'
import { goldButton, icon, roundButton, words } from './ui.js'

export function showTitle(world: World): void {
  // An upright screen shows the tower, and not the sling.
  Object.assign(world.local(Frame), { closeness: 1, focusX: 650 })
  world.spawn(
    ScreenFixed,
    InSky({ across: 0.5, up: 0.72 }),
    children((own, entity) => {
      const bob = tween(entity, Transform({ y: -6 }), { durationTicks: 45, yoyo: true, ease: 'inOutSine' })
      if (!own.screen.reducedMotion) timeline(own, repeat(Infinity, [bob]))
      return [Sprite({ sheet: logo }), Accessible({ label: 'Five More Minutes' })]
    }),
  )
  world.spawn(
    ScreenFixed,
    InSky({ across: 0.5, up: -0.1 }),
    goldButton({ text: 'Play', width: 220, command: 'levels' }),
  )
}

function levelCard(index: number, stars: number, open: boolean): Part {
  const { time, name, hour } = LEVELS[index]
  const label = `${name}, ${open ? plural(stars, 'star') : 'locked'}`
  const dim = (color: number) => (open ? color : mixColors(color, NIGHT, 0.5))
  const size = { width: 430, height: 66, color: open ? SLATE : NIGHT }
  const text = (x: number, ...parts: Part[]) => [Transform({ x }), parts]
  return [
    open
      ? button({ ...size, label, command: `play ${index}` })
      : [Box({ ...size, radius: 22 }), Accessible({ role: 'note', label })],
    Transform({ x: 240, y: 118 + index * 76 }),
    ScreenFixed,
    children(
      [
        Transform({ x: -168 }),
        Box({ width: 78, height: 52, radius: 16, color: dim(mixColors(hour.sky[0], hour.sky[1], 0.6)) }),
      ],
      [Transform({ x: -146, y: -12 }), Circle({ radius: 8, color: dim(hour.sun.color) })],
      [
        text(-170, words(time, 17, dim(0xffffff))),
        Transform({ y: 8 }),
        Text({ shadowY: 1.5, shadowColor: NIGHT, shadowAlpha: 0.7 }),
      ],
      text(-114, words(name, 23, dim(CREAM)), Text({ align: 'left', width: 190, maxLines: 1 })),
      ...(open
        ? [0, 1, 2].map((place) => icon(place < stars ? 'star' : 'no-star', 106 + place * 37, 0, 0.5))
        : [icon('lock', 143, 0)]),
    ),
  ]
}

export function showLevels(world: World): void {
  const { stars } = world.shared(Progress)
  const next = LEVELS.findIndex((_, index) => !stars[index])
  LEVELS.forEach((_, index) =>
    world.spawn(
      levelCard(index, stars[index] ?? 0, next < 0 || index <= next),
      Accessible({ autofocus: index === next }),
    ),
  )
  world.spawn(
    ScreenFixed,
    Transform({ x: 240, y: 44 }),
    words('Choose an hour', 30, GOLD),
    Text({ outline: 3, outlineColor: NIGHT }),
    Accessible({ role: 'note' }),
  )
  world.spawn(ScreenFixed, roundButton('back', { label: 'Back', x: 52, y: 44, command: 'title' }))
}
