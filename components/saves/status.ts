import { component } from '../../core.js'
import type { SaveData } from './format.js'

/** Why a game's data is not being kept, or could not be read. It is empty while all is well. */
export type SaveProblem = '' | 'blocked' | 'full' | 'corrupt' | 'newer'

/** Shared. What the game may want to tell the player about their saved data. */
export const SaveStatus = /* @__PURE__ */ component<{
  /** Whether saved data was found and read. */
  readonly loaded: boolean
  /** Empty while all is well. With `corrupt`, saving goes on. With the others, changes are not being kept. */
  readonly problem: SaveProblem
}>('SaveStatus', { loaded: false, problem: '' }, { prefix: '@', readOnly: ['loaded', 'problem'] })

/** Why a file was not imported. It is empty if it was. */
export type ImportProblem = '' | 'corrupt' | 'newer' | 'other-game'

/** Shared. How the player's latest import of a save went. */
export const SaveImport = /* @__PURE__ */ component<{
  /** How many files have been tried. A system that sees it rise tells the player the result. */
  readonly attempts: number
  readonly problem: ImportProblem
}>('SaveImport', { attempts: 0, problem: '' }, { prefix: '@', readOnly: ['attempts', 'problem'] })

/** Shared. What storage was last known to hold. */
export const Stored = /* @__PURE__ */ component('Stored', {
  /** As it was read, so that what this build does not know is written back. */
  data: null as SaveData | null,
  /** Every saved field, in order, to see a change by. */
  values: [] as readonly unknown[],
  writable: false,
  /** The text of a save that a later build wrote, which is what an export must hold. */
  newer: '',
})
