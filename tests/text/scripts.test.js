import { bakedFont, bounds, game, measureText, RichText, scene, Text, Transform } from 'kata2d'
import { launch, replay } from 'kata2d/testing'
import { describe, expect, test } from 'vitest'
import { oneScene } from '../support/games.js'
import { inkOf, read, squareFont } from '../support/lettering.js'
import { differences } from '../support/pixels.js'

const font = squareFont()
const latin = squareFont('abcd?')
const kerned = squareFont(undefined, { kerning: { אב: 10 } })
const baked = bakedFont('30px DejaVu Serif', { characters: 'אבגד' })
const CORNER = { anchorX: 0, anchorY: 0, align: 'left' }

async function show(part, assets = typeof part.values.font === 'object' ? [part.values.font] : []) {
  const { player, world } = await oneScene({ assets }, { width: 400, height: 220 })
  const entity = world.spawn(Transform({ x: 100, y: 100 }), part)
  await player.step()
  return { player, world, entity, shot: await player.screenshot() }
}

describe.each([
  ['Text', ({ text, ...style }) => Text({ text, ...style })],
  ['RichText', ({ text, ...style }) => RichText({ spans: [text], ...style })],
  [
    'RichText with a span to each character',
    ({ text, ...style }) => RichText({ spans: [...text], ...style }),
  ],
])('in a bitmap font, %s', (_, make) => {
  const [A, B, G, D] = 'אבגד'
  test.each([
    ['reverses a word', { text: `${A}${B}${G}!` }, [`!${G}${B}${A}`]],
    ['keeps numbers and Latin forward', { text: `${A}${B} 12 ab` }, [`ab 12 ${B}${A}`]],
    ['puts a number after its word', { text: `ab ${A}${B} 12` }, [`ab 12 ${B}${A}`]],
    ['mirrors brackets', { text: `${A}(${B}${G})` }, [`(${G}${B})${A}`]],
    ['gives each paragraph its direction', { text: `${A}!\na!` }, [`!${A}`, 'a!']],
    ['wraps before it orders', { text: `${A}${B} ${G}${D} ab`, width: 50 }, [`${D}${G} ${B}${A}`, 'ab']],
    ['orders a line by its paragraph', { text: `${A}${B}${G} ab!`, width: 30 }, [`${G}${B}${A}`, '!ab']],
    ['aligns', { text: `${A}${B}${G} ${D}`, width: 40, align: 'right' }, [` ${G}${B}${A}`, `   ${D}`]],
    ['reveals in reading order', { text: `${A}${B} abc`, reveal: 4 }, [`a   ${B}${A}`]],
    ['ends with an ellipsis', { text: `${A} abcd`, width: 50, overflow: 'ellipsis' }, [`…ab ${A}`]],
    ['takes an emoji as neutral', { text: `😀${A}${B}` }, [`${B}${A}😀`]],
    ['knows astral scripts', { text: '\u{10900}\u{10901}!' }, ['!\u{10901}\u{10900}']],
    ['isolates a name', { text: `\u2068${A}${B}\u2069 12` }, [`${B}${A} 12`]],
    ['kerns on the left', { text: `${A}${B}${G}`, font: kerned }, [`${G}${B} ${A}`]],
    ['draws Arabic digits itself', { text: 'a٣' }, ['a٣']],
  ])('%s', async (name, style, expected) => {
    // Kerning does not reach across spans.
    const apart = name.startsWith('kerns') && make(style).values.spans?.length > 1
    const { shot } = await show(make({ font, ...CORNER, ...style }))
    expect(read(shot)).toEqual(apart ? [`${G}${B}${A}`] : expected)
  })

  test.each([
    ['Arabic, though it has the letter', font, 'ببب'],
    ['Hebrew with points', font, 'אָב'],
    ['Hebrew, if it has none', latin, 'אב ab'],
    ['Devanagari', font, 'नमस्ते'],
    ['Thai', font, 'สวัสดี'],
  ])('hands a system font %s', async (__, own, text) => {
    const style = { text, size: 30, color: 0xffcc00, outline: 2, outlineColor: 0x0000ff }
    const [ours, system] = [await show(make({ ...style, font: own })), await show(make(style))]
    expect(inkOf(ours.shot).count).toBeGreaterThan(100)
    expect(differences(ours.shot, system.shot)).toBe(0)
    expect(ours.player.warnings).toEqual([])
  })
})

