// These play the real game in Node, with no browser.
import { canReach, NavAgent, navCellAt, Transform } from 'kata2d'
import { checkDeterminism, launch } from 'kata2d/testing'
import { expect, test } from 'vitest'
import myGame from './game.js'
import { TILE } from './level.js'
import { Ghost, Hero, Round, Star } from './rules.js'

test('a drag walks the hero over a star, as far as the hedge', async () => {
  const player = await launch(myGame)
  const { world } = player
  player.down({ x: 280, y: 300 })
  await player.step()
  player.move({ x: 380, y: 300 })
  await player.step(70)
  expect(world.local(Round).stars).toBe(1)
  expect(world.get(world.find([Hero])[0], Transform).x).toBeCloseTo(16 * TILE - 18, 0)
})

test('the ghosts wait for the first step, and then find their way to the hero', async () => {
  const player = await launch(myGame)
  await player.step(30 * 20)
  expect(player.scenes).toEqual(['play'])
  await player.press('ArrowUp', 2)
  await player.step(30 * 20)
  expect(player.scenes).toEqual(['play', 'result'])

  await player.tap('Play again')
  expect(player.scenes).toEqual(['play'])
})

test('every star can be reached', async () => {
  const { world } = await launch(myGame)
  const { grid } = world.get(world.find([Ghost])[0], NavAgent)
  const [hero, ...stars] = [...world.find([Hero]), ...world.find([Star])].map((entity) =>
    navCellAt(world, grid, world.get(entity, Transform)),
  )
  expect(stars).not.toEqual([])
  expect(stars.filter((cell) => !canReach(world, grid, hero, cell))).toEqual([])
})

test('random input never breaks the game, and always replays exactly', async () => {
  const { scenes } = await checkDeterminism(myGame, { ticks: 100 })
  expect(scenes).toContain('play')
}, 30_000)
