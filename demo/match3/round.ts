import { component, NO_ENTITY } from 'kata2d'
import type { Board } from './rules/board.js'
import type { Goals } from './rules/goals.js'

/** One attempt at a level. The rules read and replace `board`, and the entities only show it. */
export const Round = component('Round', {
  level: 1,
  board: { colors: [], open: [], ice: [], pieces: [] } as Board,
  goals: {} as Goals,
  moves: 0,
  score: 0,
  /** The player can move only while it is `ready`. */
  phase: 'busy' as 'ready' | 'busy' | 'won' | 'lost',
  /** The timeline that waits to show a hint. */
  hint: NO_ENTITY,
})
