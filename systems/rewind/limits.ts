export const MAX_HISTORY_SECONDS = 600

/** The entities of all of a history's moments together. Past this, the oldest moments go early. */
export const MAX_HISTORY_ENTITIES = 1_000_000

/** Different names among a history's marks. The latest mark of each is kept for good. */
export const MAX_MARK_NAMES = 16
