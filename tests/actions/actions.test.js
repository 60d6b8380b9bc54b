import {
  ActionButton,
  actionButton,
  actionMap,
  Bindings,
  Circle,
  dpad,
  OnPointer,
  scene,
  Stick,
  stick,
  Text,
  Theme,
  Transform,
} from 'kata2d'
import { expect, test } from 'vitest'
import { range, watcher } from '../support/games.js'
import { centre, ui } from '../support/ui.js'

const map = actionMap('hero', {
  left: ['ArrowLeft', 'LeftStickLeft', 'TiltLeft'],
  right: ['ArrowRight', 'LeftStickRight', 'TiltRight'],
  up: [],
  down: [],
  jump: ['Space', 'PadA'],
  fire: ['PadRT'],
})

/** `log()` has a letter for each tick's jump: pressed, released, both, held or none. */
async function hero(...parts) {
  const { seen, systems } = watcher((world) => {
    const [pressed, released] = [map.pressed(world, 'jump'), map.released(world, 'jump')]
    return pressed ? (released ? 'b' : 'p') : released ? 'r' : map.held(world, 'jump') ? 'h' : '-'
  })
  const game = await ui(parts, { systems })
  const held = () =>
    ['left', 'right', 'up', 'down', 'jump', 'fire'].filter((action) => map.held(game.world, action))
  return { ...game, held, log: () => seen.join(''), x: () => map.axis(game.world, 'left', 'right') }
}

const jump = actionButton({ action: 'jump', text: 'A' })

test('an action is pressed by its first source and released by its last', async () => {
  const { player, log } = await hero(jump)
  player.keyDown('Space')
  await player.step()
  await player.press('PadA')
  await player.tap('jump')
  player.keyUp('Space')
  await player.step(2)
  expect(log()).toBe('phhhhr-')
})

test('a press and release inside one tick is both, by key, finger or screen reader', async () => {
  const { player, log } = await hero(jump)
  await player.press('Space', 0)
  player.down(centre(player, 'jump'))
  player.up(centre(player, 'jump'))
  await player.step()
  await player.operate('jump')
  await player.step()
  expect(log()).toBe('bbb-')
})

test.each(['LeftStickX', 'TiltX'])('%s gives values between, and is held past halfway', async (axis) => {
  const { player, world, x, held } = await hero()
  const seen = []
  for (const value of [0.25, 0.75, -1, 0]) {
    player.axis(axis, value)
    await player.step()
    seen.push([x(), world.input.axes[axis], ...held()])
  }
  expect(seen).toEqual([
    [0.25, 0.25],
    [0.75, 0.75, 'right'],
    [-1, -1, 'left'],
    [0, 0],
  ])
})

test('a trigger has a value, and a key has all or nothing', async () => {
  const { player, world, x } = await hero()
  player.axis('RightTrigger', 0.25)
  player.keyDown('ArrowLeft')
  await player.step()
  expect([map.value(world, 'fire'), x()]).toEqual([0.25, -1])
})

test.each(['a', 'A', ' ', 'Left', 'Spacebar'])(`a map refuses '%s', which is no key's code`, (code) => {
  expect(() => actionMap('keys', { jump: ['Space', code] })).toThrow(`binds codes, such as 'KeyA'`)
})

test('rebinding replaces the codes for the whole game, and can be undone', async () => {
  const { player, world, log } = await hero()
  map.rebind(world, 'jump', ['KeyJ'])
  await player.press('Space')
  await player.press('KeyJ')
  expect(log()).toBe('--pr')
  world.go(scene('next'))
  await player.step()
  expect(player.world.shared(Bindings).changed).toEqual({ 'hero.jump': ['KeyJ'] })
  map.rebind(player.world, 'jump')
  expect(map.bindings(player.world, 'jump')).toEqual(['Space', 'PadA'])
})

test('an unknown action lists the known ones, and a lone code is refused', async () => {
  const { world } = await hero()
  expect(() => map.held(world, 'jmup')).toThrow("no action 'jmup'. It has 'left'")
  expect(() => map.rebind(world, 'jump', 'KeyJ')).toThrow('a list of codes')
})

test('a thumb that slides off a button lets go, and presses the one that it slides onto', async () => {
  const { player, held } = await hero(jump, actionButton({ action: 'fire', y: -300 }))
  const seen = []
  player.down(centre(player, 'jump'))
  for (const at of [centre(player, 'jump'), { x: 10, y: 10 }, centre(player, 'fire')]) {
    player.move(at)
    await player.step()
    seen.push(held())
  }
  player.up({ x: -50, y: 0 })
  await player.step()
  expect([...seen, held()]).toEqual([['jump'], [], ['fire'], []])
})

