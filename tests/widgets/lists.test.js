import { Box, button, ButtonState, panel, scrollList, ScrollList, scrollTo, slider, Transform } from 'kata2d'
import { describe, expect, test } from 'vitest'
import { ListRow } from '../../systems/widgets/scroll-list.js'
import { BLACK, range } from '../support/games.js'
import { colorAt } from '../support/pixels.js'
import { centre, control, ui, walk } from '../support/ui.js'

// The view runs from y = 100 to 500, and shows eight rows.
const FRAME = { label: 'List', x: 200, y: 300, width: 300, height: 400 }
const MIDDLE = { x: 200, y: 325 }
const END = 5000 * 50 - 400
const item = (index) => button({ text: `Row ${index}`, command: `${index}`, width: 280, height: 50 })

async function open(part, launchOptions) {
  const {
    player,
    world,
    entities: [entity],
  } = await ui([part], {}, launchOptions)
  const jump = async (offset) => {
    scrollTo(world, entity, { offset, instant: true })
    await player.step()
  }
  return { player, world, entity, jump, list: world.get(entity, ScrollList) }
}

const long = (row = (_, index) => item(index), launchOptions) =>
  open(scrollList({ ...FRAME, count: 5000, rowSize: 50, row }), launchOptions)

async function track(player, ticks, read) {
  const seen = []
  for (const _ of range(ticks)) {
    await player.step()
    seen.push(read())
  }
  return seen
}

describe('a list of 5,000 rows', () => {
  test('keeps few entities, on its way to the end and once there', async () => {
    const { player, world, entity, list } = await long()
    scrollTo(world, entity, { index: 4999 })
    expect(Math.max(...(await track(player, 40, () => world.find([]).length)))).toBeLessThan(40)
    expect([list.offset, centre(player, 'Row 4999').y]).toEqual([END, 475])
  })

  test('scrolls by a drag of 30, which un-presses the button, and clicks after one of 3', async () => {
    const { player, world, list } = await long()
    const row = world.get(control(player, 'Row 4').entity, ButtonState)
    player.down(MIDDLE)
    await player.step()
    expect(row.state).toBe('pressed')
    player.move({ x: 200, y: 295 })
    await player.step(8)
    expect(row.state).toBe('normal')
    player.up({ x: 200, y: 295 })
    await player.step(10)
    expect([list.offset, player.commands]).toEqual([30, []])
    await player.drag({ x: 200, y: 295 }, { x: 200, y: 292 })
    expect([list.offset, player.commands]).toEqual([30, ['4']])
  })

  test('hits the row that is drawn there, and never a clipped one', async () => {
    const { player, jump } = await long()
    await jump(200)
    for (const y of [95, 105, 495, 505]) await player.tap({ x: 200, y })
    expect(player.commands).toEqual(['4', '11'])
    await expect(player.tap('Row 3')).rejects.toThrow('covered, or off screen')
  })

  test('glides on after a flick, ever slower, and stops', async () => {
    const { player, list } = await long()
    await player.swipe('up')
    const offsets = await track(player, 120, () => list.offset)
    const steps = offsets.slice(1).map((offset, index) => offset - offsets[index])
    expect(steps).toEqual(steps.toSorted((a, b) => b - a))
    expect([steps[0] > 20, steps.at(-1), list.offset > 400]).toEqual([true, 0, true])
  })

  test('is stopped by a tap, which clicks nothing', async () => {
    const { player, list } = await long()
    await player.swipe('up')
    const { offset } = list
    await player.tap(MIDDLE)
    await player.step(10)
    expect(list.offset).toBeCloseTo(offset)
    expect(player.commands).toEqual([])
  })

  test.each([
    [0, 100],
    [END, -100],
  ])('at %i resists a pull past the end, and springs back', async (end, pull) => {
    const { player, list, jump } = await long()
    await jump(end)
    player.down(MIDDLE)
    player.move({ x: 200, y: 325 + pull })
    await player.step(10)
    expect(list.offset).toBe(end - pull * 0.4)
    player.up({ x: 200, y: 325 + pull })
    await player.step(30)
    expect(list.offset).toBe(end)
  })

  test('flung at an end, runs a little past it and comes back', async () => {
    const { player, list, jump } = await long()
    await jump(300)
    await player.swipe('down', { distance: 200 })
    const furthest = Math.min(...(await track(player, 60, () => list.offset)))
    expect([furthest < 0, furthest >= -100, list.offset]).toEqual([true, true, 0])
  })

  test.each([
    [false, false],
    [true, false],
    [false, true],
  ])(
    'scrollTo centres a row, at once if instant (%s) or with reduced motion (%s)',
    async (instant, reducedMotion) => {
      const { player, world, entity, list } = await long(undefined, { reducedMotion })
      scrollTo(world, entity, { index: 120, instant })
      await player.step()
      expect(list.offset === 5825).toBe(instant || reducedMotion)
      await player.step(30)
      expect(centre(player, 'Row 120').y).toBe(300)
    },
  )

  test('adds up turns of the wheel, and stops at the top', async () => {
    const { player, list } = await long()
    for (const deltaY of [-500, 100, 100]) await player.wheel('List', { deltaY })
    await player.step(30)
    expect(list.offset).toBe(200)
  })

  test.each(['ArrowDown', 'Tab'])('is walked by %s, and keeps the focus in view', async (code) => {
    const { player } = await long()
    expect(await walk(player, ...range(40).map(() => code))).toEqual(range(40).map((index) => `Row ${index}`))
    await player.step(20)
    expect(player.focused.shown.height).toBe(50)
  })

  test.each([
    ['the wheel', ({ player }) => player.wheel('List', { deltaY: 3000 })],
    ['scrollTo', ({ world, entity }) => scrollTo(world, entity, { offset: 3000 })],
  ])('is not held back from %s by the row that had focus', async (_, scroll) => {
    const game = await long()
    await game.player.press('Tab')
    await scroll(game)
    await game.player.step(40)
    expect(game.list.offset).toBe(3000)
    await game.player.press('ArrowDown')
    expect(game.player.focused.shown).toBeDefined()
  })

  test('shows its last rows at once when it becomes short', async () => {
    const { player, world, list, jump } = await long()
    await jump(END)
    list.count = 10
    await player.step()
    expect([list.offset, world.find([ListRow]).length]).toEqual([100, 10])
  })

  test.each([
    ['up', 1],
    ['down', -1],
  ])('flung %s, is drawn with no gap and no jump back', async (direction, sign) => {
    // Each row's colour is its index, so the picture says where the list is.
    const { player, jump } = await long((_, index) =>
      Box({ width: 280, height: 51, color: (index + 1) << 8 }),
    )
    await jump(5000)
    await player.swipe(direction, { distance: 280, ticks: 3 })
    const offsets = []
    for (const _ of range(12)) {
      for (const blend of [0, 0.4, 0.8]) {
        const shot = await player.screenshot({ blend })
        const colors = range(400).map((y) => colorAt(shot, 200, 100 + y))
        expect(colors).not.toContain(BLACK)
        const edge = colors.findIndex((color) => color > colors[0])
        offsets.push(sign * ((colors[0] >> 8) * 50 - edge))
      }
      await player.step()
    }
    expect(offsets).toEqual(offsets.toSorted((a, b) => a - b))
    expect(offsets.at(-1) - offsets[0]).toBeGreaterThan(600)
  })
})

