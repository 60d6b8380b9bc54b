// Eight hours of panning and then a crash, whose recording must play to the same crash.
import assert from 'node:assert/strict'
import { gzipSync } from 'node:zlib'
import { launch, replay } from 'kata2d/testing'
import { liveBytes } from '../support/memory.js'
import { panFor, Panned, panning } from '../support/panning.js'

const ALLOWED_MB = 64

const player = await launch(panning)
const before = await liveBytes()
const gained = async () => Math.round(((await liveBytes()) - before) / 1e6)
await panFor(player, 8 * 60)
const [panned, hash, recordingMb] = [{ ...player.world.shared(Panned) }, player.hash(), await gained()]
const { recording } = await player.press('KeyX').catch((error) => error)
assert.equal(recording.ticks, 8 * 3600 * 30 + 1)

const again = await replay(panning, recording, { tick: recording.ticks - 1 })
assert.deepEqual([{ ...again.world.shared(Panned) }, again.hash()], [panned, hash])
await assert.rejects(again.seek(recording.ticks), /Boom/)
const replayingMb = await gained()
const text = JSON.stringify(recording)
console.table({
  panning: {
    pans: panned.count,
    'MB gained': recordingMb,
    'MB, with a replay too': replayingMb,
    'file, MB': +(text.length / 1e6).toFixed(1),
    'gzipped, MB': +(gzipSync(text).length / 1e6).toFixed(1),
  },
})
assert.ok(recordingMb < ALLOWED_MB, `The run gained ${recordingMb} MB.`)
