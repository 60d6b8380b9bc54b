import { button, component, game, scene, sin, system, Transform } from 'kata2d'
import { checkDeterminism, launch, replay } from 'kata2d/testing'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { strip } from '../support/games.js'

const Mark = component('Mark', { value: 0, on: false, list: [] })
const gameOf = (options) => game({ start: scene('main', options), width: 200, height: 200 })
const boom = (message) => {
  throw new Error(message)
}
const mark = (world) => world.spawn(Transform, Mark)

/** A game whose one system does this to its one entity. */
const each = (change) =>
  gameOf({
    setup: mark,
    systems: [system('change', (world) => world.each([Mark], (own, entity) => change(own, world, entity)))],
  })

/** A game with a button, whose handler is made by its setup. */
const clicking = (make) =>
  gameOf({
    setup(world) {
      const own = world.get(mark(world), Mark)
      world.spawn(button({ text: 'Go', x: 100, y: 100, onClick: make(own, world) }))
    },
  })

const FIELD = /Mark\.value of entity 1 \(Transform, Mark\) in scene 'main' is \S+ in the first run and \S+ in/
const ticks = 100

test('passes a game that keeps to the rules, and says what it covered', async () => {
  const next = scene('next', {
    assets: [strip([0])],
    setup: (world) => (world.local(Mark).value = world.random()),
  })
  const fair = clicking((own, world) => () => {
    own.value += sin(world.random()) + Math.sqrt(2) + Math.pow(2, 3) * (7).toLocaleString('en').length
    if (own.value > 20) world.push(next)
  })
  expect(await checkDeterminism(fair, { ticks: 400 })).toEqual({
    ticks: 400,
    scenes: expect.arrayContaining(['main', 'next']),
  })
})

test('passes a game that reads the clock only to log it', async () => {
  const log = []
  await checkDeterminism(
    each(() => log.push(performance.now(), new Date(), Math.random())),
    { ticks },
  )
  expect(log.length).toBeGreaterThan(ticks)
})

describe('names the field, the call and its place, for', () => {
  test.each([
    ['Math.random()', () => Math.random()],
    ['Math.random()', () => +(Math.random() < 1e-9)],
    ['Math.random()', () => +(Math.random() > 1 - 1e-9)],
    ['Date.now()', () => Date.now()],
    ['Date.now()', () => Date.now() % 2],
    ['Date.now()', () => Date.now() - Date.now()],
    ['new Date()', () => new Date().getDay()],
    ['performance.now()', () => Math.floor(performance.now() / 1e7)],
    ['Math.sin()', () => Math.sin(1)],
    ['toLocaleString()', () => (7).toLocaleString().charCodeAt(0)],
    ['localeCompare()', () => 'ä'.localeCompare('z')],
  ])('%s in %s', async (call, read) => {
    // Every run falls in the same millisecond.
    vi.useFakeTimers({ toFake: ['Date'] })
    onTestFinished(() => vi.useRealTimers())
    const globals = () => [Math.random, Math.sin, Date, Date.now, performance.now]
    const before = globals()
    const unfair = each((own) => (own.value = read()))
    const { message } = await checkDeterminism(unfair, { ticks }).catch((error) => error)
    expect(message).toMatch(/^The game is not deterministic.\nTick 1 /)
    expect(message).toMatch(FIELD)
    expect(message).toContain('in 1 tick, with 0 events')
    expect(message.split('\n').find((line) => line.includes(call))).toContain('determinism.test.js:')
    expect(globals()).toEqual(before)
  })
})

describe('catches a captured variable', () => {
  const flagged = (own, world) => {
    let pressed = false
    world.spawn(button({ text: 'Read', x: 100, y: 30, onClick: () => (own.value = +pressed) }))
    return () => (pressed = true)
  }

  test.each([
    [
      'that counts',
      (own, _, count = 0) =>
        () =>
          (own.value = ++count),
      ['Go'],
    ],
    [
      'that is used once',
      (own, _, used = false) =>
        () =>
          (used ||= !!++own.value),
      ['Go'],
    ],
    [
      'that passes a threshold',
      (own, _, count = 0) =>
        () =>
          (own.value = +(++count >= 3)),
      ['Go', 'Go'],
    ],
    ['that one handler sets and another has read', flagged, ['Read', 'Go']],
  ])('%s', async (_, make, taps) => {
    const unfair = clicking(make)
    const player = await launch(unfair)
    for (const label of taps) await player.tap(label)
    const error = await checkDeterminism(unfair, { recording: player.recording() }).catch((thrown) => thrown)
    expect(error.message).toMatch(FIELD)
    expect(error.message).toContain('captures')
  })

  test('in random play, with a short recording that fails the check again', async () => {
    const unfair = clicking(
      (own, _, count = 0) =>
        () =>
          (own.value = ++count),
    )
    const { message, recording } = await checkDeterminism(unfair).catch((error) => error)
    expect(message).toMatch(FIELD)
    expect(recording.ticks).toBeLessThan(3)
    await expect(checkDeterminism(unfair, { recording })).rejects.toThrow(FIELD)
    expect((await replay(unfair, recording)).scenes).toEqual(['main'])
  })
})

const heads = () => Math.random() < 0.5
const later = scene('later', { assets: [strip([0])], setup: (world) => (world.local(Mark).on = heads()) })

test.each([
  [/shared Mark\.value is/, each((_, world) => (world.shared(Mark).value = Math.random()))],
  [/local Mark\.on in scene 'main' is (true|false)/, each((_, world) => (world.local(Mark).on = heads()))],
  [/Mark\.list of entity 1 .*, at \[1\]\.x, is/, each((own) => (own.list = [0, { x: Math.random() }]))],
  [/entity 2 \(Transform, Mark\) .* is only in the/, each((_, world) => heads() && mark(world))],
  [
    /entity 1 .* has Transform only in/,
    each((_, world, entity) => heads() && world.remove(entity, Transform)),
  ],
  [/outputs, at \[0\]\.command, is/, each((_, world) => world.command(`${heads()}`))],
  [/the scenes are/, each((_, world) => heads() && world.go(scene('other', {})))],
  [/only the second run threw: rare/, each(() => Math.random() < 1e-9 && boom('rare'))],
  [
    /Tick 0 [^]*Transform\.x of entity 1/,
    gameOf({ setup: (world) => world.spawn(Transform({ x: Date.now() })) }),
  ],
  [/local Mark\.on in scene 'later'/, each((_, world) => world.go(later))],
])('reports %s', async (message, unfair) => {
  await expect(checkDeterminism(unfair, { ticks })).rejects.toThrow(message)
})

test('a game that throws is reported as it is', async () => {
  const broken = each((_, world) => world.tick === 7 && boom('seven'))
  await expect(checkDeterminism(broken)).rejects.toThrow(/^seven/)
})

test('refuses what it could not follow', async () => {
  const fair = each(() => {})
  const recording = (await launch(fair)).recording()
  await expect(checkDeterminism(fair, { recording, seed: 2 })).rejects.toThrow(/no option 'seed'/)
  await expect(checkDeterminism(fair, { before: (player) => player.seek(0) })).rejects.toThrow(/only input/)
  await expect(checkDeterminism({})).rejects.toThrow(/made by game\(\)/)
})
