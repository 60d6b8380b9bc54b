import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { Collider, game, resuming, saveState, scene, system, Volume } from 'kata2d'
import { launch, monkey, replay } from 'kata2d/testing'
import { build } from 'vite'
import { describe, expect, onTestFinished, test } from 'vitest'
import wick from '../../demo/jumper/game.js'
import * as portal from '../../demo/jumper/portal.js'
import { Run } from '../../demo/jumper/rules.js'
import { Progress } from '../../demo/jumper/scores.js'
import { crazyGames } from '../../demo/portals/crazy-games.js'
import { poki } from '../../demo/portals/poki.js'
import { folderOf } from '../support/files.js'
import { Ledge } from '../../demo/jumper/things.js'
import { climbAndFall, wickIn } from '../support/jumper.js'
import { mockCrazyGames, mockPoki } from './mocks.js'

/** Every test that comes through here fails if a portal's rule is broken, or the game warns. */
async function open(adapter, mock, { game: played = wick, ...options } = {}) {
  const { services, connect } = adapter(mock?.sdk)
  const player = await launch(played, { services, seed: 1, ...options })
  onTestFinished(() => expect([...(mock?.faults ?? []), ...player.warnings]).toEqual([]))
  void connect(player)
  await new Promise(setImmediate)
  await player.step(2)
  return player
}

async function press(player, label) {
  await player.tap(label)
  await player.settle()
  await player.step(2)
}

async function playAndFall(player) {
  await press(player, 'Play')
  await climbAndFall(player, 30)
}

async function endAd(player, mock, outcome) {
  mock.endAd(outcome)
  await player.step(2)
  await player.settle()
}

/** With no ads, a fall leads straight to the score, and Play again straight to a run. */
async function expectNoAds(player) {
  await playAndFall(player)
  expect(player.scenes).toEqual(['play', 'name-entry'])
  await press(player, 'Save')
  await press(player, 'Play again')
  expect([player.scenes, player.paused]).toEqual([['play'], false])
}

const refuse = () => Promise.reject(new Error('Blocked'))

