import { button, component, game, gestures, saves, scene, slider, system, textField, widgets } from 'kata2d'
import { launch, monkey, replay } from 'kata2d/testing'
import { describe, expect, test } from 'vitest'
import { EventReader } from '../../src/kernel/replay/event-reader.js'
import { range, strip } from '../support/games.js'

const gameOf = (start, settings) => game({ start, width: 400, height: 400, ...settings })
const oneScene = (options, settings) => gameOf(scene('main', options), settings)
const boom = (message = 'boom') => {
  throw new Error(message)
}
const failureOf = (...args) =>
  monkey(...args).then(
    () => boom('The monkey found nothing.'),
    (error) => error,
  )

/** The types of a recording's input, after its opening. */
function inputsOf(recording) {
  const types = []
  const reader = new EventReader(recording)
  for (let event; (event = reader.next());) if (reader.tick) types.push(event.type)
  return types.filter((type) => !['check', 'asset', 'wait'].includes(type))
}

const buttons = (world, handlers) =>
  Object.entries(handlers).forEach(([text, onClick], index) =>
    world.spawn(button({ text, x: 200, y: 30 + index * 60, width: 200, height: 50, onClick })),
  )

/** Each room has one way on, and five ways back to the first. */
function maze(depth, last) {
  const rooms = range(depth).map((index) =>
    scene(`room ${index}`, {
      setup(world) {
        const traps = [...'ABCDE'].map((name) => [name, () => world.go(rooms[0])])
        const on = ['On', () => (rooms[index + 1] ? world.go(rooms[index + 1]) : last?.())]
        buttons(world, Object.fromEntries(traps.toSpliced(index % 6, 0, on)))
      },
    }),
  )
  return gameOf(rooms[0])
}

const Purse = component('Purse', { coins: 2 })
const shop = (settings) =>
  oneScene(
    {
      setup: (world) =>
        buttons(world, {
          Buy: () => world.shared(Purse).coins--,
          Look() {},
          Chat() {},
        }),
    },
    settings,
  )
const solvent = ({ world }) => world.shared(Purse).coins >= 0

test('gets to the end of a maze that chance would not', async () => {
  const report = await monkey(maze(8), { ticks: 1000 })
  expect(report.scenes).toEqual(range(8).map((index) => `room ${index}`))
  expect(report.controls.toSorted()).toEqual(['A', 'B', 'C', 'D', 'E', 'On'])
  expect(report.untried).toEqual([])
  expect(report.player.recording().ticks).toBe(1000)
})

test('sees a long round through, though most buttons of the pause menu end it', async () => {
  const quits = Object.fromEntries([...'ABCD'].map((name) => [name, (world) => world.go(round)]))
  const pause = scene('pause', { setup: (world) => buttons(world, { ...quits, Resume: () => world.pop() }) })
  const round = scene('round', {
    setup: (world) => buttons(world, { Pause: () => world.push(pause) }),
    systems: [system('end', (world) => world.tick === 500 && world.go(scene('end', {})))],
  })
  expect((await monkey(gameOf(round), { ticks: 2800 })).scenes).toContain('end')
})

test('reports what it did not get to', async () => {
  const { controls, untried } = await monkey(shop(), { ticks: 1 })
  expect(controls).toHaveLength(1)
  expect([...controls, ...untried].toSorted()).toEqual(['Buy', 'Chat', 'Look'])
})

test('a seed decides the whole run, which replays', async () => {
  const run = async (seed) => (await monkey(maze(3), { seed, ticks: 100 })).player.recording()
  const recording = await run(5)
  expect(await run(5)).toEqual(recording)
  expect((await run(6)).events).not.toEqual(recording.events)
  expect((await replay(maze(3), recording)).hash()).toBe(recording.hash)
})

test('sends every kind of input', async () => {
  const { player } = await monkey(
    oneScene(
      { setup: (world) => world.spawn(textField({ label: 'Name', x: 200, y: 40 })) },
      { use: [widgets, gestures] },
    ),
    { ticks: 1500 },
  )
  const kinds =
    'down move up cancel hover pan swipe pinch rotate wheel pad axis keydown keyup focus operate resize blur activate deactivate'
  expect(new Set(inputsOf(player.recording()))).toEqual(new Set(kinds.split(' ')))
})

test.each([[['KeyQ']], [[]]])('presses only the keys %j', async (keys) => {
  const pressed = new Set()
  const note = ({ world }) =>
    world.input.pressed.forEach((code) => /Stick|Tilt|T$/.test(code) || pressed.add(code))
  await monkey(oneScene({}), { keys, invariants: note })
  expect([...pressed]).toEqual(keys)
})

