// Members that overlap push each other apart, and one that is pressed against those ahead of it eases off. Without
// that, the pressure would grow with the depth of the crowd and crush its middle.
import { CrowdMember } from '../../../components/physics/crowd-member.js'
import { cos, sin } from '../../../core.js'
import { grown, type RawWorld } from '../../../src/extend/index.js'
import { Colliders } from '../colliders.js'
import { MAX_NEIGHBOURS } from '../geometry/limits.js'
import { Cells, type Sheet } from './cells.js'
import type { Steps } from './steps.js'

/** The share of an overlap that a pair undoes in a tick. */
const STIFFNESS = 0.7

/** The overlap with those ahead at which a member stops, as a share of its radius. */
const GIVE = 0.4

/** Its multiples spread evenly round a circle. */
const GOLDEN_ANGLE = 2.399963229728653

// A slot's numbers. First what it is, with the direction of its step.
const X = 0
const Y = 1
const RADIUS = 2
const WEIGHT = 3
const HEADING_X = 4
const HEADING_Y = 5
// Then the sums over its neighbours: their push, their overlap ahead in pixels, and all their overlaps as shares.
const PUSH_X = 6
const PUSH_Y = 7
const AHEAD = 8
const PRESSURE = 9
const NUMBERS = 10

export class Separation {
  /** By member: 1 if it overlaps another. */
  touched = new Uint8Array(0)
  readonly #colliders: Colliders
  readonly #members
  readonly #cells = new Cells()
  #numbers = new Float64Array(0)
  // By slot.
  #layers = new Int32Array(0)
  #masks = new Int32Array(0)

  constructor(world: RawWorld) {
    this.#colliders = world.cached(Colliders)
    this.#members = world.table.store(CrowdMember)
  }

  /** Changes the steps to ones that keep the members apart. */
  run(rows: Int32Array, steps: Steps): void {
    this.#cells.sort(rows, this.#colliders)
    this.#fill(rows, steps)
    const { sheets } = this.#cells
    sheets.forEach((sheet, level) => {
      this.#meetWithin(sheet)
      for (const larger of sheets.slice(level + 1)) this.#meetLarger(sheet, larger)
    })
    this.#apply(rows.length, steps)
  }

  #fill(rows: Int32Array, steps: Steps): void {
    const { slots, count } = this.#cells
    const { x, y, halfWidth, halfHeight, shapes } = this.#colliders
    const { layer, mask } = shapes.columns
    const { weight } = this.#members.columns
    const numbers = (this.#numbers = grown(this.#numbers, count * NUMBERS))
    const layers = (this.#layers = grown(this.#layers, count))
    const masks = (this.#masks = grown(this.#masks, count))
    for (let i = 0; i < rows.length; i++) {
      const slot = slots[i]
      if (slot < 0) continue
      const row = rows[i]
      const at = slot * NUMBERS
      const length = Math.sqrt(steps.x[i] * steps.x[i] + steps.y[i] * steps.y[i]) || 1
      numbers[at + X] = x[row]
      numbers[at + Y] = y[row]
      numbers[at + RADIUS] = Math.max(halfWidth[row], halfHeight[row])
      numbers[at + WEIGHT] = weight[row]
      numbers[at + HEADING_X] = steps.x[i] / length
      numbers[at + HEADING_Y] = steps.y[i] / length
      numbers[at + PUSH_X] = numbers[at + PUSH_Y] = numbers[at + AHEAD] = numbers[at + PRESSURE] = 0
      layers[slot] = layer[row]
      masks[slot] = mask[row]
    }
  }

  /** Each pair meets once: a slot looks at those after it in its cell, at the next cell, and at the three below. */
  #meetWithin(sheet: Sheet): void {
    const { starts } = this.#cells
    const { first, size, stride } = sheet
    for (let cell = 0; cell < size; cell++) {
      const end = starts[first + cell + 1]
      for (let slot = starts[first + cell]; slot < end; slot++) {
        const last = cell + 1 < size ? starts[first + cell + 2] : end
        this.#meet(slot, slot + 1, Math.min(last, slot + 1 + MAX_NEIGHBOURS))
        if (cell + 1 === size) this.#meetCells(slot, sheet, 0, 1)
        this.#meetCells(slot, sheet, cell + stride - 1, 3)
      }
    }
  }

  #meetLarger({ first, size }: Sheet, larger: Sheet): void {
    const { starts } = this.#cells
    const numbers = this.#numbers
    for (let slot = starts[first]; slot < starts[first + size]; slot++) {
      const cell = larger.cellAt(numbers[slot * NUMBERS + X], numbers[slot * NUMBERS + Y])
      for (let down = -1; down <= 1; down++) this.#meetCells(slot, larger, cell + down * larger.stride - 1, 3)
    }
  }

