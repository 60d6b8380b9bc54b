import type { SaveStorage } from '../saves/keeper.js'

/** Storage that lives as long as the test keeps it. */
export function memoryStorage(): SaveStorage {
  const items = new Map<string, string>()
  return { getItem: (key) => items.get(key) ?? null, setItem: (key, text) => void items.set(key, text) }
}
