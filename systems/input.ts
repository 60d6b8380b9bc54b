import { inner, type Runtime } from '../src/kernel/runtime.js'
import { MAX_POINTERS } from '../src/limits.js'
import { Languages, Screen } from '../src/world/display.js'
import { Devices, Input, type GameInput, type SceneInput } from '../src/world/input.js'
import { system } from '../src/world/system.js'

/** The types of event that a scene sees, beside those of fingers. */
const SCENE_INPUT = /^(hover|wheel|pan|swipe|pinch|rotate|operate|keydown|keyup)$/

/** Applies a tick's events to what the whole game shares, and leaves them for the worlds to read. */
export function receive(runtime: Runtime, events: readonly GameInput[]): void {
  const devices = runtime.shared.raw(Devices)
  const kept: GameInput[] = []
  for (const event of events) {
    const { type } = event
    for (const { onInput } of runtime.settings.use) onInput?.(runtime, event)
    if (type === 'keydown' || type === 'keyup') {
      // This drops the keyboard's own repeats, and the release of a key that was never seen to go down.
      if (devices.keys.includes(event.code) === (type === 'keydown')) continue
      devices.keys = Object.freeze(
        type === 'keydown' ? [...devices.keys, event.code] : devices.keys.filter((key) => key !== event.code),
      )
    } else if (type === 'blur' || type === 'deactivate') {
      for (const code of devices.keys) kept.push({ type: 'keyup', code })
      devices.keys = Devices.defaults.keys
      devices.axes = Devices.defaults.axes
    } else if (type === 'axis') devices.axes = Object.freeze({ ...devices.axes, [event.axis]: event.value })
    else if (type === 'languages' && event.list.length) runtime.shared.raw(Languages).list = event.list
    else if (type === 'rules') runtime.rules = event.engine
    else if (type === 'resize') {
      const { width, height, insets, slop = 10, reducedMotion = false, fullscreen = false } = event
      const [insetTop, insetRight, insetBottom, insetLeft] = insets
      const x = (runtime.settings.width - width) / 2
      const y = (runtime.settings.height - height) / 2
      Object.assign(runtime.shared.raw(Screen), {
        x,
        y,
        width,
        height,
        insetTop,
        insetRight,
        insetBottom,
        insetLeft,
        slop,
        reducedMotion,
        fullscreen,
      })
    }
    if (type === 'hover') devices.hover = event
    else kept.push(event)
    if (type === 'down' || type === 'cancel' || type === 'deactivate') devices.hover = null
  }
  runtime.events = devices.hover ? [...kept, devices.hover] : kept
}

/**
 * Fills in `world.input`. Whatever arrives, a world sees each finger go down once, move, and then end once.
 * When a world stops taking input, its fingers are cancelled and its keys released. If it is paused too, its
 * systems miss that, so they are told when it next ticks.
 */
export const inputSystem = /* @__PURE__ */ system('input', (world) => {
  const { runtime, locals } = inner(world)
  const input = locals.raw(Input)
  const listening = runtime.allows(inner(world), 'input')
  const ticking = runtime.allows(inner(world), 'tick')
  const events: GameInput[] = ticking ? [...input.deferred] : []
  let fingers = input.fingers

  const cancel = (pointer?: number) => {
    const ended = fingers.filter((finger) => finger.pointer === (pointer ?? finger.pointer))
    for (const finger of ended)
      events.push({ type: 'cancel', pointer: finger.pointer, x: finger.x, y: finger.y })
    fingers = fingers.filter((finger) => !ended.includes(finger))
  }

  if (!listening) {
    cancel()
    for (const code of input.held) events.push({ type: 'keyup', code })
  }
  for (const event of listening ? runtime.events : []) {
    if (event.type === 'deactivate') cancel()
    else if (!('pointer' in event) || event.type === 'hover') {
      if (SCENE_INPUT.test(event.type)) events.push(event)
    } else {
      const { type, pointer, x, y } = event
      const finger = fingers.find((other) => other.pointer === pointer)
      if (type === 'down') {
        cancel(pointer)
        if (fingers.length === MAX_POINTERS) continue
        fingers = [...fingers, { pointer, x, y, start: { x, y } }]
      } else if (!finger) continue
      else if (type === 'move') fingers = fingers.with(fingers.indexOf(finger), { ...finger, x, y })
      else fingers = fingers.filter((other) => other !== finger)
      events.push(event)
    }
  }

  const devices = listening ? runtime.shared.raw(Devices) : Devices.defaults
  const pressed: string[] = (input.pressed = [])
  const released: string[] = (input.released = [])
  for (const event of events)
    if ('code' in event) (event.type === 'keydown' ? pressed : released).push(event.code)
  input.held = devices.keys
  input.events = events as SceneInput[]
  // The scene's systems never saw a finger that a control took.
  const seen = (event: SceneInput) =>
    !('pointer' in event) || input.touches.some(({ pointer }) => pointer === event.pointer)
  input.deferred = listening || ticking ? [] : [...input.deferred, ...input.events.filter(seen)]
  input.axes = devices.axes
  input.active = listening
  input.touches = input.fingers = fingers
})
