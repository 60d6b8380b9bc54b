import { component, Transform, type Entity, type Part, type Point, type World } from '../../core.js'
import { checkOptions, checkPositive, fail, listOf, trait } from '../../src/extend/index.js'
import { gridState, gridStates, type GridState } from './grid-state.js'
import { MAX_GRID_SIDE, type Layout } from './layout.js'

/** On the entity that `navGrid()` or `tileNavGrid()` makes. Its size is in cells. */
export const NavGrid = /* @__PURE__ */ component(
  'NavGrid',
  { width: 0, height: 0 },
  { requires: [Transform], feature: 'navigation', readOnly: ['width', 'height'] },
)

/** What lies under a grid, such as a tile layer. Its costs multiply the grid's own. */
export interface Ground {
  /** 0 where it cannot be crossed. */
  costAt(cell: Point): number
  /** The cells that differ from when it was last asked. */
  changes(): readonly Point[]
  /** A cell's centre in the world. */
  centerOf(cell: Point): Point
}

/** A component with this gives its grid a ground, so that other grids carry none of that code. */
export const Grounded = /* @__PURE__ */ trait<(world: World, grid: Entity) => Ground>('Grounded')

/** For `navGrid`. */
export interface NavGridOptions {
  /** In cells, up to 1,024. */
  readonly width: number
  readonly height: number
  /** Whether a cell is a wall. It is asked once for each cell. */
  readonly blocked?: (x: number, y: number) => boolean
  /** What a step into a cell costs, for each cell of its length. The default is 1, and `Infinity` blocks. */
  readonly cost?: (x: number, y: number) => number
  /** The default is `square`. Diamonds are half as high as wide. Hexagons point up, with odd rows pushed right. */
  readonly shape?: 'square' | 'isometric' | 'hexagonal'
  /** The default is 8, and 4 forbids diagonals. Hexagons have 6. */
  readonly ways?: 4 | 6 | 8
  /** A cell's width in pixels. The default is 32. */
  readonly cellSize?: number
}

/** Beyond these, a cheap step could be lost in rounding beside the sum of many dear ones. */
const [MIN_COST, MAX_COST] = [0.001, 1_000_000]

export function checkCost(cost: unknown, x: number, y: number, remedy: string): number {
  if (typeof cost === 'number' && cost >= MIN_COST && cost <= MAX_COST) return cost
  return fail(`The cost of cell (${x}, ${y}) is from ${MIN_COST} to ${MAX_COST}, not ${cost}. ${remedy}`)
}

/** Fills in `ways`, and throws at what no grid can be. */
export function checkedLayout(owner: string, given: Omit<Layout, 'ways'>, ways?: Layout['ways']): Layout {
  for (const side of ['width', 'height'] as const) {
    if (!Number.isInteger(given[side]) || given[side] < 1 || given[side] > MAX_GRID_SIDE)
      fail(
        `The ${side} for ${owner} is a whole number of cells from 1 to ${MAX_GRID_SIDE}, not ${given[side]}.`,
      )
  }
  const allowed: Layout['ways'][] = given.shape === 'hexagonal' ? [6] : [8, 4]
  if (ways !== undefined && !allowed.includes(ways))
    fail(`On ${given.shape} cells, ${owner} has ${allowed.join(' or ')} ways, not ${ways}.`)
  return { ...given, ways: ways ?? allowed[0] }
}

export function gridParts(state: GridState): Part {
  const { width, height } = state.layout
  return [NavGrid({ width, height }), (world, entity) => void world.resource(gridStates).set(entity, state)]
}

const SHAPES = ['square', 'isometric', 'hexagonal']

/** A grid to find paths on. Its top left corner is at the entity's `Transform`. */
export function navGrid(options: NavGridOptions): Part {
  checkOptions('navGrid()', options, 'width height blocked cost shape ways cellSize')
  const { width, height, blocked, cost, shape = 'square', ways, cellSize = 32 } = options
  if (!SHAPES.includes(shape)) fail(`The shape for navGrid() is one of ${listOf(SHAPES)}, not '${shape}'.`)
  checkPositive('The cellSize for navGrid()', cellSize)
  for (const [name, given] of Object.entries({ blocked, cost })) {
    if (given !== undefined && typeof given !== 'function')
      fail(`The option '${name}' of navGrid() is a function of a cell. Write ${name}: (x, y) => ….`)
  }
  const given = { width, height, shape, cellSize, columns: false, even: false }
  return gridParts(
    gridState(checkedLayout('navGrid()', given, ways), (index) => {
      const [x, y] = [index % width, Math.floor(index / width)]
      const own = cost ? cost(x, y) : 1
      if (own === Infinity) return -1
      return checkCost(own, x, y, 'To block it, return Infinity.') * (blocked?.(x, y) ? -1 : 1)
    }),
  )
}
