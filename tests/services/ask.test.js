import { ask, saveState, scene, service, ServiceRequest } from 'kata2d'
import { checkDeterminism, launch, monkey, replay } from 'kata2d/testing'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { asker, byHand, handlers, heard, shop } from '../support/services.js'

const myGame = asker()
const open = (serve, options) => launch(myGame, { services: { shop: serve }, ...options })
const waiting = (player) => player.world.find([ServiceRequest])
const throughJson = (player) => JSON.stringify(player.recording())
const nested = (depth) => (depth ? [nested(depth - 1)] : 0)
const circle = {}
circle.self = circle

/** Asks in one tick, and runs the next. */
async function outcomeOf(serve) {
  const player = await open(serve)
  await player.press('KeyB')
  expect(waiting(player)).toEqual([])
  expect(heard(await replay(myGame, throughJson(player)))).toStrictEqual(heard(player))
  expect(heard(player)).toHaveLength(1)
  return heard(player)[0]
}

describe('an answer', () => {
  test.for([
    ['a plain function', (tick) => tick * 10],
    ['an async function', async (tick) => await Promise.resolve(tick).then((same) => same * 10)],
  ])('from %s arrives in the next tick', async ([, serve]) => {
    const player = await open(serve)
    player.keyDown('KeyB')
    await player.step()
    expect(heard(player)).toEqual([])
    expect(player.world.get(waiting(player)[0], ServiceRequest).service).toBe('shop')
    await player.step()
    expect([heard(player), waiting(player)]).toEqual([[['answer', 10]], []])
  })

  test(`from a service's own code arrives in the next tick, however long that takes to fetch`, async () => {
    const module = { install: () => ({ answer: () => 'own' }) }
    const own = service('own', { node: () => new Promise((resolve) => setTimeout(resolve, 20, module)) })
    const player = await launch(asker({ setup: (world) => void ask(world, own, undefined, handlers) }))
    await player.step()
    expect(heard(player)).toEqual([['answer', 'own']])
  })

  test('arrives under fake timers', async () => {
    const player = await open(() => new Promise((resolve) => setTimeout(resolve, 5000, 'late')))
    vi.useFakeTimers()
    onTestFinished(() => vi.useRealTimers())
    await player.press('KeyB', 3)
    expect(heard(player)).toEqual([])
    vi.advanceTimersByTime(5000)
    await player.step()
    expect(heard(player)).toEqual([['answer', 'late']])
  })

  test.for(
    [undefined, null, false, 0, '', 0.1, 2 ** 40, '\ud800', { a: [1, { b: null }] }, nested(60)].map(
      (each) => [each],
    ),
  )('of %j is the same in a replay', async ([value]) =>
    expect(await outcomeOf(() => value)).toStrictEqual(['answer', value]),
  )

  test('is a frozen copy, as JSON would give it', async () => {
    const given = { list: [-0], gone: undefined }
    const [, value] = await outcomeOf(() => given)
    given.list.push(1)
    expect(value).toStrictEqual({ list: [0] })
    expect(Object.isFrozen(value.list)).toBe(true)
  })

  test('to several requests comes in one tick, in the order that they were made', async () => {
    const serve = byHand()
    const player = await open(serve)
    for (let i = 0; i < 3; i++) await player.press('KeyB')
    for (const { request, resolve } of serve.calls.toReversed()) resolve(request)
    await player.step()
    expect(heard(player).map(([, tick]) => tick)).toEqual([1, 3, 5])
  })

  test('that never comes leaves the request waiting, and the game running', async () => {
    const player = await open(byHand())
    await player.press('KeyB', 99)
    expect([player.tick, waiting(player).length, heard(player)]).toEqual([100, 1, []])
  })

  test.for([
    ['its entity is despawned', (player) => player.world.despawn(waiting(player)[0])],
    ['its scene has gone', (player) => player.world.go(scene('next'))],
    ['its scene has been entered afresh', (player) => player.world.go(player.world.scene)],
  ])('runs no handler once %s', async ([, leave]) => {
    const serve = byHand()
    const player = await open(serve)
    await player.press('KeyB')
    await player.press('KeyB')
    player.world.despawn(waiting(player)[1])
    leave(player)
    await player.step()
    serve.calls[0].resolve(1)
    serve.calls[1].reject(new Error('Late'))
    await player.step(2)
    expect([heard(player), player.warnings]).toEqual([[], []])
  })

  test('reaches a covered scene, with its own world and the request', async () => {
    const player = await open(() => 7)
    const { world } = player
    world.push(scene('over'))
    await player.step()
    const onAnswer = vi.fn()
    const request = ask(world, shop, 0, { onAnswer, onFail: undefined })
    await player.step()
    expect(onAnswer.mock.calls.map(([own, ...rest]) => [own === world, ...rest])).toEqual([
      [true, request, 7],
    ])
  })

  test('may ask again, and a throw in its handler replays', async () => {
    const onAnswer = (world, _request, count) => {
      if (count === 3) throw new Error('Three')
      ask(world, shop, count, { onAnswer })
    }
    const chain = asker({ setup: (world) => onAnswer(world, 0, 0) })
    const player = await launch(chain, { services: { shop: (count) => count + 1 } })
    const { recording } = await player.step(9).catch((error) => error)
    expect(recording.ticks).toBe(3)
    await expect(replay(chain, recording)).rejects.toThrow('Three')
  })
})

