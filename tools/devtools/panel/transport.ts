import type { Span } from '../journal.js'
import type { Session } from '../session.js'
import { button, colorOf, element, icon, iconButton, setText } from './dom.js'

/** Pause, step and the timeline. */
export class Transport {
  readonly root: HTMLElement
  readonly #session: Session
  readonly #toggle
  readonly #carryOn
  readonly #range = element('input')
  readonly #track = element('div', 'track')
  readonly #state = element('b', 'state')
  readonly #clock = element('span')
  /** A drag asks for more ticks than there are frames to show them in. */
  #goal: number | undefined
  #shownPaused: boolean | undefined

  /** `resumed` is called when the player has asked for the game back. */
  constructor(session: Session, resumed: () => void) {
    this.#session = session
    this.#toggle = iconButton(
      'pause',
      'Pause',
      () => (this.togglePause(), session.rewinder.paused || resumed()),
    )
    this.#toggle.classList.add('primary')
    this.#carryOn = button(
      'chip carry',
      () => (session.carryOn(), resumed()),
      'Carry on',
      element('span', 'wide', ' from here'),
    )
    this.#carryOn.title = 'Drop the rest of the run, and play from this tick'
    Object.assign(this.#range, { type: 'range', min: 0, ariaLabel: 'Timeline' })
    this.#range.addEventListener('pointerdown', () => session.pause())
    this.#range.addEventListener('input', () => (this.#goal = this.#range.valueAsNumber))
    const buttons = element(
      'div',
      'buttons',
      iconButton('back', 'Step back', () => this.step(-1)),
      this.#toggle,
      iconButton('forward', 'Step forward', () => this.step(1)),
    )
    // A click leaves the keyboard with the game, so that a key can be held while stepping.
    buttons.addEventListener('mousedown', (event) => event.preventDefault())
    this.root = element(
      'div',
      'transport',
      buttons,
      element('div', 'readout', this.#state, this.#clock),
      this.#carryOn,
      element('div', 'timeline', this.#track, this.#range),
    )
  }

  togglePause(): void {
    const session = this.#session
    if (session.rewinder.paused) session.play()
    else session.pause()
  }

  step(direction: 1 | -1): void {
    const session = this.#session
    if (direction > 0) session.stepForward()
    else session.seek(session.rewinder.tick - 1)
  }

  /** Carries out the latest drag. */
  flush(): void {
    if (this.#goal !== undefined) this.#session.seek(this.#goal)
    this.#goal = undefined
  }

  update(): void {
    const { rewinder, ticks, end, rewound, crashTick, journal, game } = this.#session
    const { tick, paused, seeking } = rewinder
    if (paused !== this.#shownPaused) {
      this.#shownPaused = paused
      this.#toggle.replaceChildren(icon(paused ? 'play' : 'pause'))
      this.#toggle.ariaLabel = this.#toggle.title = paused ? 'Play' : 'Pause'
    }
    const stopped = tick + 1 === crashTick ? 'Crashes next' : 'Paused'
    const state = seeking ? 'Loading' : paused ? stopped : rewound ? 'Replaying' : 'Live'
    setText(this.#state, state)
    this.#state.dataset.state = state
    const [now, all] = [tick, ticks].map((count) => count.toLocaleString('en'))
    setText(this.#clock, `tick ${now}${rewound ? ` of ${all}` : ` · ${(tick / game.tickRate).toFixed(1)} s`}`)
    this.#carryOn.hidden = !rewound
    // An empty range would put its thumb at the start.
    this.#range.max = `${ticks || 1}`
    if (!seeking) this.#range.value = `${ticks ? tick : 1}`
    this.#track.style.background = gradientOf(journal.spans, end, ticks || 1)
    this.#track.classList.toggle('crashed', crashTick !== undefined)
    this.#track.style.setProperty('--end', `${(100 * end) / (ticks || 1)}%`)
  }
}

/** Each scene's stretch in its colour. */
function gradientOf(spans: readonly Span[], end: number, ticks: number): string {
  const at = (tick: number) => `${((100 * Math.min(tick, end)) / ticks).toFixed(2)}%`
  const stops = spans.map(
    ({ from, scene }, i) => `${colorOf(scene)} ${at(from)} ${at(spans[i + 1]?.from ?? end)}`,
  )
  return `linear-gradient(90deg, ${[...stops, `var(--line) ${at(end)} 100%`]})`
}
