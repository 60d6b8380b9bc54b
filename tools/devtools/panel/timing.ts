import type { DrawList, Pass } from '../../../src/draw/draw-list.js'
import { METERED_TICKS, type Timing } from '../meter.js'
import type { Session } from '../session.js'
import { element, keyedList, setText } from './dom.js'

const FIGURES = ['ms a tick', 'frames a second', 'draw calls', 'quads']

/** What a tick and a frame cost. */
export class TimingTab {
  readonly root: HTMLElement
  readonly #canvas: HTMLCanvasElement
  readonly #figures = FIGURES.map(() => element('b'))
  readonly #showSystems
  #frameTimes: number[] = []
  /** Null where the game is drawn with Canvas2D. */
  #gl: WebGL2RenderingContext | null | undefined
  #calls = 0
  #lastCalls = 0

  constructor(canvas: HTMLCanvasElement) {
    this.#canvas = canvas
    const tiles = FIGURES.map((name, index) => element('div', '', this.#figures[index], ` ${name}`))
    const body = element('tbody')
    const head = element('tr', '', ...['System', 'Mean ms', 'Worst'].map((name) => element('th', '', name)))
    this.root = element(
      'div',
      '',
      element('div', 'figures', ...tiles),
      element('table', '', element('thead', '', head), body),
      element('p', 'hint', `Over the last ${METERED_TICKS} ticks.`),
    )
    this.#showSystems = keyedList<Timing & { share: number }>(
      body,
      (_, index) => index,
      () => {
        const cells = [element('td', 'bar'), element('td'), element('td')]
        return [
          element('tr', '', ...cells),
          ({ name, meanMs, worstMs, share }) => {
            ;[name, meanMs.toFixed(2), worstMs.toFixed(1)].forEach((text, at) => setText(cells[at], text))
            cells[0].style.setProperty('--share', `${share * 100}%`)
          },
        ]
      },
    )
  }

  /** Call it once a frame, after the game has chosen its back end. It counts the calls that really reach WebGL. */
  countFrame(nowMs: number): void {
    this.#frameTimes = [...this.#frameTimes.slice(-59), nowMs]
    this.#lastCalls = this.#calls
    this.#calls = 0
    if (this.#gl !== undefined) return
    const gl = (this.#gl = this.#canvas.getContext('webgl2'))
    if (!gl) return
    for (const name of ['drawElements', 'drawArrays'] as const) {
      const draw = gl[name]
      gl[name] = (...given: number[]) => (this.#calls++, Reflect.apply(draw, gl, given))
    }
  }

  update({ meter, rewinder }: Session): void {
    const timings = meter.timings()
    const totalMs = timings.reduce((sum, { meanMs }) => sum + meanMs, 0)
    const times = this.#frameTimes
    const figures = [
      totalMs.toFixed(2),
      Math.round(((times.length - 1) * 1000) / (times.at(-1)! - times[0] || Infinity)),
      this.#gl ? this.#lastCalls : '–',
      quadPasses(rewinder.drawList).reduce((sum, { from, to }) => sum + to - from, 0),
    ]
    figures.forEach((figure, index) => setText(this.#figures[index], figure.toLocaleString('en')))
    this.#showSystems(timings.map((timing) => ({ ...timing, share: timing.meanMs / (totalMs || 1) })))
  }
}

function quadPasses({ passes, composite }: DrawList): Pass[] {
  return [...passes, ...(composite?.from ?? []), ...(composite?.to ?? [])]
}
