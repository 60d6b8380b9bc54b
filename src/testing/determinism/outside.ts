// What a game can read that is not its state: chance, the clocks, the locale, and the last bits of inexact maths.
// Runs of one tick are given different answers on purpose, so that a game which listens cannot agree with itself by luck.

/** The first run gets true answers, and the others get low or high ones. */
export type Slant = 'true' | 'low' | 'high'

/** Years, and no whole number of any unit, so that every part of a date changes. */
const SHIFTS_MS = { true: 0, low: -40_271_111_111, high: 75_555_555_557 }

/** Later draws are left to chance, or a loop that draws until it likes the answer would never end. */
const EXTREME_DRAWS = 16

const INEXACT =
  'sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh exp expm1 log log1p log2 log10 pow hypot cbrt'

const REMEDIES = {
  chance: 'Use world.random().',
  clock: 'Count ticks.',
  maths: "Use kata2d's maths.",
  locale: "Name a locale, such as 'en'.",
}

/** One has other digits, and the other has other separators and another order of letters. */
const LOCALES = { true: undefined, low: 'ar-EG', high: 'sv' }

type Callable = (...args: number[]) => number

/** Does synchronous work with the globals replaced. `calls` gains a sentence for each that the work calls. */
export function withOutside(slant: Slant, calls: Map<string, string>, work: () => void): void {
  const undo: (() => void)[] = []
  const replace = (owner: object, key: string, value: unknown) => {
    const [record, own] = [owner as Record<string, unknown>, Object.hasOwn(owner, key)]
    const before = record[key]
    undo.push(() => (own ? (record[key] = before) : delete record[key]))
    record[key] = value
  }
  const note = (name: string, remedy: keyof typeof REMEDIES) => {
    if (calls.has(name)) return
    // The frames are this function, the replacement, and its caller.
    const caller = new Error().stack?.split('\n')[3]?.trim() ?? ''
    calls.set(name, `The game called ${name} ${caller}. ${REMEDIES[remedy]}`)
  }

  const { random } = Math
  let draws = 0
  replace(Math, 'random', () => {
    note('Math.random()', 'chance')
    if (slant === 'true' || draws++ >= EXTREME_DRAWS) return random()
    return slant === 'low' ? 0 : 1 - Number.EPSILON
  })

  const shift = SHIFTS_MS[slant]
  const [dateNow, performanceNow] = [Date.now, performance.now.bind(performance)]
  // A slanted clock also runs fast, for a game that times its own work.
  let readings = 0
  const drift = () => shift && shift + 1001 * readings++
  replace(Date, 'now', () => (note('Date.now()', 'clock'), dateNow() + drift()))
  replace(
    performance,
    'now',
    () => (note('performance.now()', 'clock'), performanceNow() + Math.abs(drift())),
  )
  const construct = (target: DateConstructor, args: unknown[], newTarget: Function) => {
    if (!args.length) note('new Date()', 'clock')
    return Reflect.construct(target, args.length ? args : [dateNow() + drift()], newTarget)
  }
  replace(globalThis, 'Date', new Proxy(Date, { construct }))

  for (const [owner, name, at] of [
    [Number.prototype, 'toLocaleString', 0],
    [String.prototype, 'localeCompare', 1],
  ] as const) {
    const real = Reflect.get(owner, name)
    replace(owner, name, function (this: unknown, ...args: unknown[]) {
      if (args[at] === undefined) note(`${name}()`, 'locale')
      args[at] ??= LOCALES[slant]
      return real.apply(this, args)
    })
  }

  for (const name of slant === 'high' ? INEXACT.split(' ') : []) {
    const exact = Math[name as keyof Math] as Callable
    replace(Math, name, (...args: number[]) => {
      const result = exact(...args)
      if (Number.isInteger(result)) return result
      note(`Math.${name}()`, 'maths')
      return result * (1 + 4 * Number.EPSILON)
    })
  }

  try {
    work()
  } finally {
    for (const step of undo.toReversed()) step()
  }
}
