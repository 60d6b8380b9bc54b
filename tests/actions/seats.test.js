import {
  actionButton,
  actionMap,
  actions,
  button,
  dpad,
  game,
  resuming,
  saveState,
  scene,
  stick,
  system,
} from 'kata2d'
import { launch, monkey, replay } from 'kata2d/testing'
import { expect, test } from 'vitest'

const controls = actionMap('duel', {
  left: ['KeyA', 'ArrowLeft', 'LeftStickLeft', 'TiltLeft'],
  right: ['KeyD', 'ArrowRight', 'LeftStickRight'],
  fire: ['Space', 'Enter', 'PadA', 'PadRT'],
})

const gameOf = (options) =>
  game({ start: scene('duel', options), width: 600, height: 400, use: [actions, resuming('duel')] })
const duel = gameOf()

/** What seats 0, 1 and 2 read. */
const read = ({ world }, call, ...names) => [0, 1, 2].map((seat) => +controls.of(seat)[call](world, ...names))

test('each pad is a player, and a map with no seat reads them all', async () => {
  const player = await launch(duel)
  const after = async (way, seat) => {
    player[way]('PadA', { seat })
    await player.step()
    return ['pressed', 'held', 'released']
      .map((call) => `${read(player, call, 'fire').join('')}/${+controls[call](player.world, 'fire')}`)
      .join(' ')
  }
  expect(await after('keyDown', 1)).toBe('010/1 010/1 000/0')
  expect(await after('keyDown', 2)).toBe('001/0 011/1 000/0')
  expect(await after('keyUp', 1)).toBe('000/0 001/1 010/0')
  expect(await after('keyUp', 2)).toBe('000/0 000/0 001/1')
})

test('a press and a release in one tick both count', async () => {
  const player = await launch(duel)
  player.keyDown('PadA', { seat: 1 })
  player.keyUp('PadA', { seat: 1 })
  await player.step()
  const calls = ['pressed', 'held', 'released']
  expect(calls.map((call) => read(player, call, 'fire').join(''))).toEqual(['010', '000', '010'])
})

test('two sticks that are pushed opposite ways each hold their own', async () => {
  const player = await launch(duel)
  player.axis('LeftStickX', -1)
  player.axis('LeftStickX', 0.75, { seat: 1 })
  player.axis('RightTrigger', 0.25, { seat: 2 })
  await player.step()
  expect(read(player, 'axis', 'left', 'right')).toEqual([-1, 0.75, 0])
  expect(read(player, 'pressed', 'right')).toEqual([0, 1, 0])
  expect(read(player, 'held', 'right')).toEqual([0, 1, 0])
  expect(read(player, 'value', 'fire')).toEqual([0, 0, 0.25])
  expect(controls.axis(player.world, 'left', 'right')).toBe(-1)
  player.axis('LeftStickX', 0)
  await player.step()
  expect(read(player, 'released', 'left')).toEqual([1, 0, 0])
  expect(player.world.input.held).toEqual(['LeftStickRight'])
  expect(controls.axis(player.world, 'left', 'right')).toBe(0.75)
})

test.for([
  ['KeyA', 'left', [1, 0, 0]],
  ['ArrowLeft', 'left', [0, 1, 0]],
  ['Space', 'fire', [1, 0, 0]],
  ['Enter', 'fire', [0, 1, 0]],
  ['TiltLeft', 'left', [1, 0, 0]],
])('%s belongs to one seat', async ([code, action, seats]) => {
  const player = await launch(duel)
  player.keyDown(code)
  await player.step()
  for (const call of ['pressed', 'held', 'value']) expect(read(player, call, action)).toEqual(seats)
})

test('a seat is rebound alone, to any key, and otherwise follows the common bindings', async () => {
  const player = await launch(duel)
  const { world } = player
  const bindings = () => [0, 1, 2].map((seat) => controls.of(seat).bindings(world, 'fire').join())
  controls.rebind(world, 'fire', ['KeyF', 'KeyL', 'PadB'])
  controls.of(2).rebind(world, 'fire', ['KeyG', 'PadX'])
  expect(bindings()).toEqual(['KeyF,PadB', 'KeyL,PadB', 'KeyG,PadX'])
  player.keyDown('PadX')
  await player.step()
  expect(read(player, 'held', 'fire')).toEqual([0, 0, 0])
  player.keyDown('KeyG')
  await player.step()
  expect(read(player, 'held', 'fire')).toEqual([0, 0, 1])
  controls.of(2).rebind(world, 'fire')
  expect(bindings()[2]).toBe('PadB')
})

