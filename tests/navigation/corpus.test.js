import { findPath, navGrid, navigation } from 'kata2d'
import { expect, test } from 'vitest'
import { readGrids } from '../../bench/harness/grid-files.js'
import { corpus } from '../support/corpus.js'
import { oneScene } from '../support/games.js'

test.skipIf(!corpus)('every search has its published length, by jumps and by single steps', async () => {
  const { world } = await oneScene({}, { use: [navigation] })
  const maps = readGrids(corpus)
  expect(maps.length).toBeGreaterThan(0)
  for (const { name, walls, searches } of maps) {
    const [width, height] = [walls[0].length, walls.length]
    // One dear cell, walled off below the map, rules out jumps.
    for (const cost of [undefined, (_, y) => (y > height ? 2 : 1)]) {
      const blocked = (x, y) => (y < height ? walls[y][x] : y === height)
      const grid = world.spawn(navGrid({ width, height: height + 2, blocked, cost }))
      const wrong = searches.filter(
        ({ from, to, length }) => !(Math.abs(findPath(world, grid, from, to)?.cost - length) < 1e-3),
      )
      expect(wrong, name).toEqual([])
    }
  }
})
