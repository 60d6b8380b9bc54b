import { expect, test } from 'vitest'
import { Governor } from '../../src/browser/governor.js'

/** Plays a display of 60 Hz, or slower, whose frames cost `drawMs(share, second)`. It returns each change as `[second, share]`. */
function play({ drawMs, tickMs = 1, displayMs = 1000 / 60, seconds = 120 }) {
  const governor = new Governor()
  const changes = []
  for (let nowMs = 0; nowMs < seconds * 1000;) {
    nowMs += Math.ceil((drawMs(governor.share, nowMs / 1000) + tickMs) / displayMs) * displayMs
    if (governor.frame(nowMs, tickMs, 0.2)) changes.push([nowMs / 1000, governor.share])
  }
  return changes
}

test.each([
  ['a quick GPU', { drawMs: () => 5 }],
  ['a display that is capped at 30 Hz', { drawMs: () => 5, displayMs: 1000 / 30 }],
  ['a hitch every second', { drawMs: (_, second) => (second % 1 < 0.02 ? 250 : 5) }],
  ['a game whose own code is slow', { drawMs: () => 5, tickMs: 80 }],
])('%s keeps the full resolution', (_, display) => {
  expect(play(display)).toEqual([])
})

test('a weak GPU is soon at a size that it can draw, and tries for more ever less often', () => {
  const drawMs = (share) => 400 * share * share
  const changes = play({ drawMs })
  expect(changes[0][0]).toBeLessThan(3)
  expect(drawMs(changes[0][1])).toBeLessThan(34)
  expect(changes.filter(([second]) => second > 60).length).toBeLessThanOrEqual(2)
  expect(drawMs(changes.at(-1)[1])).toBeLessThan(34)
})

test('the resolution comes back when the load has gone', () => {
  const changes = play({ drawMs: (share, second) => (second < 5 ? 100 : 8) * share * share })
  expect([changes[0][1] < 0.6, changes.at(-1)[1], changes.at(-1)[0] < 30]).toEqual([true, 1, true])
})

test('where fewer pixels do not help, it goes back to all of them', () => {
  const changes = play({ drawMs: () => 60 })
  expect(changes.at(-1)[1]).toBe(1)
  expect(changes.length).toBeLessThanOrEqual(10)
})

test('frames that were queued at the old size do not undo a lower resolution', () => {
  const queue = [1, 1, 1]
  const changes = play({ drawMs: (share) => (queue.push(share), 800 * queue.shift() ** 2), seconds: 12 })
  expect(changes[0][1]).toBeLessThan(0.3)
  expect(changes.filter(([, share]) => share === 1)).toEqual([])
})

test('a heavier scene that begins just after a change does not undo it', () => {
  const changes = play({ drawMs: (share, second) => (second < 0.9 ? 80 : 800) * share * share, seconds: 12 })
  expect(changes.filter(([, share]) => share === 1)).toEqual([])
  expect(changes.at(-1)[1]).toBeLessThan(0.3)
})
