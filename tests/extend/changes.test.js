import * as fc from 'fast-check'
import { component } from 'kata2d'
import { changes } from 'kata2d/extend'
import { expect, test } from 'vitest'
import { oneScene, range } from '../support/games.js'

const A = component('A', { value: 0 })
const B = component('B', { text: '' })

test('each cursor hears of each change once, whatever the others and the renderer have read', async () => {
  const { player, world } = await oneScene()
  const [first, second] = [changes([A]), changes([A])]
  const [one, two] = [world.spawn(A), world.spawn(A)]
  expect(first(world)).toEqual({ added: [one, two], written: [], removed: [] })
  world.get(one, A).value = 1
  world.get(two, A).value = 0
  await player.step()
  expect(first(world)).toEqual({ added: [], written: [one], removed: [] })
  world.remove(two, A)
  expect(first(world)).toEqual({ added: [], written: [], removed: [two] })
  expect(first(world)).toEqual({ added: [], written: [], removed: [] })
  expect(second(world)).toEqual({ added: [one], written: [], removed: [] })
})

test('a cache that follows a cursor equals the world, through every kind of write, compaction and restore', async () => {
  const step = fc.tuple(fc.nat(9), fc.nat(500), fc.nat(3))
  const property = fc.asyncProperty(fc.array(step, { minLength: 20, maxLength: 60 }), async (steps) => {
    const { player, world } = await oneScene()
    const cursor = changes([A, B])
    const cache = new Map()
    const read = (entity) => `${world.get(entity, A).value} ${world.get(entity, B).text}`
    let snapshot = player.snapshot()
    for (const [kind, index, value] of steps) {
      const all = world.find([A])
      const entity = all[index % all.length]
      if (kind === 0 || !entity) range(index).forEach((at) => world.spawn(A({ value }), at % 3 > 0 && B))
      else if (kind === 1) all.slice(0, index).forEach((each) => world.despawn(each))
      else if (kind === 2) world.get(entity, A).value = value
      else if (kind === 3) world.add(entity, B({ text: `${value}` }))
      else if (kind === 4) world.remove(entity, B)
      else if (kind === 5) world.columns([A], (a, rows) => (a.value[rows[index % rows.length]] = value))
      else if (kind === 6) world.each([B], (b, each) => each % 7 === value && (b.text += '!'))
      else if (kind === 7) await player.step()
      else if (kind === 8) snapshot = player.snapshot()
      else player.restore(snapshot)
      if (value === 3) continue
      const { added, written, removed } = cursor(world)
      for (const each of removed) cache.delete(each)
      for (const each of [...added, ...written]) cache.set(each, read(each))
      expect([...cache].toSorted(([a], [b]) => a - b).join()).toBe(
        world
          .find([A, B])
          .map((each) => [each, read(each)])
          .join(),
      )
    }
  })
  await fc.assert(property, { seed: 1, numRuns: 25 })
})

test('it takes a list of components', () => {
  expect(() => changes(A)).toThrow(/a list of components/)
  expect(() => changes([A()])).toThrow(/no call after it/)
})