test('an action button follows the theme’s font, in bold', async () => {
  const { player, world, entities } = await ui([actionButton({ action: 'fire', text: 'A' })])
  world.shared(Theme).font = '20px serif'
  await player.step()
  expect(world.get(entities[0], Text).font).toBe('bold 20px serif')
})

test('one thumb holds the stick while the other taps 20 times', async () => {
  const { player, log, x } = await hero(stick(), jump)
  const { x: left, y } = centre(player, 'Stick')
  player.down({ x: left + 70, y })
  for (const _ of range(20)) await player.tap('jump')
  expect([log(), x()]).toEqual(['pr'.repeat(20), 1])
})

test('the stick’s indicator follows the thumb as far as the rim, and recentres', async () => {
  const { player, world, entities, x } = await hero(stick())
  const knob = world.get(world.children(entities[0])[0], Transform)
  const at = centre(player, 'Stick')
  const seen = []
  player.down(at)
  for (const [type, by] of [
    ['move', 7],
    ['move', -35],
    ['move', 250],
    ['up', 250],
  ]) {
    player[type]({ x: at.x + by, y: at.y })
    await player.step()
    seen.push([Math.round(knob.x), +x().toFixed(1)])
  }
  expect(seen).toEqual([
    [7, 0],
    [-35, -0.4],
    [70, 1],
    [0, 0],
  ])
})

test('a floating stick comes to the thumb, follows it past the rim, and leaves other controls their touches', async () => {
  const { player, world, entities, x, log } = await hero(jump, stick({ floating: true, radius: 50 }))
  const place = world.get(entities[1], Transform)
  const rest = [place.x, place.y]
  const seen = []
  for (const [type, at] of [
    ['down', 300],
    ['move', 350],
    ['move', 450],
    ['move', 350],
  ]) {
    player[type]({ x: at, y: 40 })
    await player.step()
    seen.push([place.x, x()])
  }
  expect(seen).toEqual([
    [300, 0],
    [300, 1],
    [400, 1],
    [400, -1],
  ])
  player.up({ x: 350, y: 40 })
  await player.step()
  expect([place.x, place.y, x()]).toEqual([...rest, 0])
  expect(log()).not.toContain('p')
  await player.tap(centre(player, player.controls.find(({ label }) => label !== 'Stick').label))
  expect(log()).toContain('p')
})

test('a thumb rolls round a d-pad at full strength', async () => {
  const { player, held, x } = await hero(dpad())
  const at = centre(player, 'Direction pad')
  const seen = []
  player.down(at)
  for (const [right, down] of [
    [30, 5],
    [30, 30],
    [0, 30],
    [-30, -30],
  ]) {
    player.move({ x: at.x + right, y: at.y + down })
    await player.step()
    seen.push([x(), ...held()])
  }
  expect(seen).toEqual([
    [1, 'right'],
    [1, 'right', 'down'],
    [0, 'down'],
    [-1, 'left', 'up'],
  ])
})

test.each([
  ['leaving the app', ({ player }) => player.deactivate()],
  ['a modal', ({ world }) => world.push(scene('modal'))],
  ['despawning the controls', ({ world, entities }) => entities.forEach((entity) => world.despawn(entity))],
])('%s lets go of what thumbs hold', async (_, interrupt) => {
  const game = await hero(stick({ right: 'fire' }), jump)
  game.player.down({ x: 170, y: 480 })
  game.player.down({ ...centre(game.player, 'jump'), pointer: 1 })
  await game.player.step()
  expect(game.held()).toEqual(['jump', 'fire'])
  interrupt(game)
  await game.player.step(2)
  expect(game.held()).toEqual([])
})

const own = (control) => [Transform({ x: 100, y: 100 }), Circle({ radius: 70, color: 0xff0000 }), control]
const CONTROLS = [
  ['ActionButton', ActionButton, ActionButton({ action: 'right' })],
  ['Stick', Stick, Stick()],
]

test.each(CONTROLS)(
  'a game’s own %s keeps its art, and lets go when it is removed',
  async (_, type, part) => {
    const { player, world, entities, held } = await hero(own(part))
    player.down({ x: 160, y: 100 })
    await player.step()
    expect(held()).toEqual(['right'])
    expect(world.get(entities[0], Circle)).toMatchObject({ color: 0xff0000, alpha: 1 })
    world.remove(entities[0], type)
    player.move({ x: 161, y: 100 })
    await player.step()
    expect(held()).toEqual([])
    player.up({ x: 161, y: 100 })
    await player.tap({ x: 160, y: 100 })
    expect([held(), player.controls.some(({ operable }) => operable)]).toEqual([[], false])
  },
)

test.each(CONTROLS)('%s refuses to share an entity with a listener', async (name, _, part) => {
  await expect(hero([own(part), OnPointer({ run() {} })])).rejects.toThrow(
    `both ${name} and its own OnPointer`,
  )
})
