/** As `Promise.all`, but it fails with the first failure in the list, whichever came first in time. */
export async function allInOrder<T>(loads: readonly Promise<T>[]): Promise<T[]> {
  loads.forEach(silentUntilAwaited)
  const results: T[] = []
  for (const load of loads) results.push(await load)
  return results
}

/** For a load that is begun early. Its failure is reported if it is awaited, and not otherwise. */
export function silentUntilAwaited<T>(load: Promise<T>): Promise<T> {
  load.catch(() => {})
  return load
}
