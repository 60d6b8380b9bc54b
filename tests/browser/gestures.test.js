import * as kata2d from 'kata2d'
import { launch } from 'kata2d/testing'
import { describe, expect, inject, test } from 'vitest'
import { along, around, stroke, toward } from '../../src/testing/strokes.js'
import { useTab } from './page.js'

const tab = useTab()

/** Notes every gesture. It has a button in the top left corner. */
function listener(k) {
  const names = ['tap', 'doubleTap', 'hold', 'pan', 'swipe', 'pinch', 'rotate']
  const note =
    (type) =>
    (world, { entity, ...event }) =>
      k.notes.push({ type, onEntity: entity !== k.NO_ENTITY, ...event })
  const start = k.scene('listener', {
    gestures: Object.fromEntries(names.map((name) => [name, note(name)])),
    setup(world) {
      world.spawn(k.button({ text: 'B', x: 20, y: 20, width: 40, height: 40 }))
      world.spawn(k.Transform({ x: 100, y: 100 }), k.Box({ width: 20, height: 20 }))
    },
  })
  return k.game({ start, width: 200, height: 200, use: [k.gestures] })
}

const CENTRE = { x: 100, y: 100 }
const PAIR = [60, 140].map((x) => ({ x, y: 100 }))
const still = (ticks) => stroke([CENTRE], 0, ticks - 1, (from) => from)
const swipe = (direction) => stroke([CENTRE], 3, -1, toward(along(CENTRE, direction, 75)))
const turn = (from, t) => around(CENTRE, 1, 1)(from, t - 0.5)
const pinch = stroke(PAIR, 2, 1, around(CENTRE, 2, 0))

/** Each has the steps, and events that must be among those that it gives. */
const STROKES = {
  ...Object.fromEntries(
    ['left', 'right', 'up', 'down'].map((direction) => [
      `swipe ${direction}`,
      [swipe(direction), { type: 'swipe', direction, onEntity: true }],
    ]),
  ),
  pan: [stroke([CENTRE], 3, 6, toward({ x: 160, y: 130 })), { type: 'pan', phase: 'end', x: 160, y: 130 }],
  pinch: [pinch, { type: 'pinch', phase: 'end', scale: 2 }],
  'rotate across the horizontal': [
    stroke(PAIR, 3, 1, turn),
    { type: 'rotate', phase: 'end', rotation: expect.closeTo(1, 1) },
  ],
  'both fingers lifted together': [
    [...pinch.slice(0, -2), pinch.at(-1).map((event) => ({ ...event, together: true }))],
    { type: 'pinch', phase: 'end' },
  ],
  cancel: [[...swipe('left').slice(0, 3), [{ type: 'cancel', finger: 0 }]], { type: 'pan', phase: 'cancel' }],
  tap: [still(1), { type: 'tap', ...CENTRE }],
  'double tap': [[...still(1), ...still(1)], { type: 'doubleTap' }],
  hold: [still(18), { type: 'hold' }],
}

const whole = ({ x = 0, y = 0 }) => ({ x: Math.round(x), y: Math.round(y) })

async function headless(steps) {
  const notes = []
  const player = await launch(listener({ ...kata2d, notes }))
  for (const step of steps) {
    for (const { type, finger, ...at } of step)
      player[type](type === 'cancel' ? finger : { ...whole(at), pointer: finger })
    await player.step()
  }
  return notes
}

async function inBrowser(steps, place = ({ x, y }) => [x, y]) {
  tab.timestamp = Math.max(tab.timestamp ?? 0, Date.now() / 1000)
  for (const step of steps) {
    for (const { type, finger, together, ...at } of step) {
      if (together) await (finger || tab.upAll())
      else if (type === 'down' || type === 'move') await tab[type](...place(whole(at)), finger)
      else await tab[type](finger)
    }
    await tab.step()
    tab.timestamp += 1 / 30
  }
  return tab.notes(12)
}

/** The browser rounds an event's time to a tenth of a millisecond, which shows in a speed. */
function roughly(event) {
  const speeds = Object.entries(event).filter(([key]) => key.startsWith('velocity'))
  return { ...event, ...Object.fromEntries(speeds.map(([key, value]) => [key, expect.closeTo(value, -1)])) }
}

