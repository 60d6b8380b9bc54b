import type { Point } from '../maths/geometry.js'
import type { GameInput } from '../world/input.js'
import type { Surface } from './surface.js'

/** The keys that would scroll the page. */
const SCROLL_KEYS = /^(Arrow|Space$|Page|Home$|End$)/

/** The mouse while no button is down. Fingers are numbered from 0, each taking the lowest free number. */
const HOVERING = -1

/** Turns the page's pointer, key and focus events into the game's, until `signal` aborts. */
export function listen(surface: Surface, send: (event: GameInput) => void, signal: AbortSignal): void {
  const { root, canvas } = surface
  const fingers = new Map<number, { pointer: number } & Point>()
  const on = <K extends keyof HTMLElementEventMap>(
    target: HTMLElement | Window,
    type: K,
    listener: (event: HTMLElementEventMap[K]) => void,
  ) => target.addEventListener(type, listener as EventListener, { signal })

  const end = (event: PointerEvent, type: 'up' | 'cancel') => {
    const finger = fingers.get(event.pointerId)
    // A cancelled pointer has no position, so it keeps its last one.
    if (finger) send({ type, ...finger, ...(type === 'up' && surface.pointOf(event)) })
    fingers.delete(event.pointerId)
  }
  const hover = (event: PointerEvent) => {
    if (event.pointerType === 'touch') return
    const point = surface.pointOf(event)
    const over = event.type !== 'pointerleave' && surface.shows(point)
    send({ type: over ? 'hover' : 'cancel', pointer: HOVERING, ...point })
  }

  on(canvas, 'pointerdown', (event) => {
    const point = surface.pointOf(event)
    if (event.button || !surface.shows(point)) return
    end(event, 'cancel')
    const used = [...fingers.values()].map((finger) => finger.pointer)
    let pointer = 0
    while (used.includes(pointer)) pointer++
    fingers.set(event.pointerId, { pointer, ...point })
    // With capture, a release outside the canvas still arrives. A script's own events have nothing to capture.
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId)
    if (!root.contains(document.activeElement)) root.focus({ preventScroll: true })
    send({ type: 'down', pointer, ...point })
  })
  on(canvas, 'pointermove', (event) => {
    const finger = fingers.get(event.pointerId)
    if (!finger) return hover(event)
    // With a second mouse button down, letting go of the first is reported as a move.
    if (event.button === 0 && !(event.buttons & 1) && event.pointerType === 'mouse') return end(event, 'up')
    send({ type: 'move', ...Object.assign(finger, surface.pointOf(event)) })
  })
  on(canvas, 'pointerup', (event) => {
    end(event, 'up')
    hover(event)
  })
  on(canvas, 'pointerleave', hover)
  for (const type of ['pointercancel', 'lostpointercapture'] as const)
    on(canvas, type, (event) => end(event, 'cancel'))
  // A long press would open a menu, and cancel the finger.
  on(canvas, 'contextmenu', (event) => event.preventDefault())

  on(root, 'keydown', (event) => {
    const { code } = event
    if (SCROLL_KEYS.test(code) && !event.altKey && !event.metaKey && !event.ctrlKey) event.preventDefault()
    if (!event.repeat) send({ type: 'keydown', code })
  })
  // On macOS, keys that come up while Command is down report nothing.
  on(root, 'keyup', ({ code, key }) => send(key === 'Meta' ? { type: 'blur' } : { type: 'keyup', code }))
  on(root, 'focusout', ({ relatedTarget }) => root.contains(relatedTarget as Node) || send({ type: 'blur' }))
  on(window, 'blur', () => send({ type: 'deactivate' }))
  on(window, 'focus', () => send({ type: 'activate' }))
}
