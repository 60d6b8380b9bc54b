// Random worlds, judged by geometry that shares nothing with the solver's.
import { Body, Collider, collidersIn, Transform } from 'kata2d'
import { expect, test } from 'vitest'
import { Grid } from '../../systems/physics/geometry/grid.js'
import { dice, range } from '../support/games.js'
import { arena } from '../support/physics.js'

const SEEDS = range(Number(process.env.KATA2D_SEEDS ?? 6)).map((seed) => seed * 7919 + 1)
const CAGE = [
  [60, 0],
  [240, 0],
  [300, 90],
  [300, 240],
  [200, 300],
  [80, 300],
  [0, 260],
  [0, 120],
]

function figureOf(world, entity) {
  const { points, radius } = outlineOf(world, entity)
  const [x, y] = points[0]
  return {
    points,
    radius,
    x,
    y,
    reach: radius + Math.max(...points.map(([u, v]) => Math.hypot(u - x, v - y))),
  }
}

function outlineOf(world, entity) {
  const { x, y } = world.get(entity, Transform)
  const { width, height, radius, points } = world.get(entity, Collider)
  if (points.length) return { points: points.map((at) => [x + at.x, y + at.y]), radius: 0 }
  if (radius) return { points: [[x, y]], radius }
  const corners = [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ]
  return { points: corners.map(([i, j]) => [x + (i * width) / 2, y + (j * height) / 2]), radius: 0 }
}

/** How deep two convex figures are in each other, by separating axes. It is negative if they are apart. */
function depthOf(a, b) {
  // Figures that are far apart need no exact answer.
  if (Math.hypot(a.x - b.x, a.y - b.y) > a.reach + b.reach + 1) return -1
  const across = ({ points }) => points.map(([x, y], i) => [y - points.at(i - 1)[1], points.at(i - 1)[0] - x])
  const between =
    a.radius || b.radius ? a.points.flatMap(([x, y]) => b.points.map(([u, v]) => [x - u, y - v])) : []
  let least = Infinity
  for (const [x, y] of [[1, 0], ...across(a), ...across(b), ...between]) {
    const size = Math.hypot(x, y)
    if (!size) continue
    const [p, q] = [a, b].map(({ points }) => points.map(([u, v]) => (u * x + v * y) / size))
    least = Math.min(least, Math.max(...p) - Math.min(...q), Math.max(...q) - Math.min(...p))
  }
  return least + a.radius + b.radius
}

const inCage = ({ x, y }) =>
  CAGE.every(([u, v], i) => {
    const [p, q] = CAGE.at(i - 1)
    return (u - p) * (y - q) - (v - q) * (x - p) > 0
  })

/** A cage of lines with no thickness. Odd seeds keep to a grid, where corners meet exactly. */
async function jumble(seed, platforms) {
  const roll = dice(seed)
  const pick = (...choices) => choices[roll(choices.length)]
  const number = (low, high) =>
    low + (seed % 2 ? roll((high - low) / 5 + 1) * 5 : (roll(1e6) / 1e6) * (high - low))
  const kit = await arena(pick(0, 1800, 1800, 9000))
  const { world, wall, polygon, body } = kit
  const solids = CAGE.map((to, i) => polygon([CAGE.at(i - 1), to]))
  for (let i = 0; i < 12; i++) {
    const [x, y] = [number(0, 280), number(0, 280)]
    const kind = roll(5)
    if (kind === 0) solids.push(world.spawn(Transform({ x, y }), Collider({ radius: number(5, 25) })))
    else if (kind === 1)
      solids.push(
        polygon([
          [x, y],
          [x + number(5, 60), y],
          [x + number(-30, 60), y - number(5, 50)],
        ]),
      )
    else if (kind === 2) wall(x, y, 60, 5, { oneWay: true })
    else solids.push(wall(x, y, pick(0.5, 10, 60), pick(0.5, 10, 60)))
  }
  const movers = range(platforms).map(() =>
    wall(number(0, 280), number(0, 280), 60, 10, { oneWay: !roll(3) }, Body({ kinematic: true })),
  )
  const bodies = []
  while (bodies.length < 12) {
    const [x, y] = [number(10, 290), number(10, 290)]
    if (!inCage({ x, y }) || collidersIn(world, { x: x - 10, y: y - 10, width: 20, height: 20 }).length)
      continue
    const shape = pick({ radius: number(5, 10) }, { width: number(5, 20), height: number(5, 20) })
    bodies.push(
      body(x, y, { bounce: pick(0, 0, 0.5, 1), mass: pick(1, 1, 20), maxSlope: pick(0, 0.9, 0.9) }, shape),
    )
  }
  const stir = () => {
    for (const each of bodies) {
      const top = pick(150, 150, 900, 30_000)
      if (!roll(4)) kit.of(each).velocityX = number(-top, top)
      if (!roll(12)) kit.of(each).velocityY = number(-top, top)
    }
    for (const each of movers) {
      const { x, y } = kit.at(each)
      if (!roll(10))
        Object.assign(kit.of(each), {
          velocityX: (number(0, 300) - x) * 3,
          velocityY: (number(0, 300) - y) * 3,
        })
    }
  }
  return { ...kit, solids, movers, bodies, stir, roll }
}

