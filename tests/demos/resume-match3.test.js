import { execFileSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { saveState } from 'kata2d'
import { launch } from 'kata2d/testing'
import { expect, test } from 'vitest'
import moonGems from '../../demo/match3/game.js'
import { Round } from '../../demo/match3/round.js'
import { bestMove } from '../../demo/match3/rules/goals.js'
import { placeOf } from '../../demo/match3/view.js'
import { follow, playRound, roundOf, untilReady } from '../support/match3.js'

/** A player who has just made a move. */
async function afterSwap() {
  const player = await launch(moonGems)
  await follow(player, 'Play', 'Level 1')
  await untilReady(player)
  const { board, goals } = roundOf(player)
  for (const cell of bestMove(board, goals)) await player.tap(placeOf(cell))
  expect(roundOf(player).phase).toBe('busy')
  return player
}

test('Moon Gems resumes in mid-cascade in a new process, and keeps step with an unbroken run', async () => {
  const player = await afterSwap()
  while (!roundOf(player).score) await player.step()
  await player.step(3)
  const input = saveState(player.world)
  expect(input).toContain('["call","cascade",2]')
  const script = fileURLToPath(new URL('../support/resume-elsewhere.js', import.meta.url))
  const theirs = JSON.parse(execFileSync(process.execPath, [script, '100'], { input }))
  const ours = []
  while (ours.length < 100) {
    await player.step()
    ours.push(player.hash())
  }
  expect(theirs).toEqual(ours)
})

test('it resumes at every tick of a cascade', async () => {
  const player = await afterSwap()
  const states = [saveState(player.world)]
  const hashes = [player.hash()]
  await untilReady(player, () => (states.push(saveState(player.world)), hashes.push(player.hash())))
  expect(states.length).toBeGreaterThan(20)
  for (const [tick, state] of states.entries()) {
    const resumed = await launch(moonGems, { state })
    expect(resumed.hash(), `tick ${tick}`).toBe(hashes[tick])
    const later = Math.min(tick + 2, states.length - 1)
    await resumed.step(later - tick)
    expect(resumed.hash(), `from tick ${tick}`).toBe(hashes[later])
  }
})

test('it can be saved on every screen, and comes back paused to a player who left', async () => {
  const expectSaveable = async (player) =>
    expect((await launch(moonGems, { state: saveState(player.world) })).hash()).toBe(player.hash())
  const player = await launch(moonGems)
  for (const label of ['Settings', 'Done', 'Play', 'Level 1']) {
    await follow(player, label)
    await expectSaveable(player)
  }
  // A pan is in progress.
  player.down({ x: 20, y: 200 })
  player.move({ x: 90, y: 200 })
  await player.step()
  expect(saveState(player.world)).toContain('"running"')
  await expectSaveable(player)
  player.deactivate()
  await player.step()
  const back = await launch(moonGems, { storage: player.storage, seed: 2 })
  await back.step(10)
  expect(back.scenes).toEqual(['play', 'pause'])
  expect(back.worldOf('play').local(Round).board).toEqual(player.worldOf('play').local(Round).board)
  await follow(back, 'Resume')
  await playRound(back, { onTick: ({ world }) => world.tick % 5 || saveState(world) })
  expect(back.scenes).toEqual(['play', 'won'])
  await expectSaveable(back)
})
