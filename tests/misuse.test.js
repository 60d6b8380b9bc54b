import {
  bounds,
  Box,
  button,
  component,
  feature,
  game,
  OnClick,
  Parent,
  scene,
  sheet,
  Sprite,
  system,
  Transform,
} from 'kata2d'
import { launch } from 'kata2d/testing'
import { expect, test } from 'vitest'
import { oneScene, play, range } from './support/games.js'

const Data = component('Data', { value: null })
const start = scene('start')
const circular = {}
circular.self = circular

test.each([
  [() => component({ x: 0 }), 'A component needs a name first'],
  [() => component('A', {}, { require: [Box] }), "Component 'A' has no option 'require'"],
  [() => game({ start, width: 1, height: 1, background: '#fff' }), "0xRRGGBB, not '#fff'"],
  [() => system(() => {}), 'A system needs a name and a function'],
  [() => scene({}), 'A scene needs a name first'],
  [() => scene('s', { system: [] }), "Scene 's' has no option 'system'"],
  [() => scene('s', { systems: [() => {}] }), 'not made by system()'],
  [() => scene('s', { assets: ['a.png'] }), 'Use sheet(url)'],
  [() => feature('f', { afterInput: [1] }), "Feature 'f' lists something"],
  [() => sheet('a.png', { frameWidth: 0 }), "The frameWidth of 'a.png' must be a number above 0"],
  [() => game({ width: 1, height: 1 }), 'game({ start }) takes a scene'],
  [() => game({ start, width: 1 }), "A game's height must be a number above 0"],
  [() => game({ start, width: 1, height: 1, scaling: 'zoom' }), "one of 'fit'"],
  [() => game({ start, width: 1, height: 1, use: ['tweens'] }), 'is no feature'],
  [() => button({ onclick() {} }), "button() has no option 'onclick'"],
  [() => Transform({ X: 1 }), "Transform has no field 'X'"],
  [() => Transform({ x: '1' }), "Transform.x must be a number, not '1'"],
  [() => Transform({ x: NaN }), 'Transform.x must be a number, not NaN'],
  [() => Sprite({ blend: 'overlay' }), "Sprite.blend is one of 'normal', 'add'"],
  [() => Data({ value: new Map() }), 'Data.value cannot hold a Map'],
  [() => Data({ value: circular }), 'Data.value contains itself'],
])('a bad definition throws (%#)', (define, message) => {
  expect(define).toThrow(message)
})

const circle = scene('circle', { setup: (world) => world.go(circle) })

