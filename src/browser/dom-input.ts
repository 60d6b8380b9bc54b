import type { Point } from '../maths/geometry.js'
import type { Touched } from '../world/control.js'
import type { GameInput } from '../world/input.js'
import type { Mirror } from './mirror.js'
import type { PageHost } from './page-host.js'
import { isApple } from './platform.js'

/** The keys that would scroll the page. */
const PAGE_KEYS = /^(Arrow|Space$|Page|Home$|End$)/

/** The mouse while no button is down. Fingers are numbered from 0, each taking the lowest free number. */
const HOVERING = -1

/** CSS pixels for a wheel that counts in pixels, lines or pages. */
const WHEEL_UNITS = [1, 32, 600]

interface Finger {
  readonly at: { pointer: number } & Point
  /** Nothing, for one that is kept from the game. */
  down?: GameInput
  readonly target: Node
  /** What it landed on, until the game cancels every finger. */
  landed?: Touched
}

/** Text is typed into the page's own input, which keeps its touches and keys. */
function isTyping({ target }: Event): boolean {
  return (target as HTMLInputElement).type === 'text'
}

export function languagesEvent(): GameInput {
  return { type: 'languages', list: [...navigator.languages] }
}

/** Turns the page's events into the game's, until the app is destroyed. */
export function listen(host: PageHost, mirror: Mirror, onPad: () => void): void {
  listenToPointers(host, mirror)
  listenToKeys(host, mirror)
  host.on(window, 'languagechange', () => host.send(languagesEvent()))
  host.on(window, 'blur', () => host.send({ type: 'deactivate' }))
  host.on(window, 'focus', () => host.send({ type: 'activate' }))
  host.on(window, 'gamepadconnected', onPad)
  // A frame's permissions policy can make this throw.
  try {
    if (navigator.getGamepads().some(Boolean)) onPad()
  } catch {}
}

