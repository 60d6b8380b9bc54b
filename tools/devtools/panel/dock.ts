import { element } from './dom.js'

/** Shrinks the picture of a game that fills the window, to make room. Its element keeps its size, so the game cannot tell. */
export class Dock {
  /** The part of the window that the open panel leaves to the game. */
  readonly stage = element('div', 'stage')
  /** Its border covers the page around a game that has been shrunk. */
  readonly mat = element('div', 'mat')
  readonly #game: HTMLElement
  readonly #host: HTMLElement

  /** `host` is told, in CSS variables, the area that the launcher and the notice keep to. */
  constructor(game: HTMLElement, host: HTMLElement) {
    this.#game = game
    this.#host = host
  }

  /** Returns where the picture is. */
  layOut(open: boolean): DOMRect {
    const game = this.#game
    const { style, offsetWidth: width, offsetHeight: height } = game
    const stage = this.stage.getBoundingClientRect()
    const docked = open && width * height * 2 >= innerWidth * innerHeight
    const before = game.getBoundingClientRect()
    const [x = 0, y = 0] = style.translate.split(' ').map((length) => parseFloat(length) || 0)
    const shift = [
      x + (stage.left + stage.right - before.left - before.right) / 2,
      y + (stage.top + stage.bottom - before.top - before.bottom) / 2,
    ]
    Object.assign(style, {
      translate: docked ? shift.map((by) => `${by.toFixed(1)}px`).join(' ') : '',
      scale: docked ? `${Math.min(stage.width / width, stage.height / height, 1)}` : '',
    })
    const box = game.getBoundingClientRect()
    const gaps = [box.top, innerWidth - box.right, innerHeight - box.bottom, box.left]
    this.mat.hidden = !docked
    this.mat.style.borderWidth = gaps.map((gap) => `${Math.max(Math.ceil(gap), 0)}px`).join(' ')
    const area = open ? stage : box
    for (const side of ['left', 'top', 'width', 'height'] as const)
      this.#host.style.setProperty(`--${side}`, `${area[side]}px`)
    return box
  }
}
