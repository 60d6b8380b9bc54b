import {
  costAt,
  findPath,
  FlowField,
  game,
  handler,
  hasLineOfSight,
  isBlocked,
  NavAgent,
  navCellAt,
  navCellCenter,
  NavGrid,
  navGrid,
  navigation,
  Parent,
  readFlow,
  resuming,
  routeOf,
  saveState,
  scene,
  setBlocked,
  setCost,
  smoothPath,
  system,
  tileNavGrid,
  Transform,
  walkTo,
} from 'kata2d'
import { Guiding, rawWorld } from 'kata2d/extend'
import { checkDeterminism, launch, replay } from 'kata2d/testing'
import { expect, test } from 'vitest'
import { oneScene } from '../support/games.js'
import { tiledWorld, TOPOLOGIES } from './model.js'

const at = (x, y) => ({ x, y })

/** Its wall, at x = 4, has a gap at the bottom. */
async function walled(options) {
  const { player, world } = await oneScene({}, { use: [navigation] })
  const blocked = (x, y) => x === 4 && y < 8
  return {
    player,
    world,
    grid: world.spawn(navGrid({ width: 9, height: 9, cellSize: 10, blocked, ...options })),
  }
}

test('a path has both ends, and none starts or ends in a wall or outside', async () => {
  const { world, grid } = await walled()
  expect(findPath(world, grid, at(0, 0), at(1, 1))).toEqual({ cells: [at(0, 0), at(1, 1)], cost: Math.SQRT2 })
  expect(findPath(world, grid, at(2, 2), at(2, 2))).toEqual({ cells: [at(2, 2)], cost: 0 })
  for (const cell of [at(4, 0), at(-1, 0), at(0, 9)]) {
    expect(findPath(world, grid, at(0, 0), cell)).toBeUndefined()
    expect(findPath(world, grid, cell, at(0, 0))).toBeUndefined()
  }
})

test('a cell keeps its cost while it is blocked, and the same cells give the same hash', async () => {
  const { player, world, grid } = await walled({ cost: (x) => x + 1 })
  const before = player.hash()
  setBlocked(world, grid, at(2, 0))
  expect([costAt(world, grid, at(2, 0)), player.hash() === before]).toEqual([Infinity, false])
  setBlocked(world, grid, at(2, 0), false)
  expect([costAt(world, grid, at(2, 0)), player.hash()]).toEqual([3, before])
})

test('sight is stopped by a corner, and a shortcut keeps out of dear cells', async () => {
  const { world, grid } = await walled()
  expect(hasLineOfSight(world, grid, at(0, 0), at(3, 8))).toBe(true)
  expect(hasLineOfSight(world, grid, at(3, 7), at(4, 8))).toBe(false)
  const smoothed = () => smoothPath(world, grid, findPath(world, grid, at(0, 0), at(2, 8)).cells)
  expect(smoothed()).toEqual([at(0, 0), at(2, 8)])
  setCost(world, grid, at(1, 4), 9)
  expect(smoothed().length).toBeGreaterThan(2)
})

test.each([
  ['square', at(15, 15)],
  ['isometric', at(45, 7.5)],
  ['hexagonal', at(20, 25 / Math.sqrt(3))],
])('%s cells follow the transform of their grid', async (shape, centre) => {
  const { world, grid } = await walled({ shape })
  Object.assign(world.get(grid, Transform), { x: 100, scaleY: 2 })
  const point = navCellCenter(world, grid, at(1, 1))
  expect(point).toEqual(at(expect.closeTo(centre.x + 100), expect.closeTo(centre.y * 2)))
  expect(navCellAt(world, grid, at(point.x + 2, point.y))).toEqual(at(1, 1))
})

test.each([
  ['tiles', [false, true]],
  ['empty', [true, false]],
  ['marked', [false, false]],
])('a tile grid that is blocked by %s', async (blocked, expected) => {
  const { world, grid, cells, ground } = await tiledWorld(TOPOLOGIES[0], [[0, 2]], { blocked })
  expect(cells.map((cell) => isBlocked(world, grid, cell))).toEqual(expected)
  world.despawn(ground)
  expect(world.alive(grid)).toBe(false)
})

test('a guide leads round a wall, and leaves a goal in plain sight to its caller', async () => {
  const { world, grid } = await walled()
  const target = world.spawn(Transform({ x: 85, y: 5 }))
  const field = world.spawn(FlowField({ grid, target }))
  const raw = rawWorld(world)
  const { guide, goal } = raw.table.traitOf(raw.rowOf(field), Guiding)(raw, raw.rowOf(field))
  const way = at(0, 0)
  expect([goal, guide(35, 5, way), way]).toEqual([at(85, 5), true, at(0, 1)])
  expect([guide(55, 65, way), guide(-50, 0, way)]).toEqual([false, false])
  world.despawn(target)
  expect(readFlow(world, field).direction(35, 5, way)).toBe(false)
})

