// Fetched when a pad is connected. Every pad drives the same buttons and axes.
import { AXES, axisEvents } from '../world/axes.js'
import type { PageHost } from './host.js'

/** By their place in the Gamepad specification's standard layout. The triggers, at 6 and 7, are axes here. */
const BUTTONS = 'A B X Y LB RB - - Select Start LS RS Up Down Left Right'.split(' ')

/** A stick at rest seldom reads 0. */
const DEAD_ZONE = 0.2

/** Polls for which a stick of an unknown layout must stay centred to be believed. A pedal only passes through. */
const CENTRED_POLLS = 30

/** The buttons before the d-pad, which most pads of an unknown layout have too. */
const COMMON_BUTTONS = 12

type Reading = Pick<Gamepad, 'axes' | 'buttons'>

/** The games on this page that read pads. */
const hosts = new Set<PageHost>()

/** Pads go where keys do. While nothing has the focus, they go to a game that is alone, or is most of the window. */
function hasPads({ surface }: PageHost): boolean {
  if (!document.hasFocus()) return false
  return (
    surface.focused || (document.activeElement === document.body && (hosts.size === 1 || surface.dominant))
  )
}

/**
 * In an unknown layout, a trigger or a hat may be an axis that rests far from 0, and a switch may be a button that
 * stays down. So this gives only the first stick and the common buttons, each once it has been seen at rest.
 */
function unknownLayout(): (pad: Gamepad) => Reading {
  const rested = new Set<number>()
  let centred = CENTRED_POLLS - 1
  return ({ axes: [x = 0, y = 0], buttons }) => {
    if (centred < CENTRED_POLLS) centred = Math.hypot(x, y) > DEAD_ZONE ? 0 : centred + 1
    return {
      axes: centred < CENTRED_POLLS ? [] : [x, y],
      buttons: buttons.slice(0, COMMON_BUTTONS).map((button, index) => {
        if (!button.pressed) rested.add(index)
        return rested.has(index) ? button : { pressed: false, touched: false, value: 0 }
      }),
    }
  }
}

/** Sticks and then triggers, in the order of `AXES`. */
function axesOf({ axes, buttons }: Reading): number[] {
  const sticks = [0, 1, 2, 3].map((index) => {
    const [x = 0, y = 0] = axes.slice(index & 2)
    const push = Math.hypot(x, y)
    // The dead zone is round, so that it does not bend a diagonal.
    return push > DEAD_ZONE
      ? (((index & 1 ? y : x) / push) * (Math.min(push, 1) - DEAD_ZONE)) / (1 - DEAD_ZONE)
      : 0
  })
  return [...sticks, buttons[6]?.value ?? 0, buttons[7]?.value ?? 0]
}

export function install(host: PageHost): void {
  const names = Object.keys(AXES).slice(0, 6)
  const last = new Map<string, number>()
  const changed = (name: string, value: number) => (last.get(name) ?? 0) !== value && last.set(name, value)
  // The game lets go of everything when it loses focus, so what is still held must be sent again.
  host.watchers.push(({ type }) => (type === 'blur' || type === 'deactivate') && last.clear())
  const layouts = new Map<string, (pad: Gamepad) => Reading>()
  const read = (pad: Gamepad): Reading => {
    if (pad.mapping === 'standard') return pad
    const key = `${pad.index} ${pad.id}`
    if (!layouts.has(key)) layouts.set(key, unknownLayout())
    return layouts.get(key)!(pad)
  }
  hosts.add(host)
  host.signal.addEventListener('abort', () => hosts.delete(host))
  host.polls.push(() => {
    const pads = hasPads(host) ? navigator.getGamepads().flatMap((pad) => (pad ? read(pad) : [])) : []
    BUTTONS.forEach((name, index) => {
      const down = name !== '-' && pads.some(({ buttons }) => buttons[index]?.pressed)
      if (!changed(name, +down)) return
      const code = `Pad${name}`
      if (!(down && host.tapGuard.holdsKey(code))) host.send({ type: down ? 'keydown' : 'keyup', code })
    })
    const readings = pads.map(axesOf)
    names.forEach((name, index) => {
      const strongest = readings.reduce(
        (best, axes) => (Math.abs(axes[index]) > Math.abs(best) ? axes[index] : best),
        0,
      )
      const value = Math.round(strongest * 100) / 100 + 0
      if (changed(name, value)) for (const event of axisEvents(name, value)) host.send(event)
    })
  })
}