test.each([
  ['take components', ({ world }) => world.spawn({ x: 1 })],
  ['Entity 1 has no Box', ({ world, entity }) => world.get(entity, Box)],
  ['Expected a component such as Transform', ({ world, entity }) => world.get(entity, Transform())],
  ['Expected a component such as Transform', ({ world }) => world.shared(Data())],
  ["Data has no field 'valeu'", ({ world }) => (world.local(Data).valeu = 1)],
  ['Expected a list of components', ({ world }) => world.each(Transform, () => {})],
  ["Transform has no field 'X'", ({ world, entity }) => (world.get(entity, Transform).X = 1)],
  [
    'Transform.x must be a number',
    ({ world }) => world.each([Transform], (transform) => (transform.x += undefined)),
  ],
  ['Input.held is read-only', ({ world }) => (world.input.held = [])],
  ['cannot run inside columns()', ({ world }) => world.columns([], () => world.spawn())],
  [
    'after its each() loop ended',
    ({ world }, kept = []) => (world.each([Transform], (item) => kept.push(item)), kept[0].x),
  ],
  [
    'at most 64 parents',
    ({ world, entity }) => range(70).reduce((above) => world.spawn(Parent({ entity: above })), entity),
  ],
  ['has no shape', ({ world, entity }) => bounds(world, entity)],
  ['has no shape', ({ world, player }) => world.spawn(OnClick) && player.tap({ x: 1, y: 1 })],
  [
    "'a.png' is not loaded",
    ({ world, player }) => world.spawn(Sprite({ sheet: sheet('a.png') })) && player.step(),
  ],
  [
    "Expected an asset such as sheet('hero.png')",
    ({ world, player }) => world.spawn(Sprite({ sheet: 'a.png' })) && player.step(),
  ],
  ['world.go() takes a scene', ({ world }) => world.go('start')],
  ["Cannot push above 'start'", ({ world }) => world.push(start, undefined, { above: start })],
  ['left the game with no scene', ({ world, player }) => (world.pop(), player.step())],
  ['in a circle', ({ world, player }) => (world.go(circle), player.step())],
  ['has been left', async ({ world, player }) => (world.go(start), await player.step(), world.spawn())],
  ['inside one of its own ticks', ({ player }) => player.run(system('s', () => player.snapshot()))],
  ['only into the run that made it', async ({ player }) => player.restore((await play(start)).snapshot())],
  ['whole number of ticks', ({ player }) => player.step(0.5)],
  ['A pointer needs a place', ({ player }) => player.down({ x: 1 })],
  ["Scene 'start' is not on the stack", ({ player }) => player.worldOf(start)],
  ["not 'a'", ({ player }) => player.keyUp('a')],
  ['A target is a label', ({ player }) => player.tap(null)],
  ['A target is a label', ({ player }) => player.drag({ x: 1, y: 1 })],
  ["drag() has no option 'tick'", ({ player }) => player.drag({ x: 1, y: 1 }, { x: 9, y: 9 }, { tick: 3 })],
  ["swipe() has no option 'at'", ({ player }) => player.swipe('up', { at: { x: 1, y: 1 } })],
  ["pinch() has no option 'zoom'", ({ player }) => player.pinch({ zoom: 2 })],
  ['wheel() takes an object of options', ({ player }) => player.wheel({ x: 1, y: 1 }, 120)],
  ['A wheel turns by numbers', ({ player }) => player.wheel({ x: 1, y: 1 }, { deltaY: NaN })],
  ['A pointer needs a place', ({ player }) => player.wheel({ x: 1 }, { deltaY: 1 })],
  ['Insets are four numbers', ({ player }) => player.resize({ width: 9, height: 9, insets: [4] })],
  ["screenshot() has no option 'size'", ({ player }) => player.screenshot({ size: 2 })],
  ['restore() takes what snapshot() returned', ({ player }) => player.restore()],
  ['getItem and setItem', () => play(start, {}, { storage: new Map() })],
  [
    "loadTicks gave undefined for 'a.png'",
    () => play(scene('a', { assets: [sheet('a.png')] }), {}, { loadTicks: (url) => ({ 'b.png': 1 })[url] }),
  ],
  ['launch() takes a game', () => launch(start)],
  ['A seed is a whole number', () => play(start, {}, { seed: 0.5 })],
])('misuse says: %s (%#)', async (message, misuse) => {
  const { player, world } = await oneScene()
  const attempt = async () => misuse({ player, world, entity: world.spawn(Transform) })
  await expect(attempt()).rejects.toThrow(message)
})

test('passing a live view as a parameter says to copy it, and leaves the view working', async () => {
  const { world } = await oneScene()
  expect(() => world.go(start, world.local(Data))).toThrow('Copy it')
  expect({ ...world.local(Data) }).toEqual({ value: null })
})

test.each([
  ['an RGBA colour', () => Box({ color: 0xff0000ff }), /Box.color is a colour, written 0xRRGGBB/],
  [
    'a CSS colour',
    () => oneScene({ background: 'red' }),
    /background is a colour, written 0xRRGGBB, not 'red'/,
  ],
  ['an async setup', () => scene('a', { async setup() {} }), /Scene 'a': setup cannot be async/],
  ['an async system', () => system('a', async () => {}), /System 'a' cannot be async/],
  ['a missing entity', async () => (await oneScene()).world.get(undefined, Box), /Did a search find nothing/],
  ['a key by another name', async () => (await oneScene()).player.keyDown('Esc'), /not 'Esc'/],
  ['a key by its letter', async () => (await oneScene()).player.keyDown('a'), /such as 'KeyA'/],
])('%s is refused with the remedy', async (_, misuse, message) => {
  await expect((async () => misuse())()).rejects.toThrow(message)
})