describe.each([
  ['Poki', poki, mockPoki],
  ['CrazyGames', crazyGames, mockCrazyGames],
])('on %s', (_, adapter, make) => {
  async function atOffer() {
    const mock = make()
    const player = await open(adapter, mock)
    await playAndFall(player)
    expect(player.scenes).toEqual(['play', 'revive-offer'])
    expect(mock.calls.splice(0)).toEqual(['init', 'loaded', 'start', 'stop'])
    return { mock, player }
  }

  test('loading ends when the menu is up', async () => {
    const mock = make()
    const player = await open(adapter, mock, { loadTicks: 10 })
    expect(mock.calls).toEqual(['init'])
    await player.settle()
    await player.step()
    expect([player.scenes, mock.calls]).toEqual([['menu'], ['init', 'loaded']])
  })

  test('gameplay follows the run, the pause menu and the player leaving', async () => {
    const mock = make()
    const player = await open(adapter, mock)
    mock.calls.length = 0
    for (const [label, ...calls] of [
      ['Settings'],
      ['Done'],
      ['Play', 'start'],
      ['Pause', 'stop'],
      ['Settings'],
      ['Done'],
      ['Resume', 'start'],
      ['Pause', 'stop'],
      ['Menu'],
      ['Play', 'start'],
    ]) {
      await press(player, label)
      expect(mock.calls.splice(0), label).toEqual(calls)
    }
    player.deactivate()
    await player.step()
    expect(mock.calls).toEqual(['stop'])
  })

  test('a rewarded ad revives the run once, a break follows its end, and it all replays with no SDK', async () => {
    const { mock, player } = await atOffer()
    const { metres } = player.worldOf('play').local(Run)
    await press(player, 'Watch ad')
    const { tick } = player
    await player.step(30)
    expect([player.paused, player.tick, mock.calls]).toEqual([true, tick, ['rewarded']])

    await endAd(player, mock)
    await player.step(120)
    expect([player.scenes, wickIn(player.world).state]).toEqual([['play'], 'lit'])
    expect(player.world.local(Run).metres).toBeGreaterThanOrEqual(metres)
    expect(player.playing).toHaveLength(1)
    await climbAndFall(player, metres + 20)
    const run = player.worldOf('play').local(Run)
    expect(run.metres).toBeGreaterThanOrEqual(metres + 20)
    const { scores, lanterns } = player.world.shared(Progress)
    expect([scores, lanterns]).toEqual([[{ name: 'Wick', score: run.metres + run.bonus }], run.lanterns])

    await press(player, 'Save')
    await press(player, 'Play again')
    expect([player.paused, player.scenes]).toEqual([true, ['play', 'game-over']])
    await endAd(player, mock)
    expect(player.scenes).toEqual(['play'])
    expect(mock.calls).toEqual(['rewarded', 'start', 'stop', 'break', 'start'])

    const again = await replay(wick, JSON.stringify(player.recording()))
    expect([again.hash(), again.warnings, mock.calls.length]).toEqual([player.hash(), [], 5])
  })

  test('the score is saved before the offer is answered', async () => {
    const { player } = await atOffer()
    const back = await launch(wick, { storage: player.storage })
    expect(back.world.shared(Progress).scores).toHaveLength(1)
  })

  test('a player who says no gets no break in its place, and a break with no ad goes on', async () => {
    const { mock, player } = await atOffer()
    for (const label of ['No thanks', 'Save', 'Play again']) await press(player, label)
    expect(mock.calls).toEqual(['start'])
    await climbAndFall(player, 30)
    await press(player, 'Save')
    await press(player, 'Play again')
    await endAd(player, mock, 'adCooldown')
    expect([player.scenes, mock.calls]).toEqual([['play'], ['start', 'stop', 'break', 'start']])
    await climbAndFall(player, 30)
    expect(player.scenes).toEqual(['play', 'revive-offer'])
  })

  test.each(['unfilled', 'adblock', 'other'])('an ad that ends as %s gives no reward', async (outcome) => {
    const { mock, player } = await atOffer()
    await press(player, 'Watch ad')
    await endAd(player, mock, outcome)
    expect([player.scenes, player.paused, mock.calls]).toEqual([['play', 'name-entry'], false, ['rewarded']])
  })

  test('an SDK that throws gives no reward, and does not stop the game', async () => {
    const { mock, player } = await atOffer()
    if (mock.sdk.ad) mock.sdk.ad.requestAd = refuse
    else mock.sdk.rewardedBreak = refuse
    await press(player, 'Watch ad')
    await player.settle()
    expect([player.scenes, player.paused]).toEqual([['play', 'name-entry'], false])
  })

  test.each([
    ['Watch ad', 'Watch ad', ['rewarded'], 'revive-offer'],
    ['Watch ad', 'No thanks', ['rewarded'], 'revive-offer'],
    ['No thanks', 'Watch ad', [], 'name-entry'],
  ])('of %s and %s in one tick, the first counts', async (first, second, calls, top) => {
    const { mock, player } = await atOffer()
    for (const label of [first, second]) {
      const { x, y, width, height } = player.controls.find((control) => control.label === label).box
      const point = { x: x + width / 2, y: y + height / 2 }
      player.down(point)
      player.up(point)
    }
    await player.step(2)
    await player.settle()
    expect([mock.calls, player.scenes.at(-1)]).toEqual([calls, top])
  })

  test('the game plays with no ads when the script is blocked', async () => {
    const player = await open(adapter, undefined)
    await expectNoAds(player)
    expect(player.world.shared(portal.Portal).connected).toBe(false)
  })

  test('the game does not wait for a slow init, and catches up after it', async () => {
    let finish
    const mock = make({ init: () => new Promise((resolve) => (finish = resolve)) })
    const player = await open(adapter, mock)
    await press(player, 'Play')
    expect([player.scenes, mock.calls]).toEqual([['play'], ['init']])
    finish()
    await new Promise(setImmediate)
    await player.step()
    expect(mock.calls).toEqual(['init', 'loaded', 'start'])
  })

  test('a rewind doubles no event', async () => {
    const mock = make()
    const player = await open(adapter, mock)
    await press(player, 'Play')
    await player.seek(2)
    await press(player, 'Play')
    expect([player.scenes, mock.calls]).toEqual([['play'], ['init', 'loaded', 'start']])
  })

  test('a game that resumes in play tells the new page so', async () => {
    const playing = system('playing', (world) => portal.setPlaying(world, true))
    const start = scene('play', { systems: [playing], onMessage: portal.hearPortal })
    const resumable = game({ start, width: 9, height: 9, use: [resuming()], definitions: [portal] })
    const first = await open(adapter, make(), { game: resumable })
    const mock = make()
    await open(adapter, mock, { game: resumable, state: saveState(first.world) })
    expect(mock.calls).toEqual(['init', 'loaded', 'start'])
  })

  test('a monkey breaks no rule', async () => {
    const mock = make()
    const { services, connect } = adapter(mock.sdk)
    const brief = (show) => () => {
      const shown = show()
      mock.endAd()
      return shown
    }
    await monkey(wick, {
      services: { ...services, adBreak: brief(services.adBreak), rewardedAd: brief(services.rewardedAd) },
      ticks: 400,
      before: (player) => connect(player).then(() => playAndFall(player)),
    })
    expect(mock.faults).toEqual([])
    expect(mock.calls.length).toBeGreaterThan(6)
  })
})

