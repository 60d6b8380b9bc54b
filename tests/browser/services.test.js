import * as kata2d from 'kata2d'
import { replay } from 'kata2d/testing'
import { afterEach, describe, expect, test } from 'vitest'
import { sineUrl } from '../support/sounds.js'
import { useTab } from './page.js'

const tab = useTab()

afterEach(() => tab.page && tab.run(() => window.app?.destroy()))

/** Buy, at (50, 50), asks the shop. Watch, at (150, 50), asks for an advert. It runs in Node too. */
function store(k, { resumes, tune, asksAtOnce } = {}) {
  const Heard = k.component('Heard', { list: [] })
  const note = (world, ...entry) => {
    world.shared(Heard).list = [...world.shared(Heard).list, entry.join(' ')]
    k.notes?.push(entry.join(' '))
  }
  const hear = k.handler('hear', (kind) => (world, _request, value) => note(world, kind, value))
  const services = { shop: k.service('shop'), advert: k.service('advert', { suspend: true }) }
  const asks = k.handler('asks', (name) => (world) => {
    k.ask(world, services[name], name, { onAnswer: hear('answer'), onFail: hear('fail') })
  })
  const music = tune && k.sound(tune)
  const start = k.scene('store', {
    assets: music ? [music] : [],
    onMessage: note,
    setup(world) {
      for (const [text, x, name] of [
        ['Buy', 50, 'shop'],
        ['Watch', 150, 'advert'],
      ])
        world.spawn(k.button({ text, x, y: 50, width: 80, height: 40, onClick: asks(name) }))
      if (music) k.playMusic(world, music)
      if (asksAtOnce) asks('shop')(world)
    },
  })
  const use = [k.actions, ...(resumes ? [k.resuming('store')] : [])]
  return k.game({ start, width: 200, height: 200, use, definitions: [Heard, hear, asks] })
}

/** Mounts the store, with services that wait in `kit.calls`, and a storage that lasts as long as the test. */
async function open(argument, { inspected, again, before = () => {} } = {}) {
  if (!again) {
    await tab.open(inspected && { width: 600, height: 400 })
    await tab.run((kit) => void Object.assign(kit, { calls: [], stored: new Map(), options: {} }))
  }
  await tab.run(before)
  await tab.page.evaluate(`(async () => {
    const serve = (request) => new Promise((resolve, reject) => kit.calls.push({ request, resolve, reject }))
    const storage = { getItem: (key) => kit.stored.get(key) ?? null, setItem: (key, text) => kit.stored.set(key, text) }
    const options = { seed: 1, renderer: 'canvas', storage, services: { shop: serve, advert: serve } }
    const mount = ${!!inspected} ? (await import('/tools/devtools/index.ts')).inspect : kit.mount
    window.app = mount((${store})(kit, ${JSON.stringify(argument)}), document.body, { ...options, ...kit.options })
    await app.ready
    await kit.settle()
    kit.frame()
  })()`)
}

const answer = (index, value) => tab.run((kit, [at, given]) => kit.calls[at].resolve(given), [index, value])
const calls = () => tab.run((kit) => kit.calls.map(({ request }) => request))
const app = (method, ...args) => tab.run((_, [name, given]) => window.app[name](...given), [method, args])
const state = () =>
  tab.run(() => {
    const { paused, world } = window.app
    return { paused, tick: world.tick, held: world.input.held, fingers: world.input.fingers.length }
  })
const INTERRUPTED = expect.stringMatching(/^fail .*resumed or rewound/)

async function expectReplayInNode(argument) {
  const recording = await app('recording')
  expect((await replay(store(kata2d, argument), recording)).hash()).toBe(recording.hash)
}

/** Connects two pads as `window.pads`, before the game is mounted. */
function connect(kit) {
  kit.pad = (index) => ({ index, id: 'pad', mapping: 'standard', axes: [0, 0], buttons: [{}, {}, {}] })
  window.pads = [kit.pad(0), kit.pad(1)]
  kit.replace(navigator, 'getGamepads', () => window.pads)
}
const padButton = (button) => (index, pressed) =>
  tab.run(
    (kit, [at, which, down]) => ((window.pads[at].buttons[which].pressed = down), kit.step()),
    [index, button, pressed],
  )
const [pressA, pressX] = [padButton(0), padButton(2)]
const seats = () =>
  tab.run((kit) => {
    const map = kit.actionMap('pad', { fire: ['PadX'] })
    return [0, 1, 2].map((seat) => +map.of(seat).held(window.app.world, 'fire')).join('')
  })

