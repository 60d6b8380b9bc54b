import type { Notice } from '../place.js'
import type { Session } from '../session.js'
import { element, iconButton, setText } from './dom.js'

/** How long good news stays. */
const INFO_MS = 5000

/** Shows the session's notice. */
export class Toast {
  readonly root: HTMLElement
  readonly #session: Session
  readonly #title = element('b')
  readonly #detail = element('span')
  #shown: { notice?: Notice; atMs: number } = { atMs: 0 }

  constructor(session: Session) {
    this.#session = session
    this.root = element(
      'div',
      'notice',
      element('p', '', this.#title, this.#detail),
      iconButton('close', 'Dismiss', () => (session.notice = undefined)),
    )
    this.root.role = 'status'
  }

  /** Returns the notice if it is new. */
  update(nowMs: number): Notice | undefined {
    const { notice } = this.#session
    this.root.hidden = !notice
    if (notice === this.#shown.notice) {
      if (notice?.level === 'info' && nowMs - this.#shown.atMs > INFO_MS) this.#session.notice = undefined
      return undefined
    }
    this.#shown = { notice, atMs: nowMs }
    this.root.dataset.level = notice?.level
    setText(this.#title, notice?.title ?? '')
    setText(this.#detail, notice?.detail ?? '')
    return notice
  }
}
