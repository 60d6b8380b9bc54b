import * as kata from 'kata2d'
import { launch, replay } from 'kata2d/testing'
import { describe, expect, test } from 'vitest'
import { chaos, chaosOnline } from './support/chaos.js'
import { oneScene, play, range, RED, strip, watcher } from './support/games.js'
import { liveBytes } from './support/memory.js'
import { sineUrl } from './support/sounds.js'
import { centre, ui } from './support/ui.js'

const { Box, button, Parent, scene, timeline, Transform, wait } = kata

test('random input, failing loads, storage faults and rewinds leave nothing crashed, stuck or diverged', async () => {
  const counts = await chaos(1, 800)
  const kinds = [
    'cancelled fingers',
    'resizes',
    'failed loads',
    'storage faults',
    'restores',
    'seeks',
    'replays',
  ]
  expect(kinds.filter((kind) => !counts[kind])).toEqual([])
})

test('a room of pages on a bad network agrees with its server, and each replays', async () => {
  const counts = await chaosOnline(3, 400, false)
  const kinds = [
    'ticks rolled back with tweens',
    `hashes compared with the server's`,
    `pages' recordings replayed`,
  ]
  expect(kinds.filter((kind) => !counts[kind])).toEqual([])
})

test('1,000 scene changes leave no world, timer, tween, sound or memory behind', async () => {
  const [art, hum] = [strip([RED]), kata.sound(sineUrl(440))]
  const worlds = []
  let chimes = 0
  const room = scene('room', {
    assets: [art, hum],
    transition: kata.fade({ durationMs: 30 }),
    setup(world) {
      worlds.push(new WeakRef(world))
      const hero = world.spawn(Transform, kata.Sprite({ sheet: art }), kata.SoundLoop({ sound: hum }))
      world.spawn(button({ text: `Room ${worlds.length}` }))
      timeline(world, kata.repeat(Infinity, [kata.tween(hero, Transform({ x: 9 }), { yoyo: true })]))
      timeline(world, [wait(20), () => void chimes++])
    },
  })
  const player = await play(room, { use: [kata.tweens, kata.transitions] })
  const counts = () => [
    player.scenes,
    player.world.find([]).length,
    player.controls.length,
    player.playing.length,
  ]
  async function bytesAfter(changes) {
    for (const _ of range(changes)) {
      player.world.go(room)
      await player.step(2)
    }
    player.sounds.length = 0
    return liveBytes()
  }
  const [before, baseline] = [counts(), await bytesAfter(200)]
  const gained = (await bytesAfter(1000)) - baseline
  expect(counts()).toEqual(before)
  // A rewind snapshot, one in 150 ticks, keeps the world that it was taken in and the one that was leaving.
  expect(worlds.filter((world) => world.deref()).length).toBeLessThanOrEqual(2 + (2 * player.tick) / 150)
  expect(gained).toBeLessThan(2_000_000)
  await player.step(30)
  expect(chimes).toBe(1)
})

test('a parent cycle is refused, and the family stays as it was', async () => {
  const { player, world } = await oneScene()
  const top = world.spawn(Transform, Box)
  const low = range(3).reduce((entity) => world.spawn(Transform, Box, Parent({ entity })), top)
  const hash = player.hash()
  for (const entity of [top, low])
    expect(() => world.add(top, Parent({ entity }))).toThrow('cannot be a child of itself')
  expect(player.hash()).toBe(hash)
  await player.step()
  world.despawn(top)
  expect(world.find([Box])).toEqual([])
})

test('a flood of events in one tick is all heard, and leaves nothing held', async () => {
  const { seen, systems } = watcher((world) => world.input.pressed.length)
  const { player, world } = await ui([button({ text: 'Go', x: 99, y: 99, command: 'go' })], { systems })
  const at = centre(player, 'Go')
  player.down({ x: 300, y: 300, pointer: 1 })
  for (const index of range(2000)) {
    player.down(at)
    player.move({ x: 300 + (index % 50), y: 300, pointer: 1 })
    player.up(at)
    player.keyDown('KeyA')
    player.keyUp('KeyA')
  }
  player.up({ x: 300, y: 300, pointer: 1 })
  await player.step(2)
  expect([player.commands.length, seen]).toEqual([2000, [2000, 0]])
  expect([world.input.fingers, world.input.held]).toEqual([[], []])
})

describe('a handler that throws', () => {
  const boom = () => {
    throw new Error('Boom')
  }
  const place = { x: 100, y: 100 }
  const square = [Transform(place), Box({ width: 60, height: 60 })]
  const spawning = (...parts) => ({ setup: (world) => parts.forEach((part) => world.spawn(part)) })
  const leaving = {
    setup: (world) => world.spawn(square, kata.OnClick({ run: () => world.go(scene('next')) })),
  }

  test.each([
    ['a click', spawning([square, kata.OnClick({ run: boom })])],
    ['a command', { ...spawning([square, kata.OnClick({ command: 'go' })]), onCommand: boom }],
    ['a gesture', { gestures: { tap: boom } }],
    ['a widget', spawning(kata.toggle({ label: 'On', ...place, width: 80, onChange: boom }))],
    ['a timer', { setup: (world) => timeline(world, [wait(2), boom]) }],
    [
      'a contact',
      spawning([square, kata.Collider({ trigger: true, onEnter: boom })], [square, kata.Body, kata.Collider]),
    ],
    ['leaving', { ...leaving, onLeave: boom }],
  ])('on %s gives its own error, with a recording that throws it again', async (_, options) => {
    const use = [kata.gestures, kata.widgets, kata.tweens, kata.physics]
    const game = kata.game({ start: scene('main', options), width: 200, height: 200, use })
    const player = await launch(game)
    const [snapshot, hash] = [player.snapshot(), player.hash()]
    const error = await player.hold(place, 3).catch((caught) => caught)
    expect(error.message).toBe('Boom')
    await expect(replay(game, error.recording)).rejects.toThrow('Boom')
    player.restore(snapshot)
    expect(player.hash()).toBe(hash)
  })
})
