import type { PlayMode } from '../src/assets/frames.js'
import { component } from '../src/ecs/component.js'
import type { Handler } from '../src/world/types.js'
import { Sprite } from './sprite.js'

/**
 * Steps `Sprite.frame` through a list. Add it again to start over.
 * On an entity with a `ButtonState`, the list is instead: normal, pressed, released, hovered, disabled.
 */
export const AnimationFrames = /* @__PURE__ */ component(
  'AnimationFrames',
  {
    /** Indices or names. With none, and no clip, it is every frame of the sheet, timed as in its file. */
    frames: [] as readonly (number | string)[],
    /** One of the sheet's clips, in place of `frames`. Changing it starts the new clip from its beginning. */
    clip: '',
    /** Fractions are fine: the remainder carries over. */
    ticksPerFrame: 3,
    /** A duration for each place in the list. Places that it lacks take `ticksPerFrame`. */
    durationsTicks: [] as readonly number[],
    mode: 'loop' as PlayMode,
    reverse: false,
    speed: 1,
    paused: false,
    /** The place in the list. Set it to jump there. */
    index: 0,
    /** Whether a `once` animation, or a clip with a `repeat`, has shown its last frame for its full time. */
    finished: false,
    /** Runs when a `once` animation ends, and each time that another kind comes round to its start. */
    onFinish: null as Handler | null,
    /** Time spent on this frame. Give each of a crowd its own, so that they do not move in step. */
    elapsedTicks: 0,
    /** @internal Whether a ping-pong is on its way back. */
    returning: false,
    /** @internal */
    passes: 0,
    /** @internal */
    shownIndex: -1,
    /** @internal */
    shownClip: '',
  },
  { requires: [Sprite], choices: { mode: ['loop', 'once', 'pingpong'] } },
)
