/** Pixels a second along each axis. A faster body is slowed to it. */
export const MAX_SPEED = 100_000

/** Surfaces that a body can meet in one tick. It stops at the last, and keeps its velocity. */
export const MAX_LEGS = 8

/** Points in one collider's polygon. */
export const MAX_POINTS = 1024

/** Pixels in the length of a ray. */
export const MAX_RAY_LENGTH = 1_000_000
