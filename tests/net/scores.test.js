import {
  ask,
  Box,
  button,
  component,
  game,
  playSound,
  resuming,
  saves,
  saveState,
  scene,
  service,
  sound,
  system,
  Transform,
  Volume,
} from 'kata2d'
import { Board, isRun, leaderboard, leaveRun, loadBoard, startRun, submitScore, watchRun } from 'kata2d/net'
import { checkDeterminism, launch, localScores, replay } from 'kata2d/testing'
import { describe, expect, test } from 'vitest'
import { verifyRun } from '../../src/testing/scores/verify-run.js'
import { RED } from '../support/games.js'
import { extentOf } from '../support/pixels.js'
import { sineUrl } from '../support/sounds.js'

const Upgrades = component('Upgrades', { power: 1 })
const Best = component('Best', { score: 0 })
const Tally = component('Tally', { points: 0, note: '' })
const ping = sound(sineUrl())
const bonus = service('bonus')

/** Each tap on Hit scores by the player's power and by luck. A run lasts 40 ticks. */
function makeGame(options) {
  const pause = scene('pause', {
    assets: [sound(sineUrl(880))],
    setup(world) {
      world.spawn(
        button({
          text: 'Mute',
          x: 240,
          y: 200,
          onClick: () => [(world.shared(Volume).muted = true), world.pop()],
        }),
      )
      world.spawn(button({ text: 'Quit', x: 240, y: 300, onClick: () => world.go(menu) }))
      world.spawn(button({ text: 'Give up', x: 240, y: 400, onClick: leaveRun }))
    },
  })
  const finish = system('finish', (world) => {
    world.each([Transform, Tally], (transform) => (transform.x = 20 + world.local(Tally).points))
    if (world.tick < 40) return
    const { points } = world.local(Tally)
    world.shared(Best).score = Math.max(world.shared(Best).score, points)
    submitScore(world, points)
    if (!isRun(world)) world.go(menu)
  })
  const hit = (world) => {
    world.local(Tally).points += world.shared(Upgrades).power * (1 + Math.floor(world.random() * 9))
    playSound(world, ping)
  }
  const askBonus = (world) =>
    ask(world, bonus, {
      onAnswer: (_, __, points) => (world.local(Tally).points += points),
      onFail: (_, __, reason) => (world.local(Tally).note = reason),
    })
  const play = scene('play', {
    assets: [ping],
    systems: [finish],
    setup(world) {
      world.spawn(Transform({ y: 700 }), Tally, Box({ width: 10, height: 10, color: RED }))
      world.spawn(button({ text: 'Hit', x: 240, y: 500, onClick: hit }))
      world.spawn(button({ text: 'Bonus', x: 240, y: 600, onClick: askBonus }))
      world.spawn(button({ text: 'Pause', x: 240, y: 50, onClick: () => world.push(pause) }))
    },
  })
  const results = scene('results', { setup: (world) => loadBoard(world, daily) })
  const menu = scene('menu')
  const daily = leaderboard('daily', { scene: play, after: results, daily: true, carry: [Best], ...options })
  const use = [daily, saves('tally', { components: [Upgrades, Best, Volume] }), resuming()]
  return { daily, play, made: game({ start: menu, width: 480, height: 800, use, definitions: [results] }) }
}

async function setUp(options) {
  const { made, daily, play } = makeGame(options)
  const scores = localScores(made, { day: '2027-01-31' })
  const sent = []
  const serve = (request) => (
    request.type === 'submit' && sent.push(request),
    scores.services['kata2d/scores'](request)
  )
  const open = (storage) => launch(made, { storage, services: { 'kata2d/scores': serve, bonus: () => 1000 } })
  const start = async (player, name) => {
    startRun(player.world, daily, { name })
    await player.step(2)
  }
  const finish = async (player) => {
    while (player.scenes[0] === 'daily') await player.step()
    await scores.judged()
    await player.step(3)
    return { ...player.world.shared(Board) }
  }
  const run = async (player, name, hits) => {
    await start(player, name)
    for (let count = 0; count < hits; count++) await player.tap('Hit')
    return finish(player)
  }
  return { made, daily, play, sent, open, start, finish, run }
}