test('a slider in a list takes a sideways drag or a tap, and leaves an upright drag to the list', async () => {
  const { player, list } = await long((_, index) =>
    index === 4 ? slider({ label: 'S', width: 230 }) : item(index),
  )
  const state = () => [control(player, 'S').value, list.offset]
  await player.drag(MIDDLE, { x: 250, y: 335 })
  expect(state()).toEqual([0.75, 0])
  await player.tap(MIDDLE)
  expect(state()).toEqual([0.5, 0])
  await player.drag({ x: 120, y: 325 }, { x: 180, y: 225 })
  expect(state()).toEqual([0.5, 100])
})

test('a sideways list in an upright one takes the drags that go its way', async () => {
  const shelf = scrollList(
    { label: 'Shelf', width: 280, height: 100, horizontal: true },
    ...range(5).map(item),
  )
  const { player, world, list } = await open(
    scrollList(FRAME, Box({ width: 9, height: 150 }), shelf, Box({ width: 9, height: 900 })),
  )
  const inner = world.get(control(player, 'Shelf').entity, ScrollList)
  await player.drag({ x: 300, y: 316 }, { x: 100, y: 300 })
  await player.drag({ x: 300, y: 316 }, { x: 290, y: 216 })
  await player.step(10)
  expect([Math.round(inner.offset), Math.round(list.offset), player.commands]).toEqual([200, 100, []])
  await player.tap({ x: 250, y: 216 })
  expect(player.commands).toEqual(['1'])
})

test('a short list can be scrolled to an item as it is spawned', async () => {
  const { player, world } = await ui()
  scrollTo(world, world.spawn(scrollList(FRAME, ...range(20).map(item))), { index: 10, instant: true })
  await player.step()
  expect(centre(player, 'Row 10').y).toBe(300)
})

test('a list can take the place of the button that has focus', async () => {
  const onClick = (world, entity) => {
    world.despawn(entity)
    world.spawn(scrollList(FRAME, item(0)))
  }
  const { player } = await ui([[button({ text: 'Open', onClick }), Transform(MIDDLE)]])
  expect(await walk(player, 'Tab', 'Enter')).toEqual(['Open', 'Row 0'])
})

test('a list scrolls on a panel of its own', async () => {
  const size = { width: FRAME.width, height: FRAME.height }
  const { player, list } = await open([panel(size), scrollList(FRAME, ...range(20).map(item))])
  await player.drag(MIDDLE, { x: 200, y: 225 })
  expect(list.offset).toBeCloseTo(100, 0)
})

test('the last scrollTo of a tick wins', async () => {
  const { world, entity, list, jump } = await long()
  scrollTo(world, entity, { index: 100 })
  await jump(30)
  expect(list.offset).toBe(30)
})

test('a list that is scaled to nothing under a finger stays where it is', async () => {
  const { player, world, entity, list } = await long()
  player.down(MIDDLE)
  player.move({ x: 200, y: 225 })
  await player.step()
  Object.assign(world.get(entity, Transform), { scaleX: 0, scaleY: 0 })
  player.move({ x: 200, y: 200 })
  await player.step(2)
  expect(list.offset).toBe(100)
})
