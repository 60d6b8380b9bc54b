import {
  Accessible,
  Box,
  button,
  children,
  grid,
  OnClick,
  progressBar,
  radioGroup,
  scene,
  slider,
  system,
  Text,
  textField,
  toggle,
  Transform,
  Visibility,
  column,
} from 'kata2d'
import { expect, test } from 'vitest'
import { watcher } from '../support/games.js'
import { control, recorder, ui, walk } from '../support/ui.js'

const key = (text, options) => button({ text, command: text, ...options })
const keypad = grid({ columns: 2, x: 200, y: 300 }, key('A'), key('B'), key('C'), key('D'))
const AT = { x: 200, y: 50 }

test('every control has its role, name and state before any key or tick', async () => {
  const { player } = await ui([
    column(
      { anchor: 'center', gap: 0 },
      key('Go', { disabled: true }),
      toggle({ label: 'Music', value: true }),
      slider({ label: 'Volume', value: 3, max: 10 }),
      progressBar({ label: 'Health', value: 0.5 }),
      textField({ label: 'Name', value: '<b>' }),
      [Text({ text: 'Read' }), Accessible({ role: 'note' })],
      Text({ text: 'Unread' }),
      [key('Hidden'), Visibility({ visible: false })],
    ),
  ])
  expect(player.controls.map(({ role, label, value, disabled }) => [role, label, value, disabled])).toEqual([
    ['button', 'Go', null, true],
    ['switch', 'Music', true, false],
    ['slider', 'Volume', 3, false],
    ['progressbar', 'Health', 0.5, false],
    ['textbox', 'Name', '<b>', false],
    ['note', 'Read', null, false],
  ])
})

test('radios are in their group', async () => {
  const { player } = await ui([radioGroup({ label: 'Size', options: ['S', 'M'], x: 200, y: 300 })])
  expect(control(player, 'M')).toMatchObject({ role: 'radio', group: control(player, 'Size').entity })
})

test('Tab goes in reading order past what is disabled, and then leaves; Shift+Tab goes back', async () => {
  const { player } = await ui([keypad, key('Off', { x: 200, y: 150, disabled: true }), key('Top', AT)])
  expect(await walk(player, 'Tab', 'Tab', 'Tab', 'Shift+Tab', 'Tab', 'Tab', 'Tab', 'Tab')).toEqual([
    'Top',
    'A',
    'B',
    'A',
    'B',
    'C',
    'D',
    undefined,
  ])
})

test.each(['Arrow', 'Pad', 'LeftStick'])(
  '%s directions pick up a menu, and move to the nearest that way',
  async (device) => {
    const { player } = await ui([keypad])
    const codes = ['Down', 'Right', 'Right', 'Down', 'Left', 'Up'].map((way) => device + way)
    expect(await walk(player, ...codes)).toEqual(['A', 'B', 'B', 'D', 'C', 'A'])
  },
)

test('one push of a stick is one step, however it trembles', async () => {
  const { player } = await ui([column({ anchor: 'center' }, key('A'), key('B'), key('C'))])
  const seen = []
  for (const value of [0.6, 0.8, 1, 0, 0.7, 0.9]) {
    player.axis('LeftStickY', value)
    await player.step()
    seen.push(player.focused.label)
  }
  expect(seen.join('')).toBe('AAAABB')
})

test('a key that is still held from play does not work the menu that opens', async () => {
  const { player, world } = await ui([], { menu: false })
  player.keyDown('Space')
  world.push(scene('over', { setup: (over) => over.spawn(keypad) }))
  for (let repeat = 0; repeat < 4; repeat++) {
    await player.step()
    player.keyDown('Space')
  }
  expect(player.commands).toEqual([])
})

test.each(['Enter', 'Space', 'PadA'])('%s picks up a menu, and then presses', async (code) => {
  const { player } = await ui([keypad])
  await walk(player, code, code)
  expect(player.commands).toEqual(['A'])
})

test('in play only Tab gives focus, which hides its keys from the game until Escape', async () => {
  const { seen, systems } = watcher((world) => world.input.pressed)
  const { player } = await ui([key('Pause', AT)], { systems })
  await walk(player, 'Space', 'Tab', 'Space', 'ArrowUp', 'KeyX', 'Escape', 'ArrowDown')
  expect([seen.flat(), player.commands]).toEqual([['Space', 'KeyX', 'Escape', 'ArrowDown'], ['Pause']])
})

test('a scene with systems can say that it is a menu', async () => {
  const { player } = await ui([keypad], { menu: true, systems: [system('idle', () => {})] })
  expect(await walk(player, 'PadDown')).toEqual(['A'])
})

test('a menu starts at the control with autofocus, unless that is disabled', async () => {
  const asking = (text, options) => [key(text, options), Accessible({ autofocus: true })]
  const { player } = await ui([
    column({ anchor: 'center' }, key('A'), asking('B', { disabled: true }), asking('C')),
  ])
  expect(await walk(player, 'ArrowDown', 'ArrowUp')).toEqual(['C', 'A'])
})

test('the game can give focus, and a touch takes it away', async () => {
  const { player, world } = await ui([keypad])
  world.focus(control(player, 'D').entity)
  await player.press('Enter')
  expect([world.input.focused, player.commands]).toEqual([control(player, 'D').entity, ['D']])
  await player.tap(AT)
  expect(player.focused).toBeUndefined()
})

test('a menu opened by keys starts with focus, and the covered one is inert and gets its own back', async () => {
  const modal = scene('modal', {
    setup: (world) => world.spawn(key('Back', { ...AT, onClick: () => world.pop() })),
  })
  const { player } = await ui([keypad], {
    onCommand: (world, command) => command === 'B' && world.push(modal),
  })
  expect(await walk(player, 'Tab', 'Tab', 'Enter')).toEqual(['A', 'B', 'Back'])
  expect(player.controls.map(({ label }) => label)).toEqual(['Back'])
  expect(await walk(player, 'Enter')).toEqual(['B'])
  await player.tap('B')
  await player.step()
  expect(player.focused).toBeUndefined()
})

test('a control of the game’s own gets steps, presses and values', async () => {
  const onInput = recorder()
  const { player } = await ui([
    [Transform(AT), Box({ width: 50, height: 50 }), Accessible({ label: 'Dial', role: 'slider', onInput })],
  ])
  await walk(player, 'Tab', 'ArrowLeft', 'Enter')
  await player.operate('Dial', 4)
  expect(onInput.seen).toEqual([{ type: 'step', value: -1 }, { type: 'activate' }, { type: 'set', value: 4 }])
})

test('a screen reader clicks what has no onInput, and hears announcements', async () => {
  const run = (world) => world.announce('Won')
  const { player } = await ui([
    [Transform(AT), OnClick({ run, request: 'fullscreen' }), children(Text({ text: 'Win' }))],
  ])
  await player.operate('Win')
  expect([player.announcements, player.requests]).toEqual([['Won'], ['fullscreen']])
})

test('a HUD with no systems leaves the keys to the game or the menu under it', async () => {
  const hud = scene('hud', {
    below: { input: true, tick: true },
    setup: (world) => world.spawn(key('Pause', AT)),
  })
  const { seen, systems } = watcher(({ input }) => input.pressed)
  for (const [options, focused] of [
    [{ systems }, undefined],
    [{}, 'A'],
  ]) {
    const { player, world } = await ui([keypad], options)
    world.push(hud)
    await player.step()
    expect(await walk(player, 'Space')).toEqual([focused])
  }
  expect(seen.flat()).toEqual(['Space'])
})
