import {
  bounds,
  game,
  OnClick,
  resuming,
  RichText,
  saveState,
  scene,
  system,
  Text,
  Transform,
  Visibility,
} from 'kata2d'
import { launch, replay } from 'kata2d/testing'
import { describe, expect, test } from 'vitest'
import { BLUE, GREEN, oneScene, RED, strip } from '../support/games.js'
import { inkOf, read, squareFont, worstGap } from '../support/lettering.js'
import { colorAt, differences, extentOf } from '../support/pixels.js'

const font = squareFont()
const wide = squareFont('abcd', { advance: 20 })
const icons = strip([GREEN, BLUE], { smooth: false })
const CORNER = { anchorX: 0, anchorY: 0, align: 'left' }
const rect = (x, y, width, height) => ({ x, y, width, height })

async function show(...parts) {
  const { player, world } = await oneScene({ assets: [font, wide, icons] }, { width: 400, height: 240 })
  const entity = world.spawn(Transform({ x: 100, y: 100 }), ...parts)
  await player.step()
  return { player, world, entity, shot: await player.screenshot() }
}

describe.each([
  ['a bitmap font', { font }],
  ['a system font', { font: '20px Liberation Sans' }],
])('in %s', (_, base) => {
  test.each([
    { text: 'ab <b>cd</b> [a]' },
    { text: 'ab cd abcd\n\na\r\nb\n', width: 62, align: 'right', lineSpacing: 3 },
    { text: 'abcdabcdabcd   a', width: 45, outline: 2, outlineColor: BLUE, shadowX: 4, shadowColor: RED },
    { text: 'ab cd ab cd ab', width: 70, maxLines: 1, offsetY: 5 },
    { text: 'ab cd abcd ab cd', width: 55, maxLines: 2, overflow: 'ellipsis' },
    { text: 'ab cd ab cd', width: 60, height: 19, anchorY: 1 },
    { text: 'ab cd', reveal: 3.5, alpha: 0.5, anchorX: 0.2 },
  ])('one span looks as Text does: %j', async ({ text, ...style }) => {
    const plain = await show(Text({ ...base, ...style, text }))
    const rich = await show(RichText({ ...base, ...style, spans: [text] }))
    expect(inkOf(plain.shot).count).toBeGreaterThan(20)
    expect(differences(plain.shot, rich.shot)).toBe(0)
  })

  test('an icon is a character, as tall as the text unless it has a size', async () => {
    const spans = [
      { icon: icons, frame: 1 },
      { icon: icons, size: 40 },
    ]
    const { shot, player, world, entity } = await show(
      RichText({ ...base, ...CORNER, size: 20, spans, reveal: 1 }),
    )
    expect(extentOf(shot, BLUE)).toMatchObject({ x: 100, width: 20 })
    expect(inkOf(shot, (_r, green) => green > 0).count).toBe(0)
    world.get(entity, RichText).reveal = 2
    await player.step()
    expect(extentOf(await player.screenshot(), GREEN)).toMatchObject({ x: 120, width: 40, height: 40 })
    expect(bounds(world, entity).width).toBe(60)
  })

  describe.each([
    ['Text', (style) => Text({ text: 'ab', ...style })],
    [
      'RichText',
      (style) => RichText({ spans: ['a', { text: 'b', color: GREEN }, { icon: icons }], ...style }),
    ],
  ])('%s fades as one picture', (__, make) => {
    const style = {
      ...base,
      size: 40,
      outline: 4,
      outlineColor: BLUE,
      shadowX: 6,
      shadowY: 6,
      shadowColor: RED,
    }
    test.each([
      ['its alpha', [make({ ...style, alpha: 0.5 })]],
      ['Visibility', [make(style), Visibility({ alpha: 0.5 })]],
    ])('by %s', async (___, parts) => {
      const { shot: solid } = await show(make(style))
      const half = { data: solid.data.map((value, at) => (at % 4 === 3 ? value : value / 2)) }
      expect(inkOf(solid).count).toBeGreaterThan(1000)
      expect(worstGap((await show(...parts)).shot, half)).toBeLessThan(6)
    })
  })

  test('it survives a snapshot, a replay and a resume', async () => {
    const type = system('type', (world) =>
      world.each([RichText], (text) => {
        text.reveal++
        text.alpha *= 0.9
        text.spans = [...text.spans, { text: 'א', color: RED }, { icon: icons, frame: text.reveal % 2 }]
      }),
    )
    const start = scene('start', {
      assets: [font, icons],
      systems: [type],
      setup: (world) =>
        void world.spawn(
          Transform({ x: 100, y: 50 }),
          RichText({ ...base, spans: ['ab'], outline: 1, reveal: 2 }),
        ),
    })
    const myGame = game({ start, width: 200, height: 100, use: [resuming()] })
    const player = await launch(myGame)
    await player.step(4)
    const [snapshot, picture] = [player.snapshot(), await player.screenshot()]
    await player.step(3)
    expect(differences(await player.screenshot(), picture)).toBeGreaterThan(0)
    player.restore(snapshot)
    const others = [
      await replay(myGame, player.recording()),
      await launch(myGame, { state: saveState(player.world) }),
    ]
    for (const each of [player, ...others]) expect(differences(await each.screenshot(), picture)).toBe(0)
  })
})

