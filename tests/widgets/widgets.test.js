import {
  actionButton,
  Box,
  button,
  ButtonState,
  children,
  column,
  dialog,
  OnClick,
  Panel,
  progressBar,
  ProgressBar,
  radioGroup,
  RadioGroup,
  panel,
  scene,
  scrollList,
  ScrollList,
  slider,
  Slider,
  stick,
  Text,
  textField,
  TextField,
  Theme,
  toggle,
  Toggle,
  Transform,
  Unplaced,
} from 'kata2d'
import { describe, expect, test } from 'vitest'
import { BLUE, GREEN, RED, strip, YELLOW } from '../support/games.js'
import { colorAt, colorsIn, differences, extentOf } from '../support/pixels.js'
import { control, recorder, ui, walk } from '../support/ui.js'

const AT = { x: 200, y: 300 }

async function widget(bundle, options = {}, launchOptions) {
  const onChange = recorder()
  const { player, world, entities } = await ui(
    [bundle({ label: 'It', ...AT, onChange, ...options })],
    {},
    launchOptions,
  )
  return { player, world, changes: onChange.seen, own: (component) => world.get(entities[0], component) }
}

describe('a toggle', () => {
  test('flips by finger, key, pad and screen reader, and says nothing when the game sets it', async () => {
    const { player, changes, own } = await widget(toggle)
    await player.tap('It')
    await walk(player, 'Tab', 'Space', 'PadA')
    await player.operate('It')
    own(Toggle).value = true
    await player.step()
    expect([changes, control(player, 'It').value]).toEqual([[true, false, true, false], true])
  })

  test('makes its request of the browser as it flips', async () => {
    const { player, changes } = await widget(toggle, { request: 'tilt' })
    await player.tap('It')
    expect([changes, player.requests, control(player, 'It').request]).toEqual([[true], ['tilt'], 'tilt'])
  })

  test.each([false, true])('slides, or with reduced motion (%s) jumps', async (reducedMotion) => {
    const { player, own } = await widget(toggle, {}, { reducedMotion })
    own(Toggle).value = true
    await player.step()
    const early = await player.screenshot()
    await player.step(20)
    expect(differences(early, await player.screenshot()) === 0).toBe(reducedMotion)
  })
})

describe('a slider', () => {
  test('goes to the finger, follows it off the track, and stops at its ends', async () => {
    const { player, changes } = await widget(slider, { width: 230, min: 10, max: 20 })
    await player.drag(AT, { x: 0, y: 0 }, { ticks: 4 })
    expect(changes).toEqual([15, 12.5, 10])
  })

  test('keeps to its steps, by finger, key and screen reader', async () => {
    const { player, changes } = await widget(slider, { width: 230, step: 0.1 })
    await player.tap({ x: 143, y: 300 })
    await walk(player, 'Tab', 'ArrowRight', 'PadLeft')
    for (const value of [0.68, 'nonsense', 9]) await player.operate('It', value)
    expect(changes).toEqual([0.2, 0.3, 0.2, 0.7, 1])
  })

  test('with no step moves a twentieth for a key', async () => {
    const { player, own } = await widget(slider, { max: 100 })
    await walk(player, 'Tab', 'ArrowRight')
    expect(own(Slider).value).toBe(5)
  })

  test('obeys only its first finger, and lets go when it is disabled', async () => {
    const { player, changes, own } = await widget(slider)
    player.down(AT)
    await player.step()
    await player.tap({ x: 300, y: 300 })
    own(ButtonState).state = 'disabled'
    player.move({ x: 100, y: 300 })
    await player.step()
    expect([changes, own(Slider).pointer]).toEqual([[0.5], -1])
  })
})

test('a radio group has one option chosen, and reports only changes', async () => {
  const { player, changes, own } = await widget(radioGroup, { options: ['S', 'M', 'L'] })
  for (const label of ['S', 'L']) await player.tap(label)
  await walk(player, 'ArrowDown', 'ArrowDown', 'Enter')
  expect([changes, own(RadioGroup).value]).toEqual([['L', 'M'], 'M'])
  expect(['S', 'M', 'L'].map((label) => control(player, label).value)).toEqual([false, true, false])
})

