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
  if (onlyMine.some((changed, i) => changed && !same(theirs[i], base[i]))) return theirs
  return theirs.map((value, i) => (onlyMine[i] ? mine[i] : value))
}
