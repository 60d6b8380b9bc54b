import { AnimationFrames, aseprite, sheetFrame, Sprite, Transform } from 'kata2d'
import { expect, test } from 'vitest'
import { isClearError, mutated } from '../support/files.js'
import { BLUE, range, RED, stripUrl } from '../support/games.js'
import { extentOf } from '../support/pixels.js'
import { blankPng, dataUrl, withAsset } from '../support/sheets.js'

const image = dataUrl(blankPng(), 'image/png')
const cel = (duration = 100) => ({ frame: { x: 0, y: 0, w: 20, h: 10 }, duration })
const named = (names) => names.map((filename) => ({ filename, ...cel() }))
const series = (title, numbers) => numbers.map((number) => `${title} ${number}.aseprite`)
const tag = (name, from, to, more) => ({ name, from, to, direction: 'forward', ...more })

async function load(frames, meta, options, settings) {
  const sheet = aseprite(dataUrl({ frames, meta }), { image, ...options })
  return { sheet, ...(await withAsset(sheet, '.', settings)) }
}

/** The frame after each tick, with a `!` before it for each call of `onFinish`. */
async function film({ sheet, player, world }, values, ticks) {
  let text = ''
  const entity = world.spawn(Sprite({ sheet }), AnimationFrames({ onFinish: () => (text += '!'), ...values }))
  for (const _ of range(ticks)) {
    await player.step()
    text += world.get(entity, Sprite).frame
  }
  return text
}

test.each([
  [{}, '123!123!1'],
  [{ direction: 'reverse' }, '321!321'],
  [{ direction: 'pingpong' }, '1232!1232!1'],
  [{ direction: 'pingpong_reverse' }, '3212!3212'],
  [{ repeat: '1' }, '123!333'],
  [{ repeat: '2', direction: 'reverse' }, '321321!111'],
  [{ repeat: '1', direction: 'pingpong' }, '123!333'],
  [{ repeat: '2', direction: 'pingpong' }, '12321!111'],
  [{ repeat: '3', direction: 'pingpong_reverse' }, '3212321!111'],
  [{ repeat: '2', direction: 'pingpong_reverse', to: 1 }, '11!111'],
  [{}, '123!333', { mode: 'once' }],
  [{ repeat: '2' }, '123!123!1', {}, { repeat: 0 }],
  [{}, '112233!1', {}, { ticksPerFrame: 2 }],
])('a tag with %j plays %s', async (more, expected, values = {}, changes = {}) => {
  const frameTags = [tag('go', 1, 3, more)]
  const game = await load(
    named(series('a', range(4))),
    { frameTags },
    { clips: { go: changes } },
    { tickRate: 10 },
  )
  expect(await film(game, { clip: 'go', ...values }, expected.replaceAll('!', '').length)).toBe(expected)
})

test('repeats are counted afresh for the next clip, and survive a restore', async () => {
  const frameTags = [tag('a', 0, 1, { repeat: '2' }), tag('b', 0, 1, { repeat: '2' })]
  const { sheet, player, world } = await load([cel(), cel()], { frameTags }, {}, { tickRate: 10 })
  const entity = world.spawn(Sprite({ sheet }), AnimationFrames({ clip: 'a' }))
  await player.step(5)
  world.get(entity, AnimationFrames).clip = 'b'
  await player.step(2)
  const snapshot = player.snapshot()
  for (const _ of range(2)) {
    await player.step(2)
    expect(world.get(entity, AnimationFrames).finished).toBe(false)
    await player.step()
    expect(world.get(entity, AnimationFrames).finished).toBe(true)
    player.restore(snapshot)
  }
})

test.each([30, 60, 7])('milliseconds do not drift at %i ticks a second', async (tickRate) => {
  const game = await load([83, 17, 250].map(cel), {}, {}, { tickRate })
  const expected = range(3000).map((tick) => {
    // In thousandths of a tick, which keeps this exact.
    const time = (tick * 1000) % (350 * tickRate)
    return time < 83 * tickRate ? 0 : time < 100 * tickRate ? 1 : 2
  })
  expect((await film(game, {}, 3000)).replaceAll('!', '')).toBe(expected.join(''))
})

test('a list of frames takes the place of the file’s timing', async () => {
  const game = await load([cel(900), cel(900)], {})
  const entity = game.world.spawn(Sprite({ sheet: game.sheet }), AnimationFrames({ ticksPerFrame: 1 }))
  await game.player.step()
  game.world.get(entity, AnimationFrames).frames = [0, 1]
  await game.player.step()
  expect(game.world.get(entity, Sprite).frame).toBe(1)
})

test('frames keep the order of the file, whatever their keys', async () => {
  const text = `{"frames":{${['10', 'a', '2'].map((key) => `"${key}":${JSON.stringify(cel())}`)}}}`
  const { data } = await withAsset(aseprite(dataUrl(text), { image }))
  expect([...data.names.keys()]).toEqual(['10', 'a', '2'])
})

const two = [...series('bird', range(2)), ...series('frog', range(3))]

