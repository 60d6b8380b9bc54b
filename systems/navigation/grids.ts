// What is worked out from each grid's state. None of it is state, and it is brought up to date whenever it is used.
import { CHUNK, gridStates, valueAt, type GridState } from '../../components/navigation/grid-state.js'
import { cellOf, centerOf } from '../../components/navigation/layout.js'
import { Grounded, NavGrid, type Ground } from '../../components/navigation/nav-grid.js'
import type { Entity, Point, World } from '../../core.js'
import { apply, fail, Placement, rawWorld, type Matrix, type RawWorld } from '../../src/extend/index.js'
import { Board } from './search/board.js'
import { Finder } from './search/finder.js'
import { Regions } from './search/regions.js'

export class Grid {
  readonly board: Board
  readonly #world: RawWorld
  readonly #entity: Entity
  readonly #ground: Ground | undefined
  #seen: GridState | undefined
  #regions: Regions | undefined
  #finder: Finder | undefined

  constructor(world: RawWorld, entity: Entity, { layout }: GridState) {
    this.board = new Board(layout)
    this.#world = world
    this.#entity = entity
    this.#ground = world.table.traitOf(world.rowOf(entity), Grounded)?.(world, entity)
  }

  get regions(): Regions {
    return (this.#regions ??= new Regions(this.board))
  }

  /** The places of a cheapest path, if there is one. */
  find(start: number, goal: number): number[] | undefined {
    if (!this.regions.connected(start, goal)) return undefined
    return (this.#finder ??= new Finder(this.board)).find(start, goal)
  }

  /** From lattice coordinates to the world. */
  toWorld(): Matrix {
    const { layout } = this.board
    const placement = this.#world.cached(Placement).of(this.#world.rowOf(this.#entity))
    const [origin, alongU, alongV] = [cellOf(layout, 0, 0), cellOf(layout, 1, 0), cellOf(layout, 0, 1)].map(
      (cell) => this.#ground?.centerOf(cell) ?? apply(placement, centerOf(layout, cell)),
    )
    const { x, y } = origin
    return { a: alongU.x - x, b: alongU.y - y, c: alongV.x - x, d: alongV.y - y, x, y }
  }

  catchUp(state: GridState): void {
    if (this.#ground) for (const cell of this.#ground.changes()) this.#read(state, cell)
    if (state === this.#seen) return
    const { width } = state.layout
    state.chunks.forEach((chunk, at) => {
      const old = this.#seen?.chunks[at]
      if (chunk === old) return
      for (let i = 0, index = at * CHUNK; i < chunk.length; i++, index++)
        if (chunk[i] !== old?.[i]) this.#read(state, { x: index % width, y: Math.floor(index / width) })
    })
    this.#seen = state
  }

  #read(state: GridState, cell: Point): void {
    const own = Math.max(valueAt(state, cell.y * state.layout.width + cell.x), 0)
    this.board.set(this.board.placeOf(cell), own * (this.#ground?.costAt(cell) ?? 1))
  }
}

export class Grids {
  readonly byEntity = new Map<Entity, Grid>()
}

export function stateOf(world: World, entity: Entity): GridState {
  return (
    (rawWorld(world).has(entity, NavGrid) && world.resource(gridStates).get(entity)) ||
    fail(`Entity ${entity} is not a grid, or has been despawned. Make one with world.spawn(navGrid({ … })).`)
  )
}

export function gridOf(world: World, entity: Entity): Grid {
  const state = stateOf(world, entity)
  const { byEntity } = rawWorld(world).cached(Grids)
  let grid = byEntity.get(entity)
  // After a restore, the same handle can be given to another grid.
  if (grid?.board.layout !== state.layout)
    byEntity.set(entity, (grid = new Grid(rawWorld(world), entity, state)))
  try {
    grid.catchUp(state)
  } catch (error) {
    // A bad tile has left it half done.
    byEntity.delete(entity)
    throw error
  }
  return grid
}
