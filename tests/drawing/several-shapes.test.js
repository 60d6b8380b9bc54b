import { bounds, Box, Circle, contains, OnClick, overlaps, Text, Transform } from 'kata2d'
import { expect, test } from 'vitest'
import { oneScene } from '../support/games.js'

const at = (x, y) => Transform({ x, y })

test('a tap on any of what an entity draws clicks it, and a tap between does not', async () => {
  const { player, world } = await oneScene()
  let clicks = 0
  const parts = [Box({ width: 160, height: 10 }), Circle({ radius: 50 }), OnClick({ run: () => clicks++ })]
  const entity = world.spawn(at(100, 100), parts)
  expect(bounds(world, entity)).toEqual({ x: 20, y: 50, width: 160, height: 100 })
  for (const [x, y, expected] of [
    [100, 55, 1],
    [25, 100, 2],
    [25, 55, 2],
  ]) {
    await player.tap({ x, y })
    expect(clicks).toBe(expected)
  }
})

test('it overlaps what any of them does', async () => {
  const { world } = await oneScene()
  const entity = world.spawn(at(0, 0), Box({ width: 160, height: 10 }), Circle({ radius: 50 }))
  const dots = [at(0, 52), at(82, 0), at(60, 40)].map((place) => world.spawn(place, Circle({ radius: 3 })))
  expect(dots.map((dot) => overlaps(world, entity, dot))).toEqual([true, true, false])
})

test('a label beside a box counts, and an empty one does not', async () => {
  const { world } = await oneScene()
  const entity = world.spawn(Box({ width: 10, height: 10 }), Text({ text: 'Name', offsetY: -40 }))
  expect(contains(world, entity, { x: 0, y: -40 })).toBe(true)
  world.get(entity, Text).text = ''
  expect(bounds(world, entity)).toEqual({ x: -5, y: -5, width: 10, height: 10 })
})
