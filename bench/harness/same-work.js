// Shows that two contenders do the same work, before either is timed.
import { rounded } from './timing.js'

/** Enough for every sprite to change its frame twice. */
const STEPS = 7
const QUERIES = 40
/** Engines round positions and filter edges a little differently. */
const TOLERANCE = 0.02

/** How much of two pictures' light differs, pixel by pixel and colour by colour: 0 is none, and 1 is all. */
function difference(a, b) {
  let differing = 0
  let light = 0
  for (let i = 0; i < a.length; i++) {
    if (i % 4 === 3) continue
    differing += Math.abs(a[i] - b[i])
    light += a[i] + b[i]
  }
  return a.length === b.length ? differing / light : 1
}

const picture = async (page, steps) => Buffer.from(await page.call('picture', steps), 'base64')

/** A real frame takes SwiftShader about a second, so rows with the same scene share ours. */
const ourPictures = new Map()
/** The kinds of work for which the check has shown that it can fail. */
const sensitive = new Set()

/** Long enough for every enemy to have been replaced. */
const CENSUS_STEPS = 90
const CENSUS_TOLERANCE = 0.1

/** Two simulations that follow different rules draw different pictures, so their figures are compared instead. */
async function compareCensuses(pages, tolerance = CENSUS_TOLERANCE) {
  const [ours, peers] = [
    await pages[0].call('census', CENSUS_STEPS),
    await pages[1].call('census', CENSUS_STEPS),
  ]
  const differences = Object.keys(ours).map(
    (key) => Math.abs(ours[key] - peers[key]) / Math.max(ours[key], peers[key]),
  )
  const found = Math.max(...differences)
  if (!(found <= tolerance))
    throw new Error(`The contenders' figures differ:\n${JSON.stringify(ours)}\n${JSON.stringify(peers)}`)
  return rounded(found)
}

/** Returns the difference that it found, or throws if that is too much. */
export async function checkSameWork([ours, peer], row) {
  if (row.census) return compareCensuses([ours, peer], row.tolerance)
  if (row.draws === false) {
    const answers = [await ours.call('answers', QUERIES), await peer.call('answers', QUERIES)]
    if (String(answers[0]) !== String(answers[1]) || new Set(answers[0]).size < QUERIES / 2)
      throw new Error(`The contenders' answers must agree and vary:\n${answers.join('\n')}`)
    return 0
  }
  const { tolerance = TOLERANCE } = row
  const rate = row.ours.options.rate ?? 1
  const key = JSON.stringify(row.ours)
  if (!ourPictures.has(key)) ourPictures.set(key, await picture(ours, STEPS * rate))
  const peers = await picture(peer, STEPS * rate)
  const found = difference(ourPictures.get(key), peers)
  if (!(found <= tolerance)) throw new Error(`The contenders' pictures differ by ${found}.`)
  if (!sensitive.has(row.ours.entry)) {
    if (!(difference(ourPictures.get(key), await picture(peer, rate)) > tolerance * 3))
      throw new Error('The pictures still match when they are a step apart, so matching shows nothing.')
    sensitive.add(row.ours.entry)
  }
  return rounded(found)
}
