// Moves focus between controls, and operates the one that has it, by keys and by pad.
import { Accessible } from '../components/accessible.js'
import { NO_ENTITY } from '../src/ecs/entity.js'
import type { Runtime } from '../src/kernel/runtime.js'
import { MAX_CONTROLS } from '../src/limits.js'
import { centerOf } from '../src/maths/geometry.js'
import { isPassedBy, type Control } from '../src/world/control.js'
import { Devices, Input, type GameInput } from '../src/world/input.js'
import { controlsOf } from './controls.js'

const DIRECTION = /^(?:Arrow|Pad|LeftStick)(Left|Right|Up|Down)$/
const ACTIVATE = /^(Enter|NumpadEnter|Space|PadA)$/

/** Returns the events less the keys that focus has used, and with the operations that they stand for. */
export function navigate(runtime: Runtime, events: readonly GameInput[]): GameInput[] {
  const devices = runtime.shared.raw(Devices)
  if (!events.length && !devices.navigating) return []
  const worlds = runtime.listening()
  const top = worlds.findLast(({ scene }) => scene.menu !== undefined)
  const isMenu = top?.scene.menu
  let listed: Control[] | undefined
  const controls = () =>
    (listed ??= worlds
      .flatMap((world) => controlsOf(world, MAX_CONTROLS))
      .filter((control) => control.operable))
  const enabled = () => controls().filter((control) => !control.disabled)
  const current = () => {
    const ids = worlds.map((world) => world.input.focused).filter(Boolean)
    return ids.length ? controls().findLast(({ entity }) => ids.includes(entity)) : undefined
  }
  const focus = (entity = NO_ENTITY) =>
    (worlds.find((world) => world.alive(entity)) ?? worlds[0])?.focus(entity)
  const first = () => {
    // A menu spawns its main button before the mute switch in its top corner.
    const own = enabled()
      .filter((control) => top!.alive(control.entity))
      .toSorted((a, b) => a.entity - b.entity)
    const asks = ({ entity }: Control) =>
      top!.has(entity, Accessible) && top!.get(entity, Accessible).autofocus
    return own.find(asks) ?? own.find((control) => control.shown) ?? own[0]
  }

  if (isMenu && devices.navigating && !current() && first()) focus(first()!.entity)
  if (!events.length) return []
  let held = devices.keys
  let shift = devices.keys.some((key) => key.startsWith('Shift'))

  return events.flatMap((event): GameInput | [] => {
    if (event.type === 'focus') return (focus(event.entity), [])
    if (event.type === 'down') {
      devices.navigating = false
      for (const world of runtime.stack) world.locals.raw(Input).focused = NO_ENTITY
    }
    if ('code' in event && event.code.startsWith('Shift')) shift = event.type === 'keydown'
    if (event.type === 'wheel') devices.navigating = false
    if (event.type === 'blur' || event.type === 'deactivate') devices.pushed = held = []
    if (event.type === 'keyup') {
      held = held.filter((code) => code !== event.code)
      devices.pushed = devices.pushed.filter((code) => code !== event.code)
    }
    // A key that the game is holding stays the game's when it repeats.
    if (event.type !== 'keydown' || held.includes(event.code)) return event
    const { code } = event
    // A stick says that it is down each time it moves.
    if (devices.pushed.includes(code)) return current() ? [] : event
    if (code.startsWith('LeftStick')) devices.pushed = [...devices.pushed, code]
    const direction = DIRECTION.exec(code)?.[1]
    const control = current()
    // A browser moves focus on Tab by itself, and reports it. This is the same for a test.
    if (code === 'Tab') {
      const ring = enabled().filter((other) => !isPassedBy(other, enabled()))
      if (shift) ring.reverse()
      return (focus(ring[ring.indexOf(control!) + 1]?.entity), [])
    }
    // Outside a menu, Escape hands the arrow keys back to the game.
    if (code === 'Escape' && control && !isMenu) focus()
    if (!direction && !ACTIVATE.test(code)) return event
    if (!control) return isMenu && first() ? (focus(first()!.entity), []) : event
    const { entity } = control
    if (!direction) return { type: 'operate', entity, operation: { type: 'activate' } }
    const sideways = direction === 'Left' || direction === 'Right'
    const sign = direction === 'Left' || direction === 'Up' ? -1 : 1
    if (sideways && control.role === 'slider')
      return { type: 'operate', entity, operation: { type: 'step', value: sign } }
    focus(nearest(control, enabled(), sideways, sign)?.entity ?? entity)
    return []
  })
}

/** The closest control in a direction. One in the same list comes first, even if it has scrolled out of view. */
function nearest(
  from: Control,
  controls: readonly Control[],
  sideways: boolean,
  sign: number,
): Control | undefined {
  const [along, across, breadth] = sideways ? (['x', 'y', 'height'] as const) : (['y', 'x', 'width'] as const)
  const costOf = ({ box, clip, shown }: Control) => {
    const ahead = (centerOf(box)[along] - centerOf(from.box)[along]) * sign
    const aside = Math.abs(centerOf(box)[across] - centerOf(from.box)[across])
    const gap = Math.max(aside - (box[breadth] + from.box[breadth]) / 2, 0)
    const together = JSON.stringify(clip) === JSON.stringify(from.clip)
    if (ahead < 1 || !(shown ?? together)) return Infinity
    return ahead + gap * 3 + aside / 10 + (from.clip && !together ? 1e9 : 0)
  }
  const costs = controls.map(costOf)
  const best = Math.min(...costs)
  return best < Infinity ? controls[costs.indexOf(best)] : undefined
}
