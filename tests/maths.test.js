import * as fc from 'fast-check'
import { acos, asin, atan2, clamp, cos, exp, hypot, lerp, log, pow, scene, sin, tan } from 'kata2d'
import { expect, test } from 'vitest'
import { play, range } from './support/games.js'

const OURS = { acos, asin, atan2, cos, exp, hypot, log, pow, sin, tan }

/** Half spread evenly over the range, and half over its doubles, most of which are tiny. */
const between = (min, max) =>
  fc.oneof(
    fc.double({ min, max, noNaN: true }),
    fc.noBias(fc.nat(2 ** 30)).map((n) => min + ((max - min) * n) / 2 ** 30),
  )

/** Relative to the expected value, or to `floor` where that is larger. */
const errorOf = (actual, expected, floor) =>
  actual === expected ? 0 : Math.abs(actual - expected) / Math.max(Math.abs(expected), floor)

test.each([
  ['sin', 1e-15, 1, [between(-1e6, 1e6)]],
  ['cos', 1e-15, 1, [between(-1e6, 1e6)]],
  ['tan', 1e-14, 1, [between(-1.5, 1.5)]],
  ['asin', 2e-15, 1e-300, [between(-1, 1)]],
  ['acos', 2e-15, 1e-300, [between(-1, 1)]],
  ['atan2', 2e-15, 1e-300, [between(-1e3, 1e3), between(-1e3, 1e3)]],
  ['hypot', 1e-15, 1e-100, [between(-1e9, 1e9), between(-1e9, 1e9)]],
  ['exp', 1e-15, 1e-300, [between(-700, 700)]],
  ['log', 1e-15, 1e-300, [between(0, 1e6)]],
  ['pow', 1e-13, 1e-300, [between(1e-3, 1e3), between(-20, 20)]],
])('%s is within %d of Math’s', (name, tolerance, floor, inputs) => {
  const property = fc.property(...inputs, (...args) => {
    expect(errorOf(OURS[name](...args), Math[name](...args), floor)).toBeLessThan(tolerance)
  })
  fc.assert(property, { seed: 4, numRuns: 2000 })
})

test('the measure of error sees single precision', () => {
  expect(errorOf(Math.fround(Math.sin(1)), Math.sin(1), 1)).toBeGreaterThan(1e-13)
})

test.each([
  ['sin', [0], [NaN], [Infinity]],
  ['cos', [0], [Math.PI], [-Infinity]],
  ['asin', [1], [-1], [2]],
  ['acos', [1], [-1], [2]],
  ['atan2', [0, 0], [0, -0], [-0, -1], [1, 0], [Infinity, Infinity], [NaN, 1]],
  ['hypot', [3, 4], [0, 0]],
  ['exp', [0], [710], [-800], [NaN], [-Infinity]],
  ['log', [1], [0], [-1], [Infinity], [NaN]],
  ['pow', [2, 10], [-2, 3], [2, -2], [0, 0], [0, 0.5], [0, -1], [-8, 0.5], [2, Infinity], [9, 0.5], [10, 15]],
])('%s is exact in the special cases', (name, ...cases) => {
  expect(cases.map((args) => OURS[name](...args))).toEqual(cases.map((args) => Math[name](...args)))
})

// A change to any of these breaks every recorded game.
test('the bits are pinned', () => {
  const values = [
    sin(1),
    sin(12345.678),
    cos(2),
    tan(0.7),
    asin(0.3),
    acos(0.3),
    atan2(2, -3),
    exp(1.5),
    log(10),
    pow(1.7, 2.3),
    hypot(0.1, 0.7),
  ]
  expect(values).toMatchInlineSnapshot(`
    [
      0.8414709848078965,
      -0.7040813137533816,
      -0.4161468365471424,
      0.8422883804630793,
      0.30469265401539747,
      1.266103672779499,
      2.5535900500422253,
      4.4816890703380645,
      2.302585092994046,
      3.388695291147646,
      0.7071067811865475,
    ]
  `)
})

test('clamp and lerp', () => {
  expect([clamp(-1, 0, 2), clamp(1, 0, 2), clamp(3, 0, 2), lerp(2, 6, 0.25), lerp(2, 6, 2)]).toEqual([
    0, 1, 2, 3, 10,
  ])
})

async function randoms(seed, count) {
  const { world } = await play(scene('main'), {}, { seed })
  return range(count).map(() => world.random())
}

test('random numbers are pinned for a seed, and differ between seeds', async () => {
  expect(await randoms(1, 2)).toMatchInlineSnapshot(`
    [
      0.41439975961111486,
      0.4718119385652244,
    ]
  `)
  const firsts = await Promise.all([0, 1, 2, -1, 2 ** 32 + 1].map((seed) => randoms(seed, 1)))
  expect(new Set(firsts.flat()).size).toBe(5)
})

test('random numbers fill 0 to 1 evenly', async () => {
  const counts = range(10).fill(0)
  for (const value of await randoms(7, 20_000)) counts[Math.floor(value * 10)]++
  expect(counts.map((count) => Math.abs(count - 2000) < 150)).toEqual(range(10).fill(true))
})
