// What a game and its server say about a leaderboard.

/** Characters of a run's recording. */
export const MAX_RUN_LENGTH = 800_000
/** How many of the best a board lists. */
export const MAX_ENTRIES = 100

/** The right to send one run. */
export interface Ticket {
  readonly id: string
  readonly seed: number
}

/** A player's best run. */
export interface BoardEntry {
  /** What `watchRun` takes. */
  readonly id: string
  /** It is the player's own, so show it only as text. */
  readonly name: string
  readonly score: number
  /** From 1. Of equal scores, the earlier is higher. */
  readonly rank: number
}

export interface BoardEntries {
  /** As `2027-01-31`, in UTC, or empty for a board that is not daily. */
  readonly day: string
  readonly entries: readonly BoardEntry[]
}

/** Answered, in order, with a `Ticket`, the run's `BoardEntry`, the `BoardEntries`, and the text of a recording. */
export type ScoresRequest = { readonly server: string | undefined; readonly board: string } & (
  | { readonly type: 'ticket'; readonly name: string; readonly build: string }
  | { readonly type: 'submit'; readonly ticket: string; readonly recording: string }
  | { readonly type: 'entries'; readonly day: string }
  | { readonly type: 'recording'; readonly id: string }
)

/** The news that a run's recording opens with. It takes the game straight to the board's scene. */
export interface RunOpening {
  readonly board: string
  readonly ticket: string
  /** By the name of a shared component: its fields. */
  readonly carried: Readonly<Record<string, object>>
}