test('a run is played from the seed, sent, replayed and ranked', async () => {
  const { open, run } = await setUp()
  const [ada, bo] = [await open(), await open()]
  const first = await run(ada, 'Ada', 3)
  const second = await run(bo, '<b>Bo</b>', 5)
  const worse = await run(bo, '<b>Bo</b>', 1)
  expect([first, second, worse].map(({ status, rank }) => [status, rank])).toEqual([
    ['accepted', 1],
    ['accepted', 1],
    ['accepted', 2],
  ])
  expect([worse.day, worse.entries.map(({ name, score, rank }) => [name, score, rank])]).toEqual([
    '2027-01-31',
    [
      ['<b>Bo</b>', second.score, 1],
      ['Ada', first.score, 2],
    ],
  ])
  expect([ada.scenes, ada.sounds.length, ada.warnings]).toEqual([['results'], 3, []])
})

test.each([
  [true, 'failed'],
  [false, 'accepted'],
])('where daily is %s, a second run with the same presses is %s', async (daily, status) => {
  const { open, run } = await setUp({ daily })
  await run(await open(), 'Ada', 3)
  expect((await run(await open(), 'Bo', 3)).status).toBe(status)
})

test(`a run has none of the player's save but what it carries, and leaves that save whole`, async () => {
  const { open, run, start, finish } = await setUp()
  const [plain, rich] = [await open(), await open()]
  rich.world.shared(Upgrades).power = 50
  const { score } = await run(plain, 'Ada', 3)
  await start(rich, 'Bo')
  for (const label of ['Hit', 'Hit', 'Pause', 'Mute', 'Hit']) await rich.tap(label)
  expect(await finish(rich)).toMatchObject({ status: 'accepted', score })
  const { world } = await open(rich.storage)
  expect([world.shared(Upgrades).power, world.shared(Best).score, world.shared(Volume).muted]).toEqual([
    50,
    score,
    true,
  ])
})

test('a service that a run asks fails, and the run still counts', async () => {
  const { open, start, finish } = await setUp()
  const player = await open()
  await start(player)
  await player.tap('Bonus')
  await player.step(2)
  expect(player.world.local(Tally).note).toMatch(/cannot ask a service/)
  expect(await finish(player)).toMatchObject({ status: 'accepted', score: 0 })
})

test.each(['Quit', 'Give up'])('%s ends a run with no score', async (label) => {
  const { open, start, finish, sent } = await setUp()
  const player = await open()
  await start(player)
  for (const each of ['Pause', label]) await player.tap(each)
  expect([(await finish(player)).status, player.scenes, sent]).toEqual(['idle', ['results'], []])
})

test('anyone can watch a run, which takes none of their input and changes none of their data', async () => {
  const { open, run, daily, finish } = await setUp()
  const { entries, score } = await run(await open(), 'Ada', 4)
  const watcher = await open()
  watchRun(watcher.world, daily, entries[0].id)
  await watcher.step(15)
  expect([watcher.scenes, watcher.controls.map(({ label }) => label)]).toEqual([['daily', 'play'], ['Close']])
  await watcher.tap({ x: 240, y: 500 })
  expect(extentOf(await watcher.screenshot(), RED).x).toBe(15 + score)
  await finish(watcher)
  expect([watcher.world.shared(Best).score, watcher.sounds.length]).toEqual([0, 4])
  watchRun(watcher.world, daily, entries[0].id)
  await watcher.step(3)
  await watcher.tap('Close')
  expect([watcher.scenes, watcher.world.shared(Board).status]).toEqual([['results'], 'idle'])
})