test.each([0, 3])(
  'no body leaves a cage or ends a tick inside a solid, among %i platforms',
  async (platforms) => {
    const faults = []
    let touches = 0
    for (const seed of SEEDS) {
      const { player, world, at, of, solids, movers, bodies, stir } = await jumble(seed, platforms)
      const fixed = solids.map((each) => figureOf(world, each))
      for (let tick = 0; tick < 60; tick++) {
        stir()
        await player.step()
        const figures = bodies.map((each) => figureOf(world, each))
        const moving = movers
          .filter((each) => !world.get(each, Collider).oneWay)
          .map((each) => figureOf(world, each))
        bodies.forEach((each, i) => {
          const deepest = (others) => Math.max(...others.map((other) => depthOf(figures[i], other)))
          const depth = deepest(fixed)
          const fault = (what) => faults.push(`seed ${seed}, tick ${tick}, body ${i}: ${what}`)
          if (depth > -1e-4) touches++
          if (!inCage(at(each))) fault('outside')
          if (depth > 1e-4) fault(`${depth} in a solid`)
          if (!of(each).crushed && deepest(moving) > 1e-4) fault('in a platform, and not crushed')
          if (!platforms && (of(each).crushed || deepest(figures.slice(0, i)) > 1e-4)) fault('in a body')
        })
      }
    }
    expect(faults.slice(0, 10)).toEqual([])
    expect(touches).toBeGreaterThan(SEEDS.length * 100)
  },
)

test('a walker keeps its footing and its speed on any ground that is not too steep', async () => {
  const faults = []
  for (const seed of SEEDS) {
    const roll = dice(seed)
    const { player, polygon, body, at, of } = await arena()
    // Odd seeds keep to a grid.
    const unit = seed % 2 ? 10 : 3.7
    for (let x = -100, y = 0; x < 1300;) {
      const width = unit * (1 + roll(4))
      const next = y + (width * (roll(5) - 2)) / 2
      polygon([
        [x, y],
        [x + width, next],
        [x + width, next + 60],
        [x, y + 60],
      ])
      x += width
      y = next
    }
    const shapes = [{}, { radius: 5 }, { width: 20, height: 30 }, { width: 3.3, height: 7 }]
    const walkers = shapes.map((shape) => body(600, -900, { stepHeight: 0 }, { ...shape, layer: 2, mask: 1 }))
    await player.step(50)
    for (let tick = 0; tick < 80; tick++) {
      const before = walkers.map((each) => at(each).x)
      const speeds = before.map((x) => [0, 30, 150, 300, 777][roll(5)] * (x > 200 + roll(800) ? -1 : 1))
      walkers.forEach((each, i) => (of(each).velocityX = speeds[i]))
      await player.step()
      walkers.forEach((each, i) => {
        const slip = at(each).x - before[i] - speeds[i] / 30
        if (!of(each).grounded || of(each).wall || Math.abs(slip) > 1e-4)
          faults.push({
            seed,
            tick,
            i,
            slip,
            speed: speeds[i],
            grounded: of(each).grounded,
            wall: of(each).wall,
          })
      })
    }
  }
  expect(faults.slice(0, 10)).toEqual([])
})