test('an agent keeps its speed under a scaled parent, plans again, arrives and fails', async () => {
  const { player, world, grid } = await walled()
  const heard = []
  const agent = world.spawn(
    [Transform({ x: 2.5, y: 2.5 }), Parent({ entity: world.spawn(Transform({ scaleX: 2, scaleY: 2 })) })],
    NavAgent({ grid, speed: 60, onArrive: () => heard.push('arrive'), onFail: () => heard.push('fail') }),
  )
  walkTo(world, agent, at(85, 5))
  await player.step()
  const { x, y } = world.get(agent, Transform)
  expect(Math.hypot(x - 2.5, y - 2.5)).toBeCloseTo(1)
  expect(routeOf(world, agent).some((corner) => corner.y > 80)).toBe(true)
  setBlocked(world, grid, at(4, 0), false)
  await player.step(45)
  expect(heard).toEqual(['arrive'])
  walkTo(world, agent, at(5, 5))
  await player.step(2)
  for (const gap of [0, 8]) setBlocked(world, grid, at(4, gap))
  await player.step(5)
  expect([heard, routeOf(world, agent)]).toEqual([['arrive', 'fail'], []])
})

test('a handle that goes to another grid after a restore is that grid', async () => {
  const { player, world } = await walled()
  const snapshot = player.snapshot()
  const first = world.spawn(navGrid({ width: 2, height: 2 }))
  expect(isBlocked(world, first, at(2, 2))).toBe(true)
  player.restore(snapshot)
  expect(world.spawn(navGrid({ width: 3, height: 3 }))).toBe(first)
  expect(isBlocked(world, first, at(2, 2))).toBe(false)
})

test('a game whose walls keep changing replays, resumes and is deterministic', async () => {
  const anywhere = (world) => at(Math.floor(world.random() * 30), Math.floor(world.random() * 30))
  const wander = handler(
    'wander',
    () => (world, agent) =>
      walkTo(world, agent, navCellCenter(world, world.get(agent, NavAgent).grid, anywhere(world))),
  )
  const churn = system('churn', (world) => {
    const [grid] = world.find([NavGrid])
    setBlocked(world, grid, anywhere(world), world.random() < 0.7)
    if (world.tick === 40) setCost(world, grid, anywhere(world), 0.3)
    const way = at(0, 0)
    world.each([Transform, FlowField], (mover, _, field) => {
      if (readFlow(world, field).direction(mover.x, mover.y, way))
        Object.assign(mover, at(mover.x + way.x, mover.y + way.y))
    })
  })
  const start = scene('maze', {
    systems: [churn],
    setup(world) {
      const grid = world.spawn(navGrid({ width: 30, height: 30, blocked: () => world.random() < 0.2 }))
      const target = world.spawn(
        NavAgent({ grid, speed: 600, walking: true, onArrive: wander(), onFail: wander() }),
      )
      world.spawn(Transform({ x: 500, y: 500 }), FlowField({ grid, target }))
    },
  })
  const maze = game({ start, width: 200, height: 200, use: [navigation, resuming()], definitions: [wander] })
  await checkDeterminism(maze, { ticks: 60 })
  const player = await launch(maze)
  await player.step(30)
  const resumed = await launch(maze, { state: saveState(player.world) })
  for (const each of [player, resumed]) await each.step(30)
  expect(resumed.hash()).toBe(player.hash())
  expect((await replay(maze, player.recording())).hash()).toBe(player.hash())
})

test('bad input is named', async () => {
  const { player, world, grid } = await walled()
  const size = { width: 2, height: 2 }
  expect(() => navGrid({ width: 1025, height: 2 })).toThrow(/width .* from 1 to 1024, not 1025/)
  expect(() => navGrid({ ...size, cost: () => 0 })).toThrow(/cell \(0, 0\).*return Infinity/)
  expect(() => navGrid({ ...size, blocked: [] })).toThrow(/'blocked'.*function/)
  expect(() => navGrid({ ...size, shape: 'hexagonal', ways: 8 })).toThrow(/6 ways, not 8/)
  expect(() => findPath(world, grid, at(0.5, 0), at(1, 1))).toThrow(/navCellAt/)
  expect(() => findPath(world, world.spawn(Transform), at(0, 0), at(1, 1))).toThrow(/not a grid/)
  expect(() => setBlocked(world, grid, at(9, 0))).toThrow(/outside the grid, which is 9×9/)
  expect(() => setCost(world, grid, at(0, 0), NaN)).toThrow(/setBlocked/)
  expect(() => world.spawn(tileNavGrid({ layer: grid }))).toThrow(/findLayer/)
  walkTo(world, world.spawn(NavAgent), at(1, 1))
  await expect(player.step()).rejects.toThrow(/has no grid/)
})
