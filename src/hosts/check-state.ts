import { fail } from '../errors.js'
import type { GameSettings } from '../world/feature.js'

/** Throws at a `state` option that the game could never open. */
export function checkState({ use }: GameSettings, state: unknown): void {
  if (state === undefined || state === null) return
  if (typeof state !== 'string')
    fail(`The state option takes the text that saveState() returned. Read a file of it as 'utf8'.`)
  if (!use.some(({ name }) => name === 'resuming'))
    fail('The state option needs a feature that this game does not use. Add game({ use: [resuming()] }).')
}