describe('a failure', () => {
  test.for([
    ['an Error', new Error('Offline'), 'Offline'],
    ['an Error with no message', new TypeError(), 'TypeError'],
    ['a string', 'adblock', 'adblock'],
    ['nothing', undefined, 'undefined'],
    ['a symbol', Symbol('odd'), 'Symbol(odd)'],
    ['an object with a message', { code: 1, message: 'No fill' }, 'No fill'],
    ['an object with none', { code: 'unfilled' }, '{"code":"unfilled"}'],
    ['what cannot be text', Object.create(null), 'The cause is not known.'],
    ['a whole page', 'x'.repeat(5000), 'x'.repeat(1000)],
  ])('with %s reaches onFail, thrown or rejected', async ([, thrown, reason]) => {
    expect(await outcomeOf(() => Promise.reject(thrown))).toEqual(['fail', reason])
    const throws = () => {
      throw thrown
    }
    expect(await outcomeOf(throws)).toEqual(['fail', reason])
  })

  test.for([
    [new Date(), 'holds a Date'],
    [{ deep: [new Map()] }, 'holds a Map'],
    [{ run() {} }, 'holds a Function'],
    [{ toJSON: () => 1 }, 'holds a Function'],
    [{ big: 1n }, 'holds a BigInt'],
    [new Uint8Array(1), 'holds a Uint8Array'],
    [{ score: NaN }, 'holds NaN'],
    [{ list: [undefined] }, 'holds undefined'],
    [circle, 'contains itself, or is nested more than 64 deep'],
    [nested(70), 'contains itself, or is nested more than 64 deep'],
    ['x'.repeat(1_000_000), 'takes more than 1000000 characters'],
  ])('comes of data that is not plain, and such a message throws: %#', async ([value, cause]) => {
    expect(await outcomeOf(() => value)).toEqual(['fail', `The answer must be plain data, but it ${cause}.`])
    const player = await launch(myGame)
    expect(() => player.send('odd', value)).toThrow(`The message 'odd' must be plain data, but it ${cause}.`)
    await player.step()
    expect(heard(player)).toEqual([])
  })

  test.for(['shop', 'toString'])(
    'comes of the missing service %s, and with no onFail is a warning',
    async (name) => {
      const player = await launch(myGame)
      ask(player.world, service(name), 0, handlers)
      ask(player.world, service(name), 0)
      await player.step()
      const reason = `There is no service '${name}'. Give it in the option services.`
      expect(heard(player)).toEqual([['fail', reason]])
      expect(player.warnings).toEqual([`Service '${name}' failed, and the request has no onFail: ${reason}`])
    },
  )
})

test('misuse throws at once, and calls nothing', async () => {
  const serve = byHand()
  const player = await open(serve)
  const { world } = player
  expect(() => service()).toThrow('needs a name')
  expect(() => service('a', { suspends: true })).toThrow('suspends')
  expect(() => ask(world, 'shop')).toThrow('made by service()')
  expect(() => ask(world, shop, 0, { onError() {} })).toThrow('onError')
  expect(() => ask(world, shop, 0, { async onAnswer() {} })).toThrow('async')
  expect(() => ask(world, shop, { at: new Date() })).toThrow('cannot hold a Date')
  expect(() => asker({ async onMessage() {} })).toThrow('async')
  expect(() => player.send({ code: 1 })).toThrow('takes a name first')
  await expect(open(true)).rejects.toThrow(`'shop' must be a function`)
  await player.step()
  expect([serve.calls, waiting(player)]).toEqual([[], []])
})

