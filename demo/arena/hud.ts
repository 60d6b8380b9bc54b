// What one device lays over the match: names, scores, the countdown, its connection and its touch controls.
import {
  Accessible,
  Box,
  button,
  children,
  component,
  Layer,
  scene,
  ScreenFixed,
  Sprite,
  system,
  Text,
  Transform,
  Visibility,
} from 'kata2d'
import type { Part, World } from 'kata2d'
import { isPresent, matchOf, Room, type MatchView } from 'kata2d/net'
import { COLORS, GOLD, ICE, INK, SNOW, things } from './art.js'
import { shareName } from './lobby.js'
import { pause } from './pause.js'
import { playersOf, REST_TICKS } from './penguins.js'
import { Bout, COUNTDOWN_TICKS, SEATS, WINS_NEEDED } from './state.js'
import { layOutControls } from './touch.js'
import { icon, nameOf, plate, portrait, show, shows, words } from './ui.js'

export const Chip = component('Chip', { seat: 0 })
export const Tag = component('Tag', { seat: 0 })
export const Banner = component('Banner', { said: '' })
export const Signal = component('Signal')
export const Hint = component('Hint')
export const MenuButton = component('MenuButton')

const OUTLINED = Text({ outline: 3, outlineColor: INK })
const BAR_WIDTH = 30

const isMine = ({ seat, localPlayers }: MatchView, at: number) => at === seat || at < localPlayers

/** Wider screens have the chips at the sides of the floe, and narrower ones in a row above it. */
const WIDE = 700
const rowOfChips = (height: number) => Math.max(30 - height / 2, -256)

/** How far down the ping and the menu's button go: at the top, or under the chips if those are there. */
function topLine({ width, height, insetTop }: World['screen']): number {
  const chips = height / 2 + rowOfChips(height) - insetTop
  return width < WIDE && chips < 84 ? Math.max(chips + 56, 28) : 28
}

const chip = (seat: number): Part => [
  Chip({ seat }),
  ScreenFixed({ anchor: 'center' }),
  plate(114, 50, 16),
  children(
    portrait(seat, -37, 4, 0.62),
    [
      Transform({ x: -17, y: -11 }),
      words('', 15, COLORS[seat]),
      Text({ align: 'left', width: 70, maxLines: 1 }),
      Accessible({ role: 'note' }),
    ],
    ...Array.from({ length: WINS_NEEDED }, (_, win) => icon('no-star', -7 + win * 22, 11, 0.78)),
  ),
]

/** It follows a penguin: its name, and a bar that fills until it can dash again. */
const tag = (seat: number): Part => [
  Tag({ seat }),
  Transform,
  children(
    [Transform({ y: -60 }), words('', 15, COLORS[seat]), OUTLINED, Text({ width: 110, maxLines: 1 })],
    [icon('pointer', 0, -56, 0.85), Sprite({ tint: COLORS[seat] })],
    [
      Transform({ y: 18 }),
      Visibility,
      Box({ width: BAR_WIDTH, height: 6, radius: 3, color: COLORS[seat], outline: 1.5, outlineColor: INK }),
    ],
  ),
]

const showPlayers = system('show-players', (world) => {
  const view = matchOf(world)
  if (!view) return
  const { wins, phase, clock } = view.world.local(Bout)
  const { width, height, insetLeft, insetRight } = world.screen
  const { players } = world.shared(Room)
  const birds = playersOf(view.world)
  world.each([Chip, Transform], ({ seat }, place, entity) => {
    const edge = width / 2 - Math.max(insetLeft, insetRight) - 66
    if (width >= WIDE)
      Object.assign(place, { x: (seat % 3 ? 1 : -1) * Math.min(edge, 330), y: seat % 2 ? -42 : 14 })
    else Object.assign(place, { x: (seat - 1.5) * 118, y: rowOfChips(height) })
    const [, name, ...stars] = world.children(entity)
    const text = isPresent(view.world, seat) ? nameOf(world, seat) : players[seat] ? 'Away' : 'Bot'
    world.get(name, Text).text = text
    world.get(name, Accessible).label = `${text} has won ${wins[seat]}`
    stars.forEach((star, win) => (world.get(star, Sprite).frame = win < wins[seat] ? 'star' : 'no-star'))
  })
  world.each([Tag, Transform], ({ seat }, place, entity) => {
    const { bird, place: own, entity: penguin } = birds[seat]
    const [name, pointer, bar] = world.children(entity)
    const mine = isMine(view, seat)
    const early = phase === 'countdown' || clock < 30
    const you = mine && view.localPlayers < 2
    const top = -50 * own.scaleY + (bird.dry ? 0 : 8)
    if (phase === 'countdown') world.teleport(entity)
    Object.assign(place, view.placeOf(penguin))
    world.get(name, Text).text =
      !isPresent(view.world, seat) || (you && !early) ? '' : you ? 'You' : nameOf(world, seat)
    world.get(name, Transform).y = top - (you ? 22 : 8)
    world.get(pointer, Transform).y = top - 5
    world.get(pointer, Sprite).alpha = +you
    const rested = 1 - bird.resting / REST_TICKS[bird.dry ? 'dry' : 'wet']
    world.get(bar, Box).width = 6 + (BAR_WIDTH - 6) * rested
    world.get(bar, Visibility).visible = mine && rested < 1 && phase === 'brawl'
  })
})

