// Compares kata2d with its peers, side by side in Chromium. docs/performance.md gives the method.
import { writeFile } from 'node:fs/promises'
import { cpus, loadavg } from 'node:os'
import { resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { garbage, heapPerSprite } from './harness/memory.js'
import { profile } from './harness/profile.js'
import { checkSameWork } from './harness/same-work.js'
import { openStage } from './harness/stage.js'
import { alternate, median, ratioOf, rounded } from './harness/timing.js'
import manifest from './package.json' with { type: 'json' }
import { GARBAGE, HEAP, RATIOS, SAVINGS, SCALING } from './rows.js'

const USAGE = `npm run bench -- [options]
  --only PATTERN  Run the rows whose names match this regular expression.
  --rounds N      Bursts for each contender. The default is 15, or as few as 5 in a slow row.
  --json FILE     Write the results there.
  --profile       Print where kata2d spends each row's time, and run no peer.
  --against DIR   Put another checkout of kata2d in each peer's place, to measure a change.`

const text = { type: 'string' }
const flag = { type: 'boolean' }
const { values: args } = parseArgs({
  options: { only: text, rounds: text, json: text, against: text, profile: flag, help: flag },
})
const rounds = args.rounds === undefined ? undefined : Number(args.rounds)
/** npm runs a script in the package's folder, but a path is meant from where it was typed. */
const pathOf = (path) => resolve(process.env.INIT_CWD ?? '.', path)
const chosen = (rows) =>
  rows.filter(({ name, ours }) => new RegExp(args.only ?? '').test(name) && (ours || !args.against))

const all = [...RATIOS, ...SAVINGS, ...SCALING, ...HEAP, ...GARBAGE]
if (args.help || !chosen(all).length || !/^[1-9]\d*$/.test(args.rounds ?? '1')) {
  console.log(`${USAGE}\n\nRows:\n${all.map(({ name }) => `  ${name}`).join('\n')}`)
  process.exit(args.help ? 0 : 1)
}

const stage = await openStage({ readable: Boolean(args.profile) })
const results = {
  ratios: {},
  times: {},
  idle: {},
  scaling: {},
  heapBytesPerSprite: {},
  garbage: {},
  failures: {},
  machine: { chromium: stage.version, cpu: cpus()[0].model, cores: cpus().length, load: loadavg()[0] },
  peers: manifest.dependencies,
  against: args.against,
}

const report = (name, line) => console.log(`${name.padEnd(27)}${line}`)

/** A row that fails has no figure, and fails the run, but the other rows still get theirs. */
async function attempt(name, work) {
  try {
    await work()
  } catch (error) {
    results.failures[name] = error.message
    report(name, `FAILED: ${error.message}`)
    process.exitCode = 1
  }
}

async function each(rows, work) {
  for (const row of chosen(rows)) await attempt(row.name, () => work(row))
}

function compare(row, { sameWork }) {
  const peer = args.against ? { ...row.ours, checkout: pathOf(args.against) } : row.peer
  return stage.with([row.ours, peer], async (pages) => {
    const difference = sameWork ? await checkSameWork(pages, row) : undefined
    const [ours, peers] = await alternate(pages, [row, row], rounds)
    const { ratio, low, high } = ratioOf(peers, ours)
    const [oursMs, peerMs] = [ours, peers].map((times) => rounded(median(times)))
    const check = sameWork ? `, results differ by ${(difference * 100).toFixed(1)}%` : ''
    report(row.name, `${`×${ratio} (${low} to ${high})`.padEnd(28)}${oursMs} ms against ${peerMs} ms${check}`)
    return {
      ratio,
      low,
      high,
      oursMs,
      peerMs,
      difference,
      count: row.ours.options.count,
      rounds: ours.length,
    }
  })
}

async function scale(rows) {
  const contenders = rows.map(({ ours }) => ours)
  const times = await stage.with(contenders, (pages) => alternate(pages, rows, rounds))
  const perSprite = times.map((list, side) => list.map((ms) => (ms * 1e6) / contenders[side].options.count))
  for (const [side, { name }] of rows.entries()) {
    const [ms, nsPerSprite] = [times, perSprite].map((lists) => rounded(median(lists[side])))
    const { ratio } = ratioOf(perSprite[side], perSprite[0])
    results.scaling[name] = { ms, nsPerSprite, ratio }
    report(name, `${ms} ms, ${nsPerSprite} ns a sprite, ×${ratio} that of ${rows[0].name}`)
  }
}

async function measure() {
  await each(RATIOS, async (row) => {
    results.times[row.name] = await compare(row, { sameWork: true })
    results.ratios[row.name] = results.times[row.name].ratio
  })
  await each(SAVINGS, async (row) => (results.idle[row.name] = await compare(row, { sameWork: false })))
  if (chosen(SCALING).length) await attempt('scaling', () => scale(chosen(SCALING)))
  await each(HEAP, async ({ name, ours, peer }) => {
    results.heapBytesPerSprite[name] = await heapPerSprite(stage, ours ?? peer)
    report(name, `${results.heapBytesPerSprite[name]} bytes a sprite`)
  })
  await each(GARBAGE, async ({ name, ours }) => {
    const { tickBytes, drawBytes } = (results.garbage[name] = await garbage(stage, ours))
    report(name, `${tickBytes} bytes in a tick and its draw, ${drawBytes} in a draw between ticks`)
  })
}

try {
  const { chromium, cores, cpu, load } = results.machine
  console.log(`Chromium ${chromium} on SwiftShader, ${cores} × ${cpu}, load ${load.toFixed(1)}`)
  if (args.profile) await each([...RATIOS, ...SAVINGS, ...SCALING], (row) => profile(stage, row))
  else await measure()
  results.seconds = Math.round(performance.now() / 1000)
  console.log(`Took ${results.seconds} s.`)
  if (args.json) await writeFile(pathOf(args.json), `${JSON.stringify(results, null, 2)}\n`)
} finally {
  await stage.close()
}
