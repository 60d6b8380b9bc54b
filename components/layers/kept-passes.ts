import type { Pass, Run, Viewpoint, WorldRendering } from '../../src/extend/index.js'

type Focusable = { -readonly [Key in 'previous' | 'current']: Pass[Key] }

/**
 * The passes of one draw order, as the world's camera sees them. While the order holds, passes of plain quads and masks
 * differ from one render to the next only in their lenses, so they need not be made again.
 */
export class KeptPasses {
  steady = true
  #passes: readonly Pass[] = []
  /** Every pass, those inside layers too. */
  readonly #all = new Set<Pass>()
  #fixed: Focusable[] = []
  #moving: Focusable[] = []
  #fixedRun: Run | undefined

  /** Takes note of some passes, of the runs that they came from, and of whether what made them is steady. */
  note(passes: readonly Pass[], runs: readonly Run[], steady = true): void {
    this.steady &&= steady && runs.every(({ group, breaks }) => !group && !breaks)
    this.#fixedRun ??= runs.find(({ fixed }) => fixed)
    if (this.steady) for (const pass of passes) this.#all.add(pass)
  }

  finish(passes: readonly Pass[], viewpoint: Viewpoint): void {
    if (!this.steady) return
    const [, camera] = viewpoint.lensesOf()
    this.#passes = [...passes]
    this.#moving = [...this.#all].filter(({ current }) => current === camera)
    this.#fixed = [...this.#all].filter(({ current }) => current !== camera)
  }

  /** The same passes, with the lenses of this render. */
  refocused(viewpoint: Viewpoint, rendering: WorldRendering): Pass[] {
    const [previous, current] = viewpoint.lensesOf()
    focus(this.#moving, { previous, current })
    if (this.#fixedRun) focus(this.#fixed, rendering.baseOf(this.#fixedRun, viewpoint))
    return [...this.#passes]
  }
}

function focus(passes: readonly Focusable[], { previous, current }: Focusable): void {
  for (let index = 0; index < passes.length; index++) {
    passes[index].previous = previous
    passes[index].current = current
  }
}