test('a text field shows its placeholder, reports typing and Enter, and never cuts an emoji in half', async () => {
  const onSubmit = recorder()
  const { player, world, changes } = await widget(textField, { placeholder: 'Name', maxLength: 3, onSubmit })
  const shown = world.get(world.find([Text])[0], Text)
  expect(shown.text).toBe('Name')
  await player.type('It', '你好😀\n')
  expect([changes, onSubmit.seen, shown.text]).toEqual([['你', '你好'], ['你好'], '你好'])
})

test.each([[toggle], [slider], [textField], [radioGroup, { options: ['S', 'M', 'L'] }]])(
  'a disabled %o takes no finger and no focus',
  async (bundle, options) => {
    const { player, changes } = await widget(bundle, { disabled: true, ...options })
    await player.tap(AT)
    expect([await walk(player, 'Tab'), changes]).toEqual([[undefined], []])
  },
)

test('a progress bar fills from the left, and no further than its end', async () => {
  const { player, world, entities } = await ui(
    [progressBar({ label: 'It', ...AT, width: 200, value: 0.25 })],
    {},
    {},
    { shared: [Theme({ accent: RED, radius: 0 })] },
  )
  expect(extentOf(await player.screenshot(), RED)).toMatchObject({ x: 100, width: 50 })
  world.get(entities[0], ProgressBar).value = 7
  await player.step()
  expect(extentOf(await player.screenshot(), RED)).toMatchObject({ x: 100, width: 200 })
})

describe('a dialog', () => {
  const menu = scene('menu')
  async function ask(buttons) {
    const onCommand = recorder()
    const { player, world } = await ui([button({ text: 'Below', x: 200, y: 40, command: 'below' })], {
      onCommand,
    })
    world.push(dialog, { title: 'Quit?', message: 'Unsaved.', buttons })
    await player.step()
    return { player, heard: onCommand.seen }
  }
  const choices = [
    { text: 'Stay', cancel: true, command: 'stay' },
    { text: 'Quit', onClick: (world) => world.go(menu) },
  ]

  test('is announced, owns the input, and lets a button change scene', async () => {
    const { player, heard } = await ask(choices)
    await player.tap({ x: 200, y: 40 })
    expect([heard, player.announcements]).toEqual([[], ['Quit? Unsaved.']])
    expect(control(player, 'Quit').group).toBe(control(player, 'Quit?').entity)
    await player.tap('Quit')
    expect(player.scenes).toEqual(['menu'])
  })

  test.each(['Escape', 'PadB'])(
    'is cancelled by %s, and its command reaches the scene below',
    async (code) => {
      const { player, heard } = await ask(choices)
      await player.press(code)
      expect([player.scenes, heard]).toEqual([['main'], ['stay']])
    },
  )

  test('has OK by default, and can open another', async () => {
    const { player } = await ask([
      { text: 'Next', onClick: (world) => world.push(dialog, { title: 'Done' }) },
    ])
    await player.tap('Next')
    await player.tap('OK')
    expect(player.scenes).toEqual(['main'])
  })

  test('gives one answer when two fingers lift from two buttons at once', async () => {
    const { player, heard } = await ask([
      { text: 'Yes', command: 'yes' },
      { text: 'No', command: 'no' },
    ])
    const fingers = ['Yes', 'No'].map((label, pointer) => {
      const { x, y } = control(player, label).box
      return { x: x + 20, y: y + 20, pointer }
    })
    for (const type of ['down', 'up']) for (const finger of fingers) player[type](finger)
    await player.step()
    expect(heard).toEqual(['yes'])
  })
})

