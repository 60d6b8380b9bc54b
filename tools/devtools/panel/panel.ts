// The inspector's place in the page. It is outside the game's element, so what is done in it never reaches the game.
import type { App } from '../../../src/browser/app.js'
import { NO_ENTITY, type Entity } from '../../../src/ecs/entity.js'
import type { Session } from '../session.js'
import { Dock } from './dock.js'
import { button, element, icon, iconButton } from './dom.js'
import { EntitiesTab } from './entities.js'
import { acceptDrops, download, fileInput } from './files.js'
import { Overlay } from './overlay.js'
import { ScenesTab } from './scenes.js'
import { STYLE } from './style.js'
import { TimingTab } from './timing.js'
import { Toast } from './toast.js'
import { Transport } from './transport.js'

export const TAG = 'kata2d-devtools'

const TABS = ['Entities', 'Scenes', 'Timing'] as const

/** To the server and back. */
const LAGS_MS = [0, 100, 200, 400, 800]

/** How often the lists follow a running game. */
const REFRESH_MS = 200

/** How the panel is set. It is plain data, which is kept across an edit. */
export interface View {
  open: boolean
  tab: (typeof TABS)[number]
  hitAreas: boolean
  colliders: boolean
  lagMs: number
  selected: Entity
}

export class Panel {
  readonly #app: App
  readonly #session: Session
  readonly #view: View
  /** The game's own element. */
  readonly #game: HTMLElement
  readonly #host = document.createElement(TAG)
  readonly #launcher = iconButton('inspect', 'Open the inspector', () => this.#setOpen(true, false))
  readonly #dock: Dock
  readonly #shell = element('div', 'shell')
  readonly #side = element('section', 'side')
  readonly #toast: Toast
  readonly #overlay: Overlay
  readonly #transport: Transport
  readonly #entities: EntitiesTab
  readonly #scenes = new ScenesTab()
  readonly #timing: TimingTab
  /** Each button that is on or off, with the way to tell which. */
  readonly #switches = new Map<HTMLElement, () => boolean>()
  #picking = false
  /** The mouse's last move over the game, until a frame has looked under it. */
  #pointing: PointerEvent | undefined
  /** What the lists and the overlay last showed. A paused game costs nothing until one of these changes. */
  #listed: { drawList?: unknown; atMs: number } = { atMs: 0 }
  #drawn: unknown[] = []
  #frame = 0

