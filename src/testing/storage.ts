import type { SaveStorage } from '../world/host.js'

/** Storage that lives as long as the test keeps it. It starts with what `base` holds, and never writes there. */
export function memoryStorage(base?: SaveStorage): SaveStorage {
  const items = new Map<string, string>()
  return {
    getItem: (key) => items.get(key) ?? base?.getItem(key) ?? null,
    setItem: (key, text) => void items.set(key, text),
  }
}
