import { component, NO_ENTITY } from '../../core.js'
import type { Sequence } from './steps.js'

/** On the entity that `timeline()` returns. Despawn that entity to stop it. */
export const Timeline = /* @__PURE__ */ component(
  'Timeline',
  {
    /** 0 pauses it. */
    speed: 1,
    elapsedTicks: 0,
    /** It ends when this entity is despawned. */
    owner: NO_ENTITY,
  },
  { feature: 'tweens', readOnly: ['elapsedTicks'] },
)

/** How far a sequence has come. It is replaced, and never edited. */
export interface Track {
  /** The first is in progress. With none, the track has ended. */
  readonly steps: Sequence
  /** When that step began, or the track ended, in the timeline's elapsed ticks. */
  readonly start: number
  /** Where a tween's fields began. */
  readonly from?: readonly number[]
  /** What a relative tween has added to each so far. */
  readonly added?: readonly number[]
  /** The progress of each part of a `together`. */
  readonly branches?: readonly Track[]
}

export const Playhead = /* @__PURE__ */ component('Playhead', {
  track: null as Track | null,
  /** The world's tick when it began, in which no time passes for it. */
  tick: 0,
})