test('a baked font falls back to the font that it was baked from', async () => {
  const text = 'Hi مرحبا'
  const ours = await show(Text({ text, font: baked }))
  expect(differences(ours.shot, (await show(Text({ text, font: '30px DejaVu Serif' }))).shot)).toBe(0)
  expect(differences(ours.shot, (await show(Text({ text, size: 30 }))).shot)).toBeGreaterThan(0)
})

test('only a font with right-to-left glyphs has the algorithm', async () => {
  const { world } = await show(Text(), [latin, font, baked])
  expect([latin, font, baked].map((each) => !!world.data(each).bidi)).toEqual([false, true, true])
})

test('text that falls back is measured by a fixed estimate', async () => {
  const { world, entity } = await show(Text({ font, text: 'بَبب', size: 20 }))
  expect(measureText(world, 'بَبب', { font, size: 20 })).toEqual({ width: 36, height: 25 })
  expect(bounds(world, entity)).toEqual({ x: 82, y: 87.5, width: 36, height: 25 })
})

test('a recording of engine 1 measures it in the glyphs of the font', async () => {
  const start = scene('start', { assets: [font] })
  const myGame = game({ start, width: 100, height: 100 })
  const player = await launch(myGame)
  await player.step(2)
  const old = await replay(myGame, { ...player.recording(), engine: 1 })
  expect([player, old].map(({ world }) => measureText(world, 'ببب', { font }).width)).toEqual([18, 30])
})

describe('in a system font', () => {
  const style = { font: '30px DejaVu Sans', ...CORNER }
  const red = (r, g) => r > 200 && g < 60

  // The first character shows alone, at the side where the paragraph starts.
  test.each([
    ['Hebrew', 'אבג abc', true],
    ['a Hebrew presentation form', '\ufb2aabc abc', true],
    ['an Arabic presentation form', '\ufe8fabc abc', true],
    ['an astral script', '!\u{10900}bc', true],
    ['a right-to-left mark', '!\u200fabc abc', true],
    ['Latin after a left-to-right mark', '!\u200eאבג אבג', false],
    ['Latin after an Arabic digit', '٣ abc abc', false],
    ['Latin after an isolate', '!\u2068אבג\u2069 abc', false],
  ])('a paragraph takes its direction from %s', async (_, text, backward) => {
    for (const make of [(more) => Text({ text, ...more }), (more) => RichText({ spans: [text], ...more })]) {
      const [first, all] = [await show(make({ ...style, reveal: 1 })), await show(make(style))].map(
        ({ shot }) => inkOf(shot),
      )
      expect(first.count).toBeGreaterThan(0)
      expect(first.left + first.right > all.left + all.right).toBe(backward)
    }
  })

  test.each([
    ['brackets and numbers', 'אבג (דה) 12 abc!', 0],
    ['a comma at the end of a line', 'abc אבגד, אבגד abc', 170],
    ['a number at the start of a line', 'abcd אבגד 1234 אב', 170],
    ['Arabic', 'مرحبا بالعالم 12', 0],
  ])('Text and RichText order %s alike', async (_, text, width) => {
    const plain = (await show(Text({ ...style, text, width }))).shot
    const rich = (await show(RichText({ ...style, spans: [...text], width }))).shot
    // Letters that are drawn apart may land a part of a pixel away.
    const far = plain.data.filter((value, at) => Math.abs(value - rich.data[at]) > 200).length
    expect(inkOf(plain).count).toBeGreaterThan(300)
    expect(far).toBeLessThan(12)
  })

  test('the first span of a right-to-left line is on the right', async () => {
    const { shot } = await show(RichText({ ...style, spans: [{ text: 'אב', color: 0xff0000 }, ' גדה abc'] }))
    expect(inkOf(shot, red).left).toBeGreaterThan(inkOf(shot, (r, g) => g > 200).right)
  })
})