test.each([
  ['repeated names', series('a', range(3)), [tag('x', 0, 1), tag('x', 1, 2)], { x: [0, 1], 'x#2': [1, 2] }],
  ['left-out frames', series('a', [0, 2, 3]), [tag('x', 0, 1), tag('y', 2, 3)], { x: [0], y: [1, 2] }],
  ['a blank first frame', series('a', [1, 2, 3]), [tag('x', 0, 1), tag('y', 2, 3)], { x: [0], y: [1, 2] }],
  ['a blank last frame', series('a', [0, 1, 2]), [tag('x', 0, 1), tag('y', 2, 3)], { x: [0, 1], y: [2] }],
  [
    'one tag of three',
    series('a #walk', range(3)),
    [tag('idle', 0, 1), tag('walk', 2, 4), tag('step', 3, 4), tag('die', 5, 6)],
    { walk: [0, 1, 2], step: [1, 2] },
  ],
  [
    'the first tag alone',
    series('a #idle', range(2)),
    [tag('idle', 0, 1), tag('walk', 2, 4)],
    { idle: [0, 1] },
  ],
  [
    'one tag with a blank',
    series('a #walk', [1, 2]),
    [tag('idle', 0, 1), tag('walk', 2, 4)],
    { walk: [0, 1] },
  ],
  ['one tag of one frame', ['a #hit2.aseprite'], [tag('hit1', 0, 0), tag('hit2', 1, 1)], { hit2: [0] }],
  [
    'frames named after tags, less a blank',
    ['a_x:0', 'a_y:0', 'a_y:1'],
    [tag('x', 0, 1), tag('y', 2, 3)],
    { x: [0], y: [1, 2] },
  ],
  [
    'split layers',
    [...series('a (top)', [0, 1]), ...series('a (low)', [0, 1])],
    [tag('x', 0, 1), tag('y', 0, 1)],
    { x: [0, 1], y: [0, 1] },
  ],
  [
    'sprites with default names',
    two,
    [tag('fly', 0, 1), tag('sit', 0, 0), tag('hop', 1, 2)],
    { fly: [0, 1], sit: [2], hop: [3, 4] },
  ],
  ['sprites named in their tags', two, [tag('frog_sit', 0, 0)], { frog_sit: [2] }],
  [
    'tags that count across the sheet',
    two,
    [tag('fly', 0, 1), tag('hop', 2, 4)],
    { fly: [0, 1], hop: [2, 3, 4] },
  ],
  [
    'frames named after nested tags',
    ['bird_sit:0', 'frog_sit:0', 'frog_hop:0', 'frog_hop:1'],
    [tag('sit', 0, 0), tag('all', 0, 2), tag('sit', 0, 0), tag('hop', 1, 2)],
    { sit: [0], all: [1, 2, 3], 'sit#2': [1], hop: [2, 3] },
  ],
])('tags find their frames in a sheet with %s', async (_, names, frameTags, expected) => {
  const { data } = await load(named(names), { frameTags })
  expect(Object.fromEntries([...data.clips].map(([name, { frames }]) => [name, frames]))).toEqual(expected)
})

const slices = [
  {
    name: 'left',
    data: 'hurt',
    keys: [{ frame: 0, bounds: { x: 0, y: 0, w: 10, h: 10 }, pivot: { x: 0, y: 10 } }],
  },
  {
    name: 'card',
    keys: [
      { frame: 0, bounds: { x: 10, y: 0, w: 10, h: 10 }, center: { x: 1, y: 2, w: 6, h: 4 } },
      { frame: 2, bounds: { x: 0, y: 0, w: 0, h: 0 } },
    ],
  },
]

test('slices are listed, give borders, and draw as frames', async () => {
  const { sheet, player, world, data } = await load(
    [cel(), cel(), cel()],
    { slices },
    { image: stripUrl([RED, BLUE]) },
  )
  expect(data.slices.get('left')).toMatchObject({
    data: 'hurt',
    keys: [{ frame: 0, bounds: { x: 0, y: 0, width: 10, height: 10 }, pivot: { x: 0, y: 10 } }],
  })
  expect(sheetFrame(world, sheet, 'card').borders).toEqual([2, 3, 4, 1])
  expect(data.frames.map(({ borders }) => borders)).toEqual([[2, 3, 4, 11], [2, 3, 4, 11], undefined])
  const entity = world.spawn(Transform({ x: 50, y: 50 }), Sprite({ sheet }))
  await player.step()
  world.get(entity, Sprite).frame = 'left'
  await player.step()
  const shot = await player.screenshot()
  expect([RED, BLUE].map((color) => extentOf(shot, color))).toEqual([
    { x: 50, y: 40, width: 10, height: 10 },
    undefined,
  ])
})

test.each([
  [[cel()], [tag('x', 0, 1)], "the tag 'x' covers frames 0 to 1, and it has only 1"],
  [[cel()], [tag('x', 1, 0)], 'meta.frameTags[0].to should be at least 1'],
  [[cel()], [tag('x', 0, 0, { direction: 'up' })], "direction should be one of 'forward'"],
  [[cel()], range(20).map(() => tag('x', 0, 60_000)), 'the limit is 1000000'],
  [
    named([...two, ...series('cat', [0, 1])]),
    [tag('x', 0, 1), tag('y', 0, 1)],
    'which of them each tag belongs to',
  ],
])('bad tags %# are refused', async (frames, frameTags, cause) => {
  await expect(load(frames, { frameTags })).rejects.toThrow(cause)
})

test('a damaged file plays or gives a clear error', async () => {
  const frameTags = [tag('fly', 0, 1, { direction: 'pingpong', repeat: '3' }), tag('hop', 0, 2)]
  const text = JSON.stringify({ frames: named(two), meta: { frameTags, slices } })
  const errors = []
  for (const seed of range(500)) {
    const sheet = aseprite(dataUrl(mutated(text, seed)), { image })
    const loaded = await withAsset(sheet, '.').catch((error) => void errors.push(error))
    if (!loaded) continue
    for (const clip of loaded.data.clips.keys())
      loaded.world.spawn(Sprite({ sheet }), AnimationFrames({ clip }))
    await loaded.player.step(8)
  }
  expect(errors.filter((error) => !isClearError(error))).toEqual([])
  expect(errors.length).toBeGreaterThan(50)
  expect(errors.length).toBeLessThan(450)
})
