// What a skeleton is playing, as plain data. Times are worked out from the skeleton's clock, so most ticks write only that.

/** An animation on a track. */
export interface TrackEntry {
  /** Null shows what is beneath: lower tracks, or the setup pose. */
  readonly animation: string | null
  readonly loop: boolean
  readonly speed: number
  readonly alpha: number
  readonly additive: boolean
  /** How long it takes to replace the entry before it. */
  readonly mixTicks: number
  /** The skeleton's clock when it began, and its own time then. */
  readonly startTicks: number
  readonly fromTicks: number
  /** Its own time after which it sends no events. Null until another entry takes over. */
  readonly heardTicks: number | null
}

/** An entry that waits for the one before it. */
export interface QueuedEntry {
  readonly entry: TrackEntry
  /** The time, in the one before, at which the mix is to be over. */
  readonly afterTicks: number
}

/** One track of a skeleton. */
export interface SkeletonTrack {
  /** The last is the current one, and the others are mixing out. */
  readonly playing: readonly TrackEntry[]
  readonly queued: readonly QueuedEntry[]
}

/** An entry's own time, which does not wrap. Rounding keeps a sum such as ten tenths from falling short of a key. */
export function timeOf({ startTicks, fromTicks, speed }: TrackEntry, clockTicks: number): number {
  return Math.round((fromTicks + (clockTicks - startTicks) * speed) * 1e6) / 1e6
}

/** Exports round their times, so that frame 32 of 30 a second is at 1.0667 s. This puts it on tick 32 again. */
export function ticksOf(ms: number, tickRate: number): number {
  return Math.round((ms * tickRate) / 10) / 100
}

/** Where in its animation an entry is, at a time of its own. */
export function placeOf({ loop }: TrackEntry, timeTicks: number, durationTicks: number): number {
  return loop && durationTicks ? timeTicks % durationTicks : Math.min(timeTicks, durationTicks)
}