describe('a failure is shrunk, and replays', () => {
  const when = (broken, settings) =>
    oneScene({ systems: [system('break', (world) => broken(world) && boom())] }, settings)
  const widget = (part) => oneScene({ setup: (world) => world.spawn(part) }, { use: [widgets] })
  const pinch = (_, { scale }) => scale > 1.5 && boom()
  const at = { label: 'It', x: 200, y: 200 }

  test.each([
    ['the end of a maze', maze(5, boom), 10],
    ['three fingers', when(({ input }) => input.fingers.length === 3), 3],
    ['a cancel', when(({ input }) => input.events.some(({ type }) => type === 'cancel')), 2],
    ['two keys', when(({ input }) => input.held.includes('Space') && /Arrow/.test(input.held)), 2],
    ['a wide screen', when(({ screen }) => screen.width > 800, { scaling: 'expand' }), 1],
    ['leaving the app', oneScene({ onDeactivate: () => boom() }), 1],
    ['a pinch', oneScene({ gestures: { pinch } }, { use: [gestures] }), 10],
    ['an emoji', widget(textField({ ...at, onChange: (_, __, text) => /👩/u.test(text) && boom() })), 1],
    ['a slider’s end', widget(slider({ ...at, value: 0.5, onChange: (_, __, value) => value || boom() })), 3],
    ['time alone', when(({ tick }) => tick === 400), 0],
    ['the first setup', oneScene({ setup: () => boom() }), 0],
  ])('%s', async (_, broken, most) => {
    const error = await failureOf(broken, { ticks: 6000 })
    expect(error.message).toMatch(/^boom\n/)
    expect(error.cause.message).toBe('boom')
    expect(inputsOf(error.recording).length).toBeLessThanOrEqual(most)
    await expect(replay(broken, JSON.stringify(error.recording))).rejects.toThrow(/^boom$/)
  })

  test('with slow loads', async () => {
    const next = scene('next', {
      assets: [strip([0])],
      setup: (world) => buttons(world, { Go: () => boom() }),
    })
    const broken = oneScene({ setup: (world) => buttons(world, { Stay() {}, Next: () => world.go(next) }) })
    const { recording } = await failureOf(broken, { loadTicks: 40 })
    expect(inputsOf(recording).length).toBeLessThanOrEqual(4)
    expect(recording.ticks).toBeGreaterThan(40)
    await expect(replay(broken, recording)).rejects.toThrow('boom')
  })

  test('and does not turn into another', async () => {
    const Seen = component('Seen', { key: false })
    const broken = when((world) => {
      world.local(Seen).key ||= world.input.pressed.length > 0
      if (world.tick === 600) boom(world.local(Seen).key ? 'with a key' : 'with none')
    })
    const { message, recording } = await failureOf(broken)
    expect(message).toMatch(/^with a key/)
    await expect(replay(broken, recording)).rejects.toThrow('with a key')
  })

  test('unless it is told not to', async () => {
    const { recording } = await failureOf(maze(5, boom), { shrinkTicks: 0 })
    expect(inputsOf(recording).length).toBeGreaterThan(30)
    await expect(replay(maze(5, boom), recording)).rejects.toThrow('boom')
  })

  test('or it does not happen again', async () => {
    let runs = 0
    const { message, recording } = await failureOf(when(({ tick }) => tick === 50 && !runs++))
    expect(message).toMatch(/^boom[^]*whole run/)
    expect(recording.ticks).toBe(50)
  })
})

describe('invariants', () => {
  test.each([
    [solvent, "The invariant 'solvent' does not hold."],
    [{ 'no debt': solvent }, "The invariant 'no debt' does not hold."],
    [{ count: (player) => +solvent(player) }, "The invariant 'count' does not hold."],
    [[() => {}, async (player) => solvent(player) || boom('in debt')], 'in debt'],
  ])('fail with their name or their message (%#)', async (invariants, message) => {
    const error = await failureOf(shop(), { invariants })
    expect(error.message.split('\n')[0]).toBe(message)
    expect(error.message.match(/'Buy'/g)).toHaveLength(3)
    expect(error.message).not.toMatch(/Look|Chat/)
    expect((await replay(shop(), error.recording)).world.shared(Purse).coins).toBe(-1)
  })

  test('start after `before`, whose input is in the recording', async () => {
    const before = (player) => player.tap('Buy')
    const error = await failureOf(shop(), { invariants: solvent, before })
    expect(error.message.match(/'Buy'/g)).toHaveLength(2)
    expect((await replay(shop(), error.recording)).world.shared(Purse).coins).toBe(-1)
  })

  test('every attempt starts from the given save, which is left as it was', async () => {
    const saving = shop({ use: [saves('shop', { components: [Purse] })] })
    const player = await launch(saving)
    await player.tap('Buy')
    await player.step(60)
    const { storage } = player
    const error = await failureOf(saving, { storage, invariants: solvent })
    expect(error.message.match(/'Buy'/g)).toHaveLength(2)
    expect((await launch(saving, { storage })).world.shared(Purse).coins).toBe(1)
  })
})

test.each([
  [{ tick: 5 }, /monkey\(\) has no option 'tick'.*'ticks'/],
  [{ ticks: 0 }, /above 0/],
  [{ seed: 0.5 }, /whole number/],
  [{ keys: ['a'] }, /KeyA/],
  [{ invariants: [true] }, /function of the player/],
])('refuses %j', async (options, message) => {
  await expect(monkey(shop(), options)).rejects.toThrow(message)
})
