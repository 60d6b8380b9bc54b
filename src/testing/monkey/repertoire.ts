// The moves that a monkey knows. Each method makes up one, for the game as it is now.
import { clamp, type Point } from '../../maths/geometry.js'
import { AXES } from '../../world/axes.js'
import type { Control } from '../../world/control.js'
import type { Operation } from '../../world/input.js'
import { pointOn } from '../aim.js'
import { along, around, stroke, toward, type Step } from '../strokes.js'
import type { Dice } from './dice.js'
import type { Eyes } from './eyes.js'
import { lengthOf, type Act, type ControlName } from './script.js'

const TEXTS =
  `| |a|Ada|two words |0|42|-1|1.5|1e99|__proto__|<b>&"'%s{0}\\|小明|مرحبا|e\u0301|👩‍👩‍👧|${'W'.repeat(300)}`.split(
    '|',
  )

/** Phones, tablets and desktops, either way up, and two slivers. */
const SCREENS = [
  [390, 844],
  [844, 390],
  [320, 568],
  [768, 1024],
  [1280, 800],
  [2560, 1080],
  [200, 900],
  [900, 120],
]

export class Repertoire {
  readonly #eyes: Eyes
  readonly #dice: Dice
  /** By finger: the tick of the game after which it is free. */
  readonly #busy: number[] = []
  #interruptions = 0

  constructor(eyes: Eyes, dice: Dice) {
    this.#eyes = eyes
    this.#dice = dice
  }

  /** Uses a control as it is meant to be used. What no finger can reach, a screen reader still can. */
  use(control: Control): Act[] {
    const dice = this.#dice
    const name = this.#eyes.nameOf(control)
    const at = pointOn(this.#eyes.simulation, control)
    const operate = (operation: Operation, afterTicks = 0): Act => ({
      type: 'operate',
      control: name,
      operation,
      afterTicks,
    })
    if (control.role === 'textbox') {
      const acts: Act[] = [{ type: 'focus', control: name, afterTicks: 0 }]
      for (let left = dice.whole(1, 3); left--;)
        acts.push(operate({ type: 'set', value: dice.pick(TEXTS) }, acts.length))
      return dice.chance(0.6) ? [...acts, operate({ type: 'activate' }, acts.length)] : acts
    }
    if (control.role === 'slider') {
      if (at && dice.chance(0.5)) return this.drag(control)
      const { min, max } = control
      const value = dice.pick([min, max, dice.between(min, max)])
      return [
        operate(dice.chance(0.7) ? { type: 'set', value } : { type: 'step', value: dice.pick([-1, 1]) }),
      ]
    }
    if (!at || dice.chance(0.1)) return [operate({ type: 'activate' })]
    return this.#fingers(
      stroke([at], 0, 0, (from) => from),
      name,
    )
  }

