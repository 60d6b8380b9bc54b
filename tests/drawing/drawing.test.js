import { loadImage } from '@napi-rs/canvas'
import {
  Box,
  Circle,
  Layer,
  Line,
  Parent,
  ScreenFixed,
  sheet,
  Sprite,
  Text,
  Transform,
  Visibility,
} from 'kata2d'
import { expect, test } from 'vitest'
import {
  BLACK,
  BLUE,
  dice,
  GREEN,
  oneScene,
  range,
  RED,
  strip,
  stripUrl,
  WHITE,
  YELLOW,
} from '../support/games.js'
import { colorAt, colorsIn, extentOf } from '../support/pixels.js'

const MAGENTA = 0xff00ff
const url = stripUrl([RED, GREEN, BLUE, WHITE])
const [whole, grid, dense] = [
  sheet(url),
  sheet(url, { frameWidth: 10 }),
  sheet(url, { frameWidth: 5, resolution: 2 }),
]
const centre = Transform({ x: 100, y: 100 })
const rect = (x, y, width, height) => ({ x, y, width, height })

async function picture(entities, settings, options) {
  const setup = (world) => entities.forEach((parts) => world.spawn(centre, parts))
  const { player } = await oneScene({ assets: [whole, grid, dense], setup }, { smooth: false, ...settings })
  return player.screenshot(options)
}

test('a screenshot is RGBA bytes and a PNG, at logical size or a scale', async () => {
  const { width, height, data, png } = await picture([], { height: 100 }, { scale: 2 })
  const image = await loadImage(png)
  expect([width, height, data.length, image.width, image.height]).toEqual([400, 200, 320_000, 400, 200])
})

test.each([
  ['a whole image', Sprite({ sheet: whole }), GREEN, rect(90, 95, 10, 10)],
  ['a grid frame', Sprite({ sheet: grid, frame: 2 }), BLUE, rect(95, 95, 10, 10)],
  [
    'art at twice the resolution',
    Sprite({ sheet: dense, frame: 1, anchorX: 0, anchorY: 0 }),
    GREEN,
    rect(100, 100, 5, 5),
  ],
  ['a source rectangle', Sprite({ sheet: whole, crop: rect(16, 0, 8, 4) }), BLUE, rect(100, 98, 4, 4)],
  ['a tint', Sprite({ sheet: grid, frame: 3, tint: YELLOW }), YELLOW, rect(95, 95, 10, 10)],
  ['a flip', Sprite({ sheet: whole, flipX: true }), RED, rect(110, 95, 10, 10)],
  ['a flip about an anchor', Sprite({ sheet: grid, anchorY: 0, flipY: true }), RED, rect(95, 90, 10, 10)],
  ['a scale', [Sprite({ sheet: grid }), Transform({ scaleX: 3, scaleY: 2 })], RED, rect(85, 90, 30, 20)],
  ['a box', Box({ width: 30, height: 10, color: RED }), RED, rect(85, 95, 30, 10)],
  ['an outline', Box({ outline: 5, outlineColor: RED }), WHITE, rect(55, 55, 90, 90)],
  ['a hidden sprite', [Sprite({ sheet: grid }), Visibility({ visible: false })], RED, undefined],
])('%s', async (_, parts, color, extent) => {
  expect(extentOf(await picture([parts]), color)).toEqual(extent)
})

test.each([
  [
    'a clockwise turn',
    [Sprite({ sheet: whole }), Transform({ rotation: Math.PI / 2 })],
    [100, 85],
    [85, 100],
  ],
  ['rounded corners', Box({ radius: 30, color: RED }), [51, 100], [53, 53]],
  ['a circle', Circle({ color: RED }), [133, 133], [138, 138]],
  ['a ring', Circle({ alpha: 0, outline: 6, outlineColor: RED }), [147, 100], [100, 100]],
  ['a line', Line({ toX: 50, toY: 50, thickness: 6, color: RED }), [140, 140], [140, 130]],
])('%s', async (_, parts, inside, outside) => {
  const shot = await picture([parts])
  expect([colorAt(shot, ...inside), colorAt(shot, ...outside)]).toEqual([RED, BLACK])
})

test('additive blending adds, and alpha multiplies down a family', async () => {
  const added = await picture([Box({ color: GREEN }), Sprite({ sheet: grid, blend: 'add' })])
  expect(colorAt(added, 100, 100)).toBe(YELLOW)
  const faded = await picture([
    (world) => [
      Parent({ entity: world.spawn(Visibility({ alpha: 0.5 })) }),
      Sprite({ sheet: grid, frame: 2, alpha: 0.5 }),
    ],
  ])
  expect(Math.abs(colorAt(faded, 100, 100) - 64)).toBeLessThanOrEqual(1)
})

