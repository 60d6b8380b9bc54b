// Fetched when a pad is connected. Every pad drives the same buttons and axes.
import { AXES, axisEvents } from '../world/axes.js'
import type { Host } from './host.js'

/** By their place in the Gamepad specification's standard layout. The triggers, at 6 and 7, are axes here. */
const BUTTONS = 'A B X Y LB RB - - Select Start LS RS Up Down Left Right'.split(' ')

/** A stick at rest seldom reads 0. */
const DEAD_ZONE = 0.2

/** Sticks and then triggers, in the order of `AXES`. */
function axesOf({ axes, buttons }: Gamepad): number[] {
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

export function install(host: Host): void {
  const names = Object.keys(AXES).slice(0, 6)
  const last = new Map<string, number>()
  const changed = (name: string, value: number) => (last.get(name) ?? 0) !== value && last.set(name, value)
  // The game lets go of everything when it loses focus, so what is still held must be sent again.
  host.watchers.push(({ type }) => (type === 'blur' || type === 'deactivate') && last.clear())
  host.polls.push(() => {
    const listening =
      document.hasFocus() && (document.activeElement === document.body || host.surface.focused)
    const pads = listening ? navigator.getGamepads().filter((pad) => pad !== null) : []
    BUTTONS.forEach((name, index) => {
      const down = name !== '-' && pads.some(({ buttons }) => buttons[index]?.pressed)
      if (changed(name, +down)) host.send({ type: down ? 'keydown' : 'keyup', code: `Pad${name}` })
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
