// A sound plays when it is first predicted. If a rollback takes its tick away, the same sound in the ticks that replace
// it is taken for that one, though it may have moved.
import type { Output, ServiceCall } from '../../../src/kernel/output.js'

/** How long, after a rollback, a sound that has not come again may yet do so. */
const GRACE_TICKS = 6

/** A sound that has been played. Once its tick is undone, it has `until`: the game's tick at which it is given up. */
export interface Heard {
  readonly tick: number
  readonly sound: unknown
  readonly until?: number
}

export function isSound(output: Output): output is ServiceCall {
  return output.type === 'call' && !!output.service.replayed
}

/** The ticks after `tick` are to be played again. */
export function undone(heard: readonly Heard[], tick: number, now: number): readonly Heard[] {
  return heard.map((each) => (each.tick > tick ? { ...each, until: each.until ?? now + GRACE_TICKS } : each))
}

/** Notes a tick's sound, and says whether it has been played already. */
export function hear(
  heard: readonly Heard[],
  tick: number,
  call: ServiceCall,
): [heard: readonly Heard[], already: boolean] {
  const sound = (call.request as { sound?: unknown })?.sound ?? call.service
  const index = heard.findIndex((each) => each.until !== undefined && each.sound === sound)
  return index < 0 ? [[...heard, { tick, sound }], false] : [heard.with(index, { tick, sound }), true]
}

/** Drops those that no rollback can bring again. */
export function stillOpen(heard: readonly Heard[], confirmed: number, now: number): readonly Heard[] {
  return heard.filter(({ tick, until }) => (until === undefined ? tick > confirmed : until > now))
}
