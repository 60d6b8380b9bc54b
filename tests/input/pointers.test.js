import {
  button,
  game,
  ButtonState,
  children,
  ClipArea,
  HitArea,
  OnClick,
  OnPointer,
  scene,
  Transform,
} from 'kata2d'
import { launch } from 'kata2d/testing'
import { expect, test } from 'vitest'
import { dice, oneScene, range } from '../support/games.js'
import { randomFingers, recorder, ui } from '../support/ui.js'

const area = (width, height) => HitArea({ width, height })

test('a listener hears a finger in its parent’s space, its own and the screen’s, and the wheel', async () => {
  const run = recorder()
  const { player } = await ui([
    [
      Transform({ x: 100, y: 100 }),
      children([Transform({ x: 20, scaleX: 2 }), area(50, 50), OnPointer({ run })]),
    ],
  ])
  await player.drag({ x: 120, y: 100 }, { x: 320, y: 110 }, { ticks: 1 })
  await player.wheel({ x: 120, y: 100 }, { deltaY: 7 })
  expect(run.seen).toMatchObject([
    { type: 'down' },
    {
      type: 'move',
      x: 220,
      y: 10,
      local: { x: 100, y: 10 },
      screen: { x: 320, y: 110 },
      moved: { x: 200, y: 10 },
    },
    { type: 'up' },
    { type: 'wheel', moved: { x: 0, y: 7 } },
  ])
})

test('a parent that claims a finger cancels its child, which does not click', async () => {
  const run = recorder()
  const { player } = await ui([
    [
      OnPointer({ run: (_, __, { type }) => type === 'move' }),
      children([area(200, 200), OnPointer({ run }), OnClick({ command: 'click' })]),
    ],
  ])
  await player.drag({ x: 10, y: 10 }, { x: 20, y: 20 })
  expect([run.seen.map(({ type }) => type), player.commands]).toEqual([['down', 'move', 'cancel'], []])
})

test('a clip area keeps touches from the part of a child that is outside it', async () => {
  const { player } = await ui([
    [ClipArea({ width: 100, height: 100 }), children([area(400, 400), OnClick({ command: 'hit' })])],
  ])
  await player.tap({ x: 60, y: 40 })
  expect(player.commands).toEqual([])
  await player.tap({ x: 40, y: 40 })
  expect(player.commands).toEqual(['hit'])
})

test.each(range(12))('each listener gets exactly one up or cancel for each down (seed %i)', async (seed) => {
  const roll = dice(seed + 1)
  const logs = new Map()
  const flip = () => {
    const flipped = world.get(world.find([ButtonState])[roll(4)], ButtonState)
    flipped.state = flipped.state === 'disabled' || roll(2) ? 'normal' : 'disabled'
  }
  const run = (_, entity, { type, pointer }) => {
    const key = `${entity} ${pointer}`
    if (type !== 'wheel') logs.set(key, (logs.get(key) ?? '') + type[0])
    if (!roll(15)) flip()
    return !roll(8)
  }
  const listener = (x, size, ...inside) => [
    Transform({ x }),
    area(size, size * 2),
    ButtonState,
    OnPointer({ run }),
    children(...inside),
  ]
  const { player, world } = await ui([
    [listener(200, 400, listener(-100, 200, listener(0, 150)), listener(100, 180)), Transform({ y: 300 })],
  ])
  const fingers = randomFingers(player, roll)
  for (const _ of range(2000)) {
    const choice = roll(100)
    if (choice < 66) fingers.act()
    else if (choice < 68) fingers.leaveApp()
    else if (choice < 72) flip()
    else if (choice < 74) await player.wheel({ x: roll(400), y: roll(600) }, { deltaY: 5 })
    else {
      if (choice < 76 && world.onTop) world.push(scene('modal'))
      else if (choice < 86 && !world.onTop) world.pop()
      await player.step()
    }
  }
  fingers.liftAll()
  await player.step()
  expect(logs.size).toBeGreaterThan(8)
  for (const log of logs.values()) expect(log).toMatch(/^(dm*[uc])+$/)
})

test('a finger is cancelled where it last was, as in a page', async () => {
  const { player, world } = await oneScene()
  player.down({ x: 30, y: 40 })
  player.move({ x: 50, y: 60 })
  player.cancel()
  await player.step()
  expect(world.input.events.at(-1)).toEqual({ type: 'cancel', pointer: 0, x: 50, y: 60 })
})

test('a finger that lands again on a HUD, with no lift between, ends in the scene below', async () => {
  const hud = scene('hud', {
    below: { tick: true, input: true },
    setup: (world) => void world.spawn(button({ text: 'Fire', x: 240, y: 100, command: 'fire' })),
  })
  const player = await launch(
    game({ start: scene('play', { setup: (world) => world.push(hud) }), width: 480, height: 800 }),
  )
  player.down({ x: 240, y: 600 })
  await player.step()
  expect(player.worldOf('play').input.touches).toHaveLength(1)
  player.down({ x: 240, y: 100 })
  await player.step()
  expect(player.worldOf('play').input.events).toMatchObject([{ type: 'cancel', pointer: 0 }])
  await player.step()
  expect(player.worldOf('play').input.touches).toEqual([])
})
