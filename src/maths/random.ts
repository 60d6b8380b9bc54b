/** The state of a generator, which is Chris Doty-Humphrey's SFC32. */
type State = { a: number; b: number; c: number; counter: number }

/** A number from 0 up to, but not including, 1. */
export function nextRandom(state: State): number {
  const { a, b, c, counter } = state
  const result = (a + b + counter) | 0
  state.a = b ^ (b >>> 9)
  state.b = (c + (c << 3)) | 0
  state.c = (((c << 21) | (c >>> 11)) + result) | 0
  state.counter = (counter + 1) | 0
  return (result >>> 0) / 0x1_0000_0000
}

/** Starts a generator from a whole number. */
export function seedRandom(state: State, seed: number): void {
  Object.assign(state, { a: 0, b: seed | 0, c: (seed / 0x1_0000_0000) | 0, counter: 1 })
  // Seeds that are close start with states that are close; a few rounds part them.
  for (let round = 0; round < 15; round++) nextRandom(state)
}
