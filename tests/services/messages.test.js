import { saveState, scene } from 'kata2d'
import { launch, replay } from 'kata2d/testing'
import { describe, expect, test } from 'vitest'
import { play, RED, strip } from '../support/games.js'
import { asker, heard, note } from '../support/services.js'

describe('a message', () => {
  test('comes in the next tick, in order, as it was when sent, and replays', async () => {
    const myGame = asker()
    const player = await launch(myGame)
    const data = { code: 'SPRING' }
    player.send('coupon', data)
    data.code = 'changed'
    player.send('bare')
    expect(heard(player)).toEqual([])
    await player.step(2)
    expect(heard(player)).toEqual([
      ['coupon', { code: 'SPRING' }],
      ['bare', undefined],
    ])
    const replayed = await replay(myGame, JSON.stringify(player.recording()))
    expect(heard(replayed)).toStrictEqual(heard(player))
  })

  test('goes to every scene that listens, from the top, covered or not', async () => {
    const player = await launch(asker())
    player.world.push(scene('over', { onMessage: (world) => note(world, 'over') }))
    await player.step()
    player.send('under', 1)
    await player.step()
    expect(heard(player)).toEqual([['over'], ['under', 1]])
  })

  test('waits for a scene that is loading', async () => {
    const player = await launch(asker({ assets: [strip([RED])] }), { loadTicks: 3 })
    player.send('early', 1)
    await player.settle()
    await player.step()
    expect([heard(player), player.warnings]).toEqual([[['early', 1]], []])
  })

  test('that no scene hears is a warning', async () => {
    const player = await play(scene('deaf'))
    player.send('coupon')
    await player.step()
    expect(player.warnings).toEqual([`No scene had an onMessage to hear the message 'coupon'.`])
  })

  test('that is on its way is part of a snapshot', async () => {
    const player = await launch(asker())
    player.send('before', 1)
    const snapshot = player.snapshot()
    player.send('after', 2)
    await player.step()
    player.restore(snapshot)
    await player.step()
    expect(heard(player)).toEqual([['before', 1]])
  })
})

describe('world.languages', () => {
  const myGame = asker({ setup: (world) => note(world, ...world.languages) })

  test('is known to the first scene, and replays', async () => {
    const player = await launch(myGame, { languages: ['pt-BR', 'en'] })
    expect(heard(await replay(myGame, JSON.stringify(player.recording())))).toEqual([['pt-BR', 'en']])
    expect(() => player.world.languages.push('fr')).toThrow(TypeError)
  })

  test.for([[undefined], [[]]])('is English, given %j', async ([languages]) => {
    expect((await launch(myGame, { languages })).world.languages).toEqual(['en'])
  })

  test('is refused as anything but a list of tags', async () => {
    await expect(launch(myGame, { languages: 'de' })).rejects.toThrow('a list of tags')
  })

  test(`is the new device's in a game that resumes, and the state's in an exact one`, async () => {
    const player = await launch(myGame, { languages: ['de'] })
    player.deactivate()
    await player.step()
    const { world } = await launch(myGame, { storage: player.storage, languages: ['fr'] })
    expect([heard({ world }), world.languages]).toEqual([[['de']], ['fr']])
    expect((await launch(myGame, { state: saveState(player.world) })).world.languages).toEqual(['de'])
  })
})
