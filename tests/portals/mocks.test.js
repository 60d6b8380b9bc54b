import { describe, expect, test } from 'vitest'
import { mockCrazyGames, mockPoki } from './mocks.js'

const callbacks = { adStarted() {}, adFinished() {}, adError() {} }

const CALLS = {
  Poki: (sdk) => ({
    init: sdk.init,
    loaded: sdk.gameLoadingFinished,
    start: sdk.gameplayStart,
    stop: sdk.gameplayStop,
    ad: () => void sdk.commercialBreak(),
  }),
  CrazyGames: (sdk) => ({
    init: sdk.init,
    loaded: () => (sdk.game.loadingStart(), sdk.game.loadingStop()),
    start: () => sdk.game.gameplayStart(),
    stop: () => sdk.game.gameplayStop(),
    ad: () => sdk.ad.requestAd('midgame', callbacks),
  }),
}

describe.each([
  ['Poki', mockPoki],
  ['CrazyGames', mockCrazyGames],
])('the mock of %s', (name, make) => {
  test.each([
    ['init loaded start stop ad', undefined],
    ['loaded', 'loaded while new'],
    ['init start', 'start while loading'],
    ['init loaded loaded', 'loaded while loaded'],
    ['init loaded start start', 'start while playing'],
    ['init loaded stop', 'stop while stopped'],
    ['init loaded start ad', 'break while playing'],
    ['init loaded ad start', 'start during an ad'],
    ['init loaded ad ad', 'break during an ad'],
  ])('after %s, finds %s', async (steps, fault) => {
    const mock = make()
    for (const step of steps.split(' ')) await CALLS[name](mock.sdk)[step]()
    expect(mock.faults.at(-1)).toBe(fault)
  })
})

test('the mock of CrazyGames objects to any use on another site', async () => {
  const { sdk, faults } = mockCrazyGames({ environment: 'disabled' })
  await sdk.init()
  sdk.game.loadingStart()
  expect(faults).toEqual(['game while the SDK is unusable'])
})
