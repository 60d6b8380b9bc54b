// An unseen element over each control, for screen readers and the keyboard. They exist from the first frame,
// because a screen reader on a phone never presses Tab. Names are set as attributes, and never as HTML.
import { NO_ENTITY, type Entity } from '../ecs/entity.js'
import { createElement, setAttributes } from '../extend/elements.js'
import type { Simulation } from '../kernel/simulation.js'
import { MAX_CONTROLS } from '../limits.js'
import { GROUP_ROLE, isPassedBy, type Control } from '../world/control.js'
import type { World } from '../world/types.js'
import type { PageHost } from './page-host.js'

/** With no change of scene or focus, and no input or a finger down, the mirror looks at the game once in this many ticks. */
const IDLE_TICKS = 5

const UNSEEN =
  'position:absolute;box-sizing:border-box;margin:0;border:0;padding:0;min-width:1px;min-height:1px;'

const TAGS: Record<string, 'button' | 'input' | undefined> = {
  button: 'button',
  slider: 'input',
  textbox: 'input',
}

export class Mirror {
  /** Whether this class, and not the user, is moving focus. */
  moving = false
  readonly #host: PageHost
  readonly #layer: HTMLElement
  readonly #ring: HTMLElement
  readonly #speaker: HTMLElement
  readonly #elements = new Map<Entity, HTMLElement>()
  readonly #controls: WeakMap<EventTarget, Control>
  #worlds: readonly World[] | undefined
  /** It changes when a scene's focus does. */
  #focusKey = 0
  #idleTicks = 0
  #focused: HTMLElement | undefined
  /** What the fingers that are down landed on. */
  #touched: Node[] = []
  #lastTouchMs = -Infinity

  constructor(host: PageHost, label = document.title || 'Game') {
    const { root, canvas } = host.surface
    this.#host = host
    this.#controls = host.controls
    setAttributes(root, { role: 'region', 'aria-label': label })
    canvas.ariaHidden = 'true'
    this.#layer = createElement('div', root, 'isolation:isolate')
    this.#ring = createElement(
      'div',
      root,
      `${UNSEEN}box-sizing:content-box;margin:-3px;padding:3px;display:none;pointer-events:none;box-shadow:0 0 0 2px #000,0 0 0 5px #fff,0 0 0 6px #000;outline:3px solid transparent`,
    )
    this.#speaker = createElement('div', root, `${UNSEEN}clip-path:inset(50%)`)
    this.#speaker.ariaLive = 'polite'