function listenToPointers(host: PageHost, mirror: Mirror): void {
  const { surface } = host
  const { root, canvas } = surface
  const fingers = new Map<number, Finger>()
  const touched = () => [...fingers.values()].map(({ target }) => target)
  const touchedAt = (point: Point, lifting?: number) => host.simulation()?.touchedAt(point, lifting)

  const end = (event: PointerEvent, type: 'up' | 'cancel') => {
    const finger = fingers.get(event.pointerId)
    if (!finger) return
    fingers.delete(event.pointerId)
    mirror.pressed(touched(), event.timeStamp)
    if (!finger.down) return
    // A cancelled pointer has no position, so it keeps its last one.
    const at = { ...finger.at, ...(type === 'up' && surface.pointOf(event)) }
    host.send({ type, ...at }, event.timeStamp)
    // The click is not seen until the next tick, by when the browser would refuse what it asks for.
    const { request, entities } = finger.landed ?? {}
    const heard = !host.queue.includes(finger.down)
    const lifted = type === 'up' && request ? touchedAt(at, heard ? at.pointer : undefined) : undefined
    if (lifted?.request && lifted.entities[0] === entities![0]) host.request(lifted.request)
  }
  const hover = (event: PointerEvent) => {
    if (event.pointerType === 'touch') return
    const point = surface.pointOf(event)
    const over = event.type !== 'pointerleave' && surface.shows(point)
    host.send({ type: over ? 'hover' : 'cancel', pointer: HOVERING, ...point })
  }

  host.on(root, 'pointerdown', (event) => {
    const point = surface.pointOf(event)
    if (event.button || isTyping(event) || !surface.shows(point)) return
    end(event, 'cancel')
    const used = [...fingers.values()].map((finger) => finger.at.pointer)
    let pointer = 0
    while (used.includes(pointer)) pointer++
    const at = { pointer, ...point }
    const landed = touchedAt(point)
    const held =
      host.halted || host.tapGuard.holdsFinger({ x: event.clientX, y: event.clientY }, !!landed?.taken)
    const down = held ? undefined : ({ type: 'down', ...at } as const)
    fingers.set(event.pointerId, { at, down, landed, target: event.target as Node })
    mirror.pressed(touched(), event.timeStamp)
    // With capture, a release outside the canvas still arrives. A script's own events have nothing to capture.
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId)
    root.focus({ preventScroll: true })
    if (down) host.send(down, event.timeStamp)
  })
  host.watchers.push(({ type }) => {
    if (type === 'deactivate') for (const finger of fingers.values()) finger.landed = undefined
  })
  host.onSleepChange(() => {
    for (const finger of host.halted ? fingers.values() : []) {
      if (finger.down) host.send({ type: 'cancel', ...finger.at })
      finger.down = undefined
    }
  })
  // No style stops iOS from showing its magnifier under a finger that is held. A screen reader's press is no finger.
  host.on(root, 'touchstart', (event) => {
    if (fingers.size && event.cancelable && !isTyping(event)) event.preventDefault()
  })
  host.on(root, 'pointermove', (event) => {
    const finger = fingers.get(event.pointerId)
    if (!finger) return hover(event)
    // With a second mouse button down, letting go of the first is reported as a move.
    if (event.button === 0 && !(event.buttons & 1) && event.pointerType === 'mouse') return end(event, 'up')
    if (finger.down)
      host.send({ type: 'move', ...Object.assign(finger.at, surface.pointOf(event)) }, event.timeStamp)
  })
  host.on(root, 'pointerup', (event) => {
    end(event, 'up')
    hover(event)
  })
  host.on(root, 'pointerleave', hover)
  const cancel = (event: PointerEvent) => end(event, 'cancel')
  host.on(root, 'pointercancel', cancel)
  host.on(canvas, 'lostpointercapture', cancel)
  // A finger ends elsewhere if the page has captured it, or has moved the game's element.
  host.on(window, 'pointerup', cancel)
  host.on(window, 'pointercancel', cancel)
  // A long press would open a menu, and a press on a mirrored control would give it the keyboard.
  for (const type of ['contextmenu', 'mousedown'] as const) {
    host.on(root, type, (event) => isTyping(event) || event.preventDefault())
  }
  host.on(root, 'wheel', (event) => {
    const point = surface.pointOf(event)
    // A game that is part of a longer page leaves the wheel to it, unless it has been clicked or is over a control.
    if (event.ctrlKey || !(surface.dominant || surface.focused || touchedAt(point)?.taken)) return
    event.preventDefault()
    const [deltaX, deltaY] = [event.deltaX, event.deltaY].map(
      (delta) => Math.round((delta * WHEEL_UNITS[event.deltaMode] * 16) / surface.cssScale) / 16 + 0,
    )
    host.send({ type: 'wheel', ...point, deltaX, deltaY })
  })
}

function listenToKeys(host: PageHost, mirror: Mirror): void {
  const { root } = host.surface
  host.on(root, 'keydown', (event) => {
    const { code } = event
    const target = event.target as HTMLElement
    // The browser moves focus on Tab, and a range input takes its own Home and End.
    if (code === 'Tab' || event.isComposing) return
    if (
      isTyping(event)
        ? !/^(ArrowUp|ArrowDown|Escape)$/.test(code)
        : 'max' in target && /^(Home|End|Page)/.test(code)
    )
      return
    // The browser would press a mirrored button a second time, even with a modifier down.
    const presses = target !== root && /Enter$|^Space$/.test(code)
    if (presses || (PAGE_KEYS.test(code) && !event.altKey && !event.metaKey && !event.ctrlKey))
      event.preventDefault()
    // A held arrow goes on moving focus, or a slider.
    if (event.repeat && !(target !== root && code.startsWith('Arrow'))) return
    if (host.tapGuard.holdsKey(code)) return
    host.send({ type: 'keydown', code })
    if (presses) mirror.request(target)
  })
  // On macOS, keys that come up while Command is down report nothing.
  host.on(root, 'keyup', ({ code, key }) =>
    host.send(key === 'Meta' && isApple() ? { type: 'blur' } : { type: 'keyup', code }),
  )
  // Focus is nowhere for a moment when the mirror removes the element that has it.
  host.on(
    root,
    'focusout',
    ({ relatedTarget }) =>
      mirror.moving || root.contains(relatedTarget as Node) || host.send({ type: 'blur' }),
  )
}
