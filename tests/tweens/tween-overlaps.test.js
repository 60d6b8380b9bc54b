import { resuming, saveState, timeline, Transform, tween, tweens } from 'kata2d'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { oneScene, range } from '../support/games.js'

/** Starts each `[tick, values, options]` at its tick, and returns the field after every tick. */
async function run(field, rest, starts, between = () => {}) {
  const { player, world } = await oneScene({}, { use: [tweens, resuming()] })
  const entity = world.spawn(Transform({ [field]: rest }))
  const seen = []
  for (const tick of range(60)) {
    for (const [at, value, options] of starts)
      if (at === tick) timeline(world, tween(entity, Transform({ [field]: value }), options))
    await between(player, tick, world.get(entity, Transform))
    await player.step()
    seen.push(world.get(entity, Transform)[field])
  }
  return seen
}

const by = (durationTicks, more) => ({ relative: true, durationTicks, ...more })
const pulse = { yoyo: true, durationTicks: 5 }

test.each([
  [
    'two steps',
    [
      [0, 32, by(6)],
      [3, 32, by(6)],
    ],
    164,
  ],
  [
    'a short step inside a long one',
    [
      [0, 32, by(20, { ease: 'outBack' })],
      [3, 32, by(3, { ease: 'inSine' })],
    ],
    164,
  ],
  ['ten steps', range(10).map((tick) => [tick, 32, by(7, { ease: 'inOutSine' })]), 420],
  [
    'a shake during a step',
    [
      [0, 32, by(9)],
      [2, 5, by(2, { yoyo: true })],
      [7, 5, by(3, { yoyo: true })],
    ],
    132,
  ],
  [
    'a step during a move',
    [
      [0, 200, { durationTicks: 6 }],
      [3, 32, by(6)],
    ],
    232,
  ],
  [
    'a move during a shake',
    [
      [0, 5, by(6, { yoyo: true })],
      [3, 200, { durationTicks: 4 }],
    ],
    200,
  ],
  [
    'a pulse during a move',
    [
      [0, 200, { durationTicks: 6 }],
      [3, 300, pulse],
    ],
    200,
  ],
  [
    'a move during a pulse',
    [
      [0, 300, pulse],
      [2, 200, { durationTicks: 3 }],
    ],
    200,
  ],
  [
    'a step during a pulse',
    [
      [0, 300, pulse],
      [2, 32, by(3)],
    ],
    132,
  ],
  [
    'a pulse during a step',
    [
      [0, 32, by(6)],
      [2, 300, pulse],
    ],
    132,
  ],
])('from 100, %s', async (_, starts, end) => {
  expect((await run('x', 100, starts)).at(-1)).toBe(end)
})

test('overlapping steps never go back', async () => {
  const seen = await run('x', 100, [
    [0, 32, by(6)],
    [3, 32, by(6)],
  ])
  expect(seen).toEqual(seen.toSorted((a, b) => a - b))
})

test('a relative tween adds to what the game writes', async () => {
  const seen = await run('x', 100, [[0, 32, by(6)]], (_, tick, at) => tick === 3 && (at.x += 1000))
  expect(seen.at(-1)).toBe(1132)
})

const pulses = range(10).map((index) => [index * 3, 1.5, pulse])

test('pulses that overlap stay between the rest and the peak, and end at the rest', async () => {
  const seen = await run('scaleX', 1, pulses)
  expect([Math.min(...seen), Math.max(...seen), seen.at(-1)]).toEqual([1, 1.5, 1])
})

test('a restore in the midst of them changes nothing', async () => {
  const seen = await run('scaleX', 1, pulses, async (player) => {
    const snapshot = player.snapshot()
    const state = saveState(player.world)
    await player.step(70)
    player.restore(snapshot)
    expect(saveState(player.world)).toBe(state)
  })
  expect(seen).toEqual(await run('scaleX', 1, pulses))
})

test('any mix of steps and yoyos ends at the sum of the steps', async () => {
  const start = fc.tuple(fc.nat(12), fc.nat(8), fc.constantFrom('step', 'shake', 'pulse'))
  const kinds = {
    step: [32, { relative: true }],
    shake: [7, { relative: true, yoyo: true }],
    pulse: [150, { yoyo: true }],
  }
  const check = async (drawn) => {
    const starts = drawn.map(([tick, durationTicks, kind]) => [
      tick,
      kinds[kind][0],
      { durationTicks, ...kinds[kind][1] },
    ])
    const steps = drawn.filter(([, , kind]) => kind === 'step').length
    expect((await run('x', 100, starts)).at(-1)).toBe(100 + 32 * steps)
  }
  await fc.assert(fc.asyncProperty(fc.array(start, { maxLength: 6 }), check), { seed: 1, numRuns: 150 })
})

test('a field that is set at once during a yoyo stays there', async () => {
  expect(
    (
      await run('x', 100, [
        [0, 150, pulse],
        [3, 300, { durationTicks: 0 }],
      ])
    ).at(-1),
  ).toBe(300)
})