  constructor(app: App, session: Session, view: Partial<View>, signal: AbortSignal) {
    this.#app = app
    this.#session = session
    this.#view = {
      open: true,
      tab: 'Entities',
      hitAreas: false,
      colliders: false,
      lagMs: 0,
      selected: NO_ENTITY,
      ...view,
    }
    this.#game = app.canvas.parentElement!
    this.#dock = new Dock(this.#game, this.#host)
    this.#toast = new Toast(session)
    this.#overlay = new Overlay(session.game, app.canvas)
    this.#transport = new Transport(session, () => ((this.#picking = false), app.focus()))
    this.#entities = new EntitiesTab(this.#view.selected)
    this.#timing = new TimingTab(app.canvas)
    this.#build()
    this.#listen(signal)
    if (this.#view.lagMs)
      void app.ready.then(
        () => session.setLag(this.#view.lagMs),
        () => {},
      )
    document.body.append(this.#host)
    signal.addEventListener('abort', () => (cancelAnimationFrame(this.#frame), this.#host.remove()))
    this.#onFrame(0)
  }

  get view(): View {
    return { ...this.#view, selected: this.#entities.selected }
  }

  #build(): void {
    const session = this.#session
    const view = this.#view
    const toggle = (
      className: string,
      isOn: () => boolean,
      flip: () => void,
      ...label: (Node | string)[]
    ) => {
      const made = button(className, flip, ...label)
      this.#switches.set(made, isOn)
      return made
    }
    const outlines = (key: 'hitAreas' | 'colliders', label: string) =>
      toggle(
        `chip ${key}`,
        () => view[key],
        () => (view[key] = !view[key]),
        label,
      )
    const chooser = fileInput(session)
    const tabs = TABS.map((tab) =>
      toggle(
        'tab',
        () => view.tab === tab,
        () => (view.tab = tab),
        tab,
      ),
    )
    const tools = [
      toggle(
        'chip',
        () => this.#picking,
        () => (this.#picking = !this.#picking),
        icon('pick'),
        'Pick',
      ),
      outlines('hitAreas', 'Hit areas'),
      outlines('colliders', 'Colliders'),
      ...(session.network ? [this.#lagButton()] : []),
    ]
    const files = [
      iconButton('download', 'Download the recording', () => download(session)),
      iconButton('open', 'Open a recording', () => chooser.click()),
      iconButton('restart', 'Start again', () => (session.restart(), this.#app.focus())),
    ]
    this.#side.ariaLabel = 'Inspector'
    this.#side.tabIndex = -1
    this.#side.append(
      element(
        'div',
        'tabs',
        ...tabs,
        iconButton('close', 'Close the inspector', () => this.#setOpen(false)),
      ),
      element('div', 'tools', ...tools, element('div', 'files', ...files, chooser)),
      element('div', 'body', this.#entities.root, this.#scenes.root, this.#timing.root),
    )
    this.#shell.append(this.#dock.stage, this.#transport.root, this.#side)
    this.#launcher.classList.add('launcher')
    const shadow = this.#host.attachShadow({ mode: 'open' })
    // Unlike a style element, this is allowed under a strict content security policy.
    const sheet = new CSSStyleSheet()
    sheet.replaceSync(STYLE)
    shadow.adoptedStyleSheets = [sheet]
    shadow.append(this.#dock.mat, this.#overlay.root, this.#shell, this.#launcher, this.#toast.root)
  }

  /** Each click goes on to the next of `LAGS_MS`. */
  #lagButton(): HTMLElement {
    const view = this.#view
    const show = () => (made.textContent = view.lagMs ? `Lag ${view.lagMs} ms` : 'Lag')
    const made = button('chip', () => {
      this.#session.setLag((view.lagMs = LAGS_MS[LAGS_MS.indexOf(view.lagMs) + 1] ?? 0))
      show()
    })
    this.#switches.set(made, () => view.lagMs > 0)
    show()
    return made
  }

  #listen(signal: AbortSignal): void {
    const session = this.#session
    const host = this.#host
    const canvas = this.#overlay.root
    canvas.addEventListener('click', (event) => {
      this.#entities.pick(this.#overlay.entitiesAt(session.rewinder.worlds, event))
      this.#view.tab = 'Entities'
    })
    canvas.addEventListener(
      'pointermove',
      (event) => event.pointerType === 'mouse' && (this.#pointing = event),
    )
    canvas.addEventListener('pointerleave', () => {
      this.#pointing = undefined
      this.#entities.hovered = NO_ENTITY
    })
    for (const type of ['click', 'input'])
      host.addEventListener(type, () => (this.#listed = { atMs: -Infinity }))
    acceptDrops(session, [host, this.#game], signal, (held) => {
      this.#dock.stage.classList.toggle('dropping', held)
      this.#view.open = true
    })

    for (const type of ['keydown', 'keyup'] as const) {
      host.addEventListener(type, (event) => {
        event.stopPropagation()
        if (type === 'keydown') this.#onKey(event)
      })
      // This one key is taken from the game, and from the page while nothing in it has the keyboard.
      const onBackquote = (event: KeyboardEvent) => {
        const target = event.target as Node
        const ours = target === host || target === document.body || this.#game.contains(target)
        if (event.code !== 'Backquote' || !ours || isTyping(event) || hasModifier(event)) return
        event.stopPropagation()
        if (type === 'keydown' && !event.repeat) this.#setOpen(!this.#view.open)
      }
      window.addEventListener(type, onBackquote, { capture: true, signal })
    }
  }

  #onKey(event: KeyboardEvent): void {
    if (!this.#session.rewinder || isTyping(event) || hasModifier(event)) return
    const { code } = event
    const onButton = (event.composedPath()[0] as Element).matches('button, summary')
    if (code === 'ArrowLeft' || code === 'ArrowRight') this.#transport.step(code === 'ArrowLeft' ? -1 : 1)
    else if (code === 'Space' && !onButton) this.#transport.togglePause()
    else if (code === 'Escape') this.#picking = false
    else return
    event.preventDefault()
  }

  #setOpen(open: boolean, takeKeys = open): void {
    this.#view.open = open
    this.#picking = false
    this.#shell.hidden = !open
    if (takeKeys) this.#side.focus()
    else this.#app.focus()
  }

  readonly #onFrame = (nowMs: number): void => {
    this.#frame = requestAnimationFrame(this.#onFrame)
    const session = this.#session
    const view = this.#view
    const { rewinder } = session
    if (rewinder) this.#transport.flush()
    if (this.#toast.update(nowMs)?.level === 'error') view.open = true
    this.#shell.hidden = !view.open
    this.#shell.inert = !rewinder
    this.#launcher.hidden = view.open
    this.#launcher.classList.toggle('primary', !!rewinder?.paused)
    for (const [node, isOn] of this.#switches) node.ariaPressed = `${isOn()}`
    const pages = { Entities: this.#entities, Scenes: this.#scenes, Timing: this.#timing }
    for (const tab of TABS) pages[tab].root.hidden = tab !== view.tab
    const box = this.#dock.layOut(view.open)
    if (!rewinder) return
    this.#timing.countFrame(nowMs)
    this.#mark(box)
    if (!view.open) return
    this.#transport.update()
    const changed = rewinder.drawList !== this.#listed.drawList
    const due = nowMs - this.#listed.atMs >= REFRESH_MS
    if (rewinder.paused ? changed : due) {
      this.#listed = { drawList: rewinder.drawList, atMs: nowMs }
      if (view.tab === 'Timing') this.#timing.update(session)
      else pages[view.tab].update(rewinder.worlds)
    }
  }

  #mark(box: DOMRect): void {
    const { rewinder } = this.#session
    const { open, hitAreas, colliders } = this.#view
    const entities = this.#entities
    if (this.#pointing)
      entities.hovered = this.#overlay.entitiesAt(rewinder.worlds, this.#pointing)[0] ?? NO_ENTITY
    this.#pointing = undefined
    const marks = {
      hitAreas,
      colliders,
      selected: open ? entities.selected : NO_ENTITY,
      hovered: open ? entities.hovered : NO_ENTITY,
      framed: rewinder.paused || !!rewinder.tape,
    }
    // A paused game has no use for a touch, so a touch picks.
    const picking = open && (this.#picking || rewinder.paused)
    const { root } = this.#overlay
    root.classList.toggle('picking', picking)
    root.hidden = !picking && !Object.values(marks).some(Boolean)
    const state = [root.hidden, rewinder.drawList, ...Object.values(marks), ...Object.values(box.toJSON())]
    if (!root.hidden && state.some((value, index) => value !== this.#drawn[index]))
      this.#overlay.draw(rewinder.worlds, marks)
    this.#drawn = state
  }
}

function isTyping(event: Event): boolean {
  return /^(text|search)$/.test((event.composedPath()[0] as HTMLInputElement).type)
}

function hasModifier({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return ctrlKey || metaKey || altKey
}