test('a revived Wick has somewhere to land, even where all the ice is broken', async () => {
  const mock = mockPoki()
  const player = await open(poki, mock)
  await playAndFall(player)
  const world = player.worldOf('play')
  for (const entity of world.find([Ledge])) {
    world.get(entity, Ledge).kind = 'ice'
    world.remove(entity, Collider)
  }
  await press(player, 'Watch ad')
  await endAd(player, mock)
  await player.step(120)
  expect(wickIn(world).state).toBe('lit')
})

test('when Poki cannot start, it still hears of gameplay, and is asked for no ad', async () => {
  const mock = mockPoki({ init: refuse })
  await expectNoAds(await open(poki, mock))
  expect(mock.calls).toEqual(['init', 'loaded', 'start', 'stop', 'start'])
})

describe('CrazyGames', () => {
  test.each([
    ['cannot start', { init: refuse }, ['init']],
    ['is on another site', { environment: 'disabled' }, ['init']],
    ['finds an ad blocker', { adblock: true }, ['init', 'loaded', 'start', 'stop', 'start']],
  ])('shows no ads when it %s', async (_, options, calls) => {
    const mock = mockCrazyGames(options)
    await expectNoAds(await open(crazyGames, mock))
    expect(mock.calls).toEqual(calls)
  })

  test.each(['adblock', 'adsDisabledBasicLaunch'])('is asked for no ad after the error %s', async (code) => {
    const mock = mockCrazyGames()
    const player = await open(crazyGames, mock)
    await playAndFall(player)
    await press(player, 'Watch ad')
    await endAd(player, mock, code)
    for (let run = 0; run < 2; run++) {
      await press(player, 'Save')
      await press(player, 'Play again')
      await climbAndFall(player, 30)
      expect(player.scenes).toEqual(['play', 'name-entry'])
    }
  })

  test('mutes the game, and a mute does not outlast the visit', async () => {
    const mock = mockCrazyGames({ muteAudio: true })
    const player = await open(crazyGames, mock)
    expect(player.world.shared(Volume).muted).toBe(true)
    for (const on of [false, true]) {
      mock.mute(on)
      await player.step()
      expect(player.world.shared(Volume).muted).toBe(on)
    }
    player.deactivate()
    await player.step()
    const back = await open(crazyGames, undefined, { storage: player.storage })
    expect(back.world.shared(Volume).muted).toBe(false)
  })
})

test('with no portal, the game asks for nothing', async () => {
  const asked = []
  const names = Object.keys(poki(undefined).services)
  const services = Object.fromEntries(names.map((name) => [name, () => void asked.push(name)]))
  const player = await launch(wick, { services })
  await expectNoAds(player)
  expect([asked, player.warnings]).toEqual([[], []])
})

test.each([
  ['poki', 'https://game-cdn.poki.com/scripts/v2/poki-sdk.js', 'PokiSDK'],
  ['crazy-games', 'https://sdk.crazygames.com/crazygames-sdk-v3.js', 'CrazyGames'],
])('the build for %s has that portal and no other', async (mode, script, global) => {
  const outDir = folderOf({})
  await build({ root: 'demo/portals', mode, logLevel: 'error', build: { outDir } })
  const read = (...path) => readFileSync(join(outDir, ...path), 'utf8')
  expect(read('index.html').match(/https?:[^"]*/g)).toEqual([script])
  const scripts = readdirSync(join(outDir, 'assets')).filter((file) => file.endsWith('.js'))
  const code = scripts.map((file) => read('assets', file)).join()
  expect(code.match(/PokiSDK|CrazyGames|pretend/g)).toEqual([global])
})
