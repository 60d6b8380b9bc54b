/** Steps that one timeline may end in one tick. More is taken for a loop with no wait in it. */
export const MAX_TIMELINE_STEPS = 100_000
