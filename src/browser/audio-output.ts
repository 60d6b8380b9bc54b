import type { PageAudio } from '../extend/page.js'
import { isWebKit } from './platform.js'

/** Browsers differ in which of these count as a gesture. A screen reader sends only the click. */
const GESTURES = ['pointerdown', 'pointerup', 'touchend', 'click', 'keydown']

/** Enough for a cross-fade between two tracks, over a long loop. */
const SPARE_ELEMENTS = 3

/**
 * What a game sounds through. WebKit lets a context or an element play only if it was itself started inside a gesture.
 * Any game may load a sound later, so there the first touch starts them, and the context sleeps until it is wanted.
 */
export class AudioOutput implements PageAudio {
  /** Audio elements that are free to stream with. */
  readonly elements: HTMLAudioElement[] = []
  readonly #signal: AbortSignal
  #context: AudioContext | undefined
  #wanted = false
  #allowed = false

  constructor(signal: AbortSignal) {
    this.#signal = signal
    signal.addEventListener('abort', () => this.#context?.close().catch(() => {}))
    if (isWebKit()) this.onGesture(() => this.#prepare())
  }

  get context(): AudioContext {
    if (!this.#wanted) this.#context?.resume().catch(() => {})
    this.#wanted = true
    return (this.#context ??= new AudioContext())
  }

  /** Capturing at the window hears a touch anywhere on the page, whatever stops it later. */
  onGesture(listener: () => void): void {
    for (const type of GESTURES)
      window.addEventListener(type, listener, { signal: this.#signal, capture: true, passive: true })
  }

  #prepare(): void {
    while (this.elements.length < SPARE_ELEMENTS) this.elements.push(new Audio())
    for (const element of this.elements) element.load()
    if (this.#wanted || this.#allowed) return
    const context = (this.#context ??= new AudioContext())
    const sleep = () => {
      this.#allowed = true
      return this.#wanted ? undefined : context.suspend()
    }
    context
      .resume()
      .then(sleep)
      .catch(() => {})
  }
}
