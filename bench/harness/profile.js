// Says where a contender's timed steps spend their time, from Chromium's sampling profiler.
import { readFileSync } from 'node:fs'
import { SourceMap } from 'node:module'
import { dirname, join, relative, resolve } from 'node:path'
import { burst, median, rounded, warmUp } from './timing.js'

const LINES = 20
const DURATION_MS = 3000

const maps = new Map()

function sourceOf(folder, { url, lineNumber, columnNumber }) {
  if (!url.startsWith('http')) return ''
  const file = join(folder, `${new URL(url).pathname}.map`)
  if (!maps.has(file)) maps.set(file, new SourceMap(JSON.parse(readFileSync(file, 'utf8'))))
  const { originalSource, originalLine } = maps.get(file).findEntry(lineNumber, columnNumber)
  return originalSource ? `${relative('.', resolve(dirname(file), originalSource))}:${originalLine + 1}` : ''
}

/** Samples by function, for all that `timedStep` calls, and for the collector. */
function tally(nodes) {
  const byId = new Map(nodes.map((node) => [node.id, node]))
  const functions = new Map()
  function visit({ callFrame, hitCount = 0, children = [] }, callers) {
    const key = `${callFrame.functionName} ${callFrame.url} ${callFrame.lineNumber} ${callFrame.columnNumber}`
    const entry = functions.get(key) ?? { callFrame, self: 0, total: 0 }
    functions.set(key, entry)
    const total = children.reduce((sum, id) => sum + visit(byId.get(id), [...callers, key]), hitCount)
    entry.self += hitCount
    if (!callers.includes(key)) entry.total += total
    return total
  }
  for (const node of nodes)
    if (['timedStep', '(garbage collector)'].includes(node.callFrame.functionName)) visit(node, [])
  return [...functions.values()].toSorted((a, b) => b.self - a.self)
}

export function profile(stage, row) {
  return stage.with([row.ours], async ([page]) => {
    await warmUp(page, row)
    await page.devtools.send('Profiler.enable')
    await page.devtools.send('Profiler.setSamplingInterval', { interval: 200 })
    await page.devtools.send('Profiler.start')
    const times = []
    for (const until = performance.now() + DURATION_MS; performance.now() < until;)
      times.push(await burst(page, { ...row, wholeFrame: false }))
    const functions = tally((await page.devtools.send('Profiler.stop')).profile.nodes)
    const samples = functions.reduce((sum, { self }) => sum + self, 0)
    const share = (count) => `${((count / samples) * 100).toFixed(1)}%`.padStart(7)
    console.log(`\n${row.name}: ${rounded(median(times))} ms a step, ${samples} samples\n   self  total`)
    for (const { callFrame, self, total } of functions.slice(0, LINES)) {
      const name = (callFrame.functionName || '(anonymous)').padEnd(28)
      if (self) console.log(`${share(self)}${share(total)}  ${name} ${sourceOf(stage.folder, callFrame)}`)
    }
  })
}
