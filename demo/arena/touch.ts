// A stick and a button for each player at this screen.
import {
  actionButton,
  children,
  Circle,
  component,
  Stick,
  stick,
  system,
  Transform,
  Visibility,
} from 'kata2d'
import type { Part, World } from 'kata2d'
import { matchOf } from 'kata2d/net'
import { COLORS } from './art.js'
import { controls } from './state.js'
import { portrait } from './ui.js'

export const TouchControl = component('TouchControl', { seat: 0 })

/** Local: the shape of screen that the controls were laid out for. */
export const LaidOut = component('LaidOut', { shape: '' })

const CORNERS = ['bottom-left', 'top-right', 'bottom-right', 'top-left'] as const

const rim = (seat: number, radius: number): Part => [
  Transform({ z: 0.1 }),
  Circle({ radius, alpha: 0.12, color: COLORS[seat] }),
]

function alone(): Part[] {
  return [
    stick({ floating: true, x: 104, y: -104, radius: 62 }),
    [actionButton({ action: 'dash', text: 'Dash', label: 'Dash', x: -92, y: -104, radius: 52 })],
  ]
}

/** Two players have an end of the screen each, and more have a corner. */
function shared(seat: number, players: number, wide: boolean): Part[] {
  const anchor = CORNERS[seat]
  const [x, y] = [anchor.endsWith('left') ? 1 : -1, anchor.startsWith('top') ? 1 : -1]
  const dash =
    players > 2 || wide
      ? { anchor, x: x * 176, y: y * 52, radius: 38 }
      : { anchor: CORNERS[seat + 2], x: -x * 76, y: y * 76, radius: 46 }
  const name = `Player ${seat + 1}`
  return [
    [
      stick({ seat, anchor, x: x * 68, y: y * 72, radius: 52, label: `${name}'s stick` }),
      children([portrait(seat, 0, 2, 0.62), Transform({ z: 1 })], rim(seat, 52)),
    ],
    [
      actionButton({ seat, action: 'dash', text: 'Dash', label: `${name}'s dash`, ...dash }),
      children(rim(seat, dash.radius)),
    ],
  ]
}

function spawnControls(world: World, seat: number, parts: Part[]): void {
  for (const part of parts) world.spawn(part, TouchControl({ seat }), Visibility)
}

export const layOutControls = system('lay-out-controls', (world) => {
  const view = matchOf(world)
  if (!view || view.seat < 0) return
  const players = Math.max(view.localPlayers, 1)
  const wide = world.screen.width > world.screen.height
  const shape = players > 1 && wide ? 'wide' : 'any'
  if (world.local(LaidOut).shape !== shape) {
    world.local(LaidOut).shape = shape
    for (const old of world.find([TouchControl])) world.despawn(old)
    for (let seat = 0; seat < players; seat++)
      spawnControls(world, seat, players > 1 ? shared(seat, players, wide) : alone())
  }
  // They fade from view for a player who uses keys or a pad, and come back when the stick is touched.
  const touched = new Set<number>()
  world.each([TouchControl, Stick], ({ seat }, { x, y }) => void ((x || y) && touched.add(seat)))
  world.each([TouchControl, Visibility], ({ seat }, visibility) => {
    const own = players > 1 ? controls.of(seat) : controls
    if (touched.has(seat)) visibility.alpha = 1
    else if (!world.input.fingers.length && own.actions.some((action) => own.held(world, action)))
      visibility.alpha = 0
  })
})