test('answers and messages come in a tick, and replay in Node and in a page with no service', async () => {
  await open()
  await tab.tap(50, 50)
  await tab.tap(150, 50)
  await answer(0, 'gem')
  await tab.run((kit) => kit.calls[1].reject('adblock'))
  await app('send', 'coupon', 5)
  expect(await tab.notes()).toEqual([])
  const notes = ['coupon 5', 'answer gem', 'fail adblock']
  expect(await tab.notes(3)).toEqual(notes)
  await expectReplayInNode()
  const recording = await app('recording')
  await app('destroy')
  await tab.page.evaluate(`import('/src/browser/index.ts').then(async ({ replay }) => {
    window.app = (await replay((${store})(kit), ${JSON.stringify(recording)}, document.body)).app
  })`)
  await app('send', 'intruder')
  expect(await tab.notes(20)).toEqual(notes)
  expect(await app('recording')).toEqual(recording)
})

test('a message that is sent before the first scene has loaded waits for it', async () => {
  await tab.open()
  await tab.page.evaluate(`(async () => {
    kit.begin((${store})(kit, { tune: '${sineUrl(440)}' })).send('early', 1)
    await app.ready
  })()`)
  expect(await tab.notes(3)).toEqual(['early 1'])
})

test('destroy() gives a game that stores the answers that have come, and the rest fail when it resumes', async () => {
  await open({ resumes: true })
  await tab.tap(50, 50)
  await tab.tap(150, 50)
  await answer(0, 'gem')
  await app('destroy')
  await answer(1, true)
  expect(await tab.notes(2)).toEqual(['answer gem'])
  await open({ resumes: true }, { again: true })
  expect(await tab.notes(3)).toEqual([INTERRUPTED])
  expect(await calls()).toEqual(['shop', 'advert'])
})

describe('a pause', () => {
  test('lets go of fingers and keys, takes no input, and clicks nothing afterwards', async () => {
    await open()
    await tab.down(50, 50)
    await tab.page.keyboard.down('KeyD')
    await tab.step()
    expect(await state()).toEqual({ paused: false, tick: 1, held: ['KeyD'], fingers: 1 })
    await app('pause')
    await tab.tap(150, 50, 1)
    await tab.down(150, 50, 2)
    await tab.page.keyboard.down('KeyA')
    await tab.page.getByRole('button', { name: 'Buy', exact: true }).evaluate((element) => element.click())
    await tab.step(5)
    expect(await state()).toMatchObject({ paused: true, tick: 1 })
    await app('resume')
    await tab.frame()
    await tab.move(52, 50)
    await tab.step()
    expect(await state()).toEqual({ paused: false, tick: 2, held: [], fingers: 0 })
    await tab.upAll()
    for (const key of ['KeyD', 'KeyA']) await tab.page.keyboard.up(key)
    await tab.step(2)
    expect(await calls()).toEqual([])
    await tab.tap(50, 50)
    expect(await calls()).toEqual(['shop'])
    await expectReplayInNode()
  })

  test.for([0, 3])('is followed by no burst of ticks, with %i frames in it', async (frames) => {
    await open()
    await app('pause')
    await tab.step(frames)
    await app('resume')
    await tab.frame(30_000)
    await tab.step()
    expect((await state()).tick).toBe(1)
  })

  test('and a suspension each hold the game', async () => {
    await open()
    await tab.tap(150, 50)
    const after = async (work) => (await work, await tab.step(2), state())
    expect(await after(app('resume'))).toMatchObject({ paused: true, tick: 2 })
    await app('pause')
    await app('pause')
    expect(await after(answer(0, true))).toMatchObject({ paused: true, tick: 2 })
    expect(await tab.notes()).toEqual([])
    expect(await after(app('resume'))).toMatchObject({ paused: false, tick: 3 })
    expect(await tab.notes()).toEqual(['answer true'])
  })

  test.for([
    [false, 2],
    [true, 3],
  ])('outlasts a hidden page, which ticks only to store: %s', async ([resumes, tick]) => {
    await open({ resumes })
    await tab.tap(150, 50)
    await tab.run((kit) => (kit.hide(true), kit.hide(false), kit.step(3)))
    expect(await state()).toMatchObject({ paused: true, tick })
    await app('pause')
    await app('resume')
    await answer(0, true)
    expect(await tab.notes(2)).toEqual(['answer true'])
    await expectReplayInNode({ resumes })
  })

  test('that ends behind a hidden page wakes nothing', async () => {
    await open()
    await tab.tap(150, 50)
    await tab.run((kit) => kit.hide(true))
    await answer(0, true)
    expect(await tab.notes(3)).toEqual([])
    await tab.run((kit) => kit.hide(false))
    expect(await tab.notes(2)).toEqual(['answer true'])
  })

  test('stops the sound, and no touch starts it', async () => {
    await open({ tune: sineUrl(440, 1) })
    const sound = (wanted) =>
      tab.run((kit, name) => kit.until(() => window.app.audioContext.state === name), wanted)
    await tab.tap(100, 150)
    await sound('running')
    await tab.tap(150, 50)
    await sound('suspended')
    await tab.run((kit) => void (window.resumes = kit.spy(AudioContext.prototype, ['resume'])))
    await tab.tap(100, 150)
    expect(await tab.run(() => window.resumes)).toEqual([])
    await answer(0, true)
    await sound('running')
    await app('pause')
    await sound('suspended')
  })

  test(`leaves a pad's button that is held through it up, so that it asks for no second advert`, async () => {
    await open({}, { before: connect })
    await tab.press('Tab', 'Tab')
    expect(await tab.focused()).toBe('Watch')
    await pressA(0, true)
    await answer(0, false)
    await tab.step(5)
    expect(await calls()).toEqual(['advert'])
    await pressA(0, false)
    await pressA(0, true)
    expect(await calls()).toEqual(['advert', 'advert'])
  })
})

