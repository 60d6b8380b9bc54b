import { differences } from '../../../src/kernel/differences.js'
import { takeSnapshot } from '../../../src/kernel/snapshot.js'
import type { MatchRun } from '../match-run.js'
import { installMatchState } from '../state.js'

/** These may differ between devices. */
const LOCAL = /^(local Camera|shared Screen)\./

/** Puts the server's state in place of a run's of the same tick, and says in words how they first differ. */
export function mend(run: MatchRun, text: string): string | undefined {
  const resultNow = () => ({ snapshot: takeSnapshot(run.runtime), outputs: [] })
  const own = resultNow()
  installMatchState(run, text)
  for (const difference of differences(own, resultNow())) {
    if (!LOCAL.test(difference))
      return difference
        .replaceAll('in the first run', 'here')
        .replace(/in the second( run)?/g, 'on the server')
  }
  return undefined
}