test('a session with a run in it replays and rewinds, and a state that is saved in one opens after it', async () => {
  const { made, open, start, finish } = await setUp()
  const starter = scene('starter', {
    setup: (world) =>
      startRun(
        world,
        made.use.find((used) => used.rules),
      ),
  })
  const { begin: _, ...settings } = made
  const whole = game({ ...settings, start: starter })
  const scores = localScores(whole)
  const player = await launch(whole, { services: scores.services })
  await player.step(2)
  for (const label of ['Hit', 'Pause', 'Mute', 'Hit']) await player.tap(label)
  await player.step(70)
  expect((await replay(whole, player.recording())).hash()).toBe(player.hash())
  expect((await checkDeterminism(whole, { recording: player.recording() })).scenes).toContain('pause')

  const leaver = await open()
  await start(leaver)
  const resumed = await launch(made, {
    state: saveState(leaver.worldOf('daily')),
    services: localScores(made).services,
  })
  expect(await finish(resumed)).toMatchObject({ status: 'failed', reason: 'The run was interrupted.' })
  expect(resumed.scenes).toEqual(['results'])
  expect(saveState(leaver.world)).toBe(saveState(leaver.worldOf('daily')))
  expect((await launch(made, { state: saveState(resumed.world) })).hash()).toBe(resumed.hash())
})

test('with no server, a run fails to start, and says why', async () => {
  const { made, daily } = makeGame()
  const player = await launch(made)
  startRun(player.world, daily)
  await player.step(3)
  expect(player.world.shared(Board)).toMatchObject({
    status: 'failed',
    reason: expect.stringMatching(/localScores/),
  })
})

