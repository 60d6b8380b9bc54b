/** Throws. Being an expression, it fits where a value is missing: `found ?? fail('…')`. */
export function fail(message: string): never {
  throw new Error(message)
}

/** Quotes names for an error message, and cuts a long list short. */
export function listOf(names: Iterable<unknown>): string {
  const all = [...names].map((name) => `'${name}'`)
  return all.slice(0, 20).join(', ') + (all.length > 20 ? '…' : all.length ? '' : 'none')
}

/** Refuses a misspelt option, which plain JavaScript would pass over in silence. `known` is the names, with a space between each. */
export function checkOptions(owner: string, options: object, known: string): void {
  if (typeof options !== 'object') fail(`${owner} takes an object of options, not ${typeof options}.`)
  for (const name in options) {
    if (!hasWord(known, name)) fail(`${owner} has no option '${name}'. It has ${listOf(known.split(' '))}.`)
  }
}

/** It does not split the list, because a game checks options in every tick. */
function hasWord(words: string, word: string, from = 0): boolean {
  const at = words.indexOf(word, from)
  if (at < 0 || !word) return false
  const end = at + word.length
  return (
    ((!at || words[at - 1] === ' ') && (end === words.length || words[end] === ' ')) ||
    hasWord(words, word, end)
  )
}

/** What an async function does after its first `await` falls between ticks, where no replay can repeat it. */
export function checkSynchronous(owner: string, run: unknown): void {
  if (typeof run === 'function' && run.constructor.name === 'AsyncFunction') {
    fail(
      `${owner} cannot be async. List files in the scene's assets, count ticks to wait, ` +
        'and leave other work to the page, with world.command().',
    )
  }
}

/** Refuses anything but a finite number above zero. */
export function checkPositive(what: string, value: number): void {
  if (!(Number.isFinite(value) && value > 0)) fail(`${what} must be a number above 0, not ${value}.`)
}

/** Whether it is a colour, as `0xRRGGBB`. */
export function isColor(value: unknown): boolean {
  return value === (Number(value) & 0xffffff)
}

export function checkColor(what: string, value: unknown): void {
  if (!isColor(value)) fail(`${what} is a colour, written 0xRRGGBB, not '${value}'.`)
}

/** The names that are most like one that was not found, as a question. It is empty if none is close. */
export function didYouMean(wanted: unknown, names: Iterable<string>): string {
  const pairs = (text: string) =>
    Array.from(` ${text}`.toLowerCase(), (char, index) => char + (text.toLowerCase()[index] ?? ' '))
  const own = pairs(`${wanted}`)
  const scored = [...names].map((name) => {
    const other = pairs(name)
    return {
      name,
      score: (2 * own.filter((pair) => other.includes(pair)).length) / (own.length + other.length),
    }
  })
  const near = scored.filter(({ score }) => score > 0.35).toSorted((a, b) => b.score - a.score)
  return near.length ? ` Did you mean ${listOf(near.slice(0, 3).map(({ name }) => name))}?` : ''
}
