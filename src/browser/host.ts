import { MAX_EVENTS } from '../limits.js'
import type { Point } from '../maths/geometry.js'
import type { Game, Request, Simulation, StoreEffect } from '../simulation.js'
import type { GameInput } from '../world/input.js'
import type { World } from '../world/types.js'
import type { MountOptions } from './options.js'
import { Mirror } from './mirror.js'
import type { Mixer } from './sound/mixer.js'
import type { Surface } from './surface.js'
import type { Extensions } from './webgl/device.js'

/** Host code that is fetched only by the games, or on the devices, that need it. */
const PARTS = {
  gamepad: () => import('./gamepad.js'),
  gestures: () => import('./gestures.js'),
  resume: () => import('./resume.js'),
  saves: () => import('./saves.js'),
  screenEffects: () => import('./screen-effects.js'),
  textFields: () => import('./text-fields.js'),
  tilt: () => import('./tilt.js'),
  transitions: () => import('./transitions.js'),
}

/** A fast screen reports a finger more often than this, which would only swell a recording. */
const MOVE_GAP_MS = 12

const nameOf = (event: { type: string; pointer?: number; code?: string }) =>
  event.type + (event.pointer ?? event.code)

/** What the parts of the browser host have in common: the page, and the way into the game. */
export class Host {
  readonly game: Game
  readonly options: MountOptions
  readonly surface: Surface
  readonly signal: AbortSignal
  readonly simulation: () => Simulation | undefined
  readonly mirror: Mirror
  readonly extensions: Extensions = {}
  /** Events for before the first scene. */
  readonly opening: GameInput[] = []
  /** Events for the next tick. */
  readonly queue: GameInput[] = []
  /** Where each finger is now. A lifted one stays until a tick has heard. */
  readonly pointers = new Map<number, Point>()
  /** Called before each display frame, for devices that send no events. */
  readonly polls: (() => void)[] = []
  /** Told of each event that is sent. */
  readonly watchers: ((event: GameInput, timeMs: number) => void)[] = []
  /** These must be called from inside a DOM event. */
  readonly requests: { [R in Request | '']?: () => unknown } = {
    fullscreen: () => this.surface.fullscreen(),
    audio: () => this.audioContext.resume().catch(() => {}),
  }
  /** It comes with the first sound that a game loads. */
  mixer: Mixer | undefined
  /** What writes each kind of text to storage. */
  readonly keepers: { [Of in StoreEffect['of']]?: (effect: StoreEffect) => void } = {}
  readonly #fetched = new Map<string, Promise<void>>()
  #fetching = 0
  #movedMs = 0
  #audioContext: AudioContext | undefined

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
    this.mirror = new Mirror(this, options.label)
    signal.addEventListener('abort', () => this.#audioContext?.close().catch(() => {}))
  }

  get audioContext(): AudioContext {
    return (this.#audioContext ??= new AudioContext())
  }

  /** Listens until the app is destroyed. */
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
    // Only the latest hover and size matter.
    if ((type === 'hover' || type === 'resize') && queue.at(-1)?.type === type) queue.pop()
    const last = queue.at(-1)
    if (type === 'move') {
      const soon = timeMs - this.#movedMs < MOVE_GAP_MS
      if (soon && last?.type === type && last.pointer === event.pointer) queue.pop()
      else this.#movedMs = timeMs
    }
    if (queue.length >= MAX_EVENTS) {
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
    for (const watcher of this.watchers) watcher(event, timeMs)
  }

  /** Hands the queue to a tick, which then knows where every finger is. */
  drain(): GameInput[] {
    this.pointers.clear()
    return this.queue.splice(0)
  }

  /** Fetches the host code that the features now need. Returns a promise while any is on its way. */
  equip(worlds: readonly World[]): Promise<unknown> | undefined {
    for (const { host, hostWhen } of this.game.use) if (host && (hostWhen?.(worlds) ?? true)) this.fetch(host)
    return this.#fetching ? Promise.all(this.#fetched.values()) : undefined
  }

  fetch(key: keyof typeof PARTS): void {
    if (this.#fetched.has(key)) return
    this.#fetching++
    const fetched = PARTS[key]().then(({ install }) => {
      this.#fetching--
      if (!this.signal.aborted) install(this)
    })
    // A failure is reported to whoever next calls `equip`.
    fetched.catch(() => {})
    this.#fetched.set(key, fetched)
  }
}
