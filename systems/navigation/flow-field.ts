import { component, NO_ENTITY, type Entity, type Point, type World } from '../../core.js'
import {
  fail,
  Guiding,
  inverse,
  Placement,
  rawWorld,
  unapply,
  type Guide,
  type RawWorld,
} from '../../src/extend/index.js'
import { gridOf } from './grids.js'
import { Flow } from './search/flow.js'
import { isClear } from './search/sight.js'

/** The way to an entity from everywhere on a grid, for any number of followers. Read it with `readFlow`. */
export const FlowField = /* @__PURE__ */ component(
  'FlowField',
  {
    grid: NO_ENTITY,
    target: NO_ENTITY,
    /** More entities to lead to. Each point leads to the one that is cheapest to reach. */
    otherTargets: [] as readonly Entity[],
  },
  { feature: 'navigation', traits: [/* @__PURE__ */ Guiding(guideOf)] },
)

/** A flow field as it is now. Ask for another in each tick. Its functions take a point in the world. */
export interface FlowReader {
  /** Writes the unit direction to go in. It is false, and writes nothing, on a target or where none can be reached. */
  readonly direction: (x: number, y: number, out: { x: number; y: number }) => boolean
  /** The cost of the cheapest path from the cell there to a target's, or `Infinity`. */
  readonly cost: (x: number, y: number) => number
}

export class Flows {
  readonly byEntity = new Map<Entity, Flow>()
}

const NOWHERE: FlowReader = { direction: () => false, cost: () => Infinity }

function positionOf(world: RawWorld, entity: Entity): Point {
  const { x, y } = world.cached(Placement).of(world.rowOf(entity))
  return { x, y }
}

/** Where the living targets are. */
function goalsOf(world: RawWorld, field: Entity): Point[] {
  const { target, otherTargets } = world.get(field, FlowField)
  if (!Array.isArray(otherTargets)) fail(`FlowField.otherTargets is a list of entities, not ${otherTargets}.`)
  return [target, ...otherTargets].filter((each) => world.alive(each)).map((each) => positionOf(world, each))
}

/** It gives no direction where the goal at the index `leftToCaller` is in plain sight. */
function readerOf(world: RawWorld, field: Entity, goals: readonly Point[], leftToCaller: number): FlowReader {
  const entity = world.get(field, FlowField).grid
  if (entity === NO_ENTITY)
    fail(`The FlowField of entity ${field} has no grid. Write FlowField({ grid, target }).`)
  if (!world.alive(entity)) return NOWHERE
  const grid = gridOf(world, entity)
  const { board } = grid
  const { byEntity } = world.cached(Flows)
  if (byEntity.get(field)?.board !== board) byEntity.set(field, new Flow(board))
  const flow = byEntity.get(field)!
  const toWorld = grid.toWorld()
  const toLattice = inverse(toWorld)
  const ends = goals.map((goal) => unapply(toWorld, goal))
  const places = ends.map(({ x, y }) => board.openPlaceNear(x, y))
  const cheapest = board.leastCost
  const heading = { x: 0, y: 0 }

  function direction(x: number, y: number, out: { x: number; y: number }): boolean {
    const u = toLattice.a * x + toLattice.c * y + toLattice.x
    const v = toLattice.b * x + toLattice.d * y + toLattice.y
    const own = board.placeAt(u, v)
    const place = board.costs[own] ? own : board.openPlaceNear(u, v)
    flow.leadTo(places)
    if (!flow.reaches(place)) return false
    const index = flow.ends[place]
    const end = ends[index]
    if (place !== own) {
      heading.x = board.uOf(place) - u
      heading.y = board.vOf(place) - v
    } else if (place === places[index] || isClear(board, u, v, end.x, end.y, cheapest)) {
      return index !== leftToCaller && writeUnit(goals[index].x - x, goals[index].y - y, out)
    } else flow.heading(place, u, v, heading)
    const { a, b, c, d } = toWorld
    return writeUnit(a * heading.x + c * heading.y, b * heading.x + d * heading.y, out)
  }

  function cost(x: number, y: number): number {
    const { a, b, c, d } = toLattice
    const place = board.placeAt(a * x + c * y + toLattice.x, b * x + d * y + toLattice.y)
    flow.leadTo(places)
    return flow.reaches(place) ? flow.visits.totals[place] : Infinity
  }

  return { direction, cost }
}

function writeUnit(x: number, y: number, out: { x: number; y: number }): boolean {
  const length = Math.sqrt(x * x + y * y)
  if (!length) return false
  out.x = x / length
  out.y = y / length
  return true
}

function guideOf(world: RawWorld, row: number): { guide: Guide; goal: Point } | undefined {
  const field = world.table.ids[row] as Entity
  const goals = goalsOf(world, field)
  return goals.length ? { guide: readerOf(world, field, goals, 0).direction, goal: goals[0] } : undefined
}

/** Reads the flow field of an entity. Call it once, outside the loop over those that follow it. */
export function readFlow(world: World, field: Entity): FlowReader {
  return readerOf(rawWorld(world), field, goalsOf(rawWorld(world), field), -1)
}
