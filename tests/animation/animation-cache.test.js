// The animation system remembers what each row plays, and the renderer swaps frames in place. A restore
// makes both start afresh, so a game that is restored before every tick says what the answer should be.
import { AnimationFrames, Box, ButtonState, sheet, Sprite, system, Transform } from 'kata2d'
import { expect, test } from 'vitest'
import { BLUE, dice, GREEN, oneScene, range, RED, strip, stripUrl, YELLOW } from '../support/games.js'
import { differences } from '../support/pixels.js'

const colors = [RED, GREEN, BLUE, YELLOW]
const uneven = (change) =>
  sheet(stripUrl(colors), {
    frames: range(4).map((i) => ({ x: i * 10, y: 0, width: 10, height: 10, ...change(i) })),
    clips: { walk: [1, 0] },
  })
const sheets = [
  strip(colors, { clips: { walk: { frames: [2, 3, 1], ticksPerFrame: 2 } } }),
  strip([...colors, RED, BLUE].toReversed(), { clips: { walk: [0, 5] } }),
  uneven((i) => ({ width: 4 + i * 2 })),
  uneven((i) => ({ pivotY: i / 3 })),
]

const set = (component, values) => (world, entity) => Object.assign(world.get(entity, component), values)
const EDITS = {
  nothing() {},
  frames: set(AnimationFrames, { frames: [3, 1] }),
  clip: set(AnimationFrames, { clip: 'walk' }),
  ticksPerFrame: set(AnimationFrames, { ticksPerFrame: 1 }),
  durationsTicks: set(AnimationFrames, { durationsTicks: [1, 0.5] }),
  index: set(AnimationFrames, { index: 2 }),
  pause: set(AnimationFrames, { paused: true }),
  resume: set(AnimationFrames, { paused: false, finished: false }),
  sheet: set(Sprite, { sheet: sheets[1] }),
  noSheet: set(Sprite, { sheet: null }),
  frame: set(Sprite, { frame: 3 }),
  crop: set(Sprite, { crop: { x: 2, y: 2, width: 4, height: 4 } }),
  hide: (world, entity) => world.remove(entity, Transform),
  box: (world, entity) => world.add(entity, Box({ width: 14, height: 4 })),
  button: (world, entity) => world.add(entity, ButtonState({ state: 'disabled' })),
  noButton: (world, entity) => world.remove(entity, ButtonState),
  restart: (world, entity) => world.add(entity, AnimationFrames({ reverse: true })),
  despawn: (world, entity) => world.despawn(entity),
  each: (world) => world.each([AnimationFrames], (animation) => (animation.ticksPerFrame = 2)),
  columns: (world) =>
    world.columns([AnimationFrames], ({ paused }, rows) => rows.forEach((row) => (paused[row] = row % 2))),
}

async function crowd(settings) {
  const { player, world } = await oneScene({ assets: sheets }, settings)
  const roll = dice(5)
  for (const i of range(300)) {
    world.spawn(
      Transform({ x: (i % 18) * 11 + 6, y: Math.floor(i / 18) * 11 + 6 }),
      Sprite({ sheet: sheets[roll(4)], flipX: !roll(4) }),
      AnimationFrames({
        frames: roll(2) ? [] : [0, 2, 1],
        mode: ['loop', 'once', 'pingpong'][roll(3)],
        ticksPerFrame: 1 + roll(4),
        speed: [1, 0.7, 2.5][roll(3)],
        paused: !roll(6),
      }),
      !roll(20) && ButtonState({ state: 'disabled' }),
    )
  }
  return player
}

function editSome(world, name) {
  world.find([AnimationFrames]).forEach((entity, i) => i % 3 || EDITS[name](world, entity))
}

/** Compares the hashes on every tick, and returns how many pixels differ at the end. */
async function staleness(players, between) {
  const [kept, fresh] = players
  for (const tick of range(12)) {
    for (const player of players) between(player.world, tick)
    fresh.restore(fresh.snapshot())
    for (const player of players) await player.step()
    expect(kept.hash()).toBe(fresh.hash())
  }
  fresh.restore(fresh.snapshot())
  return differences(await kept.screenshot(), await fresh.screenshot())
}

test.each(Object.keys(EDITS))('a settled crowd follows the edit %s', async (name) => {
  const pixels = await staleness(
    [await crowd(), await crowd()],
    (world, tick) => tick === 5 && editSome(world, name),
  )
  expect(pixels).toBe(0)
})

test('an edit made after the animation system outlasts the render that follows it', async () => {
  const late = () => {
    let ticks = 0
    const edit = system('late', (world) => ++ticks === 6 && editSome(world, 'pause'))
    return { use: [{ name: 'late', beforeRender: [edit] }] }
  }
  const pixels = await staleness([await crowd(late()), await crowd(late())], () => {})
  expect(pixels).toBe(0)
})
