// A million ticks of chaos. Each seed stands alone, so one that fails can be run by itself.
import { chaos } from '../support/chaos.js'

const TICKS = 4000
// Every fifth seed stays for nine tenths of its run in the scenes that have every built-in.
const [first = 1, seeds = 250] = process.argv.slice(3).map(Number)
const total = {}
for (let seed = first; seed < first + seeds; seed++) {
  try {
    for (const [name, count] of Object.entries(await chaos(seed, TICKS, seed % 5 ? 60 : 900)))
      total[name] = (total[name] ?? 0) + count
  } catch (error) {
    console.error(`"npm run soak -- chaos ${seed} 1" fails:`, error)
    process.exitCode = 1
  }
  if (seed % 25 === 0) console.log(`Seed ${seed} of ${first + seeds - 1}`)
}
console.table(total)
