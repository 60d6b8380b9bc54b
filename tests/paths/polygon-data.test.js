import { polygonPath, polylinePath } from 'kata2d'
import { expect, test } from 'vitest'
import { readPolygon } from '../../components/paths/polygon-data.js'

const rounded = (value) => Math.round(value * 1e4) / 1e4
const values = [0, -0, 1, -10, 100, 0.5, -0.00004, 0.0001, 0.0102, 9.99996, 99999.9999, 1e5, -123456789.5]
for (let i = 0; i < 200; i++) values.push(Math.sin(i) * 10 ** ((i % 9) - 3))

test('a polygon is written as its numbers print, and is read as they parse', () => {
  for (const value of values) {
    const points = [
      { x: value, y: 2 },
      { x: -3.25, y: -value },
    ]
    const text = `M${rounded(value)} 2L-3.25 ${rounded(-value)}`
    expect([polylinePath(points), polygonPath(points)]).toEqual([text, `${text}Z`])
    expect(readPolygon(`${text}Z`)).toEqual(text.slice(1).split(/[ L]/).map(Number))
  }
})

test.for([
  '',
  'Z',
  'M0 0L1 1',
  'M0 0L1Z',
  'M0 0l1 1Z',
  'M0 0L1e2 1Z',
  'M0 0L1.2.3 1Z',
  'M0 0L- 1Z',
  'M0 0L01 1Z',
  'M0 0ZM1 1Z',
  'M0 0L2000000000 1Z',
  'M0 0L0.12345678901234567 1Z',
])('anything else is left to the parser: %j', (d) => expect(readPolygon(d)).toBeUndefined())
