import {
  Accessible,
  OnPointer,
  Box,
  Draggable,
  DropTarget,
  FollowPointer,
  NO_ENTITY,
  OnClick,
  Parent,
  scene,
  Transform,
} from 'kata2d'
import { expect, test } from 'vitest'
import { recorder, ui } from '../support/ui.js'

const HOME = { x: 100, y: 100 }
const DOOR = { x: 300, y: 400 }
const box = (at) => [Transform(at), Box({ width: 60, height: 60 })]

async function table(fields = {}, accepts = [], launchOptions) {
  const [onStart, onDrop, onTake] = [recorder(), recorder(), recorder()]
  const {
    player,
    world,
    entities: [door, key],
  } = await ui(
    [
      [box(DOOR), DropTarget({ accepts, onDrop: onTake })],
      [box(HOME), Draggable({ onStart, onDrop, ...fields }), OnClick({ command: 'click' })],
    ],
    {},
    launchOptions,
  )
  const carry = async () => {
    player.down(HOME)
    player.move(DOOR)
    await player.step()
  }
  return {
    player,
    world,
    door,
    key,
    onStart,
    onDrop,
    onTake,
    carry,
    place: () => ({ ...world.get(key, Transform) }),
  }
}

test('a drag keeps the grip where the finger landed, under a zoomed camera, and does not click', async () => {
  const { player, world, place, onStart, onDrop } = await table()
  Object.assign(world.camera, { ...HOME, zoom: 2 })
  await player.drag({ x: 220, y: 300 }, { x: 320, y: 200 })
  expect(place()).toMatchObject({ x: 150, y: 50, z: 0 })
  expect([onStart.seen.length, onDrop.seen, player.commands]).toEqual([1, [{ target: NO_ENTITY }], []])
})

test('a finger that hardly moves clicks, and drags nothing', async () => {
  const { player, place, onStart } = await table()
  await player.drag(HOME, { x: 103, y: 100 })
  expect(place()).toMatchObject(HOME)
  expect([player.commands, onStart.seen]).toEqual([['click'], []])
})

test.each([
  [{ axis: 'x' }, { x: 300, y: 100 }],
  [{ axis: 'y' }, { x: 100, y: 400 }],
  [{ within: { x: 50, y: 50, width: 100, height: 200 } }, { x: 150, y: 250 }],
])('%j limits where it goes', async (fields, end) => {
  const { player, place } = await table(fields)
  await player.drag(HOME, DOOR)
  expect(place()).toMatchObject(end)
})

test('it is lifted and follows the finger while carried, and a target that accepts it takes it', async () => {
  const { player, world, key, door, place, carry, onDrop, onTake } = await table(
    { kind: 'key', returns: true },
    ['key'],
  )
  await carry()
  expect([place().z, world.get(key, Draggable).dragging, world.get(key, FollowPointer).pointer]).toEqual([
    1000,
    true,
    0,
  ])
  expect(world.get(door, DropTarget).over).toBe(true)
  player.up(DOOR)
  await player.step(30)
  expect([onTake.seen, onDrop.seen]).toEqual([[{ dropped: key }], [{ target: door }]])
  expect(place()).toMatchObject({ ...DOOR, z: 0 })
  expect(world.get(door, DropTarget).over).toBe(false)
})

test.each([false, true])('a refused one returns home; with reduced motion %s', async (reducedMotion) => {
  const { player, world, door, place, carry, onTake } = await table({ returns: true }, ['key'], {
    reducedMotion,
  })
  await carry()
  expect(world.get(door, DropTarget).over).toBe(false)
  player.up(DOOR)
  await player.step()
  expect(place().x === HOME.x).toBe(reducedMotion)
  await player.step(30)
  expect(place()).toMatchObject(HOME)
  expect(onTake.seen).toEqual([])
})

test.each([
  ['a cancel', ({ player }) => player.cancel()],
  ['leaving the app', ({ player }) => player.deactivate()],
  ['a modal', ({ world }) => world.push(scene('modal'))],
])('%s sends it home, with one drop on no target', async (_, interrupt) => {
  const game = await table()
  await game.carry()
  interrupt(game)
  await game.player.step(30)
  expect(game.place()).toMatchObject({ ...HOME, z: 0 })
  expect([game.onDrop.seen, game.onTake.seen]).toEqual([[{ target: NO_ENTITY }], []])
})

test('a second finger neither steals, drops nor clicks it', async () => {
  const { player, place, carry, onDrop } = await table()
  await carry()
  await player.drag(DOOR, HOME)
  await player.tap(DOOR)
  expect(place()).toMatchObject(DOOR)
  expect([onDrop.seen, player.commands]).toEqual([[], []])
})

