// How a track changes with time. It is plain arithmetic on plain data, and so the same in every engine.
import type { Rig } from '../../components/spine/rig.js'
import type { AnimationEnd, SkeletonEvent } from '../../components/spine/skeleton.js'
import { ticksOf, timeOf, type SkeletonTrack, type TrackEntry } from '../../components/spine/tracks.js'

/** Entries that mix on one track at once. Past this the oldest goes, which by then hardly shows. */
const MAX_MIXING = 16

export const IDLE: SkeletonTrack = { playing: [], queued: [] }

export const NOTHING: TrackEntry = {
  animation: null,
  loop: false,
  speed: 1,
  alpha: 1,
  additive: false,
  mixTicks: 0,
  startTicks: 0,
  fromTicks: 0,
  heardTicks: null,
}

/** Something for a handler to hear. */
export type News = ['onEvent', SkeletonEvent] | ['onFinish', AnimationEnd]

export function durationOf({ animation }: TrackEntry, rig: Rig, tickRate: number): number {
  return animation === null ? 0 : ticksOf(rig.animation(animation).durationMs, tickRate)
}

/** Begins an entry at once. What it interrupts is heard no more, and what was queued is dropped. */
export function interrupted({ playing }: SkeletonTrack, entry: TrackEntry): SkeletonTrack {
  // One that began at this same moment has not been seen, so there is nothing of it to mix from.
  const seen = playing.filter(({ startTicks }) => startTicks < entry.startTicks)
  const before = seen.length
    ? seen.slice(1 - MAX_MIXING).map((old) => ({ ...old, heardTicks: -1 }))
    : [NOTHING]
  return settled({ playing: [...before, entry], queued: [] }, entry.startTicks)
}

/** Drops the entries that have mixed out. */
function settled(track: SkeletonTrack, clockTicks: number): SkeletonTrack {
  const { playing, queued } = track
  const current = playing.at(-1)
  if (!current || clockTicks - current.startTicks < current.mixTicks - 1e-6) return track
  if (current.animation === null && !queued.length) return IDLE
  return playing.length > 1 ? { playing: [current], queued } : track
}

/** Begins the queued entries whose time comes between two readings of the clock. */
function dequeued(track: SkeletonTrack, fromTicks: number, toTicks: number): SkeletonTrack {
  while (track.queued.length) {
    const [{ entry, afterTicks }, ...queued] = track.queued
    const current = track.playing.at(-1)!
    const over = timeOf(current, toTicks) - (afterTicks - entry.mixTicks * current.speed)
    if (over < -1e-6) break
    const due = current.speed ? toTicks - Math.max(over, 0) / current.speed : fromTicks
    const startTicks = Math.max(due, fromTicks, current.startTicks)
    const older = track.playing.slice(1 - MAX_MIXING, -1)
    track = { playing: [...older, { ...current, heardTicks: afterTicks }, { ...entry, startTicks }], queued }
  }
  return track
}

/** Plays a track from one reading of the clock to a later one. With a list, it adds what was passed to that. */
export function advanced(
  given: SkeletonTrack,
  index: number,
  [fromTicks, toTicks]: readonly [number, number],
  rig: Rig,
  tickRate: number,
  news?: News[],
): SkeletonTrack {
  const track = dequeued(given, fromTicks, toTicks)
  for (const entry of news ? track.playing : []) {
    const { animation, loop, startTicks, heardTicks } = entry
    // An entry's first moment belongs to the step that leaves it.
    if (animation === null || startTicks >= toTicks) continue
    const isFirstStep = startTicks >= fromTicks
    const from = timeOf(entry, Math.max(fromTicks, startTicks))
    const to = Math.min(timeOf(entry, toTicks), heardTicks ?? Infinity)
    const isPassed = (time: number) => {
      const rounded = Math.round(time * 1e6) / 1e6
      return (rounded > from || (isFirstStep && rounded === from)) && rounded <= to
    }
    const duration = durationOf(entry, rig, tickRate)
    const [first, last] =
      loop && duration ? [Math.floor(from / duration), Math.floor(to / duration + 1e-9)] : [0, 0]
    for (let pass = first; pass <= last; pass++) {
      const begins = pass * duration
      if (pass && begins >= (heardTicks ?? Infinity) - 1e-6) break
      for (const key of rig.animation(animation).events)
        if (isPassed(begins + ticksOf(key.timeMs, tickRate)))
          news!.push(['onEvent', { ...key, animation, track: index }])
      if (isPassed(begins + duration)) news!.push(['onFinish', { animation, track: index }])
    }
  }
  return settled(track, toTicks)
}
