/** Long enough for the optimising compiler to finish, in steps and in time. */
const WARM_UP = { bursts: 4, ms: 700 }

/** Unless a number is asked for, a slow row stops early, which bounds the length of a run. */
const ROUNDS = { least: 5, most: 15, ms: 4500 }

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1]

export const rounded = (value) => Number(value.toPrecision(3))

export const burst = (page, { steps, wholeFrame, draws }) => page.call('burst', { steps, wholeFrame, draws })

export async function warmUp(page, row) {
  const until = performance.now() + WARM_UP.ms
  for (let bursts = 0; bursts < WARM_UP.bursts || performance.now() < until; bursts++)
    await burst(page, { ...row, steps: Math.max(row.steps, 6), wholeFrame: false })
}

/** Each page's time in each round. The pages take turns, so that a busy moment slows them alike. */
export async function alternate(pages, rows, rounds) {
  for (const [side, page] of pages.entries()) await warmUp(page, rows[side])
  const times = pages.map(() => [])
  const sides = [...pages.keys()]
  const until = performance.now() + ROUNDS.ms
  const wanted = () => rounds ?? (performance.now() < until ? ROUNDS.most : ROUNDS.least)
  for (let round = 0; round < wanted(); round++) {
    for (const side of round % 2 ? sides.toReversed() : sides)
      times[side].push((await burst(pages[side], rows[side])) * (rows[side].perUnit ?? 1))
  }
  return times
}

/** The median of the rounds' ratios, and the range of their middle half. */
export function ratioOf(times, base) {
  const ratios = times.map((time, round) => time / base[round]).toSorted((a, b) => a - b)
  const quarter = ratios.length >> 2
  return {
    ratio: rounded(median(ratios)),
    low: rounded(ratios[quarter]),
    high: rounded(ratios.at(-1 - quarter)),
  }
}
