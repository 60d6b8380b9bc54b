import {
  Box,
  children,
  Circle,
  clearTexture,
  coverage,
  drawTo,
  game,
  Outline,
  renderTexture,
  renderTextures,
  resuming,
  saveState,
  scene,
  ScreenFixed,
  Sprite,
  system,
  Transform,
  Visibility,
} from 'kata2d'
import { checkDeterminism, launch, replay } from 'kata2d/testing'
import { expect, test } from 'vitest'
import { BLACK, BLUE, GREEN, oneScene, range, RED, strip } from '../support/games.js'
import { colorAt, differences, extentOf } from '../support/pixels.js'

const art = strip([BLUE])
const paper = renderTexture('paper', { width: 100, height: 100 })
const use = [renderTextures]
const dot = (x, y, color, side = 10) => [Transform({ x, y }), Box({ width: side, height: side, color })]
const showing = (sheet) => ({
  assets: [sheet, art],
  setup: (world) => world.spawn(Sprite({ sheet, anchorX: 0, anchorY: 0 })),
})

async function shotOf(player) {
  await player.step()
  return player.screenshot()
}

test('parts and hidden families are stamped in order, and stay when they are gone', async () => {
  const { player, world } = await oneScene(showing(paper), { use })
  const brush = world.spawn(
    dot(20, 20, RED, 20),
    Visibility({ visible: false }),
    Outline({ color: GREEN }),
    children([Transform({ x: 30, z: 5 }), Sprite({ sheet: art })]),
  )
  drawTo(world, paper, brush)
  drawTo(world, paper, dot(50, 20, RED, 4))
  drawTo(world, paper, dot(20, 20, RED, 4), { erase: true })
  drawTo(world, paper, dot(100, 80, BLUE))
  world.despawn(brush)
  const shot = await shotOf(player)
  const points = [
    [15, 15],
    [9, 20],
    [46, 20],
    [50, 20],
    [20, 20],
    [98, 80],
    [102, 80],
  ]
  expect(points.map(([x, y]) => colorAt(shot, x, y))).toEqual([RED, GREEN, BLUE, RED, BLACK, BLUE, BLACK])
  expect(world.find([])).toHaveLength(1)
  clearTexture(world, paper)
  expect(extentOf(await shotOf(player), RED)).toBeUndefined()
})

test('given the entity that shows it, a stamp lands where it lay', async () => {
  const { player, world } = await oneScene({ assets: [paper] }, { use })
  const card = world.spawn(
    Transform({ x: 100, y: 100, rotation: Math.PI / 2, scaleX: 2, scaleY: 2 }),
    ScreenFixed,
    Sprite({ sheet: paper, flipX: true }),
  )
  world.camera.x += 500
  const stamped = world.spawn(dot(540, 60, RED, 20))
  drawTo(world, card, stamped)
  drawTo(world, card, dot(150, 30, GREEN, 20))
  world.despawn(stamped)
  const shot = await shotOf(player)
  const rough = (color) => Object.values(extentOf(shot, color)).map((value) => Math.round(value / 10) * 10)
  expect([rough(RED), rough(GREEN)]).toEqual([
    [30, 50, 20, 20],
    [140, 20, 20, 20],
  ])
})

test('coverage follows what is drawn and erased', async () => {
  const { world } = await oneScene(showing(paper), { use })
  expect(coverage(world, paper)).toBe(0)
  drawTo(world, paper, dot(50, 50, RED, 100))
  expect(coverage(world, paper)).toBe(1)
  drawTo(world, paper, [Transform({ x: 50, y: 50 }), Circle({ radius: 40 })], { erase: true })
  expect(coverage(world, paper)).toBeCloseTo(1 - Math.PI * 0.16, 1)
})

test('it comes back after a rewind, in a replay and on a resume', async () => {
  const spray = system('spray', (world) => {
    for (const erase of [false, false, true])
      drawTo(world, paper, dot(world.random() * 100, world.random() * 100, world.tick * 4000), { erase })
  })
  const made = game({
    start: scene('main', { ...showing(paper), systems: [spray] }),
    width: 100,
    height: 100,
    use: [renderTextures, resuming()],
  })
  const player = await launch(made)
  await player.step(50)
  const [snapshot, before] = [player.snapshot(), await player.screenshot()]
  await player.step(50)
  expect(differences(before, await player.screenshot())).toBeGreaterThan(1000)
  player.restore(snapshot)
  for (const each of [
    player,
    await replay(made, player.recording()),
    await launch(made, { state: saveState(player.world) }),
  ])
    expect([differences(before, await each.screenshot()), each.hash()]).toEqual([0, player.hash()])
  await checkDeterminism(made, { ticks: 20 })
})

test.each([
  [false, undefined],
  [true, 10],
])('with shared: %s, a new scene finds a stamp of width %s', async (shared, width) => {
  const sheet = renderTexture('sheet', { width: 100, height: 100, shared })
  const { player, world } = await oneScene(showing(sheet), { use })
  drawTo(world, sheet, dot(50, 50, RED))
  world.go(scene('next', showing(sheet)))
  expect(extentOf(await shotOf(player), RED)?.width).toBe(width)
})

test('with keep the oldest stamps vanish, and without it a full texture says so', async () => {
  const floor = renderTexture('floor', { width: 100, height: 100, keep: 50 })
  const { player, world } = await oneScene({ ...showing(floor), assets: [floor, paper] }, { use })
  drawTo(world, floor, dot(10, 10, RED))
  for (const _ of range(160)) drawTo(world, floor, dot(50, 50, GREEN))
  const shot = await shotOf(player)
  expect([colorAt(shot, 10, 10), colorAt(shot, 50, 50)]).toEqual([BLACK, GREEN])
  const speck = world.spawn(dot(0, 0, RED, 1))
  expect(range(100_001).findIndex(() => !drawTo(world, paper, speck))).toBe(100_000)
  world.despawn(speck)
  await player.step()
  expect(player.warnings).toEqual([expect.stringMatching(/'paper' has 100000 stamps/)])
})

test('misuse names the remedy', async () => {
  const { world } = await oneScene(showing(paper), { use })
  expect(() => drawTo(world, art, Box)).toThrow(/takes a renderTexture\(\)/)
  expect(() => drawTo(world, paper, Sprite({ sheet: paper }))).toThrow(/shows a render texture/)
  expect(() => drawTo(world, renderTexture('other', { width: 1, height: 1 }), Box)).toThrow(
    /List render texture 'other'/,
  )
  expect(() => renderTexture('huge', { width: 3000, height: 1, resolution: 2 })).toThrow(/the limit is 4096/)
  const { world: bare } = await oneScene(showing(paper))
  expect(() => drawTo(bare, paper, Box)).toThrow(/use: \[renderTextures\]/)
})
