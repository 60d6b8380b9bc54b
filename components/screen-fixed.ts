import { component } from '../src/ecs/component.js'
import { Transform } from './transform.js'

const ANCHORS = [
  'none',
  'top-left',
  'top',
  'top-right',
  'left',
  'center',
  'right',
  'bottom-left',
  'bottom',
  'bottom-right',
] as const

/**
 * Keeps an entity and its children out of the camera's reach, and in front of the rest of their layer.
 * It has no effect on a child, which follows its parent.
 */
export const ScreenFixed = /* @__PURE__ */ component(
  'ScreenFixed',
  {
    /** Makes the position relative to this point of the visible screen, whatever its shape. */
    anchor: 'none' as (typeof ANCHORS)[number],
    /** Whether the anchor keeps clear of notches and system bars. */
    safe: true,
  },
  { requires: [Transform], choices: { anchor: ANCHORS } },
)
