// A million ticks of chaos. Each seed stands alone, so one that fails can be run by itself, and processes can share a range.
import { chaos, chaosOnline, unusedIn } from '../support/chaos.js'

const TICKS = 4000
/** A run of this many seeds has had every kind, and fails if it has left a feature unused. */
const ENOUGH_SEEDS = 30
const [first = 1, seeds = 250] = process.argv.slice(3).map(Number)
const total = {}

/** Every eighth seed is a room of several pages. Every tenth stays much longer in the scenes that have every built-in. */
function play(seed) {
  if (seed % 8 === 3) return chaosOnline(seed, TICKS, seed % 16 === 3)
  return chaos(seed, TICKS, seed % 10 ? 60 : 400)
}

for (let seed = first; seed < first + seeds; seed++) {
  try {
    for (const [name, count] of Object.entries(await play(seed))) total[name] = (total[name] ?? 0) + count
  } catch (error) {
    console.error(`"npm run soak -- chaos ${seed} 1" fails:`, error)
    process.exitCode = 1
  }
  if (seed % 25 === 0) console.log(`Seed ${seed} of ${first + seeds - 1}`)
}
console.table(Object.fromEntries(Object.entries(total).toSorted(([a], [b]) => a.localeCompare(b, 'en'))))
if (seeds >= ENOUGH_SEEDS && unusedIn(total).length) {
  console.error(`The run had no ${unusedIn(total).join(', no ')}.`)
  process.exitCode = 1
}
