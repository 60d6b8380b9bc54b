// One collider at a time, feeling its way among the others.
import { followsEngine1, type RawWorld } from '../../src/extend/index.js'
import { Colliders, TERRAIN } from './colliders.js'
import { FIRM, Grid, LOOSE, TRIGGER } from './geometry/grid.js'
import { MAX_BURYING, MAX_IN_CELL } from './geometry/limits.js'
import { Area, type Piece } from './geometry/piece.js'
import { SLOP, Sweep } from './geometry/sweep.js'

/** How far past a path a search looks, so that the next short path needs no search of its own. */
const MARGIN = 0.5

/** Two boxes or circles overlap for sure if their centres are within this share of their reaches on both axes. */
const DEEP = 0.7

export class Probe extends Sweep {
  row = 0
  /** Passes over the pieces that it starts in. */
  leaving = false
  dropping = false
  /** How much further down than its path a search looks. */
  below = 0
  /** Passes over the rows that this is true of. */
  skips: ((row: number) => boolean) | undefined
  readonly grid = new Grid()
  /** The area whose pieces have been gathered. */
  readonly area = new Area()
  /** The most free bodies that a search takes from one cell. Engine 1 took them all. */
  mostInCell: number | undefined
  readonly #colliders: Colliders
  #gathered = false

  constructor(world: RawWorld) {
    super()
    this.#colliders = world.cached(Colliders)
  }