test('a target may despawn what is dropped on it', async () => {
  const { player, world, door, key } = await table()
  world.get(door, DropTarget).onDrop = (_, __, { dropped }) => world.despawn(dropped)
  await player.drag(HOME, DOOR)
  expect(world.alive(key)).toBe(false)
})

test('one that stops being draggable mid-drag is put down, and can be made draggable again', async () => {
  const { player, world, key, place, carry } = await table()
  await carry()
  world.remove(key, Draggable)
  await player.step()
  expect([place().z, world.has(key, FollowPointer)]).toEqual([0, false])
  player.up(DOOR)
  await player.step()
  world.add(key, Draggable)
  await player.step()
  await player.drag({ ...DOOR, pointer: 3 }, HOME)
  expect(place()).toMatchObject(HOME)
})

test('the keyboard drags in two presses, to a target that takes the entity', async () => {
  const dropped = []
  const { player, world, entities } = await ui([
    [box(HOME), Draggable({ kind: 'key' }), Accessible({ label: 'Key' })],
    [box({ x: 300, y: 250 }), DropTarget({ accepts: ['coin'] }), Accessible({ label: 'Slot' })],
    [
      box(DOOR),
      DropTarget({ onDrop: (_, __, event) => dropped.push(event.dropped) }),
      Accessible({ label: 'Door' }),
    ],
  ])
  const operable = () => player.controls.filter((control) => control.operable).map(({ label }) => label)
  expect(operable()).toEqual(['Key'])
  for (const key of ['Tab', 'Enter']) await player.press(key)
  expect(operable()).toEqual(['Key', 'Door'])
  for (const key of ['Tab', 'Enter']) await player.press(key)
  expect(dropped).toEqual([entities[0]])
  expect(world.get(entities[0], Transform)).toMatchObject(DOOR)
  expect(operable()).toEqual(['Key'])
})

test.each([
  [{}, ['Picked up. Choose where to put it.', 'Put back.']],
  [{ pickUpMessage: 'Clé prise.', putBackMessage: 'Clé reposée.' }, ['Clé prise.', 'Clé reposée.']],
  [{ putBackMessage: '' }, ['Picked up. Choose where to put it.']],
])('with %o, a screen reader is told %o', async (words, said) => {
  const { player } = await ui([[box(HOME), Draggable(words), Accessible({ label: 'Key' })]])
  await player.operate('Key')
  await player.operate('Key')
  expect(player.announcements).toEqual(said)
})

test('a listener that takes the place of Draggable is kept', async () => {
  const { player, world, key } = await table()
  const run = recorder()
  world.remove(key, Draggable)
  world.add(key, OnPointer({ run }))
  await player.step()
  await player.tap(HOME)
  expect(run.seen.map(({ type }) => type)).toEqual(['down', 'up'])
})

test('a slot that stops being a target is no longer offered to the keyboard', async () => {
  const { player } = await ui([
    [box(HOME), Draggable, Accessible({ label: 'Key' })],
    [
      box(DOOR),
      DropTarget({ onDrop: (world, slot) => world.remove(slot, DropTarget) }),
      Accessible({ label: 'Slot' }),
    ],
  ])
  for (const label of ['Key', 'Slot', 'Key']) await player.operate(label)
  expect(player.controls.filter(({ operable }) => operable).map(({ label }) => label)).toEqual(['Key'])
})

test('Draggable refuses to replace a listener', async () => {
  await expect(ui([[box(HOME), Draggable, OnPointer({ run() {} })]])).rejects.toThrow(/its own OnPointer/)
})

test.each([
  ['nothing', 0.1, {}],
  ['onStart', 5, { onStart: (world, key) => (world.get(key, Transform).z = 5) }],
])('a drop gives back the z that %s set', async (_, z, fields) => {
  const { player, world, key, carry, place } = await table(fields)
  world.get(key, Transform).z = 0.1
  await carry()
  expect(place().z).toBe(z + 1000)
  player.up(DOOR)
  await player.step()
  expect(place().z).toBe(z)
})

test('a card is not dropped on its own child', async () => {
  const { player, world, key, door, onDrop, carry } = await table()
  world.spawn(Parent({ entity: key }), Box({ width: 60, height: 60 }), DropTarget)
  await carry()
  player.up(DOOR)
  await player.step()
  expect(onDrop.seen).toMatchObject([{ target: door }])
})

test('a drag by the keyboard keeps to the axis and the rectangle', async () => {
  const { player, world, key, door, place } = await table({
    axis: 'x',
    within: { x: 0, y: 0, width: 150, height: 150 },
  })
  world.remove(key, OnClick)
  world.add(key, Accessible({ label: 'Key' }))
  world.add(door, Accessible({ label: 'Door' }))
  await player.step()
  await player.operate('Key')
  await player.operate('Door')
  expect(place()).toMatchObject({ x: 150, y: 100 })
})