describe.for([
  ['upright', '', undefined],
  ['under rotate(90deg)', 'transform:rotate(90deg)', ({ x, y }) => [200 - y, x]],
])('%s', ([, css, place]) => {
  test('real fingers give the events that the player does', async () => {
    await tab.open()
    await tab.mount(listener, null, { css: `width:200px;height:200px;${css}`, renderer: 'canvas' })
    for (const [name, [steps, wanted]] of Object.entries(STROKES)) {
      const events = await inBrowser(steps, place)
      expect.soft(events, name).toContainEqual(expect.objectContaining(wanted))
      expect.soft(events, name).toEqual((await headless(steps)).map(roughly))
    }
  })
})

test('a finger on a control is no part of a gesture', async () => {
  await tab.open()
  await tab.mount(listener, null, { renderer: 'canvas' })
  const [[land], ...rest] = stroke([{ x: 20, y: 20 }], 2, -1, toward({ x: 120, y: 20 }))
  expect(await inBrowser([[land], ...rest])).toEqual([])
  await tab.down(20, 20, 5)
  expect(await inBrowser(swipe('right'))).toEqual((await headless(swipe('right'))).map(roughly))
})

/** A stick at (50, 150) and a button at (150, 150). It notes the actions on every tick. */
function thumbs(k) {
  const map = k.actionMap('hero', { left: [], right: [], up: [], down: [], jump: [] })
  const note = k.system('note', (world) => {
    window.state = [map.axis(world, 'left', 'right'), map.held(world, 'jump')]
  })
  const start = k.scene('thumbs', {
    systems: [note],
    setup(world) {
      world.spawn(k.stick({ x: 50, y: -50, radius: 30 }))
      world.spawn(k.actionButton({ action: 'jump', x: -50, y: -50, radius: 20 }))
    },
  })
  return k.game({ start, width: 200, height: 200, use: [k.actions] })
}

test('two thumbs work a stick and a button', async () => {
  await tab.open()
  await tab.mount(thumbs, null, { renderer: 'canvas' })
  const state = () => tab.run((kit) => (kit.step(), window.state))
  await tab.down(50, 150, 0)
  await tab.move(90, 150, 0)
  expect(await state()).toEqual([1, false])
  await tab.down(150, 150, 1)
  await tab.move(10, 150, 0)
  expect(await state()).toEqual([-1, true])
  await tab.move(150, 80, 1)
  expect(await state()).toEqual([-1, false])
  await tab.move(150, 150, 1)
  await tab.up(0)
  expect(await state()).toEqual([0, true])
  await tab.up(1)
  expect(await state()).toEqual([0, false])
})

test('hammerjs and the other parts of the host are fetched only when they are needed', async () => {
  const fetched = []
  const parts = /hammerjs|(?<=src\/browser\/)(gamepad|widgets|actions|transitions|fallback)/
  tab.page.on('request', (request) => fetched.push(...(parts.exec(request.url())?.slice(0, 1) ?? [])))
  await tab.page.goto(`${inject('origin')}/tests/browser/blank.html`)
  await tab.open()
  await tab.mount((k) => {
    window.panning = k.scene('panning', { gestures: { pan() {} } })
    const start = k.scene('tapping', { gestures: { tap: (world) => world.go(window.panning) } })
    return k.game({ start, width: 200, height: 200, use: [k.gestures, k.actions, k.dragging] })
  })
  await tab.step(3)
  expect(fetched).toEqual([])
  await tab.tap(100, 100)
  await expect.poll(() => fetched.splice(0)).toEqual(['hammerjs'])
  for (const [name, part] of Object.entries({
    widgets: 'widgets',
    tilt: 'actions',
    transitions: 'transitions',
  })) {
    await tab.mount(
      (k, use) => k.game({ start: k.scene('empty', {}), width: 9, height: 9, use: [k[use]] }),
      name,
      {
        css: 'width:9px',
      },
    )
    expect(fetched.splice(0)).toEqual([part])
  }
  await tab.run(() => dispatchEvent(new Event('gamepadconnected')))
  await expect.poll(() => fetched).toEqual(['gamepad'])
})