    const report = (target: EventTarget | null) => {
      if (!this.moving) host.send({ type: 'focus', entity: this.#controls.get(target!)?.entity ?? NO_ENTITY })
    }
    host.on(this.#layer, 'focusin', ({ target }) => report(target))
    // When it is the window that loses focus, the element stays the active one.
    host.on(
      this.#layer,
      'focusout',
      ({ relatedTarget }) => this.#controls.has(relatedTarget!) || host.surface.focused || report(null),
    )
    host.on(this.#layer, 'click', ({ target, timeStamp, detail }) => {
      const control = this.#controls.get(target!)
      // The click that follows a finger has been played already.
      if (!control || TAGS[control.role] === 'input' || timeStamp - this.#lastTouchMs < (detail ? 500 : 5))
        return
      host.send({ type: 'operate', entity: control.entity, operation: { type: 'activate' } })
      this.request(target!)
    })
    host.on(this.#layer, 'input', ({ target }) => {
      const { value } = target as HTMLInputElement
      host.send({
        type: 'operate',
        entity: this.#controls.get(target!)!.entity,
        operation: { type: 'set', value },
      })
    })
  }

  /** Does what an element's control asks of the browser. Call it inside the DOM event. */
  request(element: EventTarget): void {
    const control = this.#controls.get(element)
    if (control && !control.disabled) this.#host.request(control.request)
  }

  pressed(touched: Node[], timeMs: number): void {
    this.#touched = touched
    this.#lastTouchMs = timeMs
    this.#ring.style.display = 'none'
  }

  announce(message: string): void {
    // A new node each time, so that the same words are read again.
    const line = createElement('div', this.#speaker, '')
    line.textContent = message
    if (this.#speaker.children.length > 3) this.#speaker.firstChild!.remove()
  }

  update(simulation: Simulation, urgent: boolean): void {
    const { worlds } = simulation
    const focusKey = worlds.reduce((sum, { input }) => sum + input.focused, 0)
    const same = worlds === this.#worlds && focusKey === this.#focusKey
    const calm = same && !this.#focused && (!urgent || this.#touched.length)
    if (calm && ++this.#idleTicks < IDLE_TICKS) return
    this.#idleTicks = 0
    this.#worlds = worlds
    this.#focusKey = focusKey
    const { surface } = this.#host
    const { root } = surface
    const hadFocus = surface.focused
    const controls = simulation.controls(MAX_CONTROLS)
    const stale = new Map(this.#elements)
    const lastChildren = new Map<Element, Element>()
    this.moving = true
    for (const control of controls) {
      const old = stale.get(control.entity)
      stale.delete(control.entity)
      if (this.#controls.get(old!)?.role === control.role) continue
      old?.remove()
      this.#create(control)
    }
    // Removing or moving the element that a finger landed on can lose that finger, so it waits until that lifts.
    const held = (element: Element) => this.#touched.some((node) => element.contains(node))
    for (const [entity, element] of stale) {
      if (held(element)) element.style.display = 'none'
      else if (this.#elements.delete(entity)) element.remove()
    }
    for (const control of controls) {
      const element = this.#elements.get(control.entity)!
      const parent = this.#elements.get(control.group) ?? this.#layer
      const before = lastChildren.get(parent)
      const next = before ? before.nextSibling : parent.firstChild
      if (next !== element && !held(element)) parent.insertBefore(element, next)
      lastChildren.set(parent, element)
      this.#describe(element, control, isPassedBy(control, controls))
    }

    const control = controls.findLast(({ focused }) => focused)
    const focused = control && this.#elements.get(control.entity)
    // The game's focus is followed when it changes. At other times the page's may be ahead of it.
    if (hadFocus && (!surface.focused || focused !== this.#focused))
      (focused ?? root).focus({ preventScroll: true })
    this.#focused = focused
    this.moving = false
    this.#ring.style.display = control?.shown ? '' : 'none'
    if (!control?.shown) return
    surface.place(this.#ring, control.shown)
    this.#ring.style.borderRadius = `${control.radius * surface.cssScale}px`
  }

  #create({ entity, role }: Control): void {
    // A group has no box of its own, so that its children are placed against the game's corner.
    const css = GROUP_ROLE.test(role) ? '' : `${UNSEEN}opacity:0`
    const element = createElement(TAGS[role] ?? 'div', this.#layer, css)
    const type = { button: 'button', slider: 'range', textbox: 'text' }[role]
    setAttributes(element, type ? { type } : { role })
    this.#elements.set(entity, element)
  }

  #describe(element: HTMLElement, control: Control, passedBy: boolean): void {
    const { role, label, operable, disabled, value, min, max, step, shown, box } = control
    const before = this.#controls.get(element)
    this.#controls.set(element, control)
    element.style.display = ''
    const measured = typeof value === 'number'
    setAttributes(element, {
      'aria-label': label || 'Unnamed',
      'aria-disabled': disabled || undefined,
      'aria-checked': typeof value === 'boolean' ? value : undefined,
      tabindex: operable ? -(disabled || passedBy) : undefined,
      ...(measured && role === 'slider' && { min, max, step: step || 'any' }),
      ...(measured && { 'aria-valuemin': min, 'aria-valuemax': max, 'aria-valuenow': value }),
    })
    if (role === 'slider' && (value !== before?.value || !this.#host.queue.length))
      (element as HTMLInputElement).value = `${value}`
    if (!element.style.position) return
    this.#host.surface.place(element, shown ?? box)
    // A screen reader finds what is under a finger by hit-testing. A range input would move under one by itself.
    element.style.pointerEvents = shown && operable && role !== 'slider' ? '' : 'none'
    // The elements are in reading order, in which a backdrop would lie over the controls in its top half.
    element.style.zIndex = `${-(box.width * box.height) | 0}`
    element.style.cursor = disabled || role === 'textbox' ? '' : 'pointer'
    if (control.field) this.#host.showField?.(element as HTMLInputElement, control)
  }
}
