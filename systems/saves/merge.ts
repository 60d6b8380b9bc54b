const same = (a: unknown, b: unknown) => Object.is(a, b) || JSON.stringify(a) === JSON.stringify(b)

/**
 * Joins what two pages did to the `base` that both began from. Where they changed one field in different ways,
 * `theirs` stands whole: a purchase must not keep its item and lose its price.
 */
export function merge(
  base: readonly unknown[],
  mine: readonly unknown[],
  theirs: readonly unknown[],
): readonly unknown[] {
  const onlyMine = mine.map((value, i) => !same(value, base[i]) && !same(value, theirs[i]))
  // Two purchases at one price leave the same number of coins, and have not been paid for twice.
  const clashes = (value: unknown, i: number) =>
    !same(value, base[i]) && !same(theirs[i], base[i]) && (onlyMine[i] || typeof value === 'number')
  if (mine.some(clashes)) return theirs
  return theirs.map((value, i) => (onlyMine[i] ? mine[i] : value))
}