test('a pad takes the lowest free seat, and keeps it while others come and go', async () => {
  await open({}, { before: connect })
  await pressX(1, true)
  expect(await seats()).toBe('010')
  await pressX(0, true)
  expect(await seats()).toBe('110')
  await tab.run((kit) => ((window.pads[0] = null), kit.step()))
  expect(await seats()).toBe('010')
  await tab.run((kit) => void window.pads.push(kit.pad(2), kit.pad(3)))
  await pressX(3, true)
  expect(await seats()).toBe('011')
  await pressX(2, true)
  expect(await seats()).toBe('111')
  await expectReplayInNode()
})

const speak = (kit) => kit.replace(navigator, 'languages', ['pt-BR', 'en'])
const languages = () => tab.run(() => window.app.world.languages)

test(`the languages are the browser's, follow its changes and replay`, async () => {
  await open({}, { before: speak })
  expect(await languages()).toEqual(['pt-BR', 'en'])
  await tab.run((kit) => {
    kit.replace(navigator, 'languages', ['de'])
    dispatchEvent(new Event('languagechange'))
    kit.step()
  })
  expect(await languages()).toEqual(['de'])
  await expectReplayInNode()
})

describe('the inspector', () => {
  const inspected = true
  const part = (selector) => tab.page.locator(`kata2d-devtools ${selector}`)
  const press = async (name) => {
    await part(`button:is([aria-label="${name}"], :text-is("${name}"))`)
      .first()
      .evaluate((each) => each.click())
    await tab.frame(0)
  }
  const scrubTo = async (tick) => {
    await part('[type=range]').evaluate((range, value) => {
      Object.assign(range, { value }).dispatchEvent(new Event('input'))
    }, tick)
    await tab.frame(0)
  }

  test('rewinds and plays through an answer, and calls nothing', async () => {
    await open({ asksAtOnce: true }, { inspected })
    await tab.step(20)
    await answer(0, 'gem')
    expect(await tab.notes(5)).toEqual(['answer gem'])
    await scrubTo(2)
    await press('Play')
    expect(await tab.notes(40)).toEqual(['answer gem'])
    expect(await calls()).toEqual(['shop'])
    await expectReplayInNode({ asksAtOnce: true })
  })

  test('keeps an answer and a message for a game that it has paused', async () => {
    await open({ asksAtOnce: true }, { inspected })
    await press('Pause')
    await answer(0, 'gem')
    await app('send', 'coupon', 5)
    expect(await tab.notes(5)).toEqual([])
    await press('Play')
    expect(await tab.notes(2)).toEqual(['coupon 5', 'answer gem'])
  })

  test('replays answers into edited code, and fails the request that was waiting', async () => {
    const withHot = (kit) => {
      kit.options = { hot: { on: (_, listener) => (kit.reload = listener), off() {} } }
    }
    await open({ asksAtOnce: true }, { inspected, before: withHot })
    await answer(0, 'gem')
    await tab.step(2)
    await tab.page.getByRole('button', { name: 'Buy', exact: true }).evaluate((element) => element.click())
    expect(await tab.notes(2)).toEqual(['answer gem'])
    await tab.run((kit) => (kit.reload({}), window.app.destroy()))
    await open({ asksAtOnce: true }, { inspected, again: true })
    expect(await tab.notes(3)).toEqual(['answer gem', INTERRUPTED])
    expect(await calls()).toEqual(['shop', 'shop'])
  })

  test('restarts with the real languages, and serves what the first scene asks', async () => {
    await open({ asksAtOnce: true }, { inspected, before: speak })
    await tab.step(2)
    await answer(0, 'old')
    await press('Start again')
    expect(await languages()).toEqual(['pt-BR', 'en'])
    expect(await tab.notes(3)).toEqual([])
    await answer(1, 'new')
    expect(await tab.notes(1)).toEqual(['answer new'])
  })

  test('tells a paused game what the pads have done meanwhile', async () => {
    await open({}, { inspected, before: connect })
    await app('focus')
    await pressX(0, true)
    await press('Pause')
    await pressX(0, false)
    await pressX(1, true)
    await press('Play')
    await tab.step()
    expect(await seats()).toBe('010')
  })
})