test('triggers know exactly what a test of every pair finds', async () => {
  let found = 0
  for (const seed of SEEDS.slice(0, 4)) {
    const roll = dice(seed)
    const { player, world, body } = await arena(0)
    const all = range(120).map(() => {
      const size = 1 + roll(roll(8) ? 20 : 300)
      const shape = roll(2) ? { radius: size / 2 } : { width: size, height: 1 + roll(40) }
      const filter = { layer: 1 << roll(3), mask: 1 + roll(7) }
      const velocity = { velocityX: roll(900) - 450.1, velocityY: roll(900) - 450.1 }
      return body(roll(300) - 150, roll(300) - 150, velocity, { trigger: true, ...shape, ...filter })
    })
    await player.step(3)
    for (const each of all) world.add(each, Body)
    await player.step()
    const known = all.map((entity) => ({
      entity,
      ...world.get(entity, Collider),
      figure: figureOf(world, entity),
    }))
    for (const a of known) {
      const meets = (b) =>
        a !== b && a.mask & b.layer && b.mask & a.layer && depthOf(a.figure, b.figure) > 1e-5
      expect(a.touching.toSorted((p, q) => p - q)).toEqual(known.filter(meets).map(({ entity }) => entity))
      found += a.touching.length
    }
  }
  expect(found).toBeGreaterThan(200)
})

test.each([60, 600])('the broad phase finds what brute force does, as %i rows move and grow', (size) => {
  const grid = new Grid()
  for (const seed of SEEDS) {
    const roll = dice(seed)
    const origin = [0, -1e7, 2 ** 34][roll(3)]
    const area = () => {
      const [left, top] = [origin + roll(600) - 300, roll(600) - 300]
      return { left, top, right: left + roll(roll(9) ? 12 : 400), bottom: top + roll(roll(9) ? 12 : 400) }
    }
    const rows = range(size).map((i) => ({
      row: i + 1,
      ...area(),
      layer: 1 << (roll(2) * 31),
      sort: 1 << roll(3),
    }))
    grid.clear(size + 1, size)
    for (const each of rows) grid.add(each.row, each, each.layer, each.sort)
    for (let i = 0; i < 60; i++) {
      const moved = Object.assign(rows[roll(size)], area())
      grid.move(moved.row, moved)
      const [a, mask, sorts] = [area(), [1, -1, -2][roll(3)], 1 + roll(7)]
      const count = grid.search(a, mask, sorts)
      const touches = (b) => a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom
      const expected = rows.filter((b) => touches(b) && b.layer & mask && b.sort & sorts)
      expect(Array.from(grid.found.subarray(0, count).toSorted())).toEqual(expected.map(({ row }) => row))
    }
  }
})

/** Changes the world, so that a contact that is lost or repeated shows in the hash. */
const onEnter = (world, _, { other }) => {
  if (world.random() < 0.2) world.despawn(other)
  world.spawn(
    Transform({ x: 150, y: 150 }),
    Body({ velocityX: 300 }),
    Collider({ radius: 3, layer: 2, mask: 1 }),
  )
}
const onExit = (world) => void world.random()

test('a rollback on every tick gives the same hash', async () => {
  for (const seed of SEEDS.slice(0, 3)) {
    const runs = []
    for (const rollsBack of [false, true]) {
      const { player, world, wall, of, movers, bodies } = await jumble(seed, 3)
      for (const each of movers) Object.assign(of(each), { velocityX: 40, velocityY: -30 })
      for (const each of bodies) world.get(each, Collider).onHit = onExit
      for (const each of bodies) of(each).velocityX = 400
      wall(0, 200, 300, 60, { trigger: true, layer: 4, mask: 1, onEnter, onExit })
      const hashes = []
      for (let tick = 0; tick < 30; tick++) {
        if (rollsBack) {
          const snapshot = player.snapshot()
          await player.step(3)
          player.restore(snapshot)
        }
        await player.step()
        hashes.push(player.hash())
      }
      expect(world.find([Body]).some((each) => world.get(each, Collider).layer === 2)).toBe(true)
      runs.push(hashes)
    }
    expect(runs[1]).toEqual(runs[0])
  }
})