describe('no service is called twice', () => {
  const INTERRUPTED = ['fail', expect.stringContaining('resumed or rewound while it waited')]

  /** It asks in tick 1, and is answered in tick 6. */
  async function answered() {
    const serve = byHand()
    const player = await open(serve)
    await player.press('KeyB', 4)
    serve.calls[0].resolve('gem')
    player.send('coupon', 5)
    await player.step(70)
    return { player, calls: serve.calls }
  }

  test('by a seek, or a check of determinism', async () => {
    const { player, calls } = await answered()
    const hash = player.hash()
    await player.seek(0)
    await player.seek(5)
    expect(heard(player)).toEqual([])
    await player.seek(75)
    expect(heard(player).flat()).toEqual(['coupon', 5, 'answer', 'gem'])
    await checkDeterminism(myGame, { recording: player.recording() })
    expect([player.hash(), calls.length]).toEqual([hash, 1])
  })

  test('by playing on from a tick in which it waited, where the request fails', async () => {
    const { player, calls } = await answered()
    const replayed = await replay(myGame, player.recording(), { tick: 1 })
    await player.seek(3)
    for (const each of [player, replayed]) {
      await each.step(2)
      expect(heard(each)).toEqual([INTERRUPTED])
      expect((await replay(myGame, throughJson(each))).hash()).toBe(each.hash())
    }
    expect(calls).toHaveLength(1)
  })

  test('by a restore, after which the same answer comes again', async () => {
    const serve = byHand()
    const player = await open(serve)
    await player.press('KeyB')
    const snapshot = player.snapshot()
    serve.calls[0].resolve('gem')
    await player.step()
    const hash = player.hash()
    player.restore(snapshot)
    expect(heard(player)).toEqual([])
    await player.step()
    expect([player.hash(), serve.calls.length]).toEqual([hash, 1])
  })

  test('and an answer from a future that was undone goes to no other request', async () => {
    const serve = byHand()
    const player = await open(serve)
    const snapshot = player.snapshot()
    await player.press('KeyB')
    player.restore(snapshot)
    await player.press('KeyB')
    serve.calls[0].resolve('old')
    await player.step()
    serve.calls[1].resolve('new')
    await player.step()
    expect(heard(player)).toEqual([['answer', 'new']])
  })

  test('by resuming, from a state or from storage, where the request fails', async () => {
    const serve = byHand()
    const player = await open(serve)
    await player.press('KeyB')
    const state = saveState(player.world)
    player.deactivate()
    await player.step()
    for (const options of [{ state }, { storage: player.storage }]) {
      const resumed = await open(serve, options)
      await resumed.step(2)
      expect(heard(resumed)).toEqual([INTERRUPTED])
      expect((await replay(myGame, throughJson(resumed))).hash()).toBe(resumed.hash())
    }
    expect(serve.calls).toHaveLength(1)
  })

  test.for([
    ['monkey', monkey],
    ['checkDeterminism', checkDeterminism],
  ])('by %s, which takes services', async ([, playAtRandom]) => {
    const asked = []
    let last
    const services = { shop: (tick) => (asked.push(tick), tick), advert: async () => 'seen' }
    const invariants = (player) => void (last = heard(player))
    await playAtRandom(myGame, { ticks: 400, keys: ['KeyB', 'KeyV'], services, invariants })
    expect(asked.length).toBeGreaterThan(1)
    expect(asked).toEqual([...new Set(asked)])
    expect(last).toEqual(
      expect.arrayContaining([
        ['answer', asked[0]],
        ['answer', 'seen'],
      ]),
    )
  })
})

test('a monkey shrinks a failure that needs an answer, to a recording that needs no service', async () => {
  const invariants = (player) => !heard(player).length
  const options = { keys: ['KeyB'], services: { shop: () => 'gem' }, invariants, shrinkTicks: 2000 }
  const { recording } = await monkey(myGame, options).catch((error) => error)
  expect(heard(await replay(myGame, recording))).toEqual([['answer', 'gem']])
})

test('a service that takes no request is asked with only its handlers', async () => {
  const [asked, answers] = [[], []]
  const setup = (world) =>
    void ask(world, service('ping'), { onAnswer: (_, __, answer) => answers.push(answer) })
  const player = await launch(asker({ setup }), { services: { ping: (request) => asked.push(request) } })
  await player.step()
  expect([asked, answers]).toEqual([[undefined], [1]])
})