  /** Uses a control roughly: holds it, slides off it, loses the finger, or taps it twice or with another. */
  maul(control: Control, other: Control): Act[] {
    const dice = this.#dice
    const way = dice.whole(0, 3)
    if (way === 0) return this.drag(control)
    if (way === 1) return this.#rest(dice.whole(2, 45), control)
    const first = this.#rest(0, control)
    if (way === 2) return [...first, ...this.#rest(0, other)]
    return [...first, ...first.map((act) => ({ ...act, afterTicks: act.afterTicks + 2 }))]
  }

  tap(): Act[] {
    const acts = this.#rest(this.#dice.pick([0, 0, 0, 1, 3, 20]))
    if (this.#dice.chance(0.85)) return acts
    return [...acts, ...acts.map((act) => ({ ...act, afterTicks: act.afterTicks + lengthOf(acts) + 1 }))]
  }

  /** A drag to somewhere else, or a short stroke in one of four directions. Half of them end as flings. */
  drag(control?: Control): Act[] {
    const dice = this.#dice
    const from = this.#point(control)
    const to = dice.chance(0.4)
      ? this.#point()
      : along(from, dice.pick(['left', 'right', 'up', 'down']), dice.between(20, 200))
    const steps = stroke([from], dice.whole(1, 8), dice.pick([-1, -1, 1, 12]), toward(to))
    return this.#fingers(steps, control && this.#eyes.nameOf(control))
  }

  /** Two fingers pinch and turn, or up to five land anywhere, at different times. */
  hand(): Act[] {
    const dice = this.#dice
    if (dice.chance(0.5)) {
      return Array.from({ length: dice.whole(2, 5) }, () =>
        dice.chance(0.5) ? this.drag() : this.#rest(dice.whole(0, 12)),
      ).flat()
    }
    const centre = this.#point()
    const reach = dice.between(5, 100)
    const starts = [-reach, reach].map((by) => ({ x: centre.x + by, y: centre.y }))
    const path = around(centre, dice.between(0.2, 3), dice.between(-2, 2))
    return this.#fingers(stroke(starts, dice.whole(2, 10), dice.whole(-1, 1), path))
  }

  key(code: string): Act[] {
    return [
      { type: 'keydown', code, afterTicks: 0 },
      { type: 'keyup', code, afterTicks: this.#dice.pick([0, 1, 1, 3, 10, 40]) },
    ]
  }

  axis(): Act[] {
    const axis = this.#dice.pick(['LeftStickX', 'LeftStickY', 'TiltX', this.#dice.pick(Object.keys(AXES))])
    const value = this.#dice.whole(AXES[axis][0] ? -4 : 0, 4) / 4
    return [
      { type: 'axis', axis, value, afterTicks: 0 },
      { type: 'axis', axis, value: 0, afterTicks: this.#dice.whole(1, 30) },
    ]
  }

  mouse(): Act[] {
    const dice = this.#dice
    const at = this.#point()
    if (dice.chance(0.5)) return [{ type: 'move', pointer: this.#freeFinger(0), ...at, afterTicks: 0 }]
    const [deltaX, deltaY] = [dice.pick([0, 0, -120, 120]), dice.whole(-600, 600)]
    return [{ type: 'wheel', ...at, deltaX, deltaY, afterTicks: 0 }]
  }

  /** In turn: the window loses the keyboard or changes shape, or the player goes to another app for a moment. */
  interruption(): Act[] {
    const dice = this.#dice
    const way = this.#interruptions++ % 3
    if (way === 0) return [{ type: 'blur', afterTicks: 0 }]
    if (way === 1) {
      const [width, height] = dice.pick(SCREENS)
      const notch = width < height ? ([47, 0, 34, 0] as const) : ([0, 47, 21, 47] as const)
      return [
        { type: 'resize', width, height, insets: dice.chance(0.5) ? notch : [0, 0, 0, 0], afterTicks: 0 },
      ]
    }
    return [
      { type: 'deactivate', afterTicks: 0 },
      { type: 'activate', afterTicks: dice.whole(0, 3) },
    ]
  }

  #rest(ticks: number, control?: Control): Act[] {
    const steps = stroke([this.#point(control)], 0, ticks, (from) => from)
    return this.#fingers(steps, control && this.#eyes.nameOf(control), true)
  }

  /** With `fickle`, or if they move, the system now and then takes the fingers away before they lift. */
  #fingers(steps: readonly Step[], control?: ControlName, fickle = steps[1][0]?.type === 'move'): Act[] {
    const pointers = steps[0].map(() => this.#freeFinger(steps.length))
    const end = fickle && this.#dice.chance(0.1) ? 'cancel' : 'up'
    return steps.flatMap((step, afterTicks) =>
      step.map(({ type, finger, x, y }) => ({
        type: type === 'up' ? end : type,
        pointer: pointers[finger],
        x,
        y,
        afterTicks,
        ...(type === 'down' && { control }),
      })),
    )
  }

  #freeFinger(ticks: number): number {
    const { tick } = this.#eyes.simulation
    let pointer = 0
    while (this.#busy[pointer] > tick) pointer++
    this.#busy[pointer] = tick + ticks
    return pointer
  }

  /** On the control if it can be reached. Otherwise anywhere, with a liking for edges and for hit areas. */
  #point(control?: Control): Point {
    const { simulation } = this.#eyes
    const aimed = control && pointOn(simulation, control)
    if (aimed) return aimed
    const { x, y, width, height } = simulation.worlds[0].screen
    const share = () => clamp(this.#dice.between(-0.02, 1.02), 0, 1)
    for (let tries = this.#dice.pick([0, 0, 0, 12]); ; tries--) {
      const point = { x: Math.round(x + width * share()), y: Math.round(y + height * share()) }
      if (!tries || simulation.touchedAt(point).entities.length) return point
    }
  }
}
