// Bodies move one at a time, each against where the others are, so two fast ones whose paths cross would each find the
// other gone. Such pairs are first brought to where they meet.
import type { Point } from '../../core.js'
import { grown, type RawWorld } from '../../src/extend/index.js'
import { Colliders } from './colliders.js'
import { LOOSE } from './geometry/grid.js'
import { Area } from './geometry/piece.js'
import { SLOP } from './geometry/sweep.js'
import { Probe } from './probe.js'

interface Meeting {
  /** The one that runs into the other. */
  readonly striker: number
  readonly struck: number
  readonly time: number
  /** How far to move the struck one aside, so that two corners that meet exactly do not slip past. */
  readonly aside: Point
}

const NUDGE = 1e-3

export class Crossings {
  /** By row: the share of this tick's move that has been made. */
  spent = new Float64Array(0)
  // By row: the move of a fast body, or 0.
  #dx = new Float64Array(0)
  #dy = new Float64Array(0)
  #fast: number[] = []
  readonly #area = new Area()
  readonly #colliders: Colliders
  readonly #probe: Probe

  constructor(world: RawWorld) {
    this.#colliders = world.cached(Colliders)
    this.#probe = world.cached(Probe)
  }

  clear(): void {
    const { length } = this.#colliders.form
    for (const row of this.#fast) this.spent[row] = this.#dx[row] = this.#dy[row] = 0
    this.#fast = []
    this.spent = grown(this.spent, length)
    this.#dx = grown(this.#dx, length)
    this.#dy = grown(this.#dy, length)
  }

  /** Notes a solid body that is about to move further than half its size. */
  add(row: number, dx: number, dy: number): void {
    this.#fast.push(row)
    this.#dx[row] = dx
    this.#dy[row] = dy
  }

  /** Moves each pair that is to meet until it touches. Returns the strikers, which must be the next to move. */
  run(): number[] {
    if (this.#fast.length < 2) return []
    const { spent } = this
    for (const row of this.#fast) this.#probe.refile(row, this.#pathOf(row))
    const meetings = this.#fast.flatMap((row) => this.#meetingsOf(row))
    const strikers: number[] = []
    for (const { striker, struck, time, aside } of meetings.toSorted((a, b) => a.time - b.time)) {
      if (spent[striker] || spent[struck]) continue
      if (!this.#isClear(striker, struck, time) || !this.#isClear(struck, striker, time)) continue
      for (const row of [striker, struck]) {
        this.#probe.begin(row)
        this.#probe.x += this.#dx[row] * time + (row === struck ? aside.x : 0)
        this.#probe.y += this.#dy[row] * time + (row === struck ? aside.y : 0)
        this.#probe.commit()
        spent[row] = time
      }
      strikers.push(striker)
    }
    return strikers
  }

  #pathOf(row: number): Area {
    const { x, y, halfWidth, halfHeight } = this.#colliders
    const area = this.#area
    area.left = x[row] - halfWidth[row] + Math.min(this.#dx[row], 0)
    area.right = x[row] + halfWidth[row] + Math.max(this.#dx[row], 0)
    area.top = y[row] - halfHeight[row] + Math.min(this.#dy[row], 0)
    area.bottom = y[row] + halfHeight[row] + Math.max(this.#dy[row], 0)
    return area
  }

  #meetingsOf(row: number): Meeting[] {
    const colliders = this.#colliders
    const probe = this.#probe
    const [dx, dy] = [this.#dx, this.#dy]
    const { oneWay } = colliders.shapes.columns
    const meetings: Meeting[] = []
    this.#aim(row, 1)
    probe.gather(LOOSE)
    for (let i = 0; i < colliders.count; i++) {
      const piece = colliders.pieces[i]
      const other = piece.row
      if (other < row || !(dx[other] || dy[other]) || oneWay[row] || oneWay[other]) continue
      probe.dx = dx[row] - dx[other]
      probe.dy = dy[row] - dy[other]
      if (!probe.cast(piece, true) || probe.time < SLOP) continue
      const { time, normalX, normalY } = probe
      const strikes = (dx[row] + dx[other]) * normalX + (dy[row] + dy[other]) * normalY <= 0
      const along = probe.rank
        ? Math.sign(probe.dy * normalX - probe.dx * normalY) * (strikes ? -NUDGE : NUDGE)
        : 0
      const aside = { x: -normalY * along, y: normalX * along }
      meetings.push({ striker: strikes ? row : other, struck: strikes ? other : row, time, aside })
    }
    return meetings
  }

  /** Whether nothing but its partner is in a body's way. */
  #isClear(row: number, partner: number, time: number): boolean {
    this.#aim(row, time)
    this.#probe.skips = (other) => other === partner
    return !this.#probe.first()
  }

  #aim(row: number, share: number): void {
    this.#probe.begin(row)
    this.#probe.dx = this.#dx[row] * share
    this.#probe.dy = this.#dy[row] * share
  }
}
