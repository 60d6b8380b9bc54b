import {
  canReach,
  findPath,
  FlowField,
  hasLineOfSight,
  isBlocked,
  NavAgent,
  navCellAt,
  navCellCenter,
  readFlow,
  setBlocked,
  setTile,
  smoothPath,
  tileNavGrid,
  Transform,
  walkTo,
  wouldCutRoute,
} from 'kata2d'
import { describe, expect, test } from 'vitest'
import { dice, range } from '../support/games.js'
import { dijkstra, openSteps, TILE_COSTS, tiledWorld, TOPOLOGIES } from './model.js'

const [WIDTH, HEIGHT] = [13, 11]
const COUNT = WIDTH * HEIGHT
const indexOf = ({ x, y }) => y * WIDTH + x
const rough = (cost) => Math.round(cost * 1e6)

async function randomWorld(topology, seed, weighted) {
  const roll = dice(seed)
  const gid = () => (roll(4) ? (weighted && !roll(3) ? 2 + roll(2) : 0) : 1)
  const gids = range(HEIGHT).map(() => range(WIDTH).map(gid))
  return { roll, gid, gids: gids.flat(), ...(await tiledWorld(topology, gids)) }
}

const CASES = TOPOLOGIES.flatMap((topology, at) =>
  [false, true].map((weighted) => ({ topology, weighted, name: topology.name, seed: at * 2 + weighted + 1 })),
)

