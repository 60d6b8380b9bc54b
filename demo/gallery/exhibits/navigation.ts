// prettier-ignore
import {
  Box, children, Circle, component, FlowField, game, handler, HitArea, isBlocked,
  isInGrid, Line, mixColors, NavAgent, navCellAt, navCellCenter, navGrid,
  navigation, OnPointer, readFlow, routeOf, scene, setBlocked, sin, system, Text,
  Transform, walkTo, wouldCutRoute,
  type Entity, type Point, type PointerReport, type World,
} from 'kata2d'

const MAP = [
  '...........',
  '...........',
  '...........',
  '..#######..',
  '...........',
  '...........',
  '####...####',
  '...........',
  '...........',
  '..##.#.##..',
  '..#.....#..',
  '..#.....#..',
  '..#######..',
  '...........',
  '...........',
  '...........',
]
const CELL = 40
const NEST = { x: 5, y: 15 }
const GOAL = { x: 5, y: 0 }
const GOLD = 0xffd23f

const Tile = component('Tile', { x: 0, y: 0 })
const Mote = component('Mote', { speed: 0 })
const Leg = component('Leg', { index: 0 })
const Halo = component('Halo')
const Brush = component('Brush', { builds: true })

const build = handler(
  'build',
  () => (world: World, _: Entity, event: PointerReport) => {
    const [grid] = world.find([FlowField])
    const cell = navCellAt(world, grid, event)
    if (!isInGrid(world, grid, cell)) return
    const brush = world.local(Brush)
    if (event.type === 'down') brush.builds = !isBlocked(world, grid, cell)
    else if (event.type !== 'move') return
    if (!brush.builds || !wouldCutRoute(world, grid, cell, NEST, GOAL))
      setBlocked(world, grid, cell, brush.builds)
  },
)

function hatch(world: World, grid: Entity, entity: Entity) {
  const { x, y } = navCellCenter(world, grid, NEST)
  const spread = () => (world.random() - 0.5) * (CELL - 2)
  world.add(entity, Transform({ x: x + spread(), y: y + spread(), z: 2 }))
  world.teleport(entity)
}

const setOut = handler('setOut', () => (world: World, scout: Entity) => {
  const { grid } = world.get(scout, NavAgent)
  hatch(world, grid, scout)
  walkTo(world, scout, navCellCenter(world, grid, GOAL))
})

const swarm = system('swarm', (world) => {
  const [grid] = world.find([FlowField])
  const flow = readFlow(world, grid)
  const way = { x: 0, y: 0 }
  world.each([Transform, Mote], (at, { speed }, mote) => {
    if (!flow.direction(at.x, at.y, way) || !flow.cost(at.x, at.y))
      return hatch(world, grid, mote)
    const sway = sin(world.tick / 5 + mote) * 0.6
    at.x += (way.x - way.y * sway) * speed
    at.y += (way.y + way.x * sway) * speed
  })
})

const paint = system('paint', (world) => {
  const [grid] = world.find([FlowField])
  const flow = readFlow(world, grid)
  world.each([Tile, Transform, Box], (cell, { x, y }, box) => {
    const far = Math.min(flow.cost(x, y) / 22, 1)
    box.color = isBlocked(world, grid, cell)
      ? 0xc9d2f5
      : far < 0.4
        ? mixColors(0x8a3f78, 0x3b2f78, far / 0.4)
        : mixColors(0x3b2f78, 0x16304d, (far - 0.4) / 0.6)
  })
  const [scout] = world.find([NavAgent])
  const points: Point[] = [
    world.get(scout, Transform),
    ...routeOf(world, scout),
  ]
  world.each([Leg, Transform, Line], ({ index }, at, line) => {
    const [from, to] = [points[index], points[index + 1]]
    line.alpha = to ? 0.8 : 0
    if (!to) return
    Object.assign(at, { x: from.x, y: from.y })
    Object.assign(line, { toX: to.x - from.x, toY: to.y - from.y })
  })
  world.each([Halo, Circle], (_, halo) => {
    halo.radius = 24 + sin(world.tick / 6) * 3
  })
})

const maze = scene('maze', {
  systems: [swarm, paint],
  setup(world) {
    const grid = world.spawn(
      Transform({ x: 20, y: 96 }),
      navGrid({
        width: MAP[0].length,
        height: MAP.length,
        cellSize: CELL,
        blocked: (x, y) => MAP[y][x] === '#',
      }),
    )
    const at = (cell: Point, z = 0) =>
      Transform({ ...navCellCenter(world, grid, cell), z })
    const square = Box({ width: CELL - 3, height: CELL - 3, radius: 8 })
    for (let y = 0; y < MAP.length; y++)
      for (let x = 0; x < MAP[y].length; x++)
        world.spawn(at({ x, y }), Tile({ x, y }), square)

    const target = world.spawn(
      at(GOAL, 3),
      [Halo, Circle({ color: GOLD, alpha: 0.25 })],
      children(Circle({ radius: 13, color: GOLD })),
    )
    world.add(grid, FlowField({ grid, target }))
    world.spawn(
      at(NEST, 1),
      Circle({ radius: 17, color: 0x3ddc97, alpha: 0.4 }),
    )
    for (let count = 0; count < 400; count++) {
      const cell = { x: count % 11, y: Math.floor(world.random() * 16) }
      const { x, y } = navCellCenter(world, grid, cell)
      const [dx, dy] = [world.random() * 36 - 18, world.random() * 36 - 18]
      const color = mixColors(0x3ddc97, 0x4cc3ff, world.random())
      if (isBlocked(world, grid, cell)) continue
      world.spawn(
        Transform({ x: x + dx, y: y + dy, z: 2 }),
        Mote({ speed: 1.5 + world.random() * 2 }),
        Circle({ radius: 2 + world.random() * 1.5, color }),
      )
    }
    for (let index = 0; index < 40; index++)
      world.spawn(
        Transform({ z: 1 }),
        Leg({ index }),
        Line({ thickness: 3, color: GOLD }),
      )
    const scout = world.spawn(
      Circle({ radius: 9, color: 0xfff3c4 }),
      NavAgent({ grid, speed: 110, onArrive: setOut(), onFail: setOut() }),
    )
    setOut()(world, scout)

    world.spawn(
      Transform({ x: 240, y: 416 }),
      HitArea({ width: 440, height: 640 }),
      OnPointer({ run: build() }),
    )
    world.spawn(
      Transform({ x: 240, y: 46 }),
      Text({
        text: 'Draw walls',
        font: 'bold 32px sans-serif',
        align: 'center',
      }),
    )
    world.spawn(
      Transform({ x: 240, y: 766 }),
      Text({
        text: 'The last way through cannot be closed.',
        size: 19,
        color: 0xaab3dd,
        align: 'center',
      }),
    )
    paint.run(world)
  },
})

export default game({
  start: maze,
  width: 480,
  height: 800,
  background: 0x14162b,
  use: [navigation],
})
