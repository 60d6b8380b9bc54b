import { NavAgent } from '../../components/navigation/nav-agent.js'
import { NO_ENTITY, system, Transform, type Entity, type Fields, type Point, type World } from '../../core.js'
import { apply, fail, Placement, rawWorld, unapply, type Matrix } from '../../src/extend/index.js'
import { checkPoint } from './cells.js'
import { gridOf, type Grid } from './grids.js'
import { pulledTight } from './search/sight.js'

type Agent = Fields<typeof NavAgent>

/** Sends an entity with a `NavAgent` to a point in the world. It plans its route when agents next move. */
export function walkTo(world: World, entity: Entity, point: Point): void {
  const { x, y } = checkPoint('walkTo()', point)
  Object.assign(world.get(entity, NavAgent), { walking: true, toX: x, toY: y, route: [], next: 0, plan: [] })
}

/** The corners that an agent has yet to pass, as points in the world. The last is its destination. */
export function routeOf(world: World, entity: Entity): Point[] {
  const { grid, route, next, walking } = world.get(entity, NavAgent)
  if (!walking || next >= route.length || !world.alive(grid)) return []
  const toWorld = gridOf(world, grid).toWorld()
  const corners: Point[] = []
  for (let at = next; at < route.length; at += 2)
    corners.push(apply(toWorld, { x: route[at], y: route[at + 1] }))
  return corners
}

/** False if there is no route. An agent that has been built over first steps out to the nearest open cell. */
function plan(agent: Agent, grid: Grid, toWorld: Matrix, position: Point): boolean {
  const { board } = grid
  const from = unapply(toWorld, position)
  const to = unapply(toWorld, checkPoint('A NavAgent', { x: agent.toX, y: agent.toY }))
  const start = board.openPlaceNear(from.x, from.y)
  const places = grid.find(start, board.placeAt(to.x, to.y))
  if (!places) return false
  if (start === board.placeAt(from.x, from.y)) places.shift()
  const points = [from, ...places.map((place) => ({ x: board.uOf(place), y: board.vOf(place) })), to]
  agent.route = (agent.smooth ? pulledTight(board, points) : points).slice(1).flatMap(({ x, y }) => [x, y])
  agent.next = 0
  agent.plan = [agent.grid, board.digest, agent.toX, agent.toY]
  return true
}

function isPlanned({ plan: made, grid, toX, toY }: Agent, digest: number): boolean {
  return made[0] === grid && made[1] === digest && made[2] === toX && made[3] === toY
}

/** Where the agent is after a distance along its route. */
function advance(agent: Agent, toWorld: Matrix, from: Point, distance: number): Point {
  const { route } = agent
  let { x, y } = from
  for (; agent.next < route.length; agent.next += 2) {
    const corner = apply(toWorld, { x: route[agent.next], y: route[agent.next + 1] })
    const [dx, dy] = [corner.x - x, corner.y - y]
    const length = Math.sqrt(dx * dx + dy * dy)
    if (length > distance) return { x: x + (dx * distance) / length, y: y + (dy * distance) / length }
    distance -= length
    x = corner.x
    y = corner.y
  }
  return { x, y }
}

export const moveAgents = /* @__PURE__ */ system('navigation/agents', (world) => {
  const placement = rawWorld(world).cached(Placement)
  const grids = new Map<Entity, [Grid, Matrix]>()
  const stopped: [Entity, 'onArrive' | 'onFail'][] = []
  world.each([NavAgent, Transform], (agent, transform, entity) => {
    if (!agent.walking) return
    if (agent.grid === NO_ENTITY)
      fail(`The NavAgent of entity ${entity} has no grid. Write NavAgent({ grid }).`)
    if (agent.speed < 0) fail(`NavAgent.speed is 0 or more pixels a second, not ${agent.speed}.`)
    if (!(agent.next >= 0 && agent.next % 2 === 0))
      fail(`NavAgent.next is set for you, and cannot be ${agent.next}.`)
    const stop = (handler: 'onArrive' | 'onFail') => {
      Object.assign(agent, { walking: false, route: [], next: 0, plan: [] })
      stopped.push([entity, handler])
    }
    if (!world.alive(agent.grid)) return stop('onFail')
    if (!grids.has(agent.grid)) {
      const grid = gridOf(world, agent.grid)
      grids.set(agent.grid, [grid, grid.toWorld()])
    }
    const [grid, toWorld] = grids.get(agent.grid)!
    const row = rawWorld(world).rowOf(entity)
    const { x, y } = placement.of(row)
    if (!isPlanned(agent, grid.board.digest) && !plan(agent, grid, toWorld, { x, y })) return stop('onFail')
    const reached = advance(agent, toWorld, { x, y }, agent.speed / world.tickRate)
    const parent = placement.parentRow(row)
    const placed = parent ? unapply(placement.of(parent), reached) : reached
    transform.x = placed.x
    transform.y = placed.y
    if (agent.next >= agent.route.length) stop('onArrive')
  })
  // Handlers may change cells, so they wait until every agent has moved.
  for (const [entity, handler] of stopped)
    if (world.has(entity, NavAgent)) world.get(entity, NavAgent)[handler]?.(world, entity, undefined)
})
