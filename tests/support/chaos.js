// Plays a game that uses every built-in while all that is outside it misbehaves, as a seed says.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Census, FEATURES } from './chaos/census.js'
import { TOURS } from './chaos/game.js'
import { Online } from './chaos/online.js'
import { Solo } from './chaos/solo.js'
import { dice } from './games.js'

const VISITS = 4

const WANTED = [
  ...FEATURES,
  ...['tweens', 'arcade physics', 'rigid bodies', 'navigation agents', 'skeletons'].map(
    (name) => `ticks rolled back with ${name}`,
  ),
  ...['a page online', 'a match on one device', 'a trusted run', 'a watched run'].map(
    (name) => `ticks of ${name}`,
  ),
  'stalls',
  'dropped connections',
  'hidden pages',
  'joins',
  'leaves',
  'reloads',
  'choices heard',
  'confirmed commands',
  'results compared',
  'runs verified',
  'meddled runs refused',
  'requests failed',
  'steps that a service has suspended',
  'saves imported',
  'pictures compared',
]

/** What a long run must have done, and these counts lack. */
export const unusedIn = (counts) => WANTED.filter((name) => !counts[name])

async function run(seed, play) {
  const folder = mkdtempSync(join(tmpdir(), 'kata2d-chaos-'))
  const census = new Census()
  try {
    await play(dice(Math.imul(seed, 0x9e3779b1)), census, folder)
    return census.counts
  } finally {
    rmSync(folder, { recursive: true })
  }
}

/**
 * One page. Rejects at a crash, stuck input or a divergence, and resolves with how often each thing happened. Each visit
 * spends `tourTicks` in the scenes that have every built-in, and seeds take those in turn.
 */
export function chaos(seed, ticks, tourTicks = 60) {
  const tours = Object.keys(TOURS)
  return run(seed, async (roll, census, folder) => {
    const solo = new Solo(roll, census, folder)
    for (let visit = 0; visit < VISITS; visit++)
      await solo.visit(ticks / VISITS, tours[(seed * (VISITS + 1) + visit) % tours.length], tourTicks)
  })
}

/** The same for a room of several pages, which share the ticks. Its matches have arcade physics, or else `rigid` bodies. */
export function chaosOnline(seed, ticks, rigid) {
  return run(seed, (roll, census, folder) => new Online(roll, census, folder, +rigid).play(ticks))
}
