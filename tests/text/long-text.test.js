import * as fc from 'fast-check'
import { Text } from 'kata2d'
import { expect, test, vi } from 'vitest'
import { fit } from '../../src/text/fit.js'
import { charactersOf } from '../../src/text/wrap.js'
import { oneScene } from '../support/games.js'

test('a text past the limit is refused as it is written', async () => {
  const { world } = await oneScene()
  const label = world.get(world.spawn(Text({ text: 'x'.repeat(200_000) })), Text)
  expect(() => (label.text += 'x')).toThrow('Text.text holds at most 200000 characters, not 200001.')
  expect(() => Text({ text: 'x'.repeat(5_000_000) })).toThrow('at most 200000')
})

test('characters are those that the whole text has, wherever it is cut for the segmenter', () => {
  const piece = fc.constantFrom('a', 'é', '\r\n', '🇫🇷', '🇩', '👨‍👩‍👧', '\u200d', '👍🏽', '각', '\u0301'.repeat(70))
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 300, size: 'max' }), (pieces) => {
      const text = pieces.join('')
      expect(charactersOf(text)).toEqual(
        Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment),
      )
    }),
    { seed: 1, numRuns: 60 },
  )
})

test('the segmenter is never given much more than a character needs', () => {
  const segment = vi.spyOn(Intl.Segmenter.prototype, 'segment')
  expect(charactersOf('é'.repeat(20_000))).toHaveLength(20_000)
  expect(Math.max(...segment.mock.calls.map(([text]) => text.length))).toBeLessThan(300)
  segment.mockRestore()
})

test.each([
  ['words', 'ab ', {}],
  ['one word', 'a', {}],
  ['an ellipsis', 'a', { overflow: 'ellipsis' }],
])(
  'wrapping %s measures each character a few dozen times at most, however long a line is',
  (_, piece, options) => {
    const text = piece.repeat(30_000 / piece.length)
    const flow = {
      text,
      width: 10_000,
      height: 0,
      lineSpacing: 0,
      maxLines: 0,
      overflow: 'shrink',
      ...options,
    }
    let measured = 0
    const { lines } = fit(flow, 1, '…', () => (line) => ((measured += line.length), line.length))
    expect(lines[0].length).toBeGreaterThan(9990)
    expect(measured / text.length).toBeLessThan(40)
  },
)