const showNews = system('show-news', (world) => {
  const view = matchOf(world)
  if (!view) return
  const { phase, ticks, round, winner, wins } = view.world.local(Bout)
  const { status, pingMs, watchers } = world.shared(Room)
  const { width, height, reducedMotion } = world.screen
  const beat = COUNTDOWN_TICKS / 3
  const solo = view.seat >= 0 && view.localPlayers < 2
  const lost = status === 'reconnecting'
  const winnerIs = solo && winner === view.seat ? 'You stay' : `${nameOf(world, Math.max(winner, 0))} stays`
  const text = lost
    ? 'Reconnecting…'
    : {
        countdown: `${3 - Math.floor(ticks / beat)}`,
        brawl: ticks < 16 ? 'Go!' : '',
        cheer: winner < 0 ? 'All wet!' : `${winnerIs} dry!`,
      }[phase]
  world.each([Banner, Text, Transform], (banner, shown, place) => {
    const big = !lost && phase !== 'cheer'
    const pop =
      reducedMotion || lost ? 1 : 1 + Math.max(4 - (phase === 'countdown' ? ticks % beat : ticks), 0) / 10
    Object.assign(shown, {
      text,
      size: big ? 96 : 40,
      color: big ? GOLD : lost ? SNOW : (COLORS[winner] ?? SNOW),
    })
    Object.assign(place, { y: big ? 0 : -150, scaleX: pop, scaleY: pop })
    // A win is only spoken once the server has confirmed it.
    const sure = phase !== 'cheer' || lost || view.confirmedTick >= view.world.tick - ticks
    if (text && text !== banner.said && sure) world.announce((banner.said = text))
  })
  const wet = playersOf(view.world).find(({ bird }) => isMine(view, bird.seat) && !bird.dry)
  const matchPoint = wins.includes(WINS_NEEDED - 1) ? ' · match point' : ''
  show(world, {
    hint:
      phase === 'countdown'
        ? round > 1
          ? `Round ${round}${matchPoint}`
          : `Bump them in! First to ${WINS_NEEDED} wins.`
        : view.seat < 0
          ? 'Watching'
          : wet && phase === 'brawl' && round < 3
            ? 'In the water, Dash throws snowballs'
            : '',
    ping: view.localPlayers
      ? ''
      : lost
        ? 'No signal'
        : `${pingMs} ms${watchers ? ` · ${watchers} watching` : ''}`,
  })
  // On a low screen, it keeps out of a swimmer's way.
  const above = height < 560 && wet && wet.place.y > 380
  world.each(
    [Hint, Transform],
    (_, place) => (place.y = above ? 20 - height / 2 : Math.min(height / 2 - 20, 250)),
  )
  world.each([Signal, Transform], (_, place, entity) => {
    place.y = topLine(world.screen)
    const bars = lost ? 0 : pingMs < 120 ? 3 : pingMs < 260 ? 2 : 1
    const color = [0, COLORS[0], COLORS[1], COLORS[2]][bars]
    world
      .children(entity)
      .forEach((bar, at) =>
        Object.assign(world.get(bar, Box), at < bars ? { color, alpha: 1 } : { color: SNOW, alpha: 0.25 }),
      )
  })
  // With several at one screen, every corner has a player's controls.
  world.each([MenuButton, Transform], (_, place) => {
    const shared = view.localPlayers > 1
    place.x = shared ? (width > height ? 0 : 206) - width / 2 : -34
    place.y = shared && width <= height ? Math.min(height / 2 + 196, height - 30) : topLine(world.screen)
  })
})

const offerPause = system('offer-pause', (world) => {
  if (world.input.pressed.some((code) => code === 'Escape' || code === 'PadStart')) world.push(pause)
})

export function openPause(world: World): void {
  world.push(pause)
}

export const hud = scene('hud', {
  menu: false,
  systems: [showPlayers, showNews, layOutControls, offerPause, shareName],
  setup(world) {
    for (let seat = 0; seat < SEATS; seat++) {
      world.spawn(tag(seat))
      world.spawn(chip(seat))
    }
    const center = ScreenFixed({ anchor: 'center' })
    world.spawn(
      Banner,
      center,
      words('', 96),
      Text({ outline: 6, outlineColor: INK, width: 440, maxLines: 1 }),
      Layer({ order: 1 }),
    )
    world.spawn(Hint, center, words('', 19), OUTLINED, shows('hint'))
    world.spawn(
      Signal,
      ScreenFixed({ anchor: 'top-left' }),
      Transform({ x: 52, y: 28 }),
      words('', 15, ICE),
      OUTLINED,
      Text({ align: 'left' }),
      shows('ping'),
      children(
        ...[8, 14, 20].map((tall, at) => [
          Transform({ x: at * 8 - 30, y: 8 - tall / 2 }),
          Box({ width: 6, height: tall, radius: 2 }),
        ]),
      ),
    )
    world.spawn(
      MenuButton,
      ScreenFixed({ anchor: 'top-right' }),
      button({ sheet: things, frames: ['menu'], width: 60, height: 60, label: 'Menu', onClick: openPause }),
    )
    for (const { run } of [showPlayers, showNews, layOutControls]) run(world)
  },
  onDeactivate(world) {
    if (world.onTop && matchOf(world)?.localPlayers) world.push(pause)
  },
})
