import * as kata from 'kata2d'
import { expect, test } from 'vitest'
import { oneScene } from './support/games.js'

const later = async () => {}
const Own = kata.component('Own', { onHit: null })

test.each([
  ['onClick', (world) => world.spawn(kata.button({ text: 'Go', onClick: later }))],
  ['onChange', (world) => world.spawn(kata.toggle({ label: 'Mute', onChange: later }))],
  ['a field of the game’s own', (world) => (world.get(world.spawn(Own()), Own).onHit = later)],
  [
    'a dialog’s button',
    (world) => world.push(kata.dialog, { title: '?', buttons: [{ text: 'OK', onClick: later }] }),
  ],
  ['a named handler', () => kata.handler('later', () => later)()],
  ['a step', (world) => kata.timeline(world, [kata.wait(9), later])],
  ['a part', (world) => world.spawn(later)],
  ['a loop', (world) => world.each([Own], later)],
  ['a map’s objects', () => kata.tilemap({ map: kata.tiledMap('level.tmj'), objects: later })],
  ['a gesture', () => kata.scene('main', { gestures: { tap: later } })],
  ...['onLeave', 'onActivate', 'onDeactivate', 'onCommand'].map((hook) => [
    hook,
    () => kata.scene('main', { [hook]: later }),
  ]),
])('%s cannot be async', async (_, use) => {
  const { world } = await oneScene({}, { use: [kata.widgets, kata.tweens] })
  expect(() => use(world)).toThrow('cannot be async')
})
