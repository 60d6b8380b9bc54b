/** Pixels a second along each axis. A faster body is slowed to it. */
export const MAX_SPEED = 100_000

/** Surfaces that a body can meet in one tick. It stops at the last, and keeps its velocity. */
export const MAX_LEGS = 8

/** Free bodies in one cell of the grid that a body is tested against. So many fit only by overlapping. */
export const MAX_IN_CELL = 32

/** A body that is deep inside more free bodies than this is buried, and is tested against only this many. */
export const MAX_BURYING = 6

/** Members of a crowd that one is tested against, in each of the rows of cells round it. */
export const MAX_NEIGHBOURS = 32

/** Points in one collider's polygon. */
export const MAX_POINTS = 1024

/** Pixels in the length of a ray. */
export const MAX_RAY_LENGTH = 1_000_000
