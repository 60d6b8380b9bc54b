// A world with every built-in in it, under a HUD that rewinds it.
import * as kata from 'kata2d'
import { checkDeterminism, launch, replay } from 'kata2d/testing'
import { expect, test } from 'vitest'
import { everything, field } from '../support/everything.js'

const { historyOf, markMoment, playOn, scene, scrubTo } = kata

const control = kata.system('control', (world) => {
  const { held, pressed } = world.input
  const { now } = historyOf(world)
  if (pressed.includes('KeyM')) markMoment(world, 'mine')
  if (pressed.includes('KeyJ')) scrubTo(world, 'mine')
  else if (held.includes('KeyR')) scrubTo(world, now - 2)
  else if (held.includes('KeyF')) scrubTo(world, now + 1)
  else playOn(world)
})
const hud = scene('hud', { systems: [control], below: { tick: true, input: true } })
const level = scene('level', {
  assets: field.assets,
  systems: field.systems,
  gestures: field.gestures,
  setup(world) {
    field.setup(world)
    kata.keepHistory(world, { seconds: 2 })
    markMoment(world, 'mine')
    world.push(hud)
  },
})
const { width, height, use, shared, definitions } = everything
const game = kata.game({
  start: level,
  width,
  height,
  shared,
  use: [...use, kata.rewinding],
  definitions: [...definitions, everything.start, hud],
})

async function playWithRewinds(player) {
  player.down({ x: 100, y: 200 })
  await player.press('ArrowRight', 6)
  player.move({ x: 200, y: 200 })
  await player.press('KeyM')
  await player.press('Space', 8)
  await player.press('KeyR', 5)
  player.up({ x: 200, y: 200 })
  await player.step(6)
  player.keyDown('KeyF')
  await player.press('KeyR', 4)
  await player.step(3)
  player.keyUp('KeyF')
  await player.step(4)
  await player.press('KeyJ')
  await player.step(5)
}

test('each moment looks as it did', async () => {
  // A world that stands still does not shake.
  const player = await launch(game, { reducedMotion: true })
  const world = player.worldOf(level)
  const look = async () => (await player.screenshot({ scale: 0.25 })).png
  const pictures = new Map()
  for (const ticks of [8, 13, 13]) {
    await player.step(ticks)
    pictures.set(world.tick, await look())
  }
  player.keyDown('KeyF')
  await player.step()
  player.keyUp('KeyF')
  expect(new Set([...pictures.values()].map((png) => png.toString('hex'))).size).toBe(3)
  for (const [tick, picture] of pictures) {
    player.keyDown('KeyF')
    while (world.tick !== tick) await (world.tick > tick ? player.press('KeyR') : player.step())
    expect((await look()).equals(picture), `tick ${tick}`).toBe(true)
  }
})

test('a run with rewinds replays, restores and is deterministic', async () => {
  const player = await launch(game)
  await player.step(10)
  const snapshot = player.snapshot()
  await playWithRewinds(player)
  const [hash, { last }] = [player.hash(), historyOf(player.world)]
  expect(last).toBeLessThan(player.tick - 20)
  player.restore(snapshot)
  await playWithRewinds(player)
  expect(player.hash()).toBe(hash)
  const recording = player.recording()
  expect((await replay(game, recording)).hash()).toBe(hash)
  await checkDeterminism(game, { recording })
})

test('a mark that has been through a saved state is the same world', async () => {
  const player = await launch(game)
  await player.step(17)
  await player.press('KeyM')
  await player.step(9)
  const resumed = await launch(game, { state: kata.saveState(player.world) })
  for (const each of [player, resumed]) {
    await each.press('KeyJ')
    await each.step(20)
  }
  expect(player.worldOf(level).tick).toBeLessThan(player.tick - 9)
  expect(resumed.hash()).toBe(player.hash())
})

test('equal states are saved as equal text, whatever was read first and whatever was restored', async () => {
  const players = [await launch(game), await launch(game)]
  const [First, Second] = [kata.Gravity, kata.Ambient]
  for (const [index, player] of players.entries()) {
    for (const each of index ? [First, Second] : [Second, First]) player.world.shared(each)
    player.world.shared(First).y = 1
    player.world.shared(Second).color = 1
    await player.step(5)
    if (index) player.restore(player.snapshot())
    await player.press('KeyM')
  }
  expect(kata.saveState(players[1].world)).toBe(kata.saveState(players[0].world))
})
