import { createCanvas } from '@napi-rs/canvas'
import {
  bounds,
  Box,
  button,
  column,
  grid,
  OnClick,
  panel,
  Parent,
  row,
  sheet,
  Transform,
  Unplaced,
  Visibility,
} from 'kata2d'
import { expect, test } from 'vitest'
import { range } from '../support/games.js'
import { colorsIn, extentOf } from '../support/pixels.js'
import { control, ui } from '../support/ui.js'

const box = (width, height) => Box({ width, height })
const ORIGIN = { anchor: 'top-left' }

async function laidOut(part) {
  const {
    player,
    world,
    entities: [entity],
  } = await ui([part])
  const corners = () =>
    world
      .children(entity)
      .map((child) => bounds(world, child))
      .map(({ x, y }) => [x, y])
  return { player, world, entity, corners }
}

test.each([
  [
    'a row',
    row(ORIGIN, box(20, 20), box(40, 40)),
    [
      [0, 10],
      [36, 0],
    ],
  ],
  [
    'a padded column',
    column({ ...ORIGIN, gap: 2, padding: 5 }, box(20, 20), box(40, 40)),
    [
      [15, 5],
      [5, 27],
    ],
  ],
  [
    'a right-aligned column',
    column({ ...ORIGIN, align: 'right' }, box(20, 20), box(40, 40)),
    [
      [20, 0],
      [0, 36],
    ],
  ],
  [
    'a centred grid',
    grid({ columns: 2, gap: 0, x: 100, y: 100 }, box(20, 20), box(40, 20), box(20, 20)),
    [
      [70, 80],
      [90, 80],
      [70, 100],
    ],
  ],
  [
    'a row with a scaled item',
    row(ORIGIN, [box(20, 20), Transform({ scaleX: 2 })], box(20, 20)),
    [
      [0, 0],
      [56, 0],
    ],
  ],
  [
    'a row with an unplaced item',
    row(ORIGIN, [box(20, 20), Unplaced], box(20, 20)),
    [
      [-10, -10],
      [0, 0],
    ],
  ],
])('%s places its items', async (_, part, expected) => {
  expect((await laidOut(part)).corners()).toEqual(expected)
})

test('items move when one grows, is hidden, comes or goes', async () => {
  const { player, world, entity, corners } = await laidOut(
    row({ ...ORIGIN, gap: 0 }, box(10, 10), box(10, 10), box(10, 10)),
  )
  const [first, second] = world.children(entity)
  const lefts = []
  for (const change of [
    () => (world.get(first, Box).width = 50),
    () => world.add(first, Visibility({ visible: false })),
    () => world.despawn(second),
    () => world.spawn(Parent({ entity }), box(10, 10)),
  ]) {
    change()
    await player.step()
    lefts.push(corners().at(-1)[0])
  }
  expect(lefts).toEqual([60, 10, 0, 10])
})

test.each([
  ['top-left', 40, 10],
  ['top-right', 280, 10],
  ['bottom', 160, 520],
  ['center', 160, 265],
])('one anchored %s keeps to the safe area, and can be hit there', async (anchor, x, y) => {
  const { player } = await ui([
    column({ anchor }, row({}, button({ text: 'A', command: 'a', width: 100, height: 50 }))),
  ])
  player.resize({ width: 400, height: 600, insets: [10, 20, 30, 40] })
  await player.step()
  expect(control(player, 'A').box).toMatchObject({ x, y })
  await player.tap({ x: x + 1, y: y + 1 })
  expect(player.commands).toEqual(['a'])
})

test.each([
  ['alone lets touches through', false, 2],
  ['in a panel keeps them, as far as its padding', panel(), 1],
])('a layout %s', async (_, backdrop, count) => {
  const { player } = await ui([
    [box(900, 900), OnClick({ command: 'world' })],
    [backdrop, column({ ...ORIGIN, padding: 20 }, box(60, 60))],
  ])
  for (const x of [95, 105]) await player.tap({ x, y: 50 })
  expect(player.commands).toHaveLength(count)
})

test.each([
  [100, 60, [150, 154, 242, 250], [270, 272, 324, 330]],
  [6, 4, [197, 199, 199, 203], [298, 299, 299, 302]],
])(
  'a %i×%i image panel keeps its corners, or shrinks them together, with no seam',
  async (width, height, xs, ys) => {
    const [us, vs] = [
      [0, 4, 12, 20],
      [0, 2, 14, 20],
    ]
    const colorOf = (cell) => 0x102030 + cell * 0x181008
    const cellOf = (across, down, cell) => {
      const [i, j] = [cell % 3, Math.floor(cell / 3)]
      return { x: across[i], y: down[j], width: across[i + 1] - across[i], height: down[j + 1] - down[j] }
    }
    const canvas = createCanvas(20, 20)
    const context = canvas.getContext('2d')
    for (const cell of range(9)) {
      context.fillStyle = `#${colorOf(cell).toString(16)}`
      context.fillRect(...Object.values(cellOf(us, vs, cell)))
    }
    const image = sheet(canvas.toDataURL('image/png'), { smooth: false })
    const { player } = await ui(
      [panel({ x: 200, y: 300, width, height, sheet: image, borders: [2, 8, 6, 4] })],
      { assets: [image] },
    )
    const shot = await player.screenshot()
    const cells = range(9)
      .map((cell) => cellOf(xs, ys, cell))
      .map((rect) => (rect.width * rect.height ? rect : undefined))
    expect(range(9).map((cell) => extentOf(shot, colorOf(cell)))).toEqual(cells)
    expect(colorsIn(shot).size).toBe(cells.filter(Boolean).length + 1)
  },
)
