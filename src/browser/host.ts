import { MAX_EVENTS } from '../limits.js'
import type { Point } from '../maths/geometry.js'
import type { Game, BrowserRequest, Simulation, SoundEffect, StoreEffect } from '../kernel/simulation.js'
import type { GameInput } from '../world/input.js'
import { AudioOutput } from './audio-output.js'
import type { MountOptions } from './options.js'
import type { Clip } from '../../systems/sound/page/source.js'
import type { Surface } from './surface.js'
import { TapGuard } from './tap-guard.js'
import type { Extensions } from './webgl/device.js'

/** A fast screen reports a finger more often than this, which would only swell a recording. */
const MOVE_GAP_MS = 12

const nameOf = (event: { type: string; pointer?: number; code?: string }) =>
  event.type + (event.pointer ?? event.code)

/** What the app and the loader ask of the mixer, which is fetched on demand. */
export interface Mixing {
  hold(url: string, clip: Clip): () => void
  play(output: SoundEffect): void
  follow(): void
  close(): void
}

/** What the parts of the browser host have in common: the page, and the way into the game. */
export class PageHost {
  readonly game: Game
  readonly options: MountOptions
  readonly surface: Surface
  readonly signal: AbortSignal
  readonly simulation: () => Simulation | undefined
  readonly audio: AudioOutput
  readonly tapGuard: TapGuard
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
  readonly requests: { [R in BrowserRequest | '']?: () => unknown } = {
    fullscreen: () => this.surface.fullscreen(),
    audio: () => this.audio.context.resume().catch(() => {}),
  }
  /** It comes with the first sound that a game loads. */
  mixer: Mixing | undefined
  /** It comes with `saves()`. */
  importSave: ((text: string) => void) | undefined
  /** What writes each kind of text to storage. */
  readonly keepers: { [Of in StoreEffect['of']]?: (output: StoreEffect) => void } = {}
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
    this.audio = new AudioOutput(signal)
    this.tapGuard = new TapGuard(game.tickRate)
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
}