test('pixel art keeps its colours when enlarged, and smooth art blends them', async () => {
  const big = [[Sprite({ sheet: whole }), Transform({ scaleX: 4.3, scaleY: 4.3 })]]
  expect(colorsIn(await picture(big)).size).toBe(5)
  expect(colorsIn(await picture(big, { smooth: true })).size).toBeGreaterThan(8)
})

const childOf = (parts) => (world) => Parent({ entity: world.spawn(parts) })
test.each([
  ['z', Transform({ z: -1 }), Transform({ z: -2 })],
  ['a layer, over z', Layer({ order: 1 }), Transform({ z: 99 })],
  ['being fixed, over z', ScreenFixed, Transform({ z: 99 })],
  ['a layer, over being fixed', Layer({ order: 1 }), ScreenFixed],
  ['y', [Layer({ sortByY: true }), Transform({ y: 101 })], Layer({ sortByY: true })],
  ['a parent’s z', [childOf(Transform({ z: 5 })), Transform({ z: -1 })], Transform({ z: 3 })],
])('an earlier entity is put in front by %s', async (_, first, second) => {
  const top = async (a, b) =>
    colorAt(
      await picture([
        [a, Box({ color: RED })],
        [b, Box({ color: GREEN })],
      ]),
      100,
      100,
    )
  expect([await top([], []), await top(first, second)]).toEqual([GREEN, RED])
})

test('text aligns to its position, and wraps and shrinks into its box', async () => {
  const ink = async (values) =>
    extentOf(await picture([Text({ size: 40, font: 'bold sans-serif', ...values })]), WHITE)
  expect((await ink({ text: 'HH', align: 'left' })).x).toBeGreaterThanOrEqual(100)
  const right = await ink({ text: 'HH', align: 'right' })
  expect(right.x + right.width).toBeLessThanOrEqual(100)
  const boxed = await ink({ text: 'HHH HHH HHH HHH', width: 120, height: 60 })
  expect(boxed.width).toBeLessThanOrEqual(120)
  expect(boxed.height).toBeLessThanOrEqual(60)
  expect(boxed.height).toBeGreaterThan(30)
})

test('enlarged text is drawn at its new size, and not stretched', async () => {
  const shot = await picture([
    [Text({ text: 'H', size: 12, font: 'bold sans-serif' }), Transform({ scaleX: 12, scaleY: 12 })],
  ])
  const row = range(200).map((x) => colorAt(shot, x, 70))
  expect(row).toContain(WHITE)
  expect(row.filter((color) => color !== WHITE && color !== BLACK).length).toBeLessThanOrEqual(8)
})

test.each([
  ['fit', rect(0, 0, 200, 200)],
  ['pixel', rect(0, 0, 200, 200)],
  ['fill', rect(0, 50, 200, 100)],
  ['expand', rect(-100, 0, 400, 200)],
])('on a wide screen, %s shows %j', async (scaling, visible) => {
  const { player, world } = await oneScene({ background: RED }, { scaling })
  player.resize({ width: 1000, height: 500 })
  await player.step()
  const shot = await player.screenshot()
  expect(world.screen).toMatchObject(visible)
  expect([shot.width, shot.height, ...colorsIn(shot)]).toEqual([visible.width, visible.height, RED])
})

/** Every colour seen in a floor of green tiles over magenta, cut from between red and blue ones. */
async function floorColors({ smooth, pitch = 10, views }) {
  const tiles = strip([RED, GREEN, BLUE], { smooth })
  const { player, world } = await oneScene(
    { assets: [tiles], background: MAGENTA },
    { width: 40, height: 40 },
  )
  for (const i of range(121))
    world.spawn(
      Transform({ x: ((i % 11) - 5) * pitch, y: (Math.floor(i / 11) - 5) * pitch }),
      Sprite({ sheet: tiles, frame: 1 }),
    )
  const roll = dice(1)
  const colors = new Set()
  for (const _ of range(views)) {
    Object.assign(world.camera, { x: roll(1000) / 100, y: roll(40) / 4, zoom: 0.8 + roll(200) / 100 })
    await player.step()
    for (const color of colorsIn(await player.screenshot({ scale: 1 + roll(3) / 4, blend: roll(5) / 4 })))
      colors.add(color)
  }
  return [...colors]
}

test.each([true, false])(
  'tiles show no seam or neighbour at 100 offsets and zooms (smooth: %s)',
  async (smooth) => {
    expect(await floorColors({ smooth, views: 100 })).toEqual([GREEN])
  },
)

test('the search for seams finds a gap of a tenth of a pixel', async () => {
  expect(await floorColors({ smooth: true, views: 20, pitch: 10.1 })).toContain(MAGENTA)
})
