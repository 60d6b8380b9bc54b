// What the menus are made of.
import {
  Accessible,
  Box,
  button,
  children,
  clamp,
  component,
  crossFade,
  Emitter,
  feature,
  playMusic,
  ScreenFixed,
  sin,
  Sprite,
  system,
  Text,
  textField,
  toggle,
  Transform,
  Visibility,
  Volume,
} from 'kata2d'
import type { ButtonOptions, Entity, Part, World } from 'kata2d'
import { Room, setName } from 'kata2d/net'
import { allArt, BIRD_NAMES, BLUE, GOLD, INK, NAVY, SEA, SNOW, things } from './art.js'
import { onCommand } from './commands.js'
import { flakes } from './effects.js'
import { rollSea, sea, slab, SLABS } from './floe.js'
import { allSounds, music } from './sounds.js'
import { Profile } from './state.js'

export const FONT = 'ui-rounded, "Trebuchet MS", "DejaVu Sans", sans-serif'

/** One of a menu's two squares. They are side by side on a wide screen, and one above the other on a tall one. */
export const Pane = component('Pane', { side: 0 })
const PANE_SIZE = 420

/** Text or a button that follows the room. With no words, it is hidden. */
export const Shows = component('Shows', { part: '' })

export const Bobbing = component('Bobbing', { y: 0, height: 3, beat: 0.1 })

export const panes = feature('panes', {
  local: true,
  beforeRender: [
    system('place-panes', (world) => {
      world.each([Pane, Transform], ({ side }, place) => {
        const { width, height, insetLeft, insetRight, insetTop, insetBottom } = world.screen
        const wide = width > height
        const length = wide ? width - insetLeft - insetRight : height - insetTop - insetBottom
        const scale = clamp(length / 2 / PANE_SIZE, 0.5, 1.08)
        const shift = side * (PANE_SIZE / 2) * scale
        Object.assign(place, { x: wide ? shift : 0, y: wide ? 0 : shift, scaleX: scale, scaleY: scale })
      })
    }),
  ],
})

const bob = system('bob', (world) => {
  if (world.screen.reducedMotion) return
  world.each([Bobbing, Transform], ({ y, height, beat }, place) => {
    place.y = y - Math.abs(sin(world.tick * beat + place.x)) * height
  })
})

/** What every menu's scene has. */
export const MENU = {
  menu: true,
  assets: [...allArt, ...allSounds],
  background: SEA,
  transition: crossFade({ durationMs: 200 }),
  systems: [rollSea, bob],
  onCommand,
}

/** The sea, with a picture in one pane and a card of controls in the other. */
export function showMenu(world: World, picture: Part[], card: Part[]): void {
  for (const part of sea()) world.spawn(part)
  world.spawn(
    Transform({ x: 240, y: 200, z: -1 }),
    Emitter({ style: flakes, perTick: 1, width: 1100, height: 1100, warmUpTicks: 100 }),
  )
  world.spawn(ScreenFixed({ anchor: 'center' }), Pane({ side: -1 }), children(...picture))
  world.spawn(ScreenFixed({ anchor: 'center' }), Pane({ side: 1 }), plate(384, 392), children(...card))
  playMusic(world, music, { fadeMs: 400, volume: 0.6 })
}

export const plate = (width: number, height: number, radius = 28): Part =>
  Box({ width, height, radius, color: NAVY, alpha: 0.88 })

export const words = (text: string, size: number, color = SNOW): Part =>
  Text({ text, size, color, font: `bold ${FONT}` })

/** Words that screen readers read too. */
export const line = (text: string, y: number, size: number, color = SNOW, lines = 1): Part => [
  Transform({ y }),
  words(text, size, color),
  Text({ width: 340, height: size * 1.35 * lines, maxLines: lines }),
  Accessible({ role: 'note' }),
]

export const heading = (text: string, y: number): Part => [
  line(text, y, 36),
  Text({ width: 390, outline: 4, outlineColor: INK }),
]

export const icon = (frame: string, x: number, y: number, scale = 1): Part => [
  Transform({ x, y, scaleX: scale, scaleY: scale }),
  Sprite({ sheet: things, frame }),
]

export const portrait = (
  seat: number,
  x: number,
  y: number,
  scale: number,
  face = 'calm',
  pose = 'bird',
): Part => [icon(`${pose}-${seat}`, x, y, scale), children(icon(face, 0, pose === 'swim' ? -3 : 0))]

/** A small floe, with this many rings round its middle. */
export function islet(y: number, scale: number, rings = 1): Part {
  const slabs = SLABS.filter((each) => each.ring <= rings && Math.abs(each.y) <= 40)
  return [
    Transform({ y, scaleX: scale, scaleY: scale }),
    children(
      ...slabs.map((at) => icon('foam', at.x, at.y + 9)),
      ...slabs.map((at, index) => slab(index, at)),
    ),
  ]
}

export const plainButton = (options: ButtonOptions): Part =>
  button({ width: 336, height: 58, color: BLUE, textColor: SNOW, font: `bold 22px ${FONT}`, ...options })

/** The button that most players want. */
export const goldButton = (options: ButtonOptions): Part =>
  plainButton({ color: GOLD, textColor: INK, font: `bold 25px ${FONT}`, ...options })

export function setSound(world: World, _toggle: Entity, on: boolean): void {
  world.shared(Volume).muted = !on
}

export const soundToggle = (world: World, y: number): Part =>
  toggle({ label: 'Sound', y, width: 300, value: !world.shared(Volume).muted, onChange: setSound })

export function keepName(world: World, _field: Entity, name: string): void {
  world.shared(Profile).name = name
  setName(world, name)
}

export const nameField = (world: World, y: number): Part =>
  textField({
    label: 'Your name',
    placeholder: 'Your name',
    y,
    width: 336,
    maxLength: 14,
    value: world.shared(Profile).name,
    onChange: keepName,
  })

/** A seat's player's name, or else its penguin's. It cannot reorder the words round it. */
export function nameOf(world: World, seat: number): string {
  const name = world.shared(Room).players[seat]?.name
  return name ? `\u2068${name}\u2069` : BIRD_NAMES[seat]
}

export function show(world: World, parts: Readonly<Record<string, string>>): void {
  world.each([Shows], ({ part }, entity) => {
    const text = parts[part] ?? ''
    if (text && world.has(entity, Text)) world.get(entity, Text).text = text
    world.get(entity, Visibility).visible = !!text
  })
}

export const shows = (part: string): Part => [Shows({ part }), Visibility]
