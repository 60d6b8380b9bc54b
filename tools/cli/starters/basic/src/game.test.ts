// These play the real game in Node, with no browser.
import { Transform } from 'kata2d'
import { checkDeterminism, launch } from 'kata2d/testing'
import { expect, test } from 'vitest'
import myGame from './game.js'
import { Progress, Round, Star } from './rules.js'

test('a star that lands in the boat scores, and the best score is saved', async () => {
  const player = await launch(myGame, { seed: 1 })
  await player.tap('Play')
  await player.step()

  const { world } = player
  const [star] = world.find([Star])
  player.down({ x: world.get(star, Transform).x, y: 700 })
  while (world.alive(star)) await player.step()
  expect(world.local(Round)).toMatchObject({ score: 1, lives: 3 })
  expect(player.sounds.map(({ url }) => url)).toEqual(['chime.wav'])

  const nextVisit = await launch(myGame, { storage: player.storage })
  expect(nextVisit.world.shared(Progress).best).toBe(1)
})

test('three misses end the round', async () => {
  const player = await launch(myGame, { seed: 1 })
  await player.tap('Play')
  await player.step(30 * 20)
  expect(player.scenes).toEqual(['play', 'gameOver'])

  await player.tap('Play again')
  expect(player.scenes).toEqual(['play'])
})

test('random input never breaks the game, and always replays exactly', async () => {
  const { scenes } = await checkDeterminism(myGame, { ticks: 200 })
  expect(scenes).toContain('play')
}, 30_000)
