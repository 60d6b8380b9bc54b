import { expect, test } from 'vitest'
import { History } from '../../components/meshes/history.js'
import { TrailTrack } from '../../components/meshes/paint/trail-track.js'
import { traceSpine, untwist } from '../../components/meshes/spine.js'

const SIZE = 9

/** Places that curve, stop and double back. */
function* wander() {
  let [x, y] = [0, 0]
  for (let tick = 0; tick < 300; tick++) {
    const speed = tick % 37 > 32 || tick % 23 === 0 ? 0 : tick % 29 > 20 ? -5 : 5
    yield [(x += Math.cos(tick / 9) * speed), (y += Math.sin(tick / 9) * speed)]
  }
}

test('a history that is added to has the directions of one that is worked out whole', () => {
  const history = new History(1, SIZE)
  const places = []
  let rewrites = 0
  for (const [x, y] of wander()) {
    history.add(x, y, SIZE)
    places.unshift(x, y)
    const whole = traceSpine(places.slice(0, SIZE * 2))
    untwist(whole, 0, history.count - 1)
    // The last place is only glided from, and may keep the direction that it had.
    const shown = (spine) => Array.from(spine.subarray(0, (SIZE - 1) * 4), (value) => value + 0)
    expect(shown(history.spine)).toEqual(shown(whole))
    if (history.lastRewrite === history.additions) rewrites++
  }
  expect(rewrites).toBeLessThan(150)
})

test.for([1, 3, 20])(
  'a track that is brought up to date every %d ticks is the same as a new one',
  (every) => {
    const history = new History(1, SIZE)
    const [kept, fresh] = [0, 1].map(() => new Float32Array((SIZE + 1) * 4))
    let previous
    for (const [x, y] of wander()) {
      history.add(x, y, SIZE)
      if (history.additions % every) continue
      const track = new TrailTrack(history, 1, true)
      track.write(kept, 0, previous)
      previous = track
      new TrailTrack(history, 1, true).write(fresh, 0, undefined)
      expect(kept).toEqual(fresh)
    }
  },
)
