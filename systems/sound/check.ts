import type { Sound, World } from '../../core.js'
import { DEFINITION, fail } from '../../src/extend/index.js'

/** Throws unless it is a sound, and loaded. */
export function checkSound(user: string, world: World, sound: Sound): void {
  if (sound?.[DEFINITION] !== 'sound')
    fail(`${user} needs a sound made by sound(url), not '${sound?.url ?? sound}'.`)
  world.data(sound)
}
