/** Throws. Being an expression, it fits where a value is missing: `found ?? fail('…')`. */
export function fail(message: string): never {
  throw new Error(message)
}

/** Quotes names for an error message, and cuts a long list short. */
export function listOf(names: Iterable<unknown>): string {
  const all = [...names].map((name) => `'${name}'`)
  return all.slice(0, 20).join(', ') + (all.length > 20 ? '…' : all.length ? '' : 'none')
}

/** Refuses a misspelt option, which plain JavaScript would pass over in silence. */
export function checkOptions(owner: string, options: object, known: string): void {
  const names = known.split(' ')
  for (const name in options) {
    if (!names.includes(name)) fail(`${owner} has no option '${name}'. It has ${listOf(names)}.`)
  }
}

/** Refuses anything but a finite number above zero. */
export function checkPositive(what: string, value: number): void {
  if (!(Number.isFinite(value) && value > 0)) fail(`${what} must be a number above 0, not ${value}.`)
}