describe.each(CASES)('$name, weighted: $weighted', ({ topology, weighted, seed }) => {
  test('paths, regions and flow fields agree with Dijkstra through edits and restores', async () => {
    const made = await randomWorld(topology, seed, weighted)
    const { player, world, ground, grid, cells, centres, steps, roll, gid } = made
    let [gids, built] = [made.gids, Array(COUNT).fill(false)]
    const targets = [world.spawn(Transform), world.spawn(Transform)]
    const field = world.spawn(FlowField({ grid, target: targets[0], otherTargets: [targets[1]] }))
    let [saved, found] = [undefined, 0]
    for (let round = 0; round < 40; round++) {
      const at = roll(COUNT)
      if (round % 10 === 2) saved = [player.snapshot(), [...gids], [...built], player.hash()]
      else if (round % 10 === 8) {
        player.restore(saved[0])
        ;[, gids, built] = saved
      } else if (roll(2)) setTile(world, ground, cells[at], (gids[at] = gid()))
      else setBlocked(world, grid, cells[at], (built[at] = !built[at]))
      expect(round % 10 !== 8 || player.hash() === saved[3], 'the hash after a restore').toBe(true)
      const costs = gids.map((each, index) => (built[index] ? Infinity : TILE_COSTS[each]))
      const from = roll(COUNT)
      const totals = dijkstra(steps, costs, from)
      const paths = cells.map((cell) => findPath(world, grid, cells[from], cell))
      expect(paths.map((path) => rough(path?.cost ?? Infinity))).toEqual(totals.map(rough))
      expect(cells.map((cell) => canReach(world, grid, cells[from], cell))).toEqual(
        totals.map(Number.isFinite),
      )

      const [to, other, blocked] = [roll(COUNT), roll(COUNT), roll(COUNT)]
      const cut =
        totals[to] < Infinity && dijkstra(steps, costs.with(blocked, Infinity), from)[to] === Infinity
      expect(wouldCutRoute(world, grid, cells[blocked], cells[from], cells[to])).toBe(cut)
      if (!paths[to]) continue
      found++
      const walked = paths[to].cells.map(indexOf)
      const stepCost = (cell, index) =>
        openSteps(steps, costs, walked[index]).find((step) => step.to === cell).length * costs[cell]
      expect([walked[0], walked.at(-1)]).toEqual([from, to])
      expect(
        walked
          .slice(1)
          .map(stepCost)
          .reduce((a, b) => a + b, 0),
      ).toBeCloseTo(totals[to], 6)
      const middle = walked[walked.length >> 1]
      expect(wouldCutRoute(world, grid, cells[middle], [cells[from]], cells[to])).toBe(
        dijkstra(steps, costs.with(middle, Infinity), from)[to] === Infinity,
      )

      const goals = [to, costs[other] < Infinity ? other : to]
      goals.forEach((goal, index) => Object.assign(world.get(targets[index], Transform), centres[goal]))
      expect(rough(readFlow(world, field).cost(centres[from].x, centres[from].y))).toBe(
        rough(Math.min(...goals.map((goal) => totals[goal]))),
      )
      if (round % 5) continue
      // A grid with no past gives the very same cells.
      const fresh = world.spawn(tileNavGrid({ layer: ground, costProperty: 'cost', ways: topology.ways }))
      built.forEach((is, index) => is && setBlocked(world, fresh, cells[index]))
      expect(findPath(world, fresh, cells[from], cells[to])).toEqual(paths[to])
    }
    expect(found).toBeGreaterThan(0)
  })

  test('followers, agents and lines of sight stay out of walls', async () => {
    const { player, world, grid, cells, centres, roll } = await randomWorld(topology, seed + 100, weighted)
    expect(cells.map((cell) => navCellCenter(world, grid, cell))).toEqual(centres)
    expect(centres.map((centre) => navCellAt(world, grid, centre))).toEqual(cells)
    const inWall = (point) => isBlocked(world, grid, navCellAt(world, grid, point))
    const reachOf = (goal) => range(COUNT).filter((at) => canReach(world, grid, cells[at], cells[goal]))
    const goal = range(12)
      .map(() => roll(COUNT))
      .reduce((a, b) => (reachOf(b).length > reachOf(a).length ? b : a))
    const reach = reachOf(goal)
    const starts = range(6).map(() => reach[roll(reach.length)])
    const near = (at) => ({ x: centres[at].x + roll(9) - 4, y: centres[at].y + roll(9) - 4 })
    const end = near(goal)
    const flow = readFlow(world, world.spawn(FlowField({ grid, target: world.spawn(Transform(end)) })))
    const way = { x: 0, y: 0 }
    for (const start of starts) {
      const at = near(start)
      for (let left = 600; Math.hypot(at.x - end.x, at.y - end.y) > 2; left--) {
        if (!left || !flow.direction(at.x, at.y, way) || inWall(at))
          throw new Error(`Lost at ${at.x}, ${at.y}, with ${left} left.`)
        at.x += way.x * 2
        at.y += way.y * 2
      }
      const corners = smoothPath(world, grid, findPath(world, grid, cells[start], cells[goal]).cells)
      for (let i = 1; i < corners.length; i++)
        expect(hasLineOfSight(world, grid, corners[i - 1], corners[i])).toBe(true)
      for (const other of range(8).map(() => roll(COUNT))) {
        const sees = hasLineOfSight(world, grid, cells[start], cells[other])
        expect(hasLineOfSight(world, grid, cells[other], cells[start])).toBe(sees)
        const [a, b] = [centres[start], centres[other]]
        const along = (i) => ({ x: a.x + ((b.x - a.x) * i) / 41, y: a.y + ((b.y - a.y) * i) / 41 })
        expect(sees && range(42).map(along).some(inWall)).toBe(false)
      }
    }
    const agents = starts.map((start, at) =>
      world.spawn(Transform(near(start)), NavAgent({ grid, speed: 150, smooth: at > 0 })),
    )
    for (const agent of agents) walkTo(world, agent, end)
    while (agents.some((agent) => world.get(agent, NavAgent).walking)) {
      await player.step()
      expect(agents.filter((agent) => inWall(world.get(agent, Transform)))).toEqual([])
    }
    for (const agent of agents) {
      expect(world.get(agent, Transform).x).toBeCloseTo(end.x)
      expect(world.get(agent, Transform).y).toBeCloseTo(end.y)
    }
  })
})
