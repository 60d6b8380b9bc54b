import type { Point } from '../maths/geometry.js'
import type { BrowserRequest, Control, Touched } from '../world/control.js'
import type { Host } from '../world/host.js'

/** What a game sounds through. */
export interface PageAudio {
  readonly context: AudioContext
  /** Audio elements that WebKit will let play. Put one back when it is done. */
  readonly elements: HTMLAudioElement[]
  /** Runs inside each touch, click and key press on the page. */
  onGesture(listener: () => void): void
}

/** What a service's own code gets in a page. */
export interface Page extends Host {
  /** The element that holds the canvas and the controls. */
  readonly root: HTMLElement
  /** CSS pixels to each logical one. */
  readonly cssScale: number
  /** Aborts when the app is destroyed. */
  readonly signal: AbortSignal
  readonly audio: PageAudio
  /** Ticks that this run has had. */
  readonly tick: number
  /** Whether the page is hidden, or the game is paused or suspended. */
  readonly asleep: boolean
  /** Whether a replay is paused or seeking. */
  readonly still: boolean
  /** What a button's `request` does. It runs inside the DOM event. */
  readonly requests: { [Request in BrowserRequest | '']?: () => unknown }
  /** Set it to style the input of a text field. */
  showField: ((input: HTMLInputElement, control: Control) => void) | undefined
  /** Listens until the app is destroyed. */
  on<K extends keyof WindowEventMap | 'focusin' | 'focusout'>(
    target: EventTarget,
    type: K,
    listener: (event: (WindowEventMap & HTMLElementEventMap)[K]) => unknown,
  ): void
  onSleepChange(listener: () => void): void
  /** What a finger would meet at a point of the screen. Nothing, before the game has begun. */
  touchedAt(point: Point): Touched | undefined
  /** The control that an element of the page stands for. */
  controlOf(element: EventTarget): Control | undefined
}