describe('changing the theme', () => {
  const theme = {
    accent: RED,
    onAccent: YELLOW,
    surface: BLUE,
    track: GREEN,
    text: 0x00ffff,
    font: 'serif',
    fontSize: 18,
    radius: 2,
  }
  const screen = [
    [
      panel(),
      column(
        { anchor: 'top', gap: 0 },
        toggle({ label: 'Toggle', value: true }),
        slider({ label: 'Slider', value: 0.5 }),
        progressBar({ label: 'Bar', value: 0.5 }),
        radioGroup({ label: 'Radio', options: ['A', 'B'] }),
        textField({ label: 'Field', value: 'Text' }),
      ),
    ],
    stick(),
    actionButton({ action: 'jump', text: 'A' }),
  ]

  test('gives the picture that starting with it does', async () => {
    const started = await ui(screen, {}, {}, { shared: [Theme(theme)] })
    const { player, world } = await ui(screen)
    Object.assign(world.shared(Theme), theme)
    await player.step()
    const shot = await player.screenshot()
    expect([...colorsIn(shot)]).toEqual(expect.arrayContaining([RED, YELLOW, BLUE, GREEN]))
    expect(differences(shot, await started.player.screenshot())).toBe(0)
  })

  test('restyles buttons, apart from what they were given', async () => {
    const { player, world, entities } = await ui([button({ text: 'A' }), button({ text: 'B', color: GREEN })])
    Object.assign(world.shared(Theme), theme)
    await player.step()
    expect(entities.map((entity) => [world.get(entity, Box).color, world.get(entity, Text).color])).toEqual([
      [RED, YELLOW],
      [GREEN, YELLOW],
    ])
  })
})

describe.each([
  [toggle, Toggle, {}],
  [slider, Slider, {}],
  [progressBar, ProgressBar, { value: 0.5 }],
  [textField, TextField, {}],
  [radioGroup, RadioGroup, { options: ['S', 'M', 'L'] }],
  [scrollList, ScrollList, { width: 200, height: 100, count: 9, row: () => Box({ color: BLUE }) }],
])('widget %#', (bundle, component, options) => {
  const it = bundle({ label: 'It', ...AT, ...options })

  test('leaves the game’s own children alone, and replaces itself when it is added again', async () => {
    const art = [Transform({ x: 80, y: -40 }), Box({ width: 20, height: 20, color: YELLOW }), Unplaced]
    const plain = await ui([[art, Transform({ x: 280, y: 260 })], it])
    const { player, world, entities } = await ui([[children(art), it]])
    const count = world.find([]).length
    world.add(entities[0], it)
    await player.step()
    expect(world.find([])).toHaveLength(count)
    expect(differences(await player.screenshot(), await plain.player.screenshot())).toBe(0)
  })

  test('goes with its component, even under a finger', async () => {
    const { player, world, entities } = await ui([it])
    player.down(AT)
    await player.step()
    world.remove(entities[0], component)
    player.up(AT)
    await player.step()
    await player.tap(AT)
    expect([player.controls, world.children(entities[0])]).toEqual([[], []])
  })

  test('is not made by its component alone', async () => {
    await expect(ui([component])).rejects.toThrow(`Make it with ${bundle.name}()`)
  })
})

test('a toggle takes a command, and refuses a second handler for its click', async () => {
  const { world, entities, player } = await ui([[toggle({ label: 'It', ...AT }), OnClick({ command: 'c' })]])
  await player.tap('It')
  expect([world.get(entities[0], Toggle).value, player.commands]).toEqual([true, ['c']])
  world.add(entities[0], OnClick({ run() {} }))
  await expect(player.step()).rejects.toThrow('both Toggle and its own OnClick')
})

test('a slider whose range closes in play rests at its start', async () => {
  const { player, own } = await widget(slider)
  own(Slider).max = 0
  await player.tap('It')
  expect(control(player, 'It').value).toBe(0)
})

test('a panel that is a box refuses an image', async () => {
  const image = strip([RED])
  const { player, world, entities } = await ui([panel()], { assets: [image] })
  world.get(entities[0], Panel).sheet = image
  await expect(player.step()).rejects.toThrow('between a box and an image')
})

test('a progress bar can have colours of its own', async () => {
  const { player } = await ui([
    progressBar({ label: 'Life', ...AT, value: 0.5, color: RED, trackColor: BLUE }),
  ])
  const picture = await player.screenshot()
  expect([colorAt(picture, 100, 300), colorAt(picture, 300, 300)]).toEqual([RED, BLUE])
})

test('a button keeps the colours that it was given, though they were the old theme’s', async () => {
  const { accent, onAccent } = Theme.defaults
  const { player, world, entities } = await ui([button({ text: 'A', color: accent, textColor: onAccent })])
  Object.assign(world.shared(Theme), { accent: RED, onAccent: GREEN })
  await player.step()
  expect([Box, Text].map((each) => world.get(entities[0], each).color)).toEqual([accent, onAccent])
})
