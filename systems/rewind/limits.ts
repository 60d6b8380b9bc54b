export const MAX_HISTORY_SECONDS = 600

/** The size of all of a history's moments together. Past this, the oldest go early. */
export const MAX_HISTORY_BYTES = 128 << 20

/** What an entity counts for. The true size depends on how a run came to its state, and so must decide nothing. */
export const ENTITY_BYTES = 128

/** Different names among a history's marks. The latest mark of each is kept for good. */
export const MAX_MARK_NAMES = 16