describe('the server refuses a recording', () => {
  const ticket = { id: 'ticket 1', seed: 1 }
  const screen = { type: 'resize', width: 480, height: 800, insets: [0, 0, 0, 0] }
  const languages = { type: 'languages', list: ['en'] }
  const opening = {
    type: 'news',
    service: 'kata2d/scores',
    data: { board: 'daily', ticket: ticket.id, carried: {} },
  }

  /** What a changed client could make: any events at all, with hashes that are right for them. */
  async function forged(
    { seed = 1, first = [screen, languages, opening], events = [], ticks = 40, change } = {},
    options,
  ) {
    const { made, daily } = makeGame(options)
    const simulation = made.begin(seed, first)
    simulation.arrive(0, {})
    for (let tick = 0; tick < ticks; tick++) {
      simulation.step(tick === 5 ? events : [])
      if (tick === 5) change?.(simulation.worlds[0])
    }
    return verifyRun(made, daily.rules, ticket, JSON.stringify(simulation.recording()))
  }

  test('but not a fair one', async () => {
    const tap = ['down', 'up'].map((type) => ({ type, pointer: 0, x: 240, y: 500 }))
    expect((await forged({ events: tap })).score).toBeGreaterThan(0)
  })

  test.each([
    ['whose game was changed', { change: (world) => (world.local(Tally).points = 999) }, /has been changed/],
    ['with another seed', { seed: 2 }, /server's seed/],
    [
      'of another ticket',
      { first: [screen, languages, { ...opening, data: { ...opening.data, ticket: 'x' } }] },
      /another ticket/,
    ],
    ['of an ordinary game', { first: [screen] }, /does not start as a run does/],
    [
      'that opens with a save',
      { first: [screen, languages, opening, { type: 'news', service: 'other', data: '' }] },
      /no save and no state/,
    ],
    [
      'that opens with a save in place of its languages',
      { first: [screen, { type: 'news', service: 'other', data: '' }, opening] },
      /did not vouch for/,
    ],
    [
      'that takes a save later',
      { events: [{ type: 'news', service: 'other', data: {} }] },
      /a save, a state.*tick 6/,
    ],
    ['that starts itself again', { events: [opening] }, /did not vouch for/],
    [`with a service's answer`, { events: [{ type: 'answer', id: 5, value: 1000 }] }, /service's answer/],
    ['with a message', { events: [{ type: 'message', name: 'coupon' }] }, /a message/],
    [
      'with a stick past its end',
      { events: [{ type: 'axis', axis: 'LeftStickX', value: 40 }] },
      /axis event that no device gives/,
    ],
    ['with a screen that the game cannot have', { events: [{ ...screen, width: 4000 }] }, /resize event/],
    ['with a finger off the screen', { events: [{ type: 'down', pointer: 0, x: 900, y: 0 }] }, /down event/],
    ['that stops short', { ticks: 30 }, /does not reach a score/],
  ])('%s', async (_, forgery, message) => {
    await expect(forged(forgery)).rejects.toThrow(message)
  })

  test('that is too long, or is none', async () => {
    const { made, daily } = makeGame()
    await expect(forged({}, { maxMinutes: 0.01 })).rejects.toThrow(/limit of 0.01 minutes/)
    await expect(verifyRun(made, daily.rules, ticket, ' '.repeat(800_001))).rejects.toThrow(
      /800000 characters/,
    )
    await expect(verifyRun(made, daily.rules, ticket, '{}')).rejects.toThrow(/not a kata2d recording/)
  })
})

describe('a scene of the outer game above a run', () => {
  const over = (below, assets) =>
    scene('over', {
      below,
      assets,
      setup: (world) => world.spawn(button({ text: 'Close', x: 240, y: 500, onClick: () => world.pop() })),
    })

  async function expectAccepted(player, scores) {
    await player.step(45)
    await scores.judged()
    await player.step(2)
    expect(player.world.shared(Board)).toMatchObject({ status: 'accepted', reason: '' })
  }

  async function begin(options) {
    const { made, play, start } = await setUp()
    const scores = localScores(made)
    const player = await launch(made, { services: scores.services, ...options })
    await start(player, 'Ada')
    return { player, scores, run: player.worldOf(play) }
  }

  test.each([{}, { tick: true }])('has the controls and the input, with below: %o', async (below) => {
    const { player, scores, run } = await begin()
    player.keyDown('KeyA')
    player.down({ x: 20, y: 400, pointer: 1 })
    await player.step()
    player.worldOf('daily').push(over(below))
    await player.step(2)
    expect(player.controls.map(({ label }) => label)).toEqual(['Close'])
    await player.tap('Close')
    await player.step()
    expect([run.local(Tally).points, run.input.held, run.input.fingers]).toEqual([0, [], []])
    await player.tap('Hit')
    expect(run.local(Tally).points).toBeGreaterThan(0)
    await expectAccepted(player, scores)
  })

  test('keeps the fingers that it takes, and passes on the rest', async () => {
    const { player, scores, run } = await begin()
    player.worldOf('daily').push(over({ tick: true, input: true }))
    await player.step(2)
    player.down({ x: 20, y: 400, pointer: 1 })
    await player.tap({ x: 240, y: 500 })
    expect([player.scenes, run.local(Tally).points]).toEqual([['daily', 'play'], 0])
    expect(run.input.fingers).toMatchObject([{ pointer: 1 }])
    await expectAccepted(player, scores)
  })

  test('lets the run play on while it loads, if it will let it play on afterward', async () => {
    let slowness = 0
    const { player, run } = await begin({ loadTicks: () => slowness })
    slowness = 8
    player.worldOf('daily').push(over({ tick: true }, [sound(sineUrl(660))]))
    const { tick } = run
    await player.step(4)
    expect([player.scenes, run.tick]).toEqual([['daily', 'play'], tick + 4])
  })
})

test('a run that a scene of the outer game has covered lets go of its input, and learns the new screen', async () => {
  const { made, play, start } = await setUp()
  const { begin: _, ...settings } = made
  const wide = game({ ...settings, scaling: 'expand' })
  const scores = localScores(wide)
  const player = await launch(wide, { services: scores.services })
  await start(player, 'Ada')
  player.keyDown('KeyA')
  player.down({ x: 20, y: 400 })
  await player.step()
  player.worldOf('daily').push(scene('cover'))
  await player.step()
  player.keyUp('KeyA')
  player.up({ x: 20, y: 400 })
  player.resize({ width: 1200, height: 800 })
  await player.step()
  player.worldOf('cover').pop()
  await player.step(2)
  const { input, screen } = player.worldOf(play)
  expect([input.held, input.fingers, screen.width]).toEqual([[], [], 1200])
  await player.tap({ x: -200, y: 400 })
  await player.step(40)
  await scores.judged()
  await player.step(2)
  expect(player.world.shared(Board)).toMatchObject({ status: 'accepted', reason: '' })
})
