/** Copies of one repeating sprite that are drawn at once. */
export const MAX_REPEATS = 65_536