test('bitmap spans have their own colours, sizes and fonts, and share a baseline', async () => {
  const spans = ['a', { text: 'b', size: 50, color: RED }, { text: 'cd', font: wide }]
  const { shot, world, entity } = await show(RichText({ font, ...CORNER, spans }))
  expect(extentOf(shot, RED)).toEqual(rect(110, 100, 50, 50))
  expect(bounds(world, entity)).toEqual(rect(100, 100, 100, 50))
  expect(extentOf(shot, colorAt(shot, 105, 136))).toEqual(rect(100, 131, 10, 10))
})

test('a word stays whole across spans, with its icon', async () => {
  const spans = ['ab c', { text: 'd' }, { icon: icons }, ' a']
  const { shot } = await show(RichText({ font, ...CORNER, spans, width: 50 }))
  expect(read(shot)).toEqual(['ab', 'cd# a'])
})

test('system spans are bold, italic, larger and coloured as the same Text is', async () => {
  const base = { font: '300 20px Liberation Sans', ...CORNER }
  const span = { text: 'Hello', bold: true, italic: true, size: 30, color: RED }
  const plain = await show(
    Text({ ...CORNER, text: 'Hello', font: 'italic bold 30px Liberation Sans', color: RED }),
  )
  expect(differences((await show(RichText({ ...base, spans: [span] }))).shot, plain.shot)).toBe(0)
})

test('the bounds of a system font are an estimate', async () => {
  const { world, entity } = await show(
    RichText({ ...CORNER, size: 10, spans: ['iii', { text: 'W', size: 20 }] }),
  )
  expect(bounds(world, entity)).toEqual(rect(100, 100, 30, 25))
})

test('it names a control, and is tapped where it is drawn', async () => {
  let taps = 0
  const spans = ['Pay ', { text: '12', color: RED }, { icon: icons, label: 'coins' }]
  const { player } = await show(RichText({ spans }), OnClick({ run: () => taps++ }))
  expect(player.controls.map(({ label }) => label)).toEqual(['Pay 12 coins'])
  await player.tap({ x: 100, y: 100 })
  await player.tap({ x: 300, y: 100 })
  expect(taps).toBe(1)
})

test.each([
  ['hello', 'RichText.spans is a list'],
  [['a', 7], 'RichText.spans[1] is a string, { text } or { icon }, not 7'],
  [[{ text: 7 }], 'is a string, not 7'],
  [[{ text: 'a', colour: 1 }], 'colour'],
  [[{ text: 'a', color: 'red' }], 'The color of'],
  [[{ text: 'a', size: -1 }], 'The size of'],
  [[{ icon: 'coin.png' }], 'is a sheet'],
  [[{ icon: icons, frame: 9 }], "has no frame '9'"],
  [[{ text: 'a', font }], 'mixes a bitmap font'],
  [['a'.repeat(200_001)], 'at most 200000'],
])('bad spans throw, case %#', async (spans, message) => {
  await expect(show(RichText({ spans }))).rejects.toThrow(message)
})

test('bold in a bitmap font warns', async () => {
  const { player } = await show(RichText({ font, spans: [{ text: 'a', bold: true }] }))
  expect(player.warnings).toEqual([expect.stringContaining('no bold')])
})

test('a long label that fades with an outline is as sharp as a short one', async () => {
  const style = { ...CORNER, outline: 2, outlineColor: BLUE, alpha: 0.5 }
  const short = await show(Text({ ...style, text: 'Sharp' }))
  const long = await show(Text({ ...style, text: `${'\n'.repeat(1000)}Sharp`, offsetY: -30_000 }))
  expect(inkOf(short.shot).count).toBeGreaterThan(100)
  expect(worstGap(short.shot, long.shot)).toBeLessThan(4)
})
