import * as fc from 'fast-check'
import { anyOf, component, not } from 'kata2d'
import { expect, test } from 'vitest'
import { oneScene, range } from '../support/games.js'

const [Coin, Gem, Stunned] = ['Coin', 'Gem', 'Stunned'].map((name) => component(name, { worth: 1 }))

test('filters pass no argument, and follow a change of components', async () => {
  const { world } = await oneScene()
  const [awake, stunned] = [world.spawn(Coin({ worth: 5 })), world.spawn(Coin, Stunned)]
  const visits = []
  world.each([not(Stunned), Coin, anyOf(Coin, Gem)], (...args) =>
    visits.push([args[0].worth, ...args.slice(1)]),
  )
  world.columns([not(Stunned), Coin], ({ worth }, rows, entities) =>
    visits.push([worth[rows[0]], entities[rows[0]]]),
  )
  expect(visits).toEqual([
    [5, awake],
    [5, awake],
  ])
  world.remove(stunned, Stunned)
  world.add(awake, Stunned)
  expect(world.find([Coin, not(Stunned)])).toEqual([stunned])
})

test('any query finds what a plain search does, among more components than a word has bits', async () => {
  const all = range(40).map((index) => component(`C${index}`))
  const some = (maxLength) => fc.uniqueArray(fc.constantFrom(...all), { maxLength })
  const query = fc.tuple(some(1), some(3), fc.array(some(12), { maxLength: 2 }))
  const property = fc.asyncProperty(fc.array(fc.tuple(some(12), query), { minLength: 10 }), async (steps) => {
    const { world } = await oneScene()
    for (const [parts, [needed, barred, choices]] of steps) {
      world.spawn(parts)
      const expected = world.find([]).filter((entity) => {
        const has = (each) => world.has(entity, each)
        return needed.every(has) && !barred.some(has) && choices.every((list) => list.some(has))
      })
      expect(world.find([...needed, not(...barred), ...choices.map((list) => anyOf(...list))])).toEqual(
        expected,
      )
    }
  })
  await fc.assert(property, { seed: 1, numRuns: 30 })
})

test('a filter takes components', async () => {
  const { world } = await oneScene()
  expect(() => world.find([not(Stunned())])).toThrow(/no call after it/)
})