  /** Meets those in some cells that are side by side. Where there are too many, each slot takes a different few. */
  #meetCells(slot: number, sheet: Sheet, from: number, count: number): void {
    const { starts } = this.#cells
    const { first, size } = sheet
    const cell = from & (size - 1)
    if (cell + count > size) this.#meetCells(slot, sheet, 0, cell + count - size)
    let start = starts[first + cell]
    const end = starts[first + Math.min(cell + count, size)]
    const spare = end - start - MAX_NEIGHBOURS
    if (spare > 0) start += (slot * MAX_NEIGHBOURS) % (spare + 1)
    if (start < end) this.#meet(slot, start, Math.min(end, start + MAX_NEIGHBOURS))
  }

  #meet(slot: number, start: number, end: number): void {
    const numbers = this.#numbers
    const layers = this.#layers
    const masks = this.#masks
    const own = slot * NUMBERS
    const x = numbers[own + X]
    const y = numbers[own + Y]
    const radius = numbers[own + RADIUS]
    for (let other = start; other < end; other++) {
      const at = other * NUMBERS
      let towardX = numbers[at + X] - x
      let towardY = numbers[at + Y] - y
      const reach = numbers[at + RADIUS] + radius
      const square = towardX * towardX + towardY * towardY
      if (square >= reach * reach || !(layers[slot] & masks[other] && layers[other] & masks[slot])) continue
      const distance = Math.sqrt(square)
      if (distance > 1e-9) {
        const scale = 1 / distance
        towardX *= scale
        towardY *= scale
      } else {
        towardX = cos((slot + other * 2) * GOLDEN_ANGLE)
        towardY = sin((slot + other * 2) * GOLDEN_ANGLE)
      }
      const overlap = reach - distance
      const yields = (overlap * numbers[at + WEIGHT]) / (numbers[at + WEIGHT] + numbers[own + WEIGHT])
      const shoves = overlap - yields
      const share = 2 / reach
      numbers[own + PUSH_X] -= towardX * yields
      numbers[own + PUSH_Y] -= towardY * yields
      numbers[own + AHEAD] +=
        yields * positive(towardX * numbers[own + HEADING_X] + towardY * numbers[own + HEADING_Y])
      numbers[own + PRESSURE] += yields * share
      numbers[at + PUSH_X] += towardX * shoves
      numbers[at + PUSH_Y] += towardY * shoves
      numbers[at + AHEAD] +=
        shoves * positive(-towardX * numbers[at + HEADING_X] - towardY * numbers[at + HEADING_Y])
      numbers[at + PRESSURE] += shoves * share
    }
  }

  #apply(count: number, { x, y }: Steps): void {
    const { slots } = this.#cells
    const numbers = this.#numbers
    const touched = (this.touched = grown(this.touched, count))
    for (let i = 0; i < count; i++) {
      const at = slots[i] * NUMBERS
      touched[i] = at >= 0 && numbers[at + PRESSURE] > 0 ? 1 : 0
      if (!touched[i]) continue
      // A fast member eases off over a longer way, or it would stop and start.
      const give = Math.max(numbers[at + RADIUS] * GIVE, Math.sqrt(x[i] * x[i] + y[i] * y[i]))
      const eagerness = positive(1 - (numbers[at + AHEAD] * 2) / give)
      const stiffness = STIFFNESS / Math.max(numbers[at + PRESSURE], 1)
      x[i] = x[i] * eagerness + numbers[at + PUSH_X] * stiffness
      y[i] = y[i] * eagerness + numbers[at + PUSH_Y] * stiffness
    }
  }
}

/** The value, or 0 if it is negative, with no branch to guess wrong. */
function positive(value: number): number {
  return (value + Math.abs(value)) / 2
}
