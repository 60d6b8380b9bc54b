// `npm run soak -- panning` plays the whole eight hours.
import { launch, replay } from 'kata2d/testing'
import { expect, test } from 'vitest'
import { MAX_RECORDED_TICKS, MAX_RECORDING_LENGTH } from '../../src/limits.js'
import { Recorder } from '../../src/kernel/replay/recorder.js'
import { readTape } from '../../src/kernel/replay/tape.js'
import { panFor, Panned, panning } from '../support/panning.js'

test('constant panning leaves room for eight hours, and seeks to any minute', async () => {
  const player = await launch(panning)
  const hashes = new Map()
  for (let minute = 0; minute < 10; minute++) {
    await panFor(player, 1)
    hashes.set(player.tick, player.hash())
  }
  expect(player.world.shared(Panned).count).toBeGreaterThan(35_000)
  const text = JSON.stringify(player.recording())
  expect(text.length * 48).toBeLessThan(MAX_RECORDING_LENGTH * 0.6)
  const again = await replay(panning, text)
  for (const [tick, hash] of [...hashes].toReversed()) {
    await again.seek(tick)
    expect(again.hash()).toBe(hash)
  }
})

test('eight hours fit at 144 ticks a second', () => {
  expect(8 * 3600 * 144).toBeLessThan(MAX_RECORDED_TICKS)
})

test('a tick whose events cross a page comes back whole', () => {
  const recorder = new Recorder(1)
  recorder.add(0, { type: 'resize', width: 9, height: 9, insets: [0, 0, 0, 0] })
  const counts = [4095, 1, 9000, 0, 3, 4096, 4096, 1]
  const eventsOf = (tick) =>
    Array.from({ length: counts[tick - 1] }, (_, x) => ({
      type: 'axis',
      axis: `A${x % 700}`,
      value: x / tick,
    }))
  for (let tick = 1; tick <= counts.length; tick++)
    for (const event of eventsOf(tick)) recorder.add(tick, event)
  const tape = readTape(recorder.recording(counts.length, null))
  for (let tick = counts.length; tick; tick--) expect(tape.at(tick)?.inputs ?? []).toEqual(eventsOf(tick))
})

test('a recording that is full grows no more, and plays as far as it goes', () => {
  const recorder = new Recorder(1)
  recorder.add(0, { type: 'resize', width: 9, height: 9, insets: [0, 0, 0, 0] })
  const text = 'x'.repeat(MAX_RECORDING_LENGTH / 32)
  for (let tick = 1; tick <= 50; tick++) {
    recorder.add(tick, { type: 'storage', text })
    recorder.flush()
  }
  const recording = recorder.recording(50, 'hash')
  expect([recording.ticks, recording.hash, readTape(recording).ticks]).toEqual([32, null, 32])
})
