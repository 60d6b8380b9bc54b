import type { Runtime } from '../../src/kernel/runtime.js'
import type { World } from '../../src/world/types.js'

/** Gives the stack with some worlds just above its bottom one. Hosts watch the list's identity, so it stays the same while it can. */
export function withGuests(runtime: Runtime, guestsNow: () => readonly World[]): () => readonly World[] {
  let shown: readonly World[] = []
  return () => {
    const worlds = (runtime.stack as readonly World[]).toSpliced(1, 0, ...guestsNow())
    if (worlds.length !== shown.length || worlds.some((world, at) => world !== shown[at])) shown = worlds
    return shown
  }
}
