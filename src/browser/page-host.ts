import type { Page } from '../extend/page.js'
import { ServiceRunner } from '../hosts/service-runner.js'
import type { Game, Simulation } from '../kernel/simulation.js'
import { MAX_EVENTS } from '../limits.js'
import type { Point } from '../maths/geometry.js'
import type { BrowserRequest, Control, Touched } from '../world/control.js'
import type { SaveStorage } from '../world/host.js'
import type { GameInput } from '../world/input.js'
import type { World } from '../world/types.js'
import { AudioOutput } from './audio-output.js'
import type { MountOptions } from './options.js'
import type { Surface } from './surface.js'
import { TapGuard } from './tap-guard.js'
import type { Extensions } from './webgl/device.js'

/** A fast screen reports a finger more often than this, which would only swell a recording. */
const MOVE_GAP_MS = 12

/** The input that a halted game does not get. It still gets the end of what it had begun. */
const BEGINNINGS = /^(down|move|hover|wheel|keydown|axis|pad|operate)$/

const nameOf = (event: { type: string; pointer?: number; code?: string }) =>
  event.type + (event.pointer ?? event.code)

/** What the parts of the browser host have in common: the page, and the way into the game. */
export class PageHost implements Page {
  readonly game: Game
  readonly options: MountOptions
  readonly surface: Surface
  readonly signal: AbortSignal
  readonly simulation: () => Simulation | undefined
  readonly audio: AudioOutput
  readonly tapGuard: TapGuard
  readonly extensions: Extensions = {}
  readonly services: ServiceRunner
  readonly queue: GameInput[] = []
  /** Where each finger is now. A lifted one stays until a tick has heard. */
  readonly pointers = new Map<number, Point>()
  /** Told of each event that is sent. */
  readonly watchers: ((event: GameInput) => void)[] = []
  readonly requests: Page['requests'] = {
    fullscreen: () => this.surface.fullscreen(),
    audio: () => this.audio.context.resume().catch(() => {}),
  }
  readonly controls = new WeakMap<EventTarget, Control>()
  showField: Page['showField']
  /** Whether `app.pause()` has stopped the game. */
  paused = false
  readonly #sleepListeners: (() => void)[] = []
  #movedMs = 0

  constructor(
    game: Game,
    options: MountOptions,
    surface: Surface,
    signal: AbortSignal,
    simulation: () => Simulation | undefined,
  ) {
    this.game = game
    this.options = options
    this.surface = surface
    this.signal = signal
    this.simulation = simulation
    this.services = new ServiceRunner(this, 'page', options.services)
    this.services.onSuspend = () => this.sleepChanged()
    this.audio = new AudioOutput(signal)
    this.tapGuard = new TapGuard(game.tickRate)
  }

  get settings(): Game {
    return this.game
  }

  get state(): string | null | undefined {
    return this.options.state
  }

  get root(): HTMLElement {
    return this.surface.root
  }

  get cssScale(): number {
    return this.surface.cssScale
  }

  get worlds(): readonly World[] {
    return this.simulation()?.worlds ?? []
  }

  get tick(): number {
    return this.simulation()?.tick ?? 0
  }

  get still(): boolean {
    return !!this.simulation()?.still
  }

  /** Whether the game is paused or suspended, and so takes no tick and no new input. */
  get halted(): boolean {
    return this.paused || this.services.suspended
  }

  get asleep(): boolean {
    return document.hidden || this.halted
  }

  onSleepChange(listener: () => void): void {
    this.#sleepListeners.push(listener)
  }

  /** Call it when `asleep` may have changed. */
  sleepChanged(): void {
    if (this.signal.aborted) return
    if (this.halted) this.send({ type: 'blur' })
    for (const listener of this.#sleepListeners) listener()
  }

  storage(): SaveStorage {
    return this.options.storage ?? localStorage
  }

  warn(message: string): void {
    console.warn(message)
  }

  feature(name: string): object | undefined {
    return this.game.use.find((used) => used.name === name)
  }

  touchedAt(point: Point): Touched | undefined {
    return this.simulation()?.touchedAt(point)
  }

  controlOf(element: EventTarget): Control | undefined {
    return this.controls.get(element)
  }

  /** Does what a button asks of the browser. Call it inside the DOM event. */
  request(request: BrowserRequest | ''): void {
    if (!this.halted) this.requests[request]?.()
  }

  on<K extends keyof WindowEventMap | 'focusin' | 'focusout'>(
    target: EventTarget,
    type: K,
    listener: (event: (WindowEventMap & HTMLElementEventMap)[K]) => unknown,
  ): void {
    target.addEventListener(type, listener as EventListener, { signal: this.signal, passive: false })
  }

  send(event: GameInput, timeMs = 0): void {
    const { queue } = this
    const { type } = event
    if (BEGINNINGS.test(type) && this.halted) return
    // Only the latest hover and size matter.
    if ((type === 'hover' || type === 'resize') && queue.at(-1)?.type === type) queue.pop()
    const last = queue.at(-1)
    if (type === 'move') {
      const soon = timeMs - this.#movedMs < MOVE_GAP_MS
      if (soon && last?.type === type && last.pointer === event.pointer) queue.pop()
      else this.#movedMs = timeMs
    }
    if (queue.length >= MAX_EVENTS && type !== 'news') {
      // In a flood only endings are kept, and the last of each, so that there is room for every key and finger.
      if (!/up$|cancel|blur|activate|resize/.test(type)) return
      queue.push(...queue.splice(MAX_EVENTS).filter((other) => nameOf(other) !== nameOf(event)))
      if (queue.length >= MAX_EVENTS * 2) return
    }
    queue.push(event)
    // A new finger may have the number of one that the last tick was still following.
    const isNew = (pointer: number) =>
      queue.some((other) => other.type === 'down' && other.pointer === pointer)
    if ((type === 'move' || type === 'up') && !isNew(event.pointer)) this.pointers.set(event.pointer, event)
    for (const watcher of this.watchers) watcher(event)
    for (const code of this.services.installed.values()) code.onInput?.(event, timeMs)
  }

  /** Hands the queue to a tick, which then knows where every finger is. */
  drain(simulation: Simulation): GameInput[] {
    // Clearing allocates, even for a map that is empty.
    if (this.pointers.size) this.pointers.clear()
    return [...this.queue.splice(0), ...this.services.collect(simulation)]
  }
}
