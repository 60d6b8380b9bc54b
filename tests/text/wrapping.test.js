import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { wrap } from '../../src/text/wrap.js'

const measure = (line) => [...line].reduce((sum, char) => sum + (char > '\u2e7f' ? 2 : 1), 0)

test.each([
  ['one two three', 7, ['one two', 'three']],
  ['one\r\n\ntwo', Infinity, ['one', '', 'two']],
  ['well-known', 7, ['well-', 'known']],
  ['score -50', 7, ['score', '-50']],
  ['abcdefgh', 3, ['abc', 'def', 'gh']],
  ['a 497\u00a0€', 5, ['a', '497\u00a0€']],
  ['你好世界再见', 8, ['你好世界', '再见']],
  ['你好世界。再见', 8, ['你好世', '界。再见']],
  ['你好世「界」', 8, ['你好世', '「界」']],
  ['点击Start开始', 7, ['点击', 'Start开', '始']],
  ['点击OK“开始”', 7, ['点击OK', '“开始”']],
  ['e\u0301e\u0301', 3, ['e\u0301', 'e\u0301']],
])('%j at a width of %d', (text, width, lines) => {
  expect(wrap(text, width, measure)).toEqual(lines)
})

const WORDS = ['Start', 'game', 'OK']

function faultsOf(text, width, lines) {
  const words = (source) => source.match(/[a-z]+/gi)?.join()
  return [
    lines.join('').replaceAll(' ', '') !== text.replaceAll(' ', '') && 'text changed',
    lines.some((line) => measure(line) > width) && 'too wide',
    lines.some((line) => /^[，。！」”,]/.test(line)) && 'starts with closing punctuation',
    lines.some((line) => /[「“]$/.test(line)) && 'ends with opening punctuation',
    words(lines.join('\n')) !== words(text) && 'word split',
  ].filter(Boolean)
}

test('mixed Chinese and English fits, keeps its words, and keeps punctuation with them', () => {
  const piece = fc.constantFrom(
    '你',
    '好',
    '世界，',
    '见。',
    '「好」',
    '“好”',
    '吗！',
    ...WORDS.flatMap((word) => [`${word} `, `${word}, `, `${word}。`, `${word}“好”`]),
  )
  const property = fc.property(
    fc.array(piece, { maxLength: 30, size: 'max' }),
    fc.integer({ min: 10, max: 30 }),
    (pieces, width) => {
      const text = pieces.join('').trim()
      expect(faultsOf(text, width, wrap(text, width, measure))).toEqual([])
    },
  )
  fc.assert(property, { seed: 6, numRuns: 300 })
})

test('the checker finds each fault', () => {
  expect(faultsOf('Start「好」。', 3, ['St', 'art「', '」。'])).toHaveLength(5)
})
