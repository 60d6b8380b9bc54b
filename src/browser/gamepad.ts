// Fetched when a pad is connected. Each pad has a seat, and all of them also drive the same keys and axes.
import { changePad, type PadValues } from '../hosts/pads.js'
import { AXES } from '../world/axes.js'
import type { ServiceHost } from '../world/service.js'
import type { PageHost } from './page-host.js'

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

export function install(host: PageHost): ServiceHost {
  const names = [...BUTTONS.map((name) => `Pad${name}`), ...Object.keys(AXES).slice(0, 6)]
  /** A pad takes the lowest free seat, and keeps it until it is unplugged. */
  const seats: ({ readonly key: string; readonly read: (pad: Gamepad) => Reading } | undefined)[] = []
  let values: PadValues = {}
  /** The buttons that were down as a pause ended, by seat and name. Each counts again once it has come up. */
  const stale = new Set<string>()
  let wasHalted = host.halted
  const keyOf = ({ index, id }: Gamepad) => `${index} ${id}`

  const seated = (): (Reading | undefined)[] => {
    const pads = navigator.getGamepads().filter((pad) => pad !== null)
    seats.forEach((seat, at) => pads.some((pad) => keyOf(pad) === seat?.key) || (seats[at] = undefined))
    for (const pad of pads) {
      if (seats.some((seat) => seat?.key === keyOf(pad))) continue
      const read = pad.mapping === 'standard' ? (reading: Reading) => reading : unknownLayout()
      seats[[...seats, undefined].indexOf(undefined)] = { key: keyOf(pad), read }
    }
    return seats.map((seat) => seat?.read(pads.find((pad) => keyOf(pad) === seat.key)!))
  }

  const change = (seat: number, name: string, value: number) => {
    if (!value) stale.delete(seat + name)
    else if (wasHalted && !name.includes('Stick')) stale.add(seat + name)
    if (name === 'Pad-' || stale.has(seat + name) || value === (values[name]?.[seat] ?? 0)) return
    const [next, events] = changePad(values, seat, name, value)
    values = next
    if (!(value && host.tapGuard.holdsKey(name))) for (const event of events) host.send(event)
  }

  hosts.add(host)
  host.onSleepChange(() => (wasHalted ||= host.halted))
  host.signal.addEventListener('abort', () => hosts.delete(host))
  return {
    // The game lets go of everything when it loses focus, so what is still held must be sent again.
    onInput: ({ type }) => (type === 'blur' || type === 'deactivate') && (values = {}),
    beforeFrame() {
      const listening = hasPads(host)
      seated().forEach((given, seat) => {
        const pad = (listening && given) || { axes: [], buttons: [] }
        const now = [...BUTTONS.map((_, index) => +!!pad.buttons[index]?.pressed), ...axesOf(pad)]
        now.forEach((value, index) => change(seat, names[index], Math.round(value * 100) / 100 + 0))
      })
      wasHalted = false
    },
  }
}