  /** Fills the grid. A body is filed by the ground that it is about to cover. */
  index(): void {
    const colliders = this.#colliders
    const { rows, world } = colliders
    const { layer, trigger } = colliders.shapes.columns
    const { velocityX, velocityY } = colliders.bodies.columns
    const { area } = this
    const { tickRate } = world
    this.mostInCell = followsEngine1(world) ? undefined : MAX_IN_CELL
    this.grid.clear(world.table.size, rows.length)
    for (let i = 0; i < rows.length; i++) {
      const row = rows[i]
      if (!this.#isFiled(row)) continue
      colliders.cover(row, area)
      if (colliders.dynamic[row]) {
        area.right += Math.abs(velocityX[row]) / tickRate
        area.bottom += Math.abs(velocityY[row]) / tickRate
      }
      this.grid.add(row, area, layer[row] | 0, trigger[row] ? TRIGGER : colliders.dynamic[row] ? LOOSE : FIRM)
    }
  }

  begin(row: number): void {
    this.row = row
    this.#colliders.shape(row, this)
    this.dx = this.dy = this.lag = this.below = 0
    this.#gathered = this.leaving = this.dropping = false
    this.skips = undefined
  }

  /** Puts the row where the probe now is. */
  commit(): void {
    const colliders = this.#colliders
    const { row } = this
    colliders.dx[row] += this.x - colliders.x[row]
    colliders.dy[row] += this.y - colliders.y[row]
    colliders.x[row] = this.x
    colliders.y[row] = this.y
    this.refile(row)
  }

  /** Tells the grid that a row has moved, or the `path` that it is about to cover. */
  refile(row: number, path?: Area): void {
    this.#gathered = false
    if (!this.#isFiled(row)) return
    this.#colliders.cover(row, this.area)
    this.grid.move(row, path ?? this.area)
  }

  #isFiled(row: number): boolean {
    const { form, shapes, sought } = this.#colliders
    return form[row] > 0 && form[row] !== TERRAIN && (shapes.columns.layer[row] & sought) !== 0
  }

  /** Sees that the colliders' `pieces` include every one near the path that this row can meet. */
  gather(sorts = FIRM | LOOSE): void {
    const { area, row, grid } = this
    const reachX = this.halfWidth + this.radius
    const reachY = this.halfHeight + this.radius
    const left = this.x + Math.min(this.dx, 0) - reachX
    const right = this.x + Math.max(this.dx, 0) + reachX
    const top = this.y + Math.min(this.dy, 0) - reachY
    const bottom = this.y + Math.max(this.dy, 0) + reachY
    if (this.#gathered && left > area.left && right < area.right && top > area.top && bottom < area.bottom)
      return
    this.#gathered = true
    area.left = left - MARGIN
    area.right = right + MARGIN
    area.top = top - MARGIN
    area.bottom = bottom + MARGIN + this.below

    const colliders = this.#colliders
    const { owner, terrain } = colliders
    const { layer, mask } = colliders.shapes.columns
    // A trigger must report all that it overlaps, however many.
    const most = sorts & TRIGGER ? undefined : this.mostInCell
    let count = grid.search(area, mask[row] | 0, sorts, row, most)
    if (most && count > MAX_BURYING) count = this.#thinned(count)
    colliders.count = 0
    for (let i = 0; i < count + terrain.length; i++) {
      const other = i < count ? grid.found[i] : terrain[i - count]
      if (owner[row] && owner[other] === owner[row]) continue
      if (!(mask[other] & layer[row] && mask[row] & layer[other])) continue
      if (sorts !== TRIGGER || colliders.mayTrigger(other)) colliders.gather(other, area)
    }
  }

  /** If the probe is buried in free bodies, this drops all but a few from what the grid found. Walls always stay. */
  #thinned(count: number): number {
    const { x, y, halfWidth, halfHeight, dynamic, shapes } = this.#colliders
    const { layer, mask, oneWay } = shapes.columns
    const { found } = this.grid
    const { row } = this
    const isBurying = (other: number) =>
      dynamic[other] &&
      Math.abs(x[other] - x[row]) < (halfWidth[other] + halfWidth[row]) * DEEP &&
      Math.abs(y[other] - y[row]) < (halfHeight[other] + halfHeight[row]) * DEEP &&
      mask[other] & layer[row] &&
      !oneWay[other]
    let burying = 0
    for (let i = 0; i < count && burying <= MAX_BURYING; i++) if (isBurying(found[i])) burying++
    if (burying <= MAX_BURYING) return count
    let kept = 0
    for (let i = 0, room = MAX_BURYING; i < count; i++)
      if (!dynamic[found[i]] || (room && isBurying(found[i]) && room--)) found[kept++] = found[i]
    return kept
  }

  /** The first solid piece on the path. It leaves `time`, which is 1 if there is none, and the normal. */
  first(): Piece | undefined {
    this.gather()
    const { pieces, count } = this.#colliders
    const tie = SLOP / (Math.abs(this.dx) + Math.abs(this.dy) + 1)
    let first: Piece | undefined
    let earliest = 1
    let bestScore = 0
    let normalX = 0
    let normalY = 0
    for (let i = 0; i < count; i++) {
      const piece = pieces[i]
      if (
        piece.trigger ||
        (!this.lag && this.misses(piece)) ||
        (piece.oneWay && this.dropping) ||
        this.skips?.(piece.row)
      )
        continue
      if (!this.cast(piece, piece.oneWay || this.leaving) || (piece.oneWay && this.normalY > -0.5)) continue
      if (first && this.time > earliest + tie) continue
      // Of pieces that are met together, a face beats a corner, then a floor a wall, then the nearest the middle.
      const score =
        this.rank * 1e9 +
        this.normalY * 1e6 +
        Math.max(Math.abs(this.x + this.dx * this.time - piece.x) - piece.halfWidth, 0) +
        Math.max(Math.abs(this.y + this.dy * this.time - piece.y) - piece.halfHeight, 0)
      if (!first || this.time < earliest - tie || score < bestScore) {
        first = piece
        bestScore = score
        ;({ normalX, normalY } = this)
      }
      earliest = Math.min(earliest, this.time)
    }
    this.time = earliest
    this.normalX = normalX
    this.normalY = normalY
    return first
  }

  /** Goes along the path as far as the first solid piece, and leaves the rest as the path. */
  advance(): Piece | undefined {
    const piece = this.first()
    this.travel(piece)
    return piece
  }

  /** The second half of `advance`, given what `first` found. */
  travel(piece: Piece | undefined): void {
    const { time, normalX, normalY } = this
    if (!time) return
    this.x += this.dx * time
    this.y += this.dy * time
    this.dx *= 1 - time
    this.dy *= 1 - time
    this.lag *= 1 - time
    if (!piece || this.lag) return
    // Against an upright face, rounding is taken out: a body on a floor at 100 is at 100 less half its height.
    const radius = this.radius + piece.radius
    const x = piece.x + normalX * (piece.halfWidth + this.halfWidth + radius)
    const y = piece.y + normalY * (piece.halfHeight + this.halfHeight + radius)
    if (!normalY && Math.abs(x - this.x) < SLOP) this.x = x
    if (!normalX && Math.abs(y - this.y) < SLOP) this.y = y
  }

  /** The solid piece that it is deepest in. It leaves the `gap` and the normal. */
  deepest(): Piece | undefined {
    this.gather()
    const { pieces, count } = this.#colliders
    let deepest: Piece | undefined
    let least = -SLOP
    for (let i = 0; i < count; i++) {
      const piece = pieces[i]
      if (piece.trigger || piece.oneWay || this.misses(piece) || this.skips?.(piece.row)) continue
      this.measure(piece)
      if (this.gap >= least) continue
      least = this.gap
      deepest = piece
    }
    if (deepest) this.measure(deepest)
    return deepest
  }
}