test.for([stick, dpad])('on-screen controls belong to their seat: %#', async (steering) => {
  const player = await launch(
    gameOf({
      setup(world) {
        world.spawn(steering({ seat: 1, label: 'Steer' }))
        world.spawn(actionButton({ action: 'fire', seat: 2, label: 'Two' }))
        world.spawn(actionButton({ action: 'fire', anchor: 'top-right', label: 'Zero' }))
      },
    }),
  )
  const touch = (label, pointer, across = 0.5) => {
    const { box } = player.controls.find((control) => control.label === label)
    player.down({ x: box.x + box.width * across, y: box.y + box.height / 2, pointer })
    return player.step()
  }
  await touch('Two', 0)
  expect(read(player, 'pressed', 'fire')).toEqual([0, 0, 1])
  await touch('Zero', 1)
  expect(read(player, 'held', 'fire')).toEqual([1, 0, 1])
  await touch('Steer', 2, 0.95)
  expect(read(player, 'held', 'right')).toEqual([0, 1, 0])
  expect(controls.held(player.world, 'right')).toBe(true)
})

test.for([-1, 0.5, '1'])('a seat of %j is refused', async (seat) => {
  const player = await launch(duel)
  for (const use of [
    () => controls.of(seat),
    () => player.keyDown('PadA', { seat }),
    () => player.world.spawn(stick({ seat })),
    () => player.world.spawn(actionButton({ action: 'fire', seat })),
  ])
    expect(use).toThrow('A seat is a whole number from 0')
})

test.for([
  ['paused', {}],
  ['running', { tick: true }],
])('a covered scene that is %s sees one release, for the seat that held the button', async ([, below]) => {
  const releases = []
  const watch = system('watch', (world) => {
    const seats = read({ world }, 'released', 'fire').join('')
    if (seats !== '000') releases.push(seats)
  })
  const player = await launch(gameOf({ systems: [watch] }))
  const { world } = player
  player.keyDown('PadA', { seat: 1 })
  player.axis('LeftStickX', 1)
  world.push(scene('over', { below }))
  await player.step(2)
  expect([...read({ world }, 'held', 'fire'), ...read({ world }, 'value', 'right')]).not.toContain(1)
  player.keyUp('PadA', { seat: 1 })
  await player.press('PadA', 1, { seat: 2 })
  player.world.pop()
  await player.step(3)
  expect(releases).toEqual(['010'])
})

test('in a menu, one pad that lets go while another holds presses nothing', async () => {
  const setup = (world) => world.focus(world.spawn(button({ text: 'Buy', x: 99, y: 99, command: 'buy' })))
  const player = await launch(gameOf({ menu: true, setup }))
  for (const seat of [0, 1]) {
    player.keyDown('PadA', { seat })
    await player.step(5)
  }
  expect(read(player, 'held', 'fire')).toEqual([0, 0, 0])
  player.keyUp('PadA', { seat: 1 })
  await player.step(5)
  expect(player.commands).toEqual(['buy', 'buy'])
})

test('held pads replay, rewind and resume, and play on the same', async () => {
  const player = await launch(duel)
  player.keyDown('PadA', { seat: 1 })
  player.axis('LeftStickX', 0.6, { seat: 2 })
  await player.step(3)
  const recording = JSON.stringify(player.recording())
  const rewound = await replay(duel, recording)
  await rewound.press('PadA', 1, { seat: 1 })
  await rewound.seek(3)
  const twins = [
    await replay(duel, recording),
    await launch(duel, { state: saveState(player.world) }),
    rewound,
  ]
  for (const each of [player, ...twins]) {
    each.axis('LeftStickX', 0)
    await each.press('PadA')
    expect(read(each, 'held', 'fire')).toEqual([0, 1, 0])
    expect(read(each, 'held', 'right')).toEqual([0, 0, 1])
    expect(each.hash()).toBe(player.hash())
  }
})

test('pads let go when the player leaves, and in a game that comes back from storage', async () => {
  const player = await launch(duel)
  player.keyDown('PadA', { seat: 1 })
  player.axis('LeftStickX', 1, { seat: 1 })
  await player.step()
  player.deactivate()
  await player.step()
  expect(read(player, 'released', 'fire')).toEqual([0, 1, 0])
  const back = await launch(duel, { storage: player.storage })
  back.keyDown('PadA')
  await back.step(2)
  expect([...read(back, 'held', 'fire'), ...read(back, 'value', 'right')]).toEqual([1, 0, 0, 0, 0, 0])
})

test(`a monkey's pad is the first seat's`, async () => {
  const keys = ['PadA']
  const map = actionMap('buttons', { fire: keys })
  const invariants = { idle: ({ world }) => !map.of(0).held(world, 'fire') }
  await expect(monkey(duel, { keys, invariants, shrinkTicks: 0 })).rejects.toThrow(`'idle'`)
})
