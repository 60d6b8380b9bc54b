import { burst } from './timing.js'

/** A scene this small stands for what the engine holds whatever it draws. */
const BASE_COUNT = 100
/** Code that runs once a frame boxes its numbers until it is optimised, and the compiler's output is on the heap too. */
const WARM_UP_FRAMES = 4000
const FRAMES = 120

async function settledHeap(page) {
  await burst(page, { steps: 6 })
  // The second collection frees the typed arrays that the first found.
  for (let pass = 0; pass < 2; pass++) await page.devtools.send('HeapProfiler.collectGarbage')
  return page.call('heapBytes')
}

export function heapPerSprite(stage, contender) {
  const base = { ...contender, options: { ...contender.options, count: BASE_COUNT } }
  return stage.with([base, contender], async ([few, many]) => {
    const bytes = (await settledHeap(many)) - (await settledHeap(few))
    return Math.round(bytes / (contender.options.count - BASE_COUNT))
  })
}

/** Mean bytes allocated, over the frames in which nothing was collected. The first of each two frames ticks. */
export function garbage(stage, contender) {
  return stage.with([contender], async ([page]) => {
    await page.call('allocations', WARM_UP_FRAMES)
    const grown = await page.call('allocations', FRAMES)
    const [tickBytes, drawBytes] = [0, 1].map((turn) => {
      const kept = grown.filter((bytes, frame) => frame % 2 === turn && bytes >= 0)
      return Math.round(kept.reduce((sum, bytes) => sum + bytes, 0) / kept.length)
    })
    return { tickBytes, drawBytes }
  })
}
