import {
  Blur,
  Box,
  children,
  Dissolve,
  DropShadow,
  Glow,
  material,
  Outline,
  PaletteSwap,
  Sprite,
  timeline,
  Transform,
  tween,
  tweens,
  Visibility,
} from 'kata2d'
import { expect, test } from 'vitest'
import { BLACK, BLUE, GREEN, oneScene, range, RED, strip, WHITE } from '../support/games.js'
import { colorAt, colorsIn, extentOf } from '../support/pixels.js'

const art = strip([BLUE, RED, BLUE], { smooth: false })
const hero = [Transform({ x: 100, y: 100, scaleX: 4, scaleY: 4 }), Sprite({ sheet: art, frame: 1 })]

async function shotOf(...parts) {
  const { player, world } = await oneScene({ assets: [art] })
  world.spawn(parts)
  await player.step()
  return player.screenshot()
}

const count = (shot, color) =>
  range(200 * 200).filter((at) => colorAt(shot, at % 200, Math.floor(at / 200)) === color).length

test('an outline reaches past the frame, grows with its entity, and takes nothing from the next frame', async () => {
  const shot = await shotOf(hero, Outline({ width: 2, color: GREEN }))
  expect(extentOf(shot, RED)).toEqual({ x: 80, y: 80, width: 40, height: 40 })
  expect(extentOf(shot, GREEN)).toEqual({ x: 72, y: 72, width: 56, height: 56 })
  expect([colorAt(shot, 72, 72), [...colorsIn(shot)].filter((color) => color & 255)]).toEqual([BLACK, []])
})

test('a family has one outline, which does not show through it as it fades', async () => {
  const pair = children(
    ...[-10, 10].map((x) => [Transform({ x }), Box({ width: 20, height: 20, color: RED })]),
  )
  const shot = await shotOf(
    Transform({ x: 100, y: 100 }),
    pair,
    Outline({ width: 4, color: GREEN }),
    Visibility({ alpha: 0.6 }),
  )
  expect([99, 100, 122, 126].map((x) => colorAt(shot, x, 100))).toEqual([0x990000, 0x990000, 0x009900, BLACK])
})

test('a shadow falls the same way however its entity turns', async () => {
  const shadow = DropShadow({ offsetX: 3, offsetY: 5, blur: 0, color: GREEN, alpha: 1 })
  const shot = await shotOf(hero, Transform({ rotation: Math.PI }), shadow)
  expect(extentOf(shot, GREEN)).toEqual({ x: 92, y: 100, width: 40, height: 40 })
})

test('a glow fades evenly, and leaves the picture as it is', async () => {
  const shot = await shotOf(hero, Glow({ radius: 5, color: GREEN }))
  const greens = [121, 126, 132, 150].map((x) => colorAt(shot, x, 100) >> 8)
  expect(greens).toEqual(greens.toSorted((a, b) => b - a))
  expect([greens[0] > 200, greens[2] > 10, greens[3], colorAt(shot, 119, 100)]).toEqual([true, true, 0, RED])
  expect(Math.abs((colorAt(shot, 73, 100) >> 8) - greens[1])).toBeLessThan(6)
})

test.each([0.5, 2, 8])('a blur of radius %d keeps the amount of light', async (radius) => {
  const shot = await shotOf(hero, Blur({ radius }))
  const light = shot.data.reduce((sum, value, at) => sum + (at % 4 ? 0 : value / 255), 0)
  expect(light / 1600).toBeCloseTo(1, 1)
  expect(colorAt(shot, 120, 100) >> 16).toBeGreaterThan(50)
})

test('a dissolve goes from whole to gone, and its pattern moves with its entity', async () => {
  const left = async (amount, x = 100) =>
    shotOf(hero, Transform({ x }), Dissolve({ amount, size: 2, edge: 0 }))
  const counts = []
  for (const amount of [0, 0.3, 0.6, 1])
    counts.push(1600 - (count(await left(amount), BLACK) - 200 * 200 + 1600))
  expect([counts[0], counts[1] < 1600, counts[2] < counts[1], counts[2] > 0, counts[3]]).toEqual([
    1600,
    true,
    true,
    true,
    0,
  ])
  const [here, there] = [await left(0.5), await left(0.5, 130)]
  expect(range(40).map((i) => colorAt(there, 110 + i, 100))).toEqual(
    range(40).map((i) => colorAt(here, 80 + i, 100)),
  )
})

test('a palette swap changes only its colours, all at once', async () => {
  const more = children(
    ...[GREEN, WHITE].map((color, y) => [
      Transform({ x: 10, y: y * 4 }),
      Box({ width: 4, height: 4, color }),
    ]),
  )
  const shot = await shotOf(hero, more, PaletteSwap({ from: [RED, GREEN], to: [GREEN, BLUE] }))
  expect([colorAt(shot, 100, 100), colorAt(shot, 140, 100), colorAt(shot, 140, 116)]).toEqual([
    GREEN,
    BLUE,
    WHITE,
  ])
  await expect(shotOf(hero, PaletteSwap({ from: [RED] }))).rejects.toThrow(
    /Entity 1 has a PaletteSwap whose from and to/,
  )
})

test("a material's fields tween, and glide between ticks", async () => {
  const { player, world } = await oneScene({ assets: [art] }, { use: [tweens] })
  const entity = world.spawn(hero, Outline({ width: 0, color: GREEN }))
  await player.step()
  timeline(world, tween(entity, Outline({ width: 4 }), { durationTicks: 2, ease: 'linear' }))
  await player.step(2)
  expect(extentOf(await player.screenshot({ blend: 0.5 }), GREEN).x).toBe(80 - 3 * 4)
})

test("a screenshot leaves out a game's own GLSL, and names it once", async () => {
  const Wave = material('Wave', {
    uniforms: { height: 1 },
    fragment: 'vec4 effect(vec2 p) { return vec4(0); }',
  })
  const { player, world } = await oneScene({ assets: [art] })
  world.spawn(hero, Wave, Outline({ color: GREEN }))
  await player.step()
  await player.screenshot()
  expect([...colorsIn(await player.screenshot())]).toEqual(expect.arrayContaining([RED, GREEN]))
  expect(player.warnings).toEqual([expect.stringMatching(/^Material 'Wave' is GLSL/)])
})

test.each([
  [{ fragment: '' }, /needs a fragment/],
  [{ fragment: 'effect(', uniforms: { bounds: 1 } }, /cannot have a uniform named 'bounds'/],
  [{ fragment: 'effect(', padding: -1 }, /padding from 0 up/],
])('a bad material is refused: %#', (options, message) => {
  expect(() => material('Bad', options)).toThrow(message)
})
