import { readFileSync } from 'node:fs'
import { raycast } from 'kata2d'
import { launch, replay } from 'kata2d/testing'
import { expect, test } from 'vitest'
import game, { observe, run } from './game.js'

const read = (name) => readFileSync(new URL(name, import.meta.url), 'utf8')
const ending = JSON.parse(read('ending.json'))

test('a recording of 0.1.0 ends as it did, as does the recording of its replay', async () => {
  const player = await replay(game, read('recording.json'))
  expect(observe(player)).toEqual(ending)
  expect(observe(await replay(game, player.recording()))).toEqual(ending)
})

test('the same input, played today, meets every correction', async () => {
  const player = await launch(game)
  await run(player)
  const now = observe(player)
  expect(Object.keys(ending).filter((name) => `${now[name]}` !== `${ending[name]}`)).toEqual(
    'walker pulse slider rider across down clicks notes camera scenes'.split(' '),
  )
})

test('a wall that 0.1.0 fitted at a scale has the same size when its state is opened', async () => {
  const player = await launch(game, { state: read('state.json') })
  const world = player.worldOf(game.start)
  const hit = raycast(world, { x: 2500, y: 0 }, { x: 2000, y: 0 })
  expect(hit.x).toBeCloseTo(2100)
})
