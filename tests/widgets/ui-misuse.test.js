import * as kata from 'kata2d'
import { expect, test } from 'vitest'
import { oneScene } from '../support/games.js'
import { ui } from '../support/ui.js'

const { button, panel, scene } = kata
const AT = { x: 200, y: 300 }

test.each(
  'toggle slider progressBar radioGroup textField panel row column grid scrollList stick dpad actionButton fade crossFade slide flip cube'.split(
    ' ',
  ),
)('%s refuses a misspelt option, and lists the real ones', (name) => {
  expect(() => Reflect.get(kata, name)({ lable: 'A' })).toThrow(/has no option 'lable'\. It has '\w+'/)
})

test.each([
  ['a widget’s private field', () => kata.scrollList({ velocity: 3 }), "no option 'velocity'"],
  ['columns in a row', () => kata.row({ columns: 2 }), "no option 'columns'"],
  ['an empty range', () => kata.slider({ label: 'A', min: 1 }), 'needs a max above its min'],
  [
    'an unknown choice',
    () => kata.radioGroup({ label: 'A', options: ['S', 'M'], value: 'L' }),
    "It has 'S', 'M'.",
  ],
  ['rows of no size', () => kata.scrollList({ label: 'A', rowSize: 0 }), 'above 0, not 0'],
  ['a row with no options', () => kata.row(button({}), button({})), 'takes an object of options'],
  ['a number for options', () => kata.fade(500), 'takes an object of options'],
  ['a fade to a CSS colour', () => kata.fade({ color: '#fff' }), "0xRRGGBB, not '#fff'"],
  ['a misspelt transition', () => kata.transition('a', { duration: 1, faces() {} }), "no option 'duration'"],
  ['a count with no row', () => kata.scrollList({ label: 'A', count: 3 }), 'both count and row'],
  ['rows and items', () => kata.scrollList({ label: 'A', row() {} }, kata.Box), 'or items, not both'],
  ['no choices', () => kata.radioGroup({ label: 'A' }), 'a list of different'],
  ['twin choices', () => kata.radioGroup({ label: 'A', options: ['S', 'S'] }), 'a list of different'],
  ['a tint for no image', () => panel({ tint: 0 }), 'needs a sheet'],
  ['a misspelt scroll', () => kata.scrollTo(null, 1, { row: 3 }), "no option 'row'"],
  ['a misspelt gesture', () => scene('a', { gestures: { swip() {} } }), "no option 'swip'"],
  ['an unknown direction', () => kata.slide({ direction: 'north' }), "not 'north'"],
  ['an upright flip', () => kata.flip({ direction: 'up' }), "not 'up'"],
  ['an upright cube', () => kata.cube({ direction: 'down' }), "not 'down'"],
])('%s is refused', (_, make, message) => {
  expect(make).toThrow(message)
})

test.each([
  ['widgets', (world) => world.spawn(kata.toggle({ label: 'A' }))],
  ['widgets', (world) => world.push(kata.dialog, { title: 'A' })],
  ['dragging', (world) => world.spawn(kata.Draggable)],
  ['actions', (world) => world.spawn(kata.stick())],
  ['actions', (world) => kata.actionMap('a', { go: [] }).held(world, 'go')],
  ['actions', (world) => kata.actionMap('a', { go: [] }).pressed(world, 'go')],
  ['gestures', (world) => world.go(scene('a', { gestures: {} }))],
  ['transitions', (world) => world.go(scene('a', { transition: kata.fade() }))],
])('using %s without the feature says what to add (%#)', async (feature, use) => {
  await expect(oneScene({ setup: use })).rejects.toThrow(`Add game({ use: [${feature}] })`)
})

test.each([
  ['Nope', 'no control that takes input has that label'],
  ['Off', 'it is disabled'],
  ['Under', 'it is covered, or off screen'],
  ['Far', 'it is covered, or off screen'],
  ['Twin', '2 controls have that label, so tap a point or label them apart'],
])('tapping %s fails, and lists the controls', async (label, cause) => {
  const { player } = await ui([
    button({ text: 'Off', x: 200, y: 50, disabled: true }),
    button({ text: 'Under', ...AT }),
    panel(AT),
    ...[100, 300].map((x) => button({ text: 'Twin', x, y: 500 })),
    button({ text: 'Far', x: 200, y: 900 }),
  ])
  await expect(player.tap(label)).rejects.toThrow(
    `Cannot reach '${label}': ${cause}. Controls: 'Off', 'Under', 'Twin', 'Twin', 'Far'. Scenes: 'main'.`,
  )
})

test('the player refuses to type in a button, or to move an axis that there is not', async () => {
  const { player } = await ui([button({ text: 'A', ...AT })])
  await expect(player.type('A', 'x')).rejects.toThrow('which is a button')
  expect(() => player.axis('StickX', 1)).toThrow("There are 'LeftStickX'")
})

test.each([
  [undefined, 'dialog takes an object'],
  [{ title: 'A', text: 'B' }, "no option 'text'"],
  [{ message: 'B' }, 'needs a title'],
  [{ title: 'A', buttons: [] }, 'at least one button'],
  [{ title: 'A', buttons: ['OK'] }, 'takes an object'],
  [{ title: 'A', buttons: [{ label: 'OK' }] }, "no option 'label'"],
  [{ title: 'A', buttons: [{ cancel: true }] }, 'needs a text'],
])('a dialog refuses %j', async (params, message) => {
  const { player, world } = await ui()
  world.push(kata.dialog, params)
  await expect(player.step()).rejects.toThrow(message)
})
