// The index against brute force, in worlds of circles that keep changing.
import * as kata from 'kata2d'
import { expect, test } from 'vitest'
import { range } from '../support/games.js'
import { arena, randomFrom } from '../support/physics.js'

const { Body, Collider, collidersIn, component, nearest, not, Parent, raycast, shapeCast, Transform } = kata
const Enemy = component('Enemy')

function circlesOf(world, { mask = -1, with: terms = [], ignore }) {
  const placeOf = (entity) => {
    const { x, y } = world.get(entity, Transform)
    const above = world.has(entity, Parent) ? placeOf(world.get(entity, Parent).entity) : { x: 0, y: 0 }
    return { x: x + above.x, y: y + above.y }
  }
  return world
    .find([Collider, ...terms])
    .filter((entity) => entity !== ignore && world.get(entity, Collider).layer & mask)
    .map((entity) => ({ entity, ...placeOf(entity), radius: world.get(entity, Collider).radius }))
}

const least = (list, measure) =>
  list.reduce((best, each) => (best && measure(best) <= measure(each) ? best : each), undefined)

function expectAnswers(world, from, to, radius, filter) {
  const circles = circlesOf(world, filter)
  const square = ({ x, y }) => (x - from.x) ** 2 + (y - from.y) ** 2
  const inSight = circles.filter((each) => square(each) <= 90 * 90)
  expect(nearest(world, from, filter)?.entity).toBe(least(circles, square)?.entity)
  expect(nearest(world, from, { ...filter, within: 90 })?.entity).toBe(least(inSight, square)?.entity)

  const overlapping = circles.filter((each) => square(each) < (each.radius + radius) ** 2)
  const ids = (list) => list.map(({ entity }) => entity)
  expect(ids(collidersIn(world, { ...from, radius }, filter))).toEqual(ids(overlapping))

  const length = Math.hypot(to.x - from.x, to.y - from.y)
  for (const thickness of [0, radius]) {
    const hits = circles.flatMap((each) => {
      const along = ((each.x - from.x) * (to.x - from.x) + (each.y - from.y) * (to.y - from.y)) / length
      const distance = along - Math.sqrt((each.radius + thickness) ** 2 - square(each) + along ** 2)
      return distance >= 0 && distance <= length ? [{ ...each, distance }] : []
    })
    const first = least(hits, ({ distance }) => distance)
    const hit = thickness
      ? shapeCast(world, { ...from, radius }, to, filter)
      : raycast(world, from, to, filter)
    expect(hit?.entity).toBe(first?.entity)
    expect(hit?.distance ?? -1).toBeCloseTo(first?.distance ?? -1, 2)
  }
}

test.each([1, 2, 3])(
  'queries agree with brute force through every kind of change, with seed %i',
  async (seed) => {
    const { player, world } = await arena(0)
    const random = randomFrom(seed * 7919)
    const pick = (list) => list[Math.floor(random() * list.length)]
    // On a coarse lattice, so that many tie.
    const place = () => ({ x: Math.floor(random() * 12) * 40, y: Math.floor(random() * 12) * 40 })
    const shape = () => Collider({ radius: pick([3, 3, 9, 30]), layer: pick([1, 2, 3]), mask: 0 })
    const spawn = () => world.spawn(Transform(place()), shape(), random() < 0.3 ? Enemy : [])
    const some = (count, terms = [Transform]) =>
      range(count)
        .map(() => pick(world.find(terms)))
        .filter(Boolean)
    const check = () => {
      const point = () => ({ x: random() * 600 - 60, y: random() * 600 - 60 })
      const filter = {
        mask: pick([-1, 1, 2]),
        with: pick([[], [Enemy], [not(Enemy)], [Enemy, Parent]]),
        ignore: some(1, [Collider, not(Body)])[0],
      }
      expectAnswers(world, point(), point(), 1 + random() * 40, filter)
    }
    range(250).forEach(spawn)
    let snapshot = player.snapshot()
    const changes = [
      () => range(20).forEach(spawn),
      () => some(20).forEach((each) => world.despawn(each)),
      () => some(30).forEach((each) => Object.assign(world.get(each, Transform), place())),
      () => some(9).forEach((each) => world.add(each, shape())),
      () => some(3).forEach((each) => world.remove(each, Collider)),
      () =>
        some(9).forEach((each) =>
          world.has(each, Enemy) ? world.remove(each, Enemy) : world.add(each, Enemy),
        ),
      () => some(5).forEach((entity) => world.add(spawn(), Parent({ entity }))),
      () => some(2, [Parent]).forEach((each) => world.remove(each, Parent)),
      () => world.spawn(Transform(place()), shape(), Body({ velocityX: 300 })),
      () => world.each([Transform, Enemy], (at) => (at.y += 5)),
      () =>
        world.columns([Transform], ({ x }, rows) => {
          for (const row of rows) x[row] += 40
          check()
          for (const row of rows) x[row] -= 40
        }),
      () => player.step(),
      () => (snapshot = player.snapshot()),
      () => player.restore(snapshot),
    ]
    for (let turn = 0; turn < 250; turn++) {
      await pick(changes)()
      if (random() < 0.8) check()
    }
    expect(world.find([Collider]).length).toBeGreaterThan(100)
  },
)

test('of a heap on one spot, the first spawned is the nearest and the first hit', async () => {
  const { world } = await arena(0)
  const heap = range(300).map((i) => world.spawn(Transform({ x: -i }), Collider({ radius: 4 })))
  const from = { x: 90, y: 0 }
  for (const entity of heap.toReversed()) {
    world.get(entity, Transform).x = 50
    expect(nearest(world, from)).toEqual({ entity, x: 50, y: 0, distance: 40 })
    expect(raycast(world, from, { x: 0, y: 0 }).entity).toBe(entity)
  }
})

test('a swept rectangle says where its corner stops', async () => {
  const { world, wall } = await arena(0)
  const entity = wall(100, 15, 10, 50)
  const to = { x: 200, y: 0 }
  expect(shapeCast(world, { x: 0, y: 0, width: 20, height: 16 }, to)).toMatchObject({
    entity,
    x: expect.closeTo(80),
    normalX: -1,
  })
  expect(shapeCast(world, { x: 0, y: 0, width: 20, height: 14 }, to)).toBeUndefined()
})

test('a query that throws at a bad collider works again once that is mended', async () => {
  const { world, wall } = await arena(0)
  const [good, bad] = [wall(0, 0, 9, 9), wall(50, 0, 9, 9)]
  const from = { x: 0, y: 0 }
  world.get(bad, Transform).x = Infinity
  expect(() => nearest(world, from)).toThrow(/is at \(Infinity/)
  world.despawn(bad)
  expect(nearest(world, from).entity).toBe(good)
  expect(() => nearest(world, from, { with: Enemy })).toThrow(/list of components/)
  expect(() => nearest(world, from, { within: -1 })).toThrow(/0 or more/)
  expect(() => nearest(world, good)).toThrow(/takes a point/)
})

test('walls hold a heap of bodies that are too many to test against each other', async () => {
  const { player, wall, body, at } = await arena()
  wall(-8, -400, 8, 500)
  wall(60, -400, 8, 500)
  wall(-8, 100, 76, 8)
  const heap = range(400).map((i) => body(5 + (i % 7), 95 - (i % 11), { velocityX: -90 }))
  await player.step(10)
  for (const { x, y } of heap.map(at)) expect(x > 4.99 && x < 55.01 && y < 95.01).toBe(true)
})
